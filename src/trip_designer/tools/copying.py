"""Copying a trip, to take it again or to try another version of it."""

import secrets
from datetime import date
from typing import TypeVar

from trip_designer.tools.tool import Change, Context, Outcome
from trip_designer.tools.trip_dates import first_span
from trip_designer.trip import edits, wording
from trip_designer.trip.expense import Purchase
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

P = TypeVar("P", bound=Purchase)


def copy_trip(start_date: str | None, context: Context) -> Outcome:
    """A new trip with the same plan, on the same dates unless a start is given. Nothing in it is booked or done."""
    source = context.trip
    copy = _fresh(source).but(id=secrets.token_hex(6), title=f"{source.title[:190]} (copy)", revision=0)
    if start_date:
        span = first_span(start_date, None, source.span.days, context.today)
        copy = _with_deadlines_moved(edits.redated(copy, span).but(provisional=False), source.start_date)
    change = Change(action="created", summary=f"Copied the trip: {wording.trip_line(copy)}")
    return Outcome(copy, [change], may_overspend=True)


def _fresh(trip: Trip) -> Trip:
    items = [
        item.but(done=False, source_id=None, shelved=item.shelved and _planned(item.shelved)) for item in trip.lists
    ]
    expenses = [_unpaid(expense) for expense in trip.expenses if expense.is_spending]
    return trip.with_parts([*map(_planned, trip.segments), *expenses, *items])


def _planned(segment: Segment) -> Segment:
    return _unpaid(segment).but(status="planned", days_behind=0)


def _unpaid(purchase: P) -> P:
    return purchase.but(confirmation=None, paid_by=None, source_id=None)


def _with_deadlines_moved(trip: Trip, old_start: date) -> Trip:
    shift = trip.start_date - old_start
    return trip.but(lists=tuple(item.but(due=item.due and item.due + shift) for item in trip.lists))
