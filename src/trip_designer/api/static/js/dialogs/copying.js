// The dialog that copies a trip, to the same dates or others.

import { api, retryable } from "../lib/api.js";
import { dialog, field, form, notice, submitButton, toast } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { navigate } from "../lib/router.js";

export function openCopying(trip) {
  const [once, refusal] = [retryable(), h("div")];

  async function copy(body) {
    try {
      const made = await once(body, (key) => api("POST", `/api/trips/${trip.id}/copy`, { body, key }));
      navigate(`/trips/${made.id}`);
      toast("This is the copy.");
    } catch (error) {
      fill(refusal, notice(error.message));
    }
  }

  const about = h("p.muted", "The copy has the same plans, with nothing booked.");
  const start = field("First day", { name: "start_date", type: "date", value: trip.start_date, required: true });
  dialog(`Copy ${trip.title}`, form(".stack", copy, about, start, refusal, h(".actions", submitButton("Make a copy"))));
}
