// The form fields of a trip and of each kind of segment, and the tool arguments that a filled form stands for.

import { capitalised, clockOf, dateOf } from "../lib/format.js";

const choices = (...values) => values.map((value) => [value, capitalised(value)]);
// A field that has a value must keep one, unless it is `optional`: emptying that clears it.
const text = (label, name, value, more) => ({ label, name, value: String(value ?? ""), required: !!value, ...more });
const date = (label, name, local) => text(label, name, local && dateOf(local), { type: "date" });
const time = (label, name, local) => text(label, name, local && clockOf(local), { type: "time" });
const optional = (label, name, value, more) => text(label, name, value, { required: false, ...more });
const amount = (price) => price && `${Number(price.amount)} ${price.currency}`;

const FIELDS_OF_KIND = {
  activity: (segment) => [
    text("Name", "name", segment.name, { required: true, wide: true }),
    date("Date", "day", segment.start),
    time("Time", "time", segment.all_day ? "" : segment.start),
    text("Minutes", "duration_minutes", segment.all_day ? "" : segment.duration_minutes, { type: "number", min: 1 }),
    optional("Place", "location", segment.location),
  ],
  hotel: (segment) => [
    text("Name", "name", segment.name, { required: true, wide: true }),
    date("Check-in", "check_in", segment.start),
    time("Check-in time", "check_in_time", segment.start),
    date("Check-out", "check_out", segment.end),
    time("Check-out time", "check_out_time", segment.end),
    optional("Place", "location", segment.location),
  ],
  transport: (segment) => [
    text("Name", "name", segment.name, { wide: true }),
    text("By", "mode", segment.mode, { choices: choices("flight", "train", "bus", "ferry", "car", "taxi") }),
    optional("From", "origin", segment.origin),
    optional("To", "destination", segment.destination),
    date("Leaves on", "day", segment.start),
    time("Leaves at", "time", segment.start),
    date("Arrives on", "arrival_day", segment.end),
    time("Arrives at", "arrival_time", segment.end),
  ],
};

export function segmentFields(segment) {
  return [
    ...FIELDS_OF_KIND[segment.kind](segment),
    segment.cost_per_night
      ? optional(`Cost a night${segment.per_person ? ", each" : ""}`, "cost_per_night", amount(segment.cost_per_night))
      : optional("Cost for everyone", "cost", amount(segment.cost)),
    text("Status", "status", segment.status, { choices: choices("planned", "booked") }),
    optional("Confirmation", "confirmation", segment.confirmation),
    optional("Notes", "notes", segment.notes, { rows: 2, wide: true }),
  ];
}

export function tripFields(trip) {
  return [
    optional("Title", "title", trip.title, { wide: true }),
    optional("From", "origin", trip.origin),
    text("To", "destination", trip.destination),
    date("First day", "start_date", trip.start_date),
    date("Last day", "end_date", trip.end_date),
    text("Travellers", "travelers", trip.travelers, { type: "number", min: 1 }),
    optional("Budget", "budget", trip.budget && Number(trip.budget)),
    text("Currency", "currency", trip.currency),
  ];
}

/** Every filled field, as arguments. */
export function filledIn(fields, values) {
  const filled = fields.filter(({ name }) => values[name]);
  return Object.fromEntries(
    filled.map(({ name, type }) => [name, type === "time" ? withAmPm(values[name]) : values[name]]),
  );
}

/** Only what was changed, so that the tool keeps the rest as it is; null if that is nothing. */
export function changedIn(fields, values) {
  const changed = fields.filter(({ name, value }) => values[name] !== value.trim());
  const clear = changed.filter(({ name }) => !values[name]).map(({ name }) => name);
  const args = { ...filledIn(changed, values), ...(clear.length && { clear }) };
  return Object.keys(args).length ? args : null;
}

/** The tools read a bare 10:30 as people mean it, which for a dinner is the evening. A time picker is exact. */
function withAmPm(clock) {
  const hour = Number(clock.slice(0, 2));
  return `${hour % 12 || 12}:${clock.slice(3, 5)} ${hour < 12 ? "am" : "pm"}`;
}
