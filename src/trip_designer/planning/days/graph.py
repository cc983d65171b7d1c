"""One town's candidates and free time as rows and tables, which the search and the meals are worked out on."""

from collections.abc import Sequence
from itertools import pairwise
from math import pow
from statistics import median

from trip_designer.geo import Point, distance_km
from trip_designer.planning.days.free_time import FreeSlot
from trip_designer.planning.days.outing import Outing, Waypoint
from trip_designer.planning.days.pace import DAYTIME_ENDS, HOUR, LUNCH, STEP, Meal, rounded_up
from trip_designer.planning.days.town import Candidate, Town
from trip_designer.planning.days.visiting_hours import is_for_the_evening, meal_hours, sunset_at, visiting_hours
from trip_designer.planning.travel import Travel, TravelLeg

_PER_MINUTE, _PER_CROSSING = 0.003, 0.3
"""The value that a leg takes away: for each minute, and for going as far as the town's `spread`."""
_FROM_BED = 0.3
"""The way out and the way home are made once, so they count for this share of a leg between two stops."""
_THIRD_AREA = 0.8
"""For each area of a day beyond two, or beyond one after a long flight."""
_IDLE_MORNING = 0.6
_AREA_KM, _AREA_MINUTES = 2.2, 18
"""A longer leg leaves an area."""
_LEAST_SPREAD_KM, _MOST_SPREAD_KM = 1.5, 12


class TownGraph:
    """Rows are the sights, then the places that are only for eating, then the ends of outings."""

    def __init__(self, town: Town, sights: list[Candidate], eateries: list[Candidate], travel: Travel) -> None:
        self.town, self.sights, self.candidates = town, sights, [*sights, *eateries]
        ends = [point or town.centre for slot in town.slots for point in (slot.origin, slot.goal)]
        end_rows = {point: row for row, point in enumerate(dict.fromkeys(ends), len(self.candidates))}
        self.points = [*(candidate.place.point for candidate in self.candidates), *end_rows]
        self.legs, self.warnings = travel.legs(self.points)
        self.minutes = [[max(STEP, rounded_up(leg.minutes)) for leg in row] for row in self.legs]
        self.spread = _spread([sight.place.point for sight in sights] or [town.centre])
        """How far a typical sight lies from the middle of them, in km: 3 km is a long way in Rome, and none in Bali."""
        self._within_an_area = self._effort(TravelLeg(max(_AREA_KM, self.spread / 2), _AREA_MINUTES, "local transport"))
        self.effort = [[self._effort(leg) for leg in row] for row in self.legs]
        self.outings = [
            Outing(slot, end_rows[slot.origin or town.centre], end_rows[slot.goal or town.centre], self.minutes)
            for slot in town.slots
        ]
        self.stops = [[self._sight(row, slot) for row in range(len(sights))] for slot in town.slots]
        """For each outing, each sight; `None` where it is shut or the hour does not suit it."""

    def km(self, a: int, b: int) -> float:
        return distance_km(self.points[a], self.points[b])

    def effort_of(self, outing: Outing, stops: Sequence[Waypoint]) -> float:
        """What the order of the stops takes away from a day's merit."""
        if not stops:
            return 0
        effort = self.effort
        ends = effort[outing.origin][stops[0].row] + effort[stops[-1].row][outing.goal]
        hops = [effort[a.row][b.row] for a, b in pairwise(stops)]
        changes_of_area = sum([hop > self._within_an_area for hop in hops])
        idle = _IDLE_MORNING * (stops[0].meal is LUNCH and outing.slot.start < LUNCH.earliest - HOUR)
        return (
            _FROM_BED * ends + sum(hops) + idle + _THIRD_AREA * max(0, changes_of_area - (not outing.slot.jet_lagged))
        )

    def meal_at(self, row: int, slot: FreeSlot, meal: Meal) -> Waypoint | None:
        candidate = self.candidates[row]
        minutes = max(meal.minutes, candidate.minutes)
        windows = meal_hours(candidate.place, minutes, slot.day, meal, (slot.start, slot.end))
        return Waypoint(row, minutes, tuple(windows), meal) if windows else None

    def _effort(self, leg: TravelLeg) -> float:
        return _PER_MINUTE * leg.minutes + _PER_CROSSING * pow(leg.km / self.spread, 0.8)

    def _sight(self, row: int, slot: FreeSlot) -> Waypoint | None:
        sight, town = self.sights[row], self.town
        if sight.feeds:
            # A market is a lunch. A restaurant that was asked for is a dinner if it can be, and leaves the day whole.
            by_day = sight.place.is_sight and not is_for_the_evening(sight.place)
            meals = [meal for meal in reversed(slot.meals) if meal is LUNCH or not by_day]
            stop = next(filter(None, (self.meal_at(row, slot, meal) for meal in meals)), None)
            if stop or not sight.required:
                return stop
        sunset = sunset_at(town.centre, slot.day, town.zone)
        free = (slot.start, min(slot.end, DAYTIME_ENDS) if slot.jet_lagged and not sight.required else slot.end)
        windows = visiting_hours(sight.place, sight.minutes, slot.day, sunset, free, any_hour=sight.required)
        return Waypoint(row, sight.minutes, tuple(windows)) if windows else None


def _spread(points: list[Point]) -> float:
    middle = Point(median(point.lat for point in points), median(point.lon for point in points))
    return min(max(median(distance_km(middle, point) for point in points), _LEAST_SPREAD_KM), _MOST_SPREAD_KM)
