"""The stretches of a day that are free for sights, and where each begins and ends."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from trip_designer.geo import Point, distance_km
from trip_designer.places.reach import country_of_zone
from trip_designer.places.starter import starter_at
from trip_designer.planning.days.pace import DAYTIME_ENDS, HOUR, DayLimits, Meal, rounded_down, rounded_up
from trip_designer.planning.travel import estimate
from trip_designer.trip.journeys import first_arrival, margins
from trip_designer.trip.moment import Moment
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts, same_town, stop_at

_WHOLE_DAY = 24 * HOUR
_NEAR = timedelta(2)
_NIGHT = time(20)
"""What starts this late takes nothing from the day's hours of visits."""
_SHORTEST_SLOT = 45
_WAY_ON = 30
"""Minutes to get from a meal to whatever ends the slot."""
_SETTLING_IN = 45
"""Minutes to leave the bags, after the way out of the airport and into town."""
_BORDER_OUT, _BORDER_IN = 60, 45
"""Minutes more for a flight between two countries: an earlier check-in, and passports and customs."""
_REACH_KM = 100
_MARGIN_AT_KNOWN_PLACE, _MARGIN_AT_UNKNOWN_PLACE = 10, 20


@dataclass(frozen=True)
class FreeSlot:
    """`origin` and `goal` are `None` for the town's centre."""

    day: date
    start: int
    end: int
    origin: Point | None
    goal: Point | None
    limits: DayLimits
    """The whole day's. `stops` and `visit_minutes` are this slot's share."""
    stops: int = 0
    visit_minutes: int = 0
    meals: tuple[Meal, ...] = ()

    def overlap(self, start: float, end: float) -> float:
        return max(0, min(self.end, end) - max(self.start, start))

    @property
    def lunch(self) -> Meal | None:
        return next((meal for meal in self.meals if meal.is_lunch), None)

    @property
    def room(self) -> float:
        """Minutes for sights. The evening counts for a little, so it gets the stops when nothing else is free."""
        return self.overlap(0, DAYTIME_ENDS) - (self.lunch.minutes if self.lunch else 0) + (self.end - self.start) / 100


class _Busy(NamedTuple):
    start: float
    end: float
    point: Point | None = None


def zone_of(area: Area, trip: Trip) -> str:
    return trip.timezone if area == trip.area else area.timezone


def same_base(trip: Trip, a: Area | None, b: Area | None) -> bool:
    """Stricter than `same_town`: neighbours that the route or the catalog tells apart are two towns."""
    if a is None or b is None or not same_town(a, b):
        return False
    stops = {stop.area if (stop := stop_at(trip, area)) else None for area in (a, b)}
    return len(stops - {None}) < 2 and len({starter_at(a.point), starter_at(b.point)} - {None}) < 2


def counts_as_a_stop(segment: Segment) -> bool:
    return segment.kind == "activity" and segment.takes_a_slot and not segment.meal


