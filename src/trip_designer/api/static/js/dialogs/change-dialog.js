// A dialog whose form saves one change to the trip.

import { dialog, form, submitButton } from "../lib/controls.js";
import { h, offerToType } from "../lib/dom.js";
import { change } from "../trip/changes.js";

/**
 * `callFor` turns the form's values into a tool call, or into nothing if there is nothing to save.
 * `more` gives further buttons, from `{ save, refusal }`: a way to save another call, and the place for a notice.
 */
export function changeDialog(session, { title, verb = "Save", content, callFor, more }) {
  const refusal = h("div");
  const opener = document.activeElement.dataset.focus;
  const close = () => {
    box.close();
    // Saving may have redrawn the button that opened the dialog.
    if (opener) document.querySelector(`[data-focus="${CSS.escape(opener)}"]`)?.focus();
  };
  const save = (wanted) => (wanted ? change(session, [wanted], refusal, close) : close());
  const actions = h(".actions", submitButton(verb), h("span.spacer"), more?.({ save, refusal }));
  const box = dialog(
    title,
    form(".stack", (values) => save(callFor(values)), content, refusal, actions),
  );
  offerToType(box.querySelector(".field > :last-child"));
  return box;
}
