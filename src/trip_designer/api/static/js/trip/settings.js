// The dialog that edits or deletes a trip.

import { api } from "../lib/api.js";
import { button, dialog, form, notice, submitButton, toast } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { navigate } from "../lib/router.js";
import { call, change } from "./changes.js";
import { inputsFor } from "./editors.js";
import { changedIn, tripFields } from "./fields.js";

export function openSettings(session) {
  const { trip } = session;
  const [fields, refusal] = [tripFields(trip), h("div")];

  function save(values) {
    const changed = changedIn(fields, values);
    if (!changed) return box.close();
    // One date alone can move the whole trip, but the form shows both, and both are meant.
    const dates = (changed.start_date || changed.end_date) && {
      start_date: values.start_date,
      end_date: values.end_date,
    };
    return change(session, [call("update_trip", { ...changed, ...dates })], refusal, () => box.close());
  }

  async function erase() {
    await api("DELETE", `/api/trips/${trip.id}`);
    navigate("/");
    toast(`Deleted ${trip.title}.`);
  }

  const confirm = () =>
    fill(
      refusal,
      notice(
        "This deletes the trip and its history, and cannot be undone.",
        button(".small.danger", erase, "Delete for good"),
      ),
    );
  const actions = h(
    ".actions",
    submitButton("Save"),
    h("span.spacer"),
    button(".quiet.danger", confirm, "Delete trip"),
  );
  const box = dialog("Edit trip", form(".stack", save, inputsFor(fields), refusal, actions));
}
