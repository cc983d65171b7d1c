// The budget: what is spent and left, by kind and by day, and what the whole trip will probably cost.

import { fill, h, keepingFocus } from "../lib/dom.js";
import { dayOfMonth, listed, money, shortDate } from "../lib/format.js";
import { colourOf, costOf, daysOf } from "./days.js";
import { expenseList, transferList } from "./expenses.js";

const KINDS = { hotel: "Stays", transport: "Transport", activity: "Activities" };
const UNPRICED = ["beds", "meals", "tickets", "rides"];
const MOST_DAYS_LABELLED = 16;

export function budgetSheet(session) {
  const figures = h(".figures");
  session.on("trip", () => keepingFocus(figures, () => fill(figures, budget(session))));
  return h("section.sheet.budget", { "aria-label": "Budget", "data-sheet": "budget" }, h("h2", "Budget"), figures);
}

function budget(session) {
  const { trip } = session;
  const say = (amount) => money({ amount, currency: trip.currency });
  const left = trip.budget === null ? null : trip.budget - trip.spent;
  const kinds = spendingByKind(trip);
  const whole = Math.max(trip.spent, trip.budget, trip.estimate?.total ?? 0) || 1;
  const share = (kind, amount) => amount > 0 && h(`span.${kind}`, { style: { width: `${(100 * amount) / whole}%` } });
  const days = daysOf(trip);
  return [
    h(
      "header",
      h(
        "p.spent",
        h("strong", say(trip.spent)),
        left === null ? " planned, with no budget set" : ` of ${say(trip.budget)}`,
      ),
      left !== null &&
        h(
          `span.tag${left < 0 ? ".over" : trip.estimate?.total - trip.budget > 0 ? ".plain" : ""}`,
          `${say(Math.abs(left))} ${left < 0 ? "over" : "left"}`,
        ),
    ),
    h(
      ".budget-bar",
      kinds.map(({ kind, amount }) => share(kind, amount)),
      share("expected", trip.estimate?.total - trip.spent),
    ),
    h(
      "dl.kinds",
      kinds.map(({ kind, label, amount }) => h(`.${kind}`, h("dt", label), h("dd", say(amount)))),
    ),
    trip.unconverted.length &&
      h("p.muted", `Plus ${trip.unconverted.map(money).join(" and ")}, with no exchange rate.`),
    trip.estimate?.total - trip.spent > 0 && estimate(trip, say),
    transferList(trip),
    expenseList(session),
    days.some((day) => day.spent > 0) && byDay(days, say),
  ];
}

function spendingByKind(trip) {
  const sum = (costs) => costs.reduce((total, each) => total + costOf(trip, each), 0);
  const kinds = Object.entries(KINDS).map(([kind, label]) => ({
    kind,
    label,
    amount: sum(trip.segments.filter((segment) => segment.kind === kind)),
  }));
  const others = trip.expenses.filter((expense) => !expense.repayment);
  return others.length ? [...kinds, { kind: "expense", label: "Other", amount: sum(others) }] : kinds;
}

function estimate({ estimate: parts, budget }, say) {
  const roughly = (amount) => say(Math.round(amount));
  const over = budget === null ? 0 : Math.round(parts.total - budget);
  const unpriced = UNPRICED.filter((name) => parts[name] > 0).map((name) => `${roughly(parts[name])} for ${name}`);
  return h(
    ".estimate",
    h("p", h("strong", `Probably ${roughly(parts.total)} in all`), over > 0 && h("span.tag.over", `${say(over)} over`)),
    h("p.muted", `Not priced yet: about ${listed(unpriced)}. This assumes ${parts.assumes}.`),
  );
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
