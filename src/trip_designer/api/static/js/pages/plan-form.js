// The form that plans a whole trip. It keeps the screen until there is a plan, so that a refusal shows beside it.

import { retryable, stream } from "../lib/api.js";
import { button, field, form, notice, submitButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { counted, dotted, money } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { scenery } from "../lib/scenery.js";
import { agesIn, entriesIn } from "../trip/brief.js";

const MOST_PEOPLE = 20;
const MOST_DAYS = 30;

/** `onPlan` gets the trip, the request in words, and the rest of the stream. */
export function planForm(onPlan) {
  const outcome = h(".stack", { role: "status" });
  const once = retryable();

  async function plan(values, key) {
    const status = h("p.working", "Checking the budget");
    fill(outcome, status);
    const { child_ages, diet, ...request } = values;
    const brief = { child_ages: agesIn(child_ages), diet: entriesIn(diet) };
    const filled = Object.fromEntries(Object.entries(request).filter(([, value]) => value));
    const events = await stream("/api/plan-trip/stream", { ...filled, ...((child_ages || diet) && { brief }) }, key);
    status.textContent = "Choosing places and arranging the days";
    for (let event; (event = (await events.next()).value);) {
      const [name, data] = event;
      if (name === "progress") status.textContent = data.message;
      if (name === "plan") return onPlan(data, inWords(values), events);
    }
  }

  async function submit(values) {
    try {
      await once(values, (key) => plan(values, key));
    } catch (error) {
      fill(outcome, notice(error.body?.errors?.join(" ") ?? error.message, suggestions(error.body, values, apply)));
    }
  }

  function apply(values) {
    for (const [name, value] of Object.entries(values)) element.elements[name].value = value;
    element.querySelector("[type=submit]").focus();
    element.requestSubmit();
  }

  const intro = h(
    "p.muted",
    "Real places, grouped into days that fit their opening hours and your budget. You can change all of it afterwards.",
  );
  const element = form(
    ".stack",
    submit,
    h("h1", "Plan a whole trip"),
    intro,
    fields(),
    outcome,
    submitButton(icon("spark"), "Plan my trip"),
  );
  return h(".planner", h(".panel", scenery("Plan"), element));
}

function fields() {
  return h(
    ".fields",
    field("From", { name: "source", placeholder: "Pune", "data-first-focus": true }),
    field("To", { name: "destination", placeholder: "Mahabaleshwar", required: true }),
    field("People", { name: "people", type: "number", min: 1, value: 2, required: true }),
    field("Days", { name: "days", type: "number", min: 1, value: 3, required: true }),
    field("Budget for everyone", { name: "budget", placeholder: "₹15,000 or 900 euros" }),
    field("First day", { name: "start_date", type: "date" }),
    field("Children’s ages", { name: "child_ages", placeholder: "6, 11" }),
    field("Diet", { name: "diet", placeholder: "Vegetarian" }),
    field("Interests", { name: "preferences", placeholder: "Nature, adventure, no museums", wide: true }),
  );
}

function suggestions({ suggestions: fitting, currency } = {}, values, apply) {
  if (!fitting) return [];
  const { min_budget: amount, reduce_people_to: people, reduce_days_to: days } = fitting;
  const raise = () => apply({ budget: `${amount} ${currency}` });
  return [
    isShortOfMoney(values) && button(".small", raise, `Raise the budget to ${money({ amount, currency })}`),
    people && days && button(".small", () => apply({ people, days }), `Plan for ${party({ people, days })}`),
  ];
}

/** The other reason for a refusal is a party or a length over the limit, which no budget mends. */
const isShortOfMoney = ({ people, days }) => people <= MOST_PEOPLE && days <= MOST_DAYS;

const party = ({ people, days }) => `${counted(people, "person", "people")}, ${counted(days, "day")}`;

function inWords({ source, destination, budget, preferences, ...size }) {
  return dotted(
    `Plan ${destination}${source && ` from ${source}`}`,
    party(size),
    budget && `budget ${budget}`,
    preferences,
  );
}
