// The present moment as the traveller has it: on the clock of the place where the trip has taken them.

import { config } from "../lib/api.js";
import { dateOf, daysBetween } from "../lib/format.js";

const DAY = 86_400_000;

/** `{ instant, local }`: milliseconds since 1970, and `2027-01-12T09:30`. A server with a fixed date sets the day. */
export function presentOf(trip) {
  const now = Date.now();
  const skipped = config.today ? daysBetween(localAt(now, trip.timezone), config.today) * DAY : 0;
  const instant = now + skipped;
  const local = localAt(instant, zoneAt(trip, instant));
  return { instant, local, date: dateOf(local) };
}

/** The number of the present day, or null unless the trip is under way. */
export function presentDay(trip) {
  const { date } = presentOf(trip);
  return trip.start_date <= date && date <= trip.end_date ? daysBetween(trip.start_date, date) + 1 : null;
}

/** That of the latest thing to have begun; before the first, where that one starts. */
function zoneAt({ segments = [], timezone }, instant) {
  const latest = segments.findLast(({ start }) => Date.parse(start) <= instant);
  if (!latest) return segments[0]?.start_timezone ?? timezone;
  return Date.parse(latest.end) <= instant ? latest.end_timezone : latest.start_timezone;
}

/** Swedish writes dates as ISO does. */
export const localAt = (instant, timeZone) =>
  new Date(instant).toLocaleString("sv", { timeZone }).slice(0, 16).replace(" ", "T");
