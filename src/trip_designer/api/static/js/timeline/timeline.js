// The days, one under another. A new revision redraws only the rows that differ, and never closes an open form.

import { iconButton } from "../lib/controls.js";
import { h, keepingFocus, keyedList } from "../lib/dom.js";
import { dayAndMonth, money, shortDate, weekday } from "../lib/format.js";
import { colourOf, dayName, daysOf } from "../trip/days.js";
import { gapRow, hasReminder, needsBooking } from "./booking.js";
import { dayMenuButton } from "./day-menu.js";
import { openAdder } from "./editors.js";
import { legRow, legsOf } from "./legs.js";
import { checkOutRow, nightRow, segmentRow } from "./segment.js";

const ROWS = { segment: segmentRow, leg: legRow, checkOut: checkOutRow, night: nightRow, gap: gapRow };
const USUAL_ROW_HEIGHT = 56;

export function timeline(session) {
  const element = h(".timeline");
  const painters = new WeakMap();
  const places = formPlaces();
  const build = (day) => {
    const { section, paint } = daySection(session, day, places);
    painters.set(section, paint);
    return section;
  };
  const drawDays = keyedList(element, build, ({ number, date, inside }) => `${number} ${date} ${inside}`);
  const rowOf = (id) => element.querySelector(`[data-segment="${CSS.escape(id)}"]`);
  let changeIsUnseen = false;

  function draw(trip) {
    const days = daysOf(trip);
    const notes = {
      warnings: warningsBySegment(trip),
      toBook: Map.groupBy(session.readOnly ? [] : trip.to_book, ({ segment_id, date }) => segment_id ?? date),
    };
    const open = [...element.querySelectorAll(".editor")].map((form) => [form.parentNode, form.closest(".day")]);
    drawDays(days).forEach((section, at) => painters.get(section)(trip, days[at], notes));
    // A draft outlives even its row or its day, when somebody else removes that.
    for (const [place, day] of open) {
      if (!place.isConnected) (day.isConnected ? day : element.lastChild).querySelector(".rows").before(place);
    }
    for (const row of element.querySelectorAll(".changed")) row.classList.remove("changed");
    for (const id of session.changed) rowOf(id)?.classList.add("changed");
  }

  function showChange() {
    changeIsUnseen = !element.clientWidth;
    element.querySelector(".changed")?.scrollIntoView({ block: "nearest" });
  }

  session.on("trip", (trip) => keepingFocus(element, () => draw(trip)));
  session.on("show-change", showChange);
  // On a phone the chat is in front when it changes the trip.
  new ResizeObserver(() => changeIsUnseen && showChange()).observe(element);
  session.on("day", (number) => element.querySelector(`[data-day="${number}"]`)?.scrollIntoView());
  session.on("reveal", ({ id, action }) => {
    const row = rowOf(id);
    row?.scrollIntoView({ block: "center" });
    (row?.querySelector(`[data-action="${action}"]`) ?? row)?.focus({ preventScroll: true });
  });
  return element;
}

/** The element in which a segment's or a day's forms open. It is the same one however often the row is drawn. */
function formPlaces() {
  const places = new Map();
  return (key) => places.get(key) ?? places.set(key, h(".form-place")).get(key);
}

function daySection(session, { number, date, inside }, places) {
  const [town, total, list, place] = [h("span.day-town"), h("span.day-total"), h("ol.rows"), places(number)];
  const label = dayName({ number, inside });
  const tools = inside &&
    !session.readOnly && [
      iconButton("add", `Add to ${label}, ${shortDate(date)}`, () => openAdder(session, date, place)),
      dayMenuButton(session, { number, date }, place),
    ];
  const title = h("h2", h("span.day-number", label), " ", `${weekday(date)} ${dayAndMonth(date)}`);
  const empty = h("p.day-empty", "Nothing planned yet");
  const attributes = { "data-day": number, "data-date": date, tabindex: -1, style: { "--day": colourOf(number) } };
  const header = h("header", h(".day-title", title, town), total, tools);
  const section = h("section.day", attributes, header, h(".weather"), place, empty, list);
  const drawRows = keyedList(list, ([kind, row]) => ROWS[kind](row, session, places));

  function paint(trip, day, notes) {
    const rows = drawRows(rowsOf(trip, day, notes));
    section.style.setProperty("--expected-height", `${(rows.length + 1) * USUAL_ROW_HEIGHT}px`);
    town.textContent = day.towns.join(" → ");
    total.textContent = day.spent ? money({ amount: day.spent, currency: trip.currency }) : "";
    empty.hidden = day.segments.length > 0;
  }
  return { section, paint };
}

/** Each as `[kind, all that it shows]`. */
function rowsOf(trip, day, { warnings, toBook }) {
  const legs = legsOf(day);
  const checkOuts = day.checkOuts.toSorted((a, b) => Date.parse(a.end) - Date.parse(b.end));
  const checkOut = ({ id, name, end }) => ["checkOut", { id, name, end }];
  const rows = [];
  for (const segment of day.segments) {
    while (Date.parse(checkOuts[0]?.end) <= Date.parse(segment.start)) rows.push(checkOut(checkOuts.shift()));
    if (legs.has(segment.id)) rows.push(["leg", legs.get(segment.id)]);
    const stop = day.stops.indexOf(segment) + 1;
    const isReminded = needsBooking(segment) && hasReminder(trip, segment);
    const around = {
      stop,
      isReminded,
      search: toBook.get(segment.id)?.[0],
      warnings: warnings.get(segment.id) ?? [],
      tripZone: trip.timezone,
    };
    rows.push(["segment", { segment, ...around }]);
  }
  const laterNights = day.nights
    .filter(({ night }) => night > 1)
    .map(({ hotel: { id, name, nights }, night }) => ["night", { id, name, night, nights }]);
  const gaps = (toBook.get(day.date) ?? []).map((gap) => ["gap", { gap, number: day.number }]);
  return [...rows, ...checkOuts.map(checkOut), ...laterNights, ...gaps];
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
