// What can be done to a whole day.

import { field, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { daysAfter } from "../lib/format.js";
import { openMenu } from "../lib/menu.js";
import { call, change } from "../trip/changes.js";
import { dayChoices, daysOf, lengthOf } from "../trip/days.js";
import { withAmPm } from "../trip/fields.js";
import { openEditor } from "./editors.js";

export function dayMenuButton(session, { number, date }, place) {
  const run = (wanted) => () => change(session, [wanted], place);
  const edit = (action, more) => call("edit_days", { action, day: date, ...more });

  function askForDay(action, verb, label) {
    const choices = dayChoices(session.trip).filter(([other]) => other !== date);
    const days = field(label, { name: "to", value: daysAfter(date, 1), choices });
    openEditor(session, place, verb, days, ({ to }) => edit(action, { to }));
  }

  function askForShift() {
    const directions = [
      ["1", "Later"],
      ["-1", "Earlier"],
    ];
    const fields = h(
      ".fields",
      field("Minutes", { name: "minutes", type: "number", min: 1, value: 60, required: true }),
      field("Which way", { name: "sign", choices: directions }),
      field("Only from", { name: "after", type: "time" }),
    );
    openEditor(session, place, "Shift", fields, ({ minutes, sign, after }) =>
      edit("shift", { minutes: minutes * sign, after: after ? withAmPm(after) : undefined }),
    );
  }

  function items() {
    const hasPlans = daysOf(session.trip).some((day) => day.number === number && day.segments.length);
    const hasOthers = lengthOf(session.trip) > 1;
    return [
      { symbol: "spark", label: "Suggest a plan", action: run(call("plan_days", { day: date })) },
      hasOthers && { symbol: "move", label: "Swap with…", action: () => askForDay("swap", "Swap", "Swap with") },
      hasOthers &&
        hasPlans && { symbol: "calendar", label: "Move to…", action: () => askForDay("move", "Move", "Move to") },
      hasPlans && { symbol: "clock", label: "Shift the times…", action: askForShift },
      hasPlans && { symbol: "close", label: "Clear the day", action: run(edit("clear")) },
      { symbol: "add", label: "Insert a day after", action: run(edit("insert", { day: number + 1 })) },
      hasOthers && { symbol: "remove", label: "Delete the day", action: run(edit("delete")) },
    ];
  }

  return iconButton("more", `More for Day ${number}`, ({ currentTarget }) => openMenu(currentTarget, items()));
}
