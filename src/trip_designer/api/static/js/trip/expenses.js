// Costs that take no time, and who owes whom.

import { changeDialog } from "../dialogs/change-dialog.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalised, dotted, listed, money, shortDate } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { call } from "./changes.js";
import { changedIn, expenseFields, filledIn, inputsFor } from "./fields.js";

export function payerInWords({ paid_by, split_between, repayment }) {
  if (repayment && paid_by) return `Paid back by ${paid_by} to ${listed(split_between)}`;
  return capitalised(
    [paid_by && `paid by ${paid_by}`, split_between?.length && `for ${listed(split_between)}`]
      .filter(Boolean)
      .join(" "),
  );
}

export function expenseList(session) {
  const { expenses } = session.trip;
  const row = (expense) => {
    const edit = !session.readOnly && iconButton("edit", `Edit ${expense.name}`, () => openExpense(session, expense));
    if (edit) edit.dataset.focus = expense.id;
    const about = dotted(expense.date && shortDate(expense.date), payerInWords(expense));
    return h("li", h("p", expense.name, " ", h("small.muted", about)), h("strong", money(expense.cost)), edit);
  };
  const add = !session.readOnly && button(".small", () => openNewExpense(session), icon("add"), "Add an expense");
  if (add) add.dataset.focus = "expense";
  return [expenses.length && h(".ledger", h("h3", "Expenses"), h("ul", expenses.map(row))), add];
}

export function transferList({ settle_up: transfers, currency }) {
  const row = ({ from, to, amount }) => h("li", h("p", `${from} owes ${to}`), h("strong", money({ amount, currency })));
  return transfers?.length && h(".ledger.transfers", h("h3", "To settle up"), h("ul", transfers.map(row)));
}

function openNewExpense(session) {
  const fields = expenseFields(session.trip, {});
  const callFor = (values) => call("add_expense", filledIn(fields, values));
  changeDialog(session, { title: "Add an expense", verb: "Add", content: inputsFor(fields), callFor });
}

function openExpense(session, expense) {
  const fields = expenseFields(session.trip, expense);
  const callFor = (values) => {
    const changed = changedIn(fields, values);
    return changed && call("update_segment", { segment: expense.id, ...changed });
  };
  const more = ({ save }) =>
    button(".quiet.danger", () => save(call("remove_segment", { segment: expense.id })), "Remove");
  changeDialog(session, { title: "Expense", content: inputsFor(fields), callFor, more });
}
