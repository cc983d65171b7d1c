"""Finds a time for one place that the traveller adds: when it is open, and can be reached from the stops around it."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, time, timedelta
from typing import NamedTuple

from trip_designer.geo import Point
from trip_designer.phrases.hours import Span
from trip_designer.places.place import Place
from trip_designer.planning.days.free_time import FreeTime, zone_of
from trip_designer.planning.days.pace import HOUR, LATEST_RETURN, Meal, limits_for, minute_of, rounded_up
from trip_designer.planning.days.town_finder import DAY_TRIP_KM
from trip_designer.planning.days.visiting_hours import meal_hours, sky_at, visiting_hours
from trip_designer.planning.travel import estimate
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts

_MOST_DAYS_TRIED = 31
_MOST_DISPLACED = 3


class Placement(NamedTuple):
    detour: float
    """In minutes."""
    day: date
    start: time
    displaces: tuple[Segment, ...] = ()
    """The planner's suggestions that would have to give way."""


def best_fit(
    trip: Trip,
    place: Place,
    days: Sequence[date],
    length: timedelta,
    window: tuple[time, time] | None,
    renown: Callable[[Segment], float],
) -> Placement | None:
    """The free time with the least detour; failing that, the time of the fewest and least known suggestions.

    `window` bounds when it may begin. On a day with no room at all, it is when the place opens.
    """
    days, minutes = [day for day in days if trip.span.holds(day)][:_MOST_DAYS_TRIED], length // timedelta(minutes=1)
    first, last = map(minute_of, window or (time.min, time.max))
    starts = (first, last)
    for any_hour in (False, True):
        if fits := list(_fits(trip, place, days, minutes, starts, any_hour)):
            return min(fits, key=_order)
    movable = [s for s in trip.segments if s.start.day in days and gives_way(s) and bool(s.meal) != place.is_sight]
    for count in range(1, _MOST_DISPLACED + 1):
        fits = [
            fit._replace(displaces=run)
            for run in (tuple(movable[index : index + count]) for index in range(len(movable) - count + 1))
            if (day := run[0].start.day) == run[-1].start.day
            for fit in _fits(trip.without(stop.id for stop in run), place, [day], minutes, starts, any_hour=True)
        ]
        if fits:
            return min(fits, key=lambda fit: (sum(map(renown, fit.displaces)), _order(fit)))
    return next(_fits(trip.but(segments=()), place, days, minutes, starts, any_hour=True), None)


def gives_way(segment: Segment) -> bool:
    return (
        segment.kind == "activity" and segment.suggested and segment.status == "planned" and "idea" not in segment.tags
    )


def _order(fit: Placement) -> tuple[float, date, time]:
    return fit.detour // 5, fit.day, fit.start


def _fits(
    trip: Trip, place: Place, days: Sequence[date], minutes: int, starts: Span, any_hour: bool
) -> Iterator[Placement]:
    limits = limits_for(trip.brief, None)._replace(back_by=LATEST_RETURN)
    free_time, whereabouts = FreeTime(trip, lambda _: limits), Whereabouts(trip)
    for day in days:
        eaten = {segment.meal for segment in trip.starting_on(day)}
        for area in whereabouts.areas_on(day):
            if estimate(area.point, place.point).km > 2 * DAY_TRIP_KM:
                continue
            sky = sky_at(area.point, day, zone_of(area, trip))
            uneaten = (meal for meal in limits.meals(zone_of(area, trip)) if meal.name not in eaten)
            meals = [_from_half_past(meal) for meal in uneaten]
            for gap in free_time.gaps(day, area):
                there, onward = _way(gap.origin, place.point), _way(place.point, gap.goal)
                free = (max(gap.start + there, starts[0]), min(gap.end - onward, starts[1] + minutes))
                if place.is_restaurant:
                    spans = [span for meal in meals for span in meal_hours(place, minutes, day, meal, free)]
                else:
                    spans = visiting_hours(place, minutes, day, sky, free, any_hour=any_hour)
                if spans:
                    ways = (_way(gap.origin or area.point, place.point), _way(place.point, gap.goal or area.point))
                    detour = sum(ways) - _way(gap.origin or area.point, gap.goal or area.point)
                    yield Placement(detour, day, time(*divmod(spans[0][0], 60)))


def _from_half_past(meal: Meal) -> Meal:
    """A table is booked a little after the first sitting."""
    return meal._replace(earliest=min(meal.earliest // HOUR * HOUR + 30, meal.latest - 30))


def _way(a: Point | None, b: Point | None) -> int:
    """Nothing is known of the way from or to a place with no pin."""
    return rounded_up(estimate(a, b).minutes) if a and b else 0
