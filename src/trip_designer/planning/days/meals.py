"""Gives each lunch and dinner a place close to the stops around it. No place is used twice."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from math import inf
from typing import NamedTuple

from trip_designer.planning.days.graph import TownGraph
from trip_designer.planning.days.outing import TimedStop, Waypoint
from trip_designer.planning.days.pace import HOUR, Meal
from trip_designer.planning.days.refining import Route

_REACH = {"lunch": (1.8, 0.5), "dinner": (3, 0.8)}
"""How far a meal may lie from the stop before or after it: in km, or as a share of the town's spread if more."""
_STRETCH = 1.7
"""A place this many times as far, or a dinner back near the hotel, is still better than none."""
_FAR_PENALTY = 0.5
_DOUBT_PENALTY = 1.5
"""For a place that is not known to suit the diet, so that any in reach which does comes first."""
_TIME_TO_REST = 2 * HOUR
_NEAR_KM = 15
_QUICK_MEAL_MINUTES = 45
"""A meal may be cut to this to reach a named place."""
_HURRY_PENALTY = 0.15
_LATE_LUNCH_MINUTES = 90
"""Counted from the local hour."""
_LATE_LUNCH_PENALTY = 0.1
_HARMLESS_WAIT_MINUTES = 90
"""Setting out later absorbs a wait for lunch this long."""
_WAITING_PENALTY = 0.4
"""For each hour more."""

_Sitting = tuple[int, Meal]
"""An outing's index, and one of its meals."""


class _MealChoice(NamedTuple):
    cost: float
    stop: Waypoint


