"""What no saved trip may break."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from trip_designer.errors import UserError
from trip_designer.text import counted, listed
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

MAX_DAYS = 366
MAX_TRAVELERS = 100
MAX_SEGMENTS = 5_000
YEARS = range(1900, 2201)


class InvalidError(UserError):
    def __init__(self, message: str) -> None:
        super().__init__("invalid_arguments", message)


class OutsideTripError(UserError):
    def __init__(self, trip: Trip, day: date, segment: Segment | None = None) -> None:
        days, dates = trip.span.days, wording.date_range(trip.start_date, trip.end_date)
        message = (
            f"{wording.short_date(day)} {day.year} is before the trip, which has {counted(days, 'day')} ({dates})."
            if day < trip.start_date
            else f"Your trip has {counted(days, 'day')} ({dates}), so there is no Day {trip.day_number(day)}. "
            f"Days 1-{days} are in the trip; {wording.short_date(day)} is after it."
        )
        figures = {"start_date": str(trip.start_date), "end_date": str(trip.end_date), "date": str(day)}
        super().__init__("outside_trip", message, days=days, **figures)
        self.trip, self.day, self.segment = trip, day, segment


class OverBudgetError(UserError):
    def __init__(self, trip: Trip, over_by: Decimal) -> None:
        self.needed, self.over_by = trip.spent, trip.money(over_by)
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
    def __init__(self, trip: Trip, stranded: Sequence[Segment]) -> None:
        names = [f"{segment.name} ({wording.short_date(segment.start.day)})" for segment in stranded]
        if len(names) > 10:
            names[10:] = [f"{len(names) - 10} more"]
        dates = wording.date_range(trip.start_date, trip.end_date)
        message = f"The new dates ({dates}) would leave {listed(names)} outside the trip."
        super().__init__("would_strand", message, segment_ids=[segment.id for segment in stranded])
        self.trip, self.stranded = trip, stranded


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
    if len(trip.segments) > MAX_SEGMENTS:
        raise InvalidError(f"A trip can hold at most {MAX_SEGMENTS:,} segments.")


def check_budget(before: Trip, after: Trip) -> None:
    """An overspent trip stays editable, so long as the change does not make it worse."""
    left = after.left
    if left is None or left >= 0:
        return
    left_before = before.left if before.currency == after.currency else None
    if left_before is None or left < left_before:
        raise OverBudgetError(after, -left)
