// The forms that open inside the timeline: add, edit, and move to another day.

import { button, field, form, submitButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capitalised, dateOf } from "../lib/format.js";
import { call, change } from "./changes.js";
import { dayChoices } from "./days.js";
import { changedIn, filledIn, segmentFields } from "./fields.js";

export const inputsFor = (fields) => h(".fields", fields.map(({ label, ...rest }) => field(label, rest)));
export const moveCall = (segment, date) => call("update_segment", { segment, day: date });

export function openAdder(session, date, place) {
  let kind, fields;
  const inputs = h("div");
  const choose = (chosen) => {
    kind = chosen;
    fields = segmentFields({ kind, start: date });
    fill(inputs, inputsFor(fields));
  };
  const option = (name) => {
    const radio = h("input", { type: "radio", name: "kind", checked: name === kind, onchange: () => choose(name) });
    return h("label", radio, capitalised(name));
  };
  choose("activity");
  const kinds = h(
    ".switch",
    { role: "radiogroup", "aria-label": "Kind" },
    ["activity", "hotel", "transport"].map(option),
  );
  openEditor(session, place, "Add", [kinds, inputs], (values) => call(`add_${kind}`, filledIn(fields, values)));
}

export function openSegmentEditor(session, segment, place) {
  const fields = segmentFields(segment);
  openEditor(session, place, "Save", inputsFor(fields), (values) => {
    const changed = changedIn(fields, values);
    const sharing = changed?.cost_per_night && { per_person: segment.per_person };
    return changed && call("update_segment", { segment: segment.id, ...changed, ...sharing });
  });
}

export function openMover(session, segment, place) {
  const days = field("Move to", { name: "day", value: dateOf(segment.start), choices: dayChoices(session.trip) });
  openEditor(session, place, "Move", days, ({ day }) => moveCall(segment.id, day));
}

function openEditor(session, place, verb, content, callFor) {
  const opener = document.activeElement;
  const refusal = h("div");
  const close = (result) => {
    place.replaceChildren();
    if (result) session.tell("show-change");
    if (opener.isConnected) opener.focus({ preventScroll: Boolean(result) });
    else session.tell("reveal", { id: result?.changes[0]?.segment_id, action: opener.dataset.action });
  };
  const save = (values) => {
    const wanted = callFor(values);
    return wanted ? change(session, [wanted], refusal, close) : close();
  };
  const actions = h(
    ".actions",
    submitButton(verb),
    button(".quiet", () => close(), "Cancel"),
  );
  const editor = form(".editor", save, content, refusal, actions);
  editor.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  fill(place, editor);
  editor.querySelector(".field > :last-child").focus();
  editor.scrollIntoView({ block: "nearest" });
}
