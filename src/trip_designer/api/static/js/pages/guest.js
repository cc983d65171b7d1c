// Asks someone who was invited for their name, once, so that the history can say who changed what.

import { guestName, setGuestName } from "../lib/api.js";
import { dialog, field, form, submitButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";

const LONGEST_NAME = 40;

export function askGuestName() {
  if (guestName()) return;
  const join = ({ name }) => {
    setGuestName(name);
    box.close();
  };
  const about = h("p.muted", "You can change this trip, by its forms or in the chat. Its history shows your name.");
  const name = field("Your name", {
    name: "name",
    autocomplete: "given-name",
    maxlength: LONGEST_NAME,
    required: true,
    autofocus: true,
  });
  const box = dialog("You are invited", form(".stack", join, about, name, submitButton("Join")));
}
