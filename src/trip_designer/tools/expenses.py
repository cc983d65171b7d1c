"""add_expense, and changes to an expense."""

from typing import ClassVar

from pydantic import Field

from trip_designer.tools.arguments import Day, Name, SignedAmount
from trip_designer.tools.booking import Payment, cost_said, with_payers, with_payment
from trip_designer.tools.receipts import addition
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Effect, Outcome, tool
from trip_designer.trip.expense import Expense
from trip_designer.trip.rules import InvalidError


class ExpenseFields(Payment):
    synonyms: ClassVar = Payment.synonyms | {"amount": "cost"}

    name: Name | None = None
    cost: SignedAmount | None = None
    day: Day | None = None


class AddExpense(ExpenseFields):
    name: Name
    cost: SignedAmount = Field(description="Negative for a refund")
    repaid_to: Name | None = Field(None, description="Whom `paid_by` paid back; this is not spending")


@tool(writes=True, effects=Effect.ONLY_ADDS, example={"name": "Insurance", "cost": "€60", "paid_by": "Tom"})
def add_expense(args: AddExpense, context: Context) -> Outcome:
    """Record a cost that takes no time: insurance, a week's parking, shopping, a refund, a debt paid back."""
    name, cost = args.name[0].upper() + args.name[1:], cost_said(args.cost, None, args, context)
    blank = Expense(name=name, cost=cost, repayment=bool(args.repaid_to))
    fields = args.model_copy(
        update={"name": None, "split_between": [args.repaid_to] if args.repaid_to else args.split_between}
    )
    trip, [expense] = context.trip.spending(changed_expense(blank, fields, context))
    return Outcome(with_payers(trip, expense), [addition(trip, expense)], focus=expense.id)


def changed_expense(old: Expense, args: ExpenseFields, context: Context) -> Expense:
    day = old.day if args.day is None else day_said(args.day, context)
    expense = with_payment(old.but(name=args.name or old.name, day=day), args, context)
    if expense.total is None:
        raise InvalidError("An expense needs a cost. To drop it, remove it.")
    if expense.repayment and not (expense.paid_by and set(expense.split_between) - {expense.paid_by}):
        raise InvalidError("A repayment goes from one traveller (paid_by) to another.")
    return expense
