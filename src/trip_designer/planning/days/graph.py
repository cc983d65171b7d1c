"""One town's candidates and free time as rows and tables, which the search and the meals are worked out on."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import pow
from statistics import median

from trip_designer.geo import Point, distance_km
from trip_designer.phrases.hours import Span
from trip_designer.planning.days.free_time import FreeSlot
from trip_designer.planning.days.outing import WAY_TO_A_MEAL, Outing, Waypoint
from trip_designer.planning.days.pace import HOUR, NIGHT_ENDS, STEP, Meal, rounded_up
from trip_designer.planning.days.town import Candidate, Town
from trip_designer.planning.days.visiting_hours import DUSK, is_for_the_evening, meal_hours, sky_at, visiting_hours
from trip_designer.planning.solver.problem import LONG_VISIT_MINUTES
from trip_designer.planning.travel import Travel, TravelLeg

_MINUTE_PENALTY = 0.003
"""The value that each minute of a leg takes away."""
_CROSSING_PENALTY = 0.3
"""The same, for going as far as the town's `spread`."""
_BED_LEG_SHARE = 0.3
"""The way out and the way home are made once, so they count for this share of a leg between two stops.
After a journey they count in full."""
_EXTRA_AREA_PENALTY = 0.8
"""For each area of a day beyond two, or beyond one after a journey or for a slow party."""
_MINUTES_TO_A_BAR = 20
_FEW_SIGHTS_A_DAY = 4
_IDLE_MORNING_PENALTY = 0.6
_LATE_EXCURSION_PENALTY = 1.5
"""For a visit of half a day or more that is not the day's first."""
_SLOWER_BY = 0.5
_MOST_EXTRA_MINUTES = 15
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
        self.is_slow = any(slot.limits.slow for slot in town.slots)
        self.minutes = [[_allowed_for(leg, slow=self.is_slow) for leg in row] for row in self.legs]
        self.spread = _spread([sight.place.point for sight in sights] or [town.centre])
        """How far a typical sight lies from the middle of them, in km: 3 km is a long way in Rome, and none in Bali."""
        self.is_long_stay = len(sights) < _FEW_SIGHTS_A_DAY * len({slot.day for slot in town.slots if slot.stops})
        """There is time for every sight, so a far one is worth the way."""
        self._within_an_area = self._effort(TravelLeg(max(_AREA_KM, self.spread / 2), _AREA_MINUTES, "local transport"))
        self.effort = [[self._effort(leg) for leg in row] for row in self.legs]
        self.outings = [
            Outing(slot, end_rows[slot.origin or town.centre], end_rows[slot.goal or town.centre], self.minutes)
            for slot in town.slots
        ]
        self.stops = [[self._sight(row, outing) for row in range(len(sights))] for outing in self.outings]
        """For each outing, each sight; `None` where it is shut or the hour does not suit it."""

    def km(self, a: int, b: int) -> float:
        return distance_km(self.points[a], self.points[b])

    def effort_of(self, outing: Outing, stops: Sequence[Waypoint]) -> float:
        """What the order of the stops takes away from a day's merit."""
        if not stops:
            return 0
        effort, tired = self.effort, outing.slot.limits.tired
        ends = effort[outing.origin][stops[0].row] + effort[stops[-1].row][outing.goal]
        hops = [effort[a.row][b.row] for a, b in pairwise(stops)]
        changes_of_area = sum([hop > self._within_an_area for hop in hops])
        first_meal = stops[0].meal
        starts_with_lunch = first_meal and first_meal.is_lunch and outing.slot.start < first_meal.earliest - HOUR
        idle = _IDLE_MORNING_PENALTY if starts_with_lunch else 0
        late = _LATE_EXCURSION_PENALTY * any(stop.minutes >= LONG_VISIT_MINUTES for stop in stops[1:])
        scattered = _EXTRA_AREA_PENALTY * max(0, changes_of_area - (not (tired or self.is_slow)))
        return (1 if tired else _BED_LEG_SHARE) * ends + sum(hops) + idle + late + scattered

    def meal_at(self, row: int, slot: FreeSlot, meal: Meal) -> Waypoint | None:
        candidate = self.candidates[row]
        minutes = max(meal.minutes, candidate.minutes)
        windows = meal_hours(candidate.place, minutes, slot.day, meal, (slot.start, slot.end))
        return Waypoint(row, minutes, tuple(windows), meal) if windows else None

    def _effort(self, leg: TravelLeg) -> float:
        crossings = pow(leg.km / self.spread, 0.8) / (2 if self.is_long_stay else 1)
        return _MINUTE_PENALTY * leg.minutes + _CROSSING_PENALTY * crossings

    def _sight(self, row: int, outing: Outing) -> Waypoint | None:
        sight, town, slot = self.sights[row], self.town, outing.slot
        if sight.feeds:
            # A market is a lunch. A restaurant that was asked for is a dinner if it can be, and leaves the day whole.
            by_day = sight.place.is_sight and not is_for_the_evening(sight.place)
            meals = [meal for meal in reversed(slot.meals) if meal.is_lunch or not by_day]
            stop = next(filter(None, (self.meal_at(row, slot, meal) for meal in meals)), None)
            if stop or not sight.required:
                return stop
        sky = sky_at(town.centre, slot.day, town.zone)
        is_asked_for = sight.required or sight.place.id in town.ideas
        # Counting the way there lets a far sight give up a best hour that the party cannot reach it by.
        reached = slot.start + self.minutes[outing.origin][row]
        free = (reached, slot.end if is_asked_for else min(slot.end, slot.limits.sights_end))
        leeway = (False, True) if is_asked_for and sight.place.in_season_on(slot.day) else (False,)
        for any_hour, hours in product(
            [True] if sight.required else leeway, _around_dinner(sight, slot, sky.sunset, free)
        ):
            if windows := visiting_hours(sight.place, sight.minutes, slot.day, sky, hours, any_hour=any_hour):
                return Waypoint(row, sight.minutes, tuple(windows))
        return None


def _allowed_for(leg: TravelLeg, *, slow: bool) -> int:
    """The minutes that a plan keeps free for a leg."""
    extra = min(_SLOWER_BY * leg.minutes, _MOST_EXTRA_MINUTES) if slow else 0
    return max(STEP, rounded_up(leg.minutes + extra))


def _around_dinner(sight: Candidate, slot: FreeSlot, sunset: int, free: Span) -> list[Span]:
    """The hours to try: a bar is best after dinner, and a sunset in the middle of dinner gives way to the daytime."""
    dinner = next((meal for meal in slot.meals if not meal.is_lunch), None)
    if dinner is None or sight.required:
        return [free]
    dined = dinner.earliest + dinner.minutes + WAY_TO_A_MEAL
    if sight.place.category == "nightlife":
        closes = max(
            (end for _, end in (sight.place.hours and sight.place.hours.on(slot.day)) or ()), default=NIGHT_ENDS
        )
        return (
            [(max(dined, free[0]), free[1]), free]
            if dined + _MINUTES_TO_A_BAR + sight.minutes <= min(closes, NIGHT_ENDS)
            else [free]
        )
    if "sunset" in sight.place.tags and dined + sight.minutes > sunset + DUSK:
        return [(free[0], min(free[1], dinner.latest - WAY_TO_A_MEAL))]
    return [free]


def _spread(points: list[Point]) -> float:
    middle = Point(median(point.lat for point in points), median(point.lon for point in points))
    return min(max(median(distance_km(middle, point) for point in points), _LEAST_SPREAD_KM), _MOST_SPREAD_KM)
