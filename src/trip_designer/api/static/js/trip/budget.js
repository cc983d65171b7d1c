// The budget: what is spent and left, by kind and by day.

import { fill, h } from "../lib/dom.js";
import { dayOfMonth, money, shortDate } from "../lib/format.js";
import { colourOf, costOf, daysOf } from "./days.js";

const KINDS = { hotel: "Stays", transport: "Transport", activity: "Activities" };
const MOST_DAYS_LABELLED = 16;

export function budgetCard(session) {
  const element = h("section.budget", { "aria-label": "Budget" });
  session.on("trip", (trip) => fill(element, budget(trip)));
  return element;
}

function budget(trip) {
  const say = (amount) => money({ amount, currency: trip.currency });
  const spent = Number(trip.spent);
  const left = trip.budget === null ? null : trip.budget - spent;
  const kinds = Object.entries(KINDS).map(([kind, label]) => {
    const segments = trip.segments.filter((segment) => segment.kind === kind);
    return { kind, label, amount: segments.reduce((sum, segment) => sum + costOf(trip, segment), 0) };
  });
  const whole = Math.max(spent, trip.budget) || 1;
  return [
    h(
      "header",
      h("h2", "Budget"),
      left !== null &&
        h(left < 0 ? "span.tag.over" : "span.tag", `${say(Math.abs(left))} ${left < 0 ? "over" : "left"}`),
    ),
    h(
      "p.spent",
      h("strong", say(trip.spent)),
      left === null ? " planned, with no budget set" : ` of ${say(trip.budget)}`,
    ),
    h(
      ".budget-bar",
      kinds.map(
        ({ kind, amount }) => amount > 0 && h(`span.${kind}`, { style: { width: `${(100 * amount) / whole}%` } }),
      ),
    ),
    h(
      "dl.kinds",
      kinds.map(({ kind, label, amount }) => h(`.${kind}`, h("dt", label), h("dd", say(amount)))),
    ),
    trip.unconverted.length &&
      h("p.muted", `Plus ${trip.unconverted.map(money).join(" and ")}, with no exchange rate.`),
    spent > 0 && byDay(daysOf(trip), say),
  ];
}

function byDay(days, say) {
  const most = Math.max(...days.map((day) => day.spent));
  const column = ({ number, date, spent }) => {
    const words = `${shortDate(date)}: ${say(spent)}`;
    const bar = h("span", { style: { height: `${(100 * spent) / most}%`, background: colourOf(number) } });
    return h(
      "li",
      { title: words, "aria-label": words },
      h("div", bar),
      days.length <= MOST_DAYS_LABELLED && h("small", dayOfMonth(date)),
    );
  };
  return h(
    ".by-day",
    h("h3", "By day", h("span", `most: ${say(most)}`)),
    h("ol", { style: { "--days": days.length } }, days.map(column)),
  );
}
