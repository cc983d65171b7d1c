// The form fields of a trip, a segment and an expense, and the tool arguments that a filled form stands for.

import { field, tickBoxes } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalised, clockOf, dateOf } from "../lib/format.js";

export const choices = (...values) => values.map((value) => [value, capitalised(value)]);
// A field that has a value must keep one, unless it is `optional`: emptying that clears it.
export const text = (label, name, value, more) => ({
  label,
  name,
  value: String(value ?? ""),
  required: !!value,
  ...more,
});
export const optional = (label, name, value, more) => text(label, name, value, { required: false, ...more });
const date = (label, name, local) => text(label, name, local && dateOf(local), { type: "date" });
const time = (label, name, local) => text(label, name, local && clockOf(local), { type: "time" });
const amount = (price) => price && `${Number(price.amount)} ${price.currency}`;

// Given one of a group, a tool works out the others anew. The form shows them all, so all of them are sent.
const group = (name, ...fields) => fields.map((each) => ({ ...each, group: name }));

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
    ...group(
      "when",
      date("Check-in", "check_in", segment.start),
      time("Check-in time", "check_in_time", segment.start),
      date("Check-out", "check_out", segment.end),
      time("Check-out time", "check_out_time", segment.end),
    ),
    optional("Place", "location", segment.location),
  ],
  transport: (segment) => [
    text("Name", "name", segment.name, { wide: true }),
    text("By", "mode", segment.mode, { choices: choices("flight", "train", "bus", "ferry", "car", "taxi") }),
    optional("From", "origin", segment.origin, { affects: "when" }),
    optional("To", "destination", segment.destination, { affects: "when" }),
    ...group(
      "when",
      date("Leaves on", "day", segment.start),
      time("Leaves at", "time", segment.start),
      date("Arrives on", "arrival_day", segment.end),
      time("Arrives at", "arrival_time", segment.end),
    ),
  ],
};

export function segmentFields(trip, segment) {
  return [
    ...FIELDS_OF_KIND[segment.kind](segment),
    ...costFields(segment),
    text("Status", "status", segment.status, { choices: choices("planned", "booked") }),
    optional("Confirmation", "confirmation", segment.confirmation),
    ...payerFields(trip, segment),
    optional("Notes", "notes", segment.notes, { rows: 2, wide: true }),
  ];
}

export function expenseFields(trip, expense) {
  return [
    text("Name", "name", expense.name, { required: true, wide: true, placeholder: "Travel insurance" }),
    ...costFields(expense, { required: true, placeholder: "60, or -60 for a refund" }),
    date("Date", "day", expense.date),
    ...payerFields(trip, expense),
  ];
}

function costFields({ kind, price, per_person, per_night }, more) {
  const bases = choices("in all", "each", ...(kind === "hotel" ? ["a night", "a night, each"] : []));
  const basis = [per_night && "a night", per_person && "each"].filter(Boolean).join(", ") || "in all";
  return group(
    "cost",
    optional("Cost", "cost", amount(price), more),
    text("Counted", "basis", basis, { choices: bases }),
  );
}

function payerFields({ party }, { paid_by, split_between = [] }) {
  if (party.length < 2 && !paid_by) return [];
  return [
    optional("Paid by", "paid_by", paid_by, { suggestions: party, placeholder: "Nobody yet" }),
    { label: "Shared by everyone, or only by", name: "split_between", value: split_between, boxes: party },
  ];
}

export function tripFields(trip) {
  return [
    optional("Title", "title", trip.title, { wide: true }),
    optional("From", "origin", trip.origin),
    text("To", "destination", trip.destination),
    ...group("when", date("First day", "start_date", trip.start_date), date("Last day", "end_date", trip.end_date)),
    text("Travellers", "travelers", trip.travelers, { type: "number", min: 1 }),
    optional("Budget", "budget", trip.budget && Number(trip.budget)),
    text("Currency", "currency", trip.currency),
  ];
}

export function inputsFor(fields) {
  const input = ({ label, group, affects, ...rest }) => (rest.boxes ? tickBoxes : field)(label, rest);
  return h(".fields", fields.map(input));
}

/** Every filled field, as arguments. */
export function filledIn(fields, values) {
  const filled = fields.filter(({ name }) => values[name].length);
  const {
    cost,
    basis = "",
    ...args
  } = Object.fromEntries(
    filled.map(({ name, type }) => [name, type === "time" ? withAmPm(values[name]) : values[name]]),
  );
  if (!cost) return args;
  // A cost typed as "25 each" says so itself, so "in all" overrules only a basis that the form showed before.
  const before = fields.find(({ name }) => name === "basis").value;
  const counts = (unit) => basis.includes(unit) || (before.includes(unit) ? false : undefined);
  return { ...args, cost, per_person: counts("each"), per_night: counts("night") };
}

/** Only what was changed, so that the rest stays as it is, whoever set it meanwhile; null if that is nothing. */
export function changedIn(fields, values) {
  const changed = fields.filter(({ name, value }) => String(values[name]) !== String(value).trim());
  const groups = changed.flatMap(({ group, affects }) => group ?? affects ?? []);
  const sent = fields.filter((each) => changed.includes(each) || groups.includes(each.group));
  const clear = changed.filter(({ name }) => !values[name].length).map(({ name }) => name);
  const args = { ...filledIn(sent, values), ...(clear.length && { clear }) };
  return Object.keys(args).length ? args : null;
}

/** The tools read a bare 10:30 as people mean it, which for a dinner is the evening. A time picker is exact. */
export function withAmPm(clock) {
  const hour = Number(clock.slice(0, 2));
  return `${hour % 12 || 12}:${clock.slice(3, 5)} ${hour < 12 ? "am" : "pm"}`;
}
