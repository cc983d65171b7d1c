// The brief: who is going and what they want, as chips on the cover, and the dialog that edits it.

import { changeDialog } from "../dialogs/change-dialog.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalised, listed } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { call, change } from "./changes.js";
import { choices, inputsFor, optional, withAmPm } from "./fields.js";

const LISTS = ["names", "interests", "avoid", "diet"];
const COUNTRIES = new Intl.DisplayNames("en", { type: "region" });

export function briefChips(session) {
  const chips = entriesOf(session.trip.brief).map(([name, entry, words]) => {
    const edit = h("button", { type: "button", title: words, onclick: () => openBrief(session, name) }, words);
    const forget = () =>
      change(session, [call("update_brief", { forget: [entry] })], null, () =>
        document.querySelector("[data-focus=brief]").focus(),
      );
    edit.dataset.focus = `${name} ${entry}`;
    return h("span.pill", edit, iconButton("close", `Forget: ${words}`, forget));
  });
  const add = button(".pill.invite", () => openBrief(session), icon("add"), chips.length ? "More" : "Who’s going");
  add.dataset.focus = "brief";
  if (chips.length) add.ariaLabel = "More about who’s going";
  return [chips, add];
}

/** Each as `[its form field, what update_brief forgets it by, its words]`. */
function entriesOf({ names, child_ages: ages, interests, avoid, diet, step_free, pace, day_start, passport, notes }) {
  const each = (name, entries, say) => entries.map((entry) => [name, entry, say(entry)]);
  const whole = (name, words) => (words ? [[name, name, words]] : []);
  return [
    ...each("names", names, String),
    ...whole("child_ages", ages.length && `${ages.length > 1 ? "Children" : "Child"} aged ${listed(ages)}`),
    ...each("diet", diet, capitalised),
    ...each("interests", interests, (interest) => `Likes ${interest}`),
    ...each("avoid", avoid, (dislike) => `No ${dislike}`),
    ...whole("step_free", step_free && "Step-free"),
    ...whole("pace", pace && `${capitalised(pace)} pace`),
    ...whole("day_start", day_start && `Days start at ${day_start.slice(0, 5)}`),
    ...whole("passport", passport && `${COUNTRIES.of(passport)} passport`),
    ...each("note", notes, String),
  ];
}

function openBrief(session, focus = "names") {
  const { brief } = session.trip;
  const list = (label, name, placeholder) => optional(label, name, brief[name].join(", "), { placeholder });
  const access = [
    ["", "Stairs are fine"],
    ["yes", "Step-free"],
  ];
  const fields = [
    list("Names", "names", "Ana, Tom"),
    list("Children’s ages", "child_ages", "6, 11"),
    list("Interests", "interests", "gardens, street food"),
    list("Things to avoid", "avoid", "museums"),
    list("Diet", "diet", "vegetarian"),
    optional("Access", "step_free", brief.step_free ? "yes" : "", { choices: access }),
    optional("Pace", "pace", brief.pace, { choices: [["", "Any"], ...choices("relaxed", "normal", "packed")] }),
    optional("Days start at", "day_start", brief.day_start?.slice(0, 5), { type: "time" }),
    optional("Passport", "passport", brief.passport && COUNTRIES.of(brief.passport), { placeholder: "Country" }),
    optional("Add a note", "note", "", { wide: true, placeholder: "Our anniversary is on the 9th" }),
  ];
  const about = h("p.muted", "Plans and recommendations follow this. Put commas between entries.");
  const box = changeDialog(session, {
    title: "Who’s going",
    content: [about, inputsFor(fields)],
    callFor: (values) => updateCall(fields, values),
  });
  box.querySelector(`[name=${focus}]`).focus();
}

export const entriesIn = (words) => words.split(/\s*[,;、，]\s*/).filter(Boolean);
/** Words with no number in them are passed on, for the tool to say what is wrong. */
export const agesIn = (words) => words.match(/\d+/g)?.map(Number) ?? entriesIn(words);

/** The tool adds to a list, so an edited list is sent as what it gained and what to forget. */
function updateCall(fields, values) {
  const without = (words, others) => entriesIn(words).filter((entry) => !entriesIn(others).includes(entry));
  const readers = { child_ages: agesIn, day_start: withAmPm, step_free: Boolean };
  const changed = fields.filter(({ name, value }) => values[name] !== value);
  const args = { forget: [] };
  for (const { name, value: before } of changed) {
    const now = values[name];
    if (LISTS.includes(name)) {
      args[name] = without(now, before);
      args.forget.push(...without(before, now));
    } else if (now) args[name] = readers[name]?.(now) ?? now;
    else args.forget.push(name);
  }
  return changed.length && call("update_brief", args);
}
