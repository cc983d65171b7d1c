// Help with what is still to be booked: searches on other sites, and a reminder for a sight that sells out.

import { h, outsideLink } from "../lib/dom.js";
import { clockOf, counted, dateOf, daysAfter, shortDate } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { call, change } from "../trip/changes.js";
import { daysOf } from "../trip/days.js";
import { openAdder } from "./editors.js";

const SMALL_HOURS_END = "05:00";

/** Each run of nights in one town with no bed, by the date of its first night: `{ town, from, nights }`. */
export function nightsWithNoBed(trip) {
  const inTransit = new Set(trip.segments.filter(({ kind }) => kind === "transport").flatMap(nightsOnBoard));
  const runs = new Map();
  let run = null;
  for (const { date, inside, nights, towns } of daysOf(trip)) {
    const town = towns.at(-1) ?? trip.destination;
    if (!inside || date === trip.end_date || nights.length || inTransit.has(date)) run = null;
    else if (run?.town === town) run.nights++;
    else runs.set(date, (run = { town, from: date, nights: 1 }));
  }
  return runs;
}

function nightsOnBoard({ start, end, mode }) {
  if (clockOf(start) < SMALL_HOURS_END) return [daysAfter(dateOf(start), -1)];
  return mode !== "car" && dateOf(end) > dateOf(start) ? [dateOf(start)] : [];
}

export function noBedRow({ town, from, nights, travelers, childAges, number }, session, places) {
  const until = daysAfter(from, nights);
  const query = new URLSearchParams([
    ...Object.entries({ ss: town, checkin: from, checkout: until, group_children: childAges.length }),
    ["group_adults", Math.max(1, travelers - childAges.length)],
    ...childAges.map((age) => ["age", age]),
  ]);
  const search = outsideLink(`https://www.booking.com/searchresults.html?${query}`, "Search hotels");
  const add = () => openAdder(session, from, places(number), { kind: "hotel", check_out: until });
  const offers = h("span.offers", search, h("button.link", { type: "button", onclick: add }, "Add a stay"));
  const words = h("span", `No bed yet for ${counted(nights, "night")} in ${town} `, offers);
  return h("li.stay.no-bed", h("span"), h("p", icon("bed"), words));
}

export function journeySearch({ kind, status, mode, origin, destination, start }) {
  if (kind !== "transport" || status === "booked" || !origin || !destination) return null;
  if (mode === "car" || mode === "taxi") return null;
  if (mode === "flight") {
    const query = new URLSearchParams({ q: `One-way flights from ${origin} to ${destination} on ${dateOf(start)}` });
    return outsideLink(`https://www.google.com/travel/flights?${query}`, "Search flights");
  }
  const query = new URLSearchParams({ api: 1, origin, destination, travelmode: "transit" });
  return outsideLink(`https://www.google.com/maps/dir/?${query}`, "Search connections");
}

const reminderFor = ({ name }) => `Book ${name}`;
export const needsBooking = ({ tags, status }) => tags.includes("book_ahead") && status !== "booked";

export const hasReminder = (trip, segment) =>
  trip.lists.some(({ list, text }) => list === "todo" && text.startsWith(reminderFor(segment)));

export function reminderButton(session, segment, place) {
  const items = [`${reminderFor(segment)} for ${shortDate(segment.start)}`];
  const remind = () => change(session, [call("add_to_list", { list: "todo", items })], place);
  return h("button.link", { type: "button", onclick: remind }, "Remind me to book");
}
