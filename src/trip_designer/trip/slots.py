"""Choosing a day or a time when the traveller gave none."""

from datetime import date, datetime, time, timedelta

from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts

DAY_STARTS = time(9)
LAST_START = time(21)


def free_slot(trip: Trip, day: date, length: timedelta, earliest: time, latest: time) -> time | None:
    """The first start from `earliest` to `latest` that is after the day's arrival and overlaps nothing."""
    start, day_after = datetime.combine(day, earliest), datetime.combine(day + timedelta(1), time())
    if arrival := Whereabouts(trip).arrival_on(day):
        start = max(start, arrival.local)
    not_over = [s for s in trip.segments if s.end.local > start and s.start.local < day_after]
    busy = sorted((s.start.local, s.end.local) for s in not_over if s.takes_a_slot)
    for busy_from, busy_until in busy:
        if busy_from < start + length:
            start = max(start, busy_until)
    return start.time() if start <= datetime.combine(day, latest) else None


def day_with_room(
    trip: Trip, days: list[date], length: timedelta, earliest: time, latest: time, *, mid_trip: bool
) -> date:
    """The first of the days that has such a slot, or the one nearest the middle of the trip."""
    if mid_trip:
        middle = trip.dates[(trip.span.days - 1) // 2]
        days = sorted(days, key=lambda day: (abs(day - middle), day < middle))
    return next((day for day in days if free_slot(trip, day, length, earliest, latest) is not None), days[0])
