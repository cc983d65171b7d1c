// The days, one under another. A new revision redraws only the rows that differ.

import { iconButton } from "../lib/controls.js";
import { h, keyedList } from "../lib/dom.js";
import { dayAndMonth, money, shortDate, weekday } from "../lib/format.js";
import { colourOf, daysOf } from "./days.js";
import { openAdder } from "./editors.js";
import { checkOutRow, nightRow, segmentRow } from "./segment.js";

const ROW_HEIGHT = 72;

export function timeline(session) {
  const element = h(".timeline");
  const painters = new WeakMap();
  const build = (day) => {
    const { section, paint } = daySection(session, day);
    painters.set(section, paint);
    return section;
  };
  const drawDays = keyedList(element, build, ({ number, date, inside }) => `${number} ${date} ${inside}`);
  const rowOf = (id) => element.querySelector(`[data-segment="${CSS.escape(id)}"]`);

  session.on("trip", (trip) => {
    const [days, warnings] = [daysOf(trip), warningsBySegment(trip)];
    drawDays(days).forEach((section, at) => painters.get(section)(trip, days[at], warnings));
    for (const row of element.querySelectorAll(".changed")) row.classList.remove("changed");
    for (const id of session.changed) rowOf(id)?.classList.add("changed");
    element.querySelector(".changed")?.scrollIntoView({ block: "nearest" });
  });
  session.on("day", (number) => element.querySelector(`[data-day="${number}"]`)?.scrollIntoView());
  session.on("reveal", ({ id, action }) => {
    const row = rowOf(id);
    row?.scrollIntoView({ block: "center" });
    (row?.querySelector(`[data-action="${action}"]`) ?? row)?.focus({ preventScroll: true });
  });
  return element;
}

function daySection(session, { number, date, inside }) {
  const [total, list, place] = [h("span.day-total"), h("ol.rows"), h(".day-place")];
  const label = inside ? `Day ${number}` : number < 1 ? "Before the trip" : "After the trip";
  const add = iconButton("add", `Add to ${label}, ${shortDate(date)}`, () => openAdder(session, date, place));
  const title = h("h2", h("span.day-number", label), " ", `${weekday(date)} ${dayAndMonth(date)}`);
  const empty = h("p.day-empty", "Nothing planned yet");
  const attributes = { "data-day": number, "data-date": date, tabindex: -1, style: { "--day": colourOf(number) } };
  const section = h(
    "section.day",
    attributes,
    h("header", title, total, inside && !session.readOnly && add),
    place,
    empty,
    list,
  );
  const drawRows = keyedList(list, (row) =>
    row.segment ? segmentRow(session, row) : row.night ? nightRow(row) : checkOutRow(row),
  );

  function paint(trip, day, warnings) {
    const rows = drawRows(rowsOf(trip, day, warnings));
    section.style.setProperty("--expected-height", `${(rows.length + 1) * ROW_HEIGHT}px`);
    total.textContent = day.spent ? money({ amount: day.spent, currency: trip.currency }) : "";
    empty.hidden = day.segments.length > 0;
  }
  return { section, paint };
}

function rowsOf(trip, day, warnings) {
  const rows = day.segments.map((segment) => ({
    segment,
    stop: day.stops.indexOf(segment) + 1,
    warnings: warnings.get(segment.id) ?? [],
    tripZone: trip.timezone,
  }));
  for (const { id, name, end } of day.checkOuts) {
    const next = rows.findIndex(({ segment }) => segment && Date.parse(segment.start) >= Date.parse(end));
    rows.splice(next < 0 ? rows.length : next, 0, { id, name, end });
  }
  const later = day.nights.filter(({ night }) => night > 1);
  return [...rows, ...later.map(({ hotel: { id, name, nights }, night }) => ({ id, name, night, nights }))];
}

/** A warning about two segments stands at the second. */
function warningsBySegment(trip) {
  const found = new Map();
  for (const { message, segment_ids } of trip.warnings) {
    const id = segment_ids.at(-1);
    found.set(id, [...(found.get(id) ?? []), message]);
  }
  return found;
}
