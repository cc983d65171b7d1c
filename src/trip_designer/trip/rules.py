"""What no saved trip may break."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from itertools import compress, count
from operator import is_not

from trip_designer.errors import UserError
from trip_designer.text import at_most, counted, listed
from trip_designer.trip import wording
from trip_designer.trip.expense import Expense
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

MAX_DAYS = 366
MAX_TRAVELERS = 100
MAX_SEGMENTS = 5_000
MAX_TOWNS = 30
MAX_ITEMS = 2_000
"""List items and expenses together."""
MAX_BRIEF_ENTRIES = 100
YEARS = range(1900, 2201)

Purchases = Sequence[Segment | Expense]


class InvalidError(UserError):
    def __init__(self, message: str) -> None:
        super().__init__("invalid_arguments", message)


class OutsideTripError(UserError):
    def __init__(self, trip: Trip, day: date, segment: Segment | None = None, argument: str = "day") -> None:
        days, dates = trip.span.days, wording.date_range(trip.start_date, trip.end_date)
        message = (
            f"{wording.short_date(day)} {day.year} is before the trip, which has {counted(days, 'day')} ({dates})."
            if day < trip.start_date
            else f"Your trip has {counted(days, 'day')} ({dates}), Days 1-{days}, "
            f"so there is no Day {trip.day_number(day)} ({wording.short_date(day)})."
        )
        figures = {"start_date": str(trip.start_date), "end_date": str(trip.end_date), "date": str(day)}
        super().__init__("outside_trip", message, days=days, **figures)
        self.trip, self.day, self.segment, self.argument = trip, day, segment, argument


class OverBudgetError(UserError):
    def __init__(self, trip: Trip, over_by: Decimal, added: int) -> None:
        """`added` counts the new things that have a cost."""
        self.needed, self.over_by, self.added = trip.spent, trip.money(over_by), added
        budget = trip.money(self.needed.amount - over_by)
        super().__init__(
            "over_budget",
            f"That would put spending at {self.needed}, which is {self.over_by} over a budget of {budget}.",
            budget=str(budget.amount),
            spent=str(self.needed.amount),
            over_by=str(self.over_by.amount),
            currency=trip.currency,
        )


class WouldStrandError(UserError):
    def __init__(self, trip: Trip, stranded: Sequence[Segment], *, cured_by_moving: bool = False) -> None:
        names = [f"{segment.name} ({wording.short_date(segment.start.day)})" for segment in stranded]
        dates = wording.date_range(trip.start_date, trip.end_date)
        message = f"The new dates ({dates}) would leave {listed(at_most(names, 10))} outside the trip."
        super().__init__("would_strand", message, segment_ids=[segment.id for segment in stranded])
        self.trip, self.stranded, self.cured_by_moving = trip, stranded, cured_by_moving


def day_outside(trip: Trip, segment: Segment) -> date | None:
    """The date by which a segment breaks the range rule, if it does."""
    ends = [segment.start.day] if segment.kind == "activity" else [segment.start.day, segment.end.day]
    outside = [day for day in ends if not trip.span.holds(day)]
    if segment.kind == "transport" and len(outside) < len(ends):
        return None
    return outside[0] if outside else None


def check_segment(trip: Trip, segment: Segment) -> None:
    if day := day_outside(trip, segment):
        raise OutsideTripError(trip, day, segment)
    for moment in (segment.start, segment.end):
        if not segment.all_day and not moment.exists:
            raise InvalidError(
                f"There is no {moment.clock:%H:%M} on {wording.short_date(moment.day)} in {moment.zone}: "
                "the clocks skip it. Choose another time."
            )
    if segment.kind == "hotel" and segment.nights < 1:
        raise InvalidError("A hotel needs at least one night: check-out must be on a later day than check-in.")
    if segment.end.instant <= segment.start.instant:
        raise InvalidError(f"{segment.name} would end before it starts, counting time zones.")


def check_limits(trip: Trip) -> None:
    if trip.end_date < trip.start_date:
        raise InvalidError(f"The trip cannot end ({trip.end_date}) before it starts ({trip.start_date}).")
    if trip.start_date.year not in YEARS or trip.end_date.year not in YEARS:
        raise InvalidError(f"A trip's dates must lie in the years {YEARS[0]} to {YEARS[-1]}.")
    if trip.span.days > MAX_DAYS:
        raise InvalidError(f"A trip can last at most {MAX_DAYS} days; that would be {trip.span.days:,}.")
    if not 1 <= trip.travelers <= MAX_TRAVELERS:
        raise InvalidError(f"A trip is for 1 to {MAX_TRAVELERS} travellers.")
    _check_sizes(trip)


def _check_sizes(trip: Trip) -> None:
    if len(trip.segments) > MAX_SEGMENTS:
        raise InvalidError(f"A trip can hold at most {MAX_SEGMENTS:,} segments.")
    if len(trip.lists) + len(trip.expenses) > MAX_ITEMS:
        raise InvalidError(f"A trip can hold at most {MAX_ITEMS:,} list items and expenses.")
    if len(trip.route) > MAX_TOWNS:
        raise InvalidError(f"A route can have at most {MAX_TOWNS} towns.")
    if trip.route and (nights := sum(stop.nights for stop in trip.route)) != trip.nights:
        raise InvalidError(f"The route has {counted(nights, 'night')}, and the trip has {trip.nights}.")
    for name, entries in trip.brief:
        if isinstance(entries, tuple) and len(entries) > MAX_BRIEF_ENTRIES:
            raise InvalidError(f"The brief can hold at most {MAX_BRIEF_ENTRIES} entries under {name}.")


def check_change(before: Trip, after: Trip, spent: Decimal | None, *, may_overspend: bool) -> Decimal | None:
    """Looks only at what changed, so that a long batch on a large trip stays quick.

    `spent` is the sum before the change and the result is the sum after it; each is `None` while no budget needs it.
    """
    check_limits(after)
    old, new = _differing(before.purchases, after.purchases)
    for purchase in new if before.span == after.span else after.purchases:
        if isinstance(purchase, Segment):
            check_segment(after, purchase)
        elif purchase.day and not after.span.holds(purchase.day):
            raise OutsideTripError(after, purchase.day)
    if after.budget is None or may_overspend:
        return None
    if before.currency != after.currency:
        spent, over_before = after.spent.amount, Decimal(0)
    else:
        spent = before.spent.amount if spent is None else spent
        over_before = Decimal(0) if before.budget is None else max(Decimal(0), spent - before.budget)
        spent += after.sum_of(new).amount - before.sum_of(old).amount
    # An overspent trip stays editable, so long as the change does not make it worse.
    if spent - after.budget > over_before:
        added = {p.id for p in new if p.cost} - {p.id for p in old}
        raise OverBudgetError(after, spent - after.budget, len(added))
    return spent


def _differing(old: Purchases, new: Purchases) -> tuple[Purchases, Purchases]:
    """Each side without what the two share. An edit keeps the very objects that it does not touch."""
    # Finds the first pair that differs without a loop in Python, as this runs over every segment at every edit.
    head = next(compress(count(), map(is_not, old, new)), min(len(old), len(new)))
    old, new = old[head:], new[head:]
    tail = next(compress(count(), map(is_not, reversed(old), reversed(new))), min(len(old), len(new)))
    old, new = old[: len(old) - tail], new[: len(new) - tail]
    shared = set(map(id, old)) & set(map(id, new))
    return [p for p in old if id(p) not in shared], [p for p in new if id(p) not in shared]
