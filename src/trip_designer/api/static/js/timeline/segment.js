// The rows of a day: a segment, a night at a hotel, a check-out.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import {
  capitalised,
  clockOf,
  counted,
  daysBetween,
  dotted,
  duration,
  money,
  shortDate,
  zoneName,
} from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { call, change } from "../trip/changes.js";
import { payerInWords } from "../trip/expenses.js";
import { needsBooking, reminderButton, searchLink } from "./booking.js";
import { openMover, openSegmentEditor } from "./editors.js";

const DOUBTS = { estimate: "Estimate", unconfirmed: "Unconfirmed" };
const MEAL = /\b(breakfast|brunch|lunch|dinner|supper|restaurant|meal)\b/i;

export function segmentRow({ segment, stop, warnings, tripZone, isReminded, search }, session, places) {
  const place = places(segment.id);
  const doubts = segment.tags.map((tag) => DOUBTS[tag] && h("span.tag.plain", DOUBTS[tag]));
  const heading = h("h3", segment.name, segment.status === "booked" ? h("span.tag", "Booked") : doubts);
  const reminder = isReminded
    ? h("span", "Booking it is on your to-do list.")
    : reminderButton(session, segment, place);
  const offers = !session.readOnly && h("p.offers", needsBooking(segment) && reminder, search && searchLink(search));
  const words = h(
    ".segment-words",
    heading,
    h("p.details", details(segment, tripZone)),
    segment.reason && h("p.about", capitalised(segment.reason)),
    segment.notes && h("p.aside", segment.notes),
    offers,
    warnings.map(warningLine),
  );
  const side = h(".segment-side", price(segment), !session.readOnly && tools(session, segment, place));
  const card = h(
    ".segment-card",
    { draggable: !session.readOnly && "true" },
    badge(session, segment, stop),
    words,
    side,
  );
  return h(`li.segment.${segment.kind}`, { "data-segment": segment.id, tabindex: -1 }, times(segment), card, place);
}

export function nightRow({ name, night, nights }) {
  return h("li.stay", h("span"), h("p", icon("moon"), h("span", dotted(name, `night ${night} of ${nights}`))));
}

export function checkOutRow({ name, end }) {
  return h("li.stay", h(".times", clock(end)), h("p", icon("leave"), h("span", `Check out of ${name}`)));
}

export const warningLine = (message) => h("p.warning", icon("warning"), h("span", message));

const clock = (local) => h("time", { datetime: local }, clockOf(local));

function times({ kind, all_day, start, end }) {
  if (all_day) return h(".times", "All day");
  const later = daysBetween(start, end);
  const arrival = h("span.until", clock(end), later && h("sup", later > 0 ? `+${later}` : `−${-later}`));
  return h(".times", clock(start), kind !== "hotel" && arrival);
}

function badge(session, segment, stop) {
  const symbol = stop ? String(stop) : icon(iconName(segment));
  if (segment.lat === null) return h("span.badge", symbol);
  const label = `${stop ? `Stop ${stop}: show` : "Show"} ${segment.name} on the map`;
  const locate = () => session.tell("locate", segment);
  return h(
    stop ? "button.badge.stop" : "button.badge",
    { type: "button", "aria-label": label, title: label, onclick: locate },
    symbol,
  );
}

function iconName({ kind, mode, name, category }) {
  if (kind === "hotel") return "bed";
  if (kind === "transport") return ["flight", "train", "bus", "ferry"].includes(mode) ? mode : "car";
  return MEAL.test(`${name} ${category}`) ? "meal" : "pin";
}

function details(segment, tripZone) {
  const { kind, name, origin, destination, location, category, start_timezone: from, end_timezone: to } = segment;
  const ends = [origin, destination].filter(Boolean);
  const days = daysBetween(segment.start, segment.end);
  return dotted(
    ends.some((end) => !name.includes(end)) && `${origin ?? ""} → ${destination ?? ""}`.trim(),
    category && capitalised(category),
    location !== name && location,
    kind === "hotel" && `${counted(segment.nights, "night")}, until ${shortDate(segment.end)}`,
    kind !== "hotel" && (segment.all_day ? days > 1 && counted(days, "day") : duration(segment.duration_minutes)),
    from === to ? from !== tripZone && zoneName(from) : `${zoneName(from)} → ${zoneName(to)}`,
    segment.confirmation && `Ref. ${segment.confirmation}`,
    payerInWords(segment),
  );
}

function price({ cost, converted_cost, price, per_night, per_person, rough_price }) {
  if (!cost) return rough_price?.amount > 0 && h("p.price", h("small", `about ${money(rough_price)} each`));
  const basis = [per_night && "a night", per_person && "each"].filter(Boolean).join(" ");
  const note = converted_cost ? `≈ ${money(converted_cost)}` : basis && `${money(price)} ${basis}`;
  return h("p.price", money(cost), note && h("small", note));
}

function tools(session, segment, place) {
  const remove = () => {
    const day = place.closest(".day");
    return change(session, [call("remove_segment", { segment: segment.id })], place, () =>
      day.focus({ preventScroll: true }),
    );
  };
  return h(
    ".tools",
    iconButton("move", `Move ${segment.name}`, () => openMover(session, segment, place)),
    iconButton("edit", `Edit ${segment.name}`, () => openSegmentEditor(session, segment, place)),
    iconButton("remove", `Remove ${segment.name}`, remove),
  );
}
