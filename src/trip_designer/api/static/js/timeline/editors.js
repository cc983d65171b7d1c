// The forms that open inside the timeline: add, edit, and move to another day.

import { button, clearToast, field, form, notice, submitButton, valuesOf } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capitalised, dateOf, daysAfter, daysBetween } from "../lib/format.js";
import { call, change } from "../trip/changes.js";
import { dayChoices, daysOf } from "../trip/days.js";
import { changedIn, filledIn, inputsFor, segmentFields } from "../trip/fields.js";

const IDEAS = "ideas";

export const moveCall = (segment, date) => call("update_segment", { segment, day: date });
export const shelveCall = (segment) => call("remove_segment", { segment, keep_as_idea: true });

/** `draft` holds the values to start from, by field name. */
export function openAdder(session, date, place, { kind = "activity", ...draft } = {}) {
  let fields;
  const inputs = h("div");
  const [origin, destination] = daysOf(session.trip).find((day) => day.date === date)?.towns ?? [];
  const typed = { day: date, check_in: date, ...(destination && { mode: "train", origin, destination }), ...draft };
  const draw = () => {
    fields = segmentFields(session.trip, { kind });
    const required = ({ name, required }) => required || name === "day" || name === "check_in";
    const drafts = fields.map((each) => ({ ...each, value: typed[each.name] ?? each.value, required: required(each) }));
    fill(inputs, inputsFor(drafts));
  };
  const choose = (chosen) => {
    Object.assign(typed, valuesOf(inputs.closest("form")));
    typed.day = typed.check_in = kind === "hotel" ? typed.check_in : typed.day;
    kind = chosen;
    draw();
  };
  const option = (name) => {
    const radio = h("input", { type: "radio", name: "kind", checked: name === kind, onchange: () => choose(name) });
    return h("label", radio, capitalised(name));
  };
  draw();
  const kinds = ["activity", "hotel", "transport"].map(option);
  const content = [h(".switch", { role: "radiogroup", "aria-label": "Kind" }, kinds), inputs];
  openEditor(session, place, "Add", content, (values) => call(`add_${kind}`, filledIn(fields, values)));
}

export function openSegmentEditor(session, segment, place) {
  const fields = segmentFields(session.trip, segment);
  const inputs = inputsFor(fields);
  if (segment.kind === "transport") keepArrivalInStep(inputs);
  let seen = fields;

  /** Asks once before writing over a field that somebody else changed while the form was open. */
  function callFor(values) {
    const changed = changedIn(fields, values);
    const latest = session.trip.segments.find(({ id }) => id === segment.id) ?? segment;
    const now = segmentFields(session.trip, latest);
    const wasChanged = ({ name, value }) =>
      seen.some((old) => old.name === name && String(old.value) !== String(value));
    const clash = changed && now.find((each) => each.name in changed && wasChanged(each));
    seen = now;
    if (clash)
      return `“${clash.label}” was changed to “${clash.value}” while you were editing. Save again to replace that.`;
    return changed && call("update_segment", { segment: segment.id, ...changed });
  }

  openEditor(session, place, "Save", inputs, callFor);
}

/** A journey put on another day arrives as many days later, and the form shows that before it is saved. */
function keepArrivalInStep(inputs) {
  const [leaves, arrives] = inputs.querySelectorAll("[type=date]");
  const gap = () => daysBetween(leaves.value, arrives.value);
  let days = gap();
  arrives.addEventListener("input", () => (days = gap() || 0));
  leaves.addEventListener("input", () => leaves.value && (arrives.value = daysAfter(leaves.value, days)));
}

export function openMover(session, segment, place) {
  const shelf = segment.kind === "activity" ? [[IDEAS, "Ideas, with no day"]] : [];
  const choices = [...dayChoices(session.trip), ...shelf];
  const days = field("Move to", { name: "day", value: dateOf(segment.start), choices });
  openEditor(session, place, "Move", days, ({ day }) =>
    day === IDEAS ? shelveCall(segment.id) : moveCall(segment.id, day),
  );
}

/** `callFor` turns the form's values into a tool call, a warning to show first, or nothing if nothing changed. */
export function openEditor(session, place, verb, content, callFor) {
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
    if (typeof wanted === "string") return fill(refusal, notice(wanted));
    return wanted ? change(session, [wanted], refusal, close) : close();
  };
  const cancel = button(".quiet", () => close(), "Cancel");
  const editor = form(".editor", save, content, refusal, h(".actions", submitButton(verb), cancel));
  editor.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  clearToast();
  fill(place, editor);
  editor.querySelector(".field > :last-child").focus();
  editor.scrollIntoView({ block: "nearest" });
}
