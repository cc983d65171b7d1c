// A trip arranged by day, for the timeline, the map and the budget.

import { dateOf, daysAfter, daysBetween, dotted, shortDate } from "../lib/format.js";

const COLOURS = 8;
const arranged = new WeakMap();

export const lengthOf = (trip) => daysBetween(trip.start_date, trip.end_date) + 1;
export const colourOf = (number) => `var(--day-${(((number - 1) % COLOURS) + COLOURS) % COLOURS})`;

/** In the trip's currency; nothing for a cost that has no rate. */
export function costOf(trip, { cost, converted_cost }) {
  return Number((converted_cost ?? (cost?.currency === trip.currency ? cost : null))?.amount ?? 0);
}

export const dayName = ({ number, inside }) =>
  inside ? `Day ${number}` : number < 1 ? "Before the trip" : "After the trip";
export const dayInWords = (day) => dotted(dayName(day), shortDate(day.date), day.towns.at(-1));

export function dayChoices(trip) {
  const inside = daysOf(trip).filter((day) => day.inside);
  return inside.map((day) => [day.date, dayInWords(day)]);
}

/** Every trip day, and any day outside it on which a journey starts. */
export function daysOf(trip) {
  if (!arranged.has(trip)) arranged.set(trip, arrange(trip));
  return arranged.get(trip);
}

function arrange(trip) {
  const length = lengthOf(trip);
  const numbers = new Set([...Array.from({ length }, (_, at) => at + 1), ...trip.segments.map(({ day }) => day)]);
  const days = new Map([...numbers].sort((a, b) => a - b).map((number) => [number, emptyDay(trip, number, length)]));
  for (const segment of trip.segments) {
    const day = days.get(segment.day);
    day.segments.push(segment);
    if (segment.lat !== null && segment.kind === "activity") day.stops.push(segment);
    if (segment.kind === "hotel") spreadStay(trip, segment, days);
    else day.spent += costOf(trip, segment);
  }
  return [...days.values()];
}

function emptyDay(trip, number, length) {
  const date = daysAfter(trip.start_date, number - 1);
  return {
    number,
    date,
    inside: number >= 1 && number <= length,
    towns: trip.route.filter((stop) => stop.start_date <= date && date <= stop.end_date).map(({ town }) => town),
    segments: [],
    stops: [],
    nights: [],
    checkOuts: [],
    spent: 0,
  };
}

function spreadStay(trip, hotel, days) {
  const nights = Math.max(hotel.nights, 1);
  for (let night = 1; night <= nights; night++) {
    const day = days.get(hotel.day + night - 1);
    if (!day) continue;
    day.nights.push({ hotel, night });
    day.spent += costOf(trip, hotel) / nights;
  }
  days.get(daysBetween(trip.start_date, dateOf(hotel.end)) + 1)?.checkOuts.push(hotel);
}