class MealPlanner:
    def __init__(self, graph: TownGraph, routes: list[Route], money: Decimal | None) -> None:
        self._graph, self._sights, self._money = graph, routes, money
        self._seated: dict[_Sitting, Waypoint] = {}

    def with_meals(self, outings: list[int]) -> list[Route]:
        """The routes, with a stop for each meal of those `outings` that a known place can serve."""
        graph, visited = self._graph, {stop.row for route in self._sights for stop in route}
        rows = [row for row, candidate in enumerate(graph.candidates) if candidate.feeds and row not in visited]
        options = {sitting: sorted(self._options(sitting, rows)) for sitting in self._sittings(outings)}
        left = dict(options)
        while left:
            sitting = max(left, key=lambda each: _regret(left[each]))
            taken = next((choice.stop.row for choice in left.pop(sitting) if self._seat(sitting, choice.stop)), None)
            left = {each: [choice for choice in choices if choice.stop.row != taken] for each, choices in left.items()}
        for sitting in options:
            if sitting not in self._seated:
                self._make_room(sitting, options)
        return [self._route(index, self._seated) or route for index, route in enumerate(self._sights)]

    def _sittings(self, outings: list[int]) -> Iterator[_Sitting]:
        for index in outings:
            for visit in self._graph.outings[index].timetable(self._sights[index]) or ():
                if visit.meal and not visit.stop:
                    yield index, visit.meal

    def _options(self, sitting: _Sitting, rows: list[int]) -> Iterator[_MealChoice]:
        (index, meal), graph = sitting, self._graph
        outing, sights = graph.outings[index], self._sights[index]
        km, spreads = _REACH[meal.name]
        reach = max(km, spreads * graph.spread)
        bed = [outing.origin, outing.goal] if not (sights and meal.is_lunch) else []
        is_near_bed = not sights or (bed and (outing.slot.goal or self._goes_back(index, meal)))
        for row in rows:
            is_near = any(graph.km(row, other) <= _STRETCH * reach for other in (*bed, *(stop.row for stop in sights)))
            stop = graph.meal_at(row, outing.slot, meal) if is_near else None
            if stop and not self._route(index, {sitting: stop}):
                stop = graph.meal_at(row, outing.slot, meal._replace(minutes=_QUICK_MEAL_MINUTES))
                stop = stop and stop._replace(meal=meal)
            if stop and (route := self._route(index, {sitting: stop})) and self._km_aside(stop, route) <= reach:
                close = self._km_to(row, route, bed if is_near_bed else []) <= reach
                if close or self._km_to(row, route, bed) <= _STRETCH * reach:
                    detour = graph.effort_of(outing, route) - graph.effort_of(outing, sights)
                    drawbacks = _HURRY_PENALTY * (stop.minutes == _QUICK_MEAL_MINUTES) + _FAR_PENALTY * (not close)
                    drawbacks += _DOUBT_PENALTY * graph.candidates[row].in_doubt
                    drawbacks += _cost_of_waiting(outing.timetable(route) or [])
                    yield _MealChoice(detour + drawbacks - graph.candidates[row].value, stop)

    def _km_to(self, row: int, route: Route, ends: list[int]) -> float:
        """From the nearer of the stops before and after it."""
        path = [*ends[:1], *(stop.row for stop in route), *ends[1:]]
        return min((self._graph.km(*leg) for leg in pairwise(path) if row in leg), default=inf)

    def _km_aside(self, meal: Waypoint, route: Route) -> float:
        """How far a meal between two sights lies off the way. For a slow party, the way back counts too."""
        at, km = route.index(meal), self._graph.km
        if not 0 < at < len(route) - 1:
            return 0
        before, after = route[at - 1].row, route[at + 1].row
        detour = km(before, meal.row) + km(meal.row, after) - km(before, after)
        return detour if self._graph.is_slow else detour / 2

    def _goes_back(self, index: int, dinner: Meal) -> bool:
        """Whether the sights end so early, and so near, that the party is back in the centre before dinner."""
        outing, last = self._graph.outings[index], self._sights[index][-1]
        ends = next(visit.end for visit in outing.timetable(self._sights[index]) or () if visit.stop is last)
        return ends + _TIME_TO_REST <= dinner.earliest and self._graph.km(last.row, outing.goal) <= _NEAR_KM

    def _route(self, index: int, seated: dict[_Sitting, Waypoint]) -> Route | None:
        """An outing's sights with its seated meals, each where it adds least; `None` if one does not fit."""
        route = self._sights[index]
        for stop in filter(None, (seated.get((index, meal)) for meal in self._graph.town.slots[index].meals)):
            orders = [(*route[:gap], stop, *route[gap:]) for gap in range(len(route) + 1)]
            costs = {order: cost for order in orders if (cost := self._cost(index, order)) is not None}
            if not costs:
                return None
            route = min(costs, key=costs.__getitem__)
        return route

    def _cost(self, index: int, route: Route) -> float | None:
        """The travel, and how lopsided lunch leaves the day."""
        outing = self._graph.outings[index]
        if not (visits := outing.timetable(route)):
            return None
        cost = self._graph.effort_of(outing, route) + _cost_of_waiting(visits)
        for position, visit in enumerate(visits):
            if visit.meal and visit.meal.is_lunch and len(self._sights[index]) > 1:
                is_late = visit.start > visit.meal.earliest + _LATE_LUNCH_MINUTES
                has_afternoon = any(not each.meal and each.start < visit.end + 3 * HOUR for each in visits[position:])
                cost += _LATE_LUNCH_PENALTY * (is_late + 2 * (not has_afternoon))
        return cost

    def _sitting_at(self, row: int) -> _Sitting | None:
        return next((sitting for sitting, stop in self._seated.items() if stop.row == row), None)

    def _seat(self, sitting: _Sitting, stop: Waypoint) -> bool:
        seated = self._seated | {sitting: stop}
        spent = sum(self._graph.candidates[each.row].total for each in seated.values())
        if (self._money is not None and spent > self._money) or not self._route(sitting[0], seated):
            return False
        self._seated = seated
        return True

    def _make_room(self, sitting: _Sitting, options: dict[_Sitting, list[_MealChoice]]) -> None:
        """Takes the place of another meal that has somewhere else to go."""
        for _, wanted in options[sitting]:
            if holder := self._sitting_at(wanted.row):
                for _, other in options[holder]:
                    before = self._seated
                    if not self._sitting_at(other.row) and self._seat(holder, other) and self._seat(sitting, wanted):
                        return
                    self._seated = before


def _regret(choices: list[_MealChoice]) -> float:
    """What a meal loses if another takes its best place. The meal with most to lose chooses first."""
    return choices[1].cost - choices[0].cost if choices[1:] else _FAR_PENALTY * len(choices)


def _cost_of_waiting(visits: list[TimedStop]) -> float:
    waits = (after.start - before.end for before, after in pairwise(visits) if after.meal and after.meal.is_lunch)
    return _WAITING_PENALTY * max(0, next(waits, 0) - _HARMLESS_WAIT_MINUTES) / HOUR
