"""Edits to whole days. They rearrange planned activities, and leave hotels, journeys and booked things standing."""

from collections.abc import Callable, Collection, Iterable
from datetime import date, time, timedelta

from trip_designer.trip.edits import Rearranged, rearranged
from trip_designer.trip.route import with_nights_changed
from trip_designer.trip.rules import InvalidError, check_limits, day_outside
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import rezoned

Kept = Collection[str]
"""The ids of further segments to leave alone."""
_DAY = timedelta(1)


def swapped(trip: Trip, one: date, other: date, keep: Kept) -> Rearranged:
    gap, both = (other - one).days, [*trip.starting_on(one), *trip.starting_on(other)]
    return _edited(trip, both, keep, lambda s: s.days_later(gap if s.start.day == one else -gap))


def moved(trip: Trip, day: date, to: date, keep: Kept) -> Rearranged:
    """They join whatever the other day has."""
    return _edited(trip, trip.starting_on(day), keep, lambda s: s.days_later((to - day).days))


def shifted(trip: Trip, day: date, by: timedelta, after: time, keep: Kept) -> Rearranged:
    def later(segment: Segment) -> Segment:
        segment = segment.but(start=segment.start.plus(by), end=segment.end.plus(by))
        if day_outside(trip, segment):
            raise InvalidError(f"That would put {segment.name} outside the trip.")
        return segment

    return _edited(trip, [s for s in trip.starting_on(day) if s.start.clock >= after and not s.all_day], keep, later)


def cleared(trip: Trip, day: date, after: time, keep: Kept) -> Rearranged:
    return _edited(trip, [s for s in trip.starting_on(day) if s.start.clock >= after], keep, lambda _: None)


def with_day_inserted(trip: Trip, day: date, keep: Kept) -> Rearranged:
    """The new day is spent in the town where the night before it is."""
    after = trip.but(end_date=trip.end_date + _DAY)
    if trip.route:
        index = next((i for i, stay in enumerate(trip.stays) if day <= stay.last), len(trip.route) - 1)
        after = after.but(route=with_nights_changed(trip.route, index, 1))
    return _renumbered(trip, after, lambda old: old + _DAY if old >= day else old, keep, drop_stranded=False)


def with_day_deleted(trip: Trip, day: date, keep: Kept, *, drop_stranded: bool) -> Rearranged:
    """The night that follows the day goes with it or, for the last day, the night before."""
    if not trip.nights:
        raise InvalidError("That is the trip's only day. Clear it instead.")
    emptied = cleared(trip, day, time.min, keep)
    after = emptied.trip.but(end_date=trip.end_date - _DAY)
    night = min(day, after.end_date)
    if trip.route:
        index = next(i for i, stay in enumerate(trip.stays) if night < stay.last)
        after = after.but(route=with_nights_changed(trip.route, index, -1))
    result = _renumbered(trip, after, lambda old: old - _DAY if old > night else old, keep, drop_stranded=drop_stranded)
    unmoved = [segment for segment in emptied.left if segment in result.trip.segments and segment not in result.left]
    return result._replace(left=[*unmoved, *result.left])


def _edited(trip: Trip, among: Iterable[Segment], keep: Kept, edit: Callable[[Segment], Segment | None]) -> Rearranged:
    free, left = list[Segment](), list[Segment]()
    for segment in among:
        is_free = segment.kind == "activity" and segment.status == "planned" and segment.id not in keep
        (free if is_free else left).append(segment)
    after = trip.without(segment.id for segment in free).replacing(*filter(None, map(edit, free)))
    return Rearranged(rezoned(after, trip), left=left)


def _renumbered(
    trip: Trip, after: Trip, new_date: Callable[[date], date], keep: Kept, *, drop_stranded: bool
) -> Rearranged:
    def placed(segment: Segment) -> Segment | None:
        if segment.kind == "hotel":
            return segment.staying(new_date(segment.start.day), new_date(segment.end.day))
        return segment.days_later((new_date(segment.start.day) - segment.start.day).days)

    check_limits(after)
    plan = {segment.id: placed(segment) for segment in after.segments if segment.id not in keep}
    expenses = tuple(e.but(day=new_date(e.day)) if e.day else e for e in after.expenses)
    return rearranged(trip, after.but(expenses=expenses), plan, drop_stranded=drop_stranded)