class FreeTime:
    def __init__(self, trip: Trip, limits_on: Callable[[date], DayLimits]) -> None:
        self._trip, self._limits_on = trip, limits_on
        self._whereabouts = Whereabouts(trip)
        self._arrival = first_arrival(trip, self._whereabouts)
        self._departure = self._whereabouts.departure()

    def gaps(self, day: date, area: Area) -> list[FreeSlot]:
        """The day's free time, whatever its limits."""
        if (self._arrival and day < self._arrival.day) or (self._departure and day > self._departure.day):
            return []
        clock = _DayClock(day, zone_of(area, self._trip))
        near = [s for s in self._trip.segments if s.takes_a_slot and s.start.day - _NEAR <= day <= s.end.day + _NEAR]
        today = list(filter(clock.touches, near))
        taken = [*(_busy(s, area, clock) for s in today), *self._away(today, area, clock), *_outings(near, area, clock)]
        between = self._between(sorted(taken, key=lambda span: span[:2]), day, area, self._limits_on(day))
        return [slot for slot in between if slot.end - slot.start >= _SHORTEST_SLOT]

    def slots(self, day: date, area: Area) -> list[FreeSlot]:
        """The gaps, each with its meals and its share of the day's limits."""
        slots, limits = self.gaps(day, area), self._limits_on(day)
        activities = [s for s in self._trip.starting_on(day) if s.kind == "activity" and s.takes_a_slot]
        for meal in limits.meals(zone_of(area, self._trip)):
            if all(activity.meal != meal.name for activity in activities):
                slots = _with_meal(slots, meal)
        sights = list(filter(counts_as_a_stop, activities))
        minutes = sum(sight.length // timedelta(minutes=1) for sight in sights if sight.start.clock < _NIGHT)
        return _sharing(slots, limits.stops - len(sights), limits.visit_minutes - minutes)

    def _between(self, busy: list[_Busy], day: date, area: Area, limits: DayLimits) -> Iterator[FreeSlot]:
        tonight, last_night = self._bed(day, area), self._bed(day - timedelta(1), area)
        bed = tonight or last_night
        free_from, here = limits.sets_out, last_night or tonight
        for start, end, point in [*busy, _Busy(limits.back_by, _WHOLE_DAY)]:
            until = rounded_down(min(start, limits.back_by))
            yield FreeSlot(day, free_from, until, here, point or bed, limits)
            if end > free_from:
                free_from, here = rounded_up(end), point or bed

    def _bed(self, night: date, area: Area) -> Point | None:
        hotels = (s for s in self._trip.hotels if s.start.day <= night < s.end.day)
        return next(filter(None, (_point_in(area, hotel) for hotel in hotels)), None)

    def _away(self, today: list[Segment], area: Area, clock: "_DayClock") -> Iterator[_Busy]:
        """The hours before the traveller reaches the day's town, and after they leave it."""
        left_at: float | None = None
        for journey in (segment for segment in today if segment.kind == "transport"):
            if self._brings_to(area, journey):
                yield _Busy(left_at or 0, clock.minutes(journey.end))
                left_at = None
            elif left_at is None and self._takes_from(area, journey):
                elsewhere = journey.area and not self._is_in(journey.area, area) and journey.end == self._arrival
                left_at = 0 if elsewhere else clock.minutes(journey.start)
        if left_at is not None:
            yield _Busy(left_at, _WHOLE_DAY)

    def _brings_to(self, area: Area, journey: Segment) -> bool:
        if journey.arrival_area is None:
            return journey.end == self._whereabouts.arrival_on(journey.end.day)
        from_outside = not self._is_in(journey.area, area) if journey.area else journey.mode not in ("taxi", "car")
        return from_outside and self._is_in(journey.arrival_area, area)

    def _takes_from(self, area: Area, journey: Segment) -> bool:
        leads_out = journey.arrival_area is not None and not self._is_in(journey.arrival_area, area)
        return leads_out or self._whereabouts.is_homeward(journey)

    def _is_in(self, place: Area | None, area: Area) -> bool:
        return same_base(self._trip, place, area)


class _DayClock(NamedTuple):
    """Minutes from one day's midnight, by the wall clock of one zone."""

    day: date
    zone: str

    def minutes(self, moment: Moment) -> float:
        local = Moment.of(moment.instant, self.zone).local
        return (local - datetime.combine(self.day, time())) / timedelta(minutes=1)

    def touches(self, segment: Segment) -> bool:
        return self.minutes(segment.end) > 0 and self.minutes(segment.start) < _WHOLE_DAY + 3 * HOUR


def _point_in(area: Area, segment: Segment) -> Point | None:
    """The segment's own place or suburb, if that is in reach of the day's town."""
    point = segment.point or (segment.area.point if segment.area and segment.area != area else None)
    return point if point and distance_km(point, area.point) < _REACH_KM else None


def _busy(segment: Segment, area: Area, clock: _DayClock) -> _Busy:
    start, end = clock.minutes(segment.start), clock.minutes(segment.end)
    if segment.kind == "transport":
        before, after = margins(segment)
        if segment.mode == "flight":
            abroad = country_of_zone(segment.start.zone) != country_of_zone(segment.end.zone)
            before, after = before + _BORDER_OUT * abroad, after + _BORDER_IN * abroad + _SETTLING_IN
        return _Busy(start - before, end + after)
    point = _point_in(area, segment)
    margin = _MARGIN_AT_KNOWN_PLACE if segment.point else _MARGIN_AT_UNKNOWN_PLACE
    return _Busy(start - margin, end + margin, point)


def _outings(near: list[Segment], area: Area, clock: _DayClock) -> Iterator[_Busy]:
    """An activity in another town that no transport serves takes the way there and back too."""
    served = [area, *(end for s in near if s.kind == "transport" for end in (s.area, s.arrival_area) if end)]
    for activity in near:
        there = activity.point or (activity.area.point if activity.area else None)
        if there and all(distance_km(there, town.point) >= _REACH_KM for town in served):
            way = estimate(area.point, there).minutes
            yield _Busy(clock.minutes(activity.start) - way, clock.minutes(activity.end) + way)


def _with_meal(slots: list[FreeSlot], meal: Meal) -> list[FreeSlot]:
    room = [slot.overlap(meal.earliest, min(meal.latest + meal.minutes, slot.end - _WAY_ON)) for slot in slots]
    chosen = room.index(max(room)) if max(room, default=0) >= meal.minutes else None
    return [replace(slot, meals=(*slot.meals, meal)) if index == chosen else slot for index, slot in enumerate(slots)]


def _sharing(slots: list[FreeSlot], stops: int, visit_minutes: int) -> list[FreeSlot]:
    """Divides what is left of the day's limits by the slots' daytime, and drops those with no stop and no meal."""
    room = [slot.room for slot in slots]
    shares = [0] * len(slots)
    for _ in range(stops if slots and visit_minutes > 0 else 0):
        shares[max(range(len(slots)), key=lambda index: room[index] / (shares[index] + 1))] += 1
    total = sum(minutes for minutes, share in zip(room, shares, strict=True) if share)
    return [
        replace(slot, stops=share, visit_minutes=int(visit_minutes * (minutes / total)) if share else 0)
        for slot, minutes, share in zip(slots, room, shares, strict=True)
        if share or slot.meals
    ]
