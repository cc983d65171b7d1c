"""A plan that is feasible after every step: the first draft, and the finish of the search's result."""

from collections.abc import Iterable, Iterator
from math import ceil, cos, radians, sin

from trip_designer.geo import Point
from trip_designer.planning.solver.problem import TOLERANCE, Problem, Solution
from trip_designer.planning.solver.timetable import Route, fits, gaps, has_room, outer_hours, timetable, travel


class PartialSolution:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.routes: list[Route] = [[] for _ in range(problem.days)]
        self.used: set[int] = set()
        self.spent = 0.0
        self._gaps = [gaps(problem, day, []) for day in range(problem.days)]

    def adopt(self, day: int, route: Route) -> None:
        """Gives a day a route that is known to fit."""
        self.spent += self._cost(route) - self._cost(self.routes[day])
        self.used.difference_update(self.routes[day])
        self.used.update(route)
        self.routes[day] = route
        self._gaps[day] = gaps(self.problem, day, route)

    def add(self, indices: Iterable[int], days: Iterable[int], up_to: int | None = None) -> None:
        """Inserts each stop, best first, where it adds the least travel."""
        days = list(days)
        for index in by_priority(self.problem, indices):
            if index in self.used or not self._affords(index):
                continue
            stop = self.problem.stops[index]
            open_days = [day for day in days if up_to is None or len(self.routes[day]) < up_to]
            if found := self._cheapest_insertion(index, open_days):
                detour, day, route = found
                fills_a_day = self.problem.spread and not self.routes[day]
                if stop.required or fills_a_day or stop.score > self.problem.travel_cost * max(0, detour):
                    self.adopt(day, route)

    def complete(self) -> None:
        """Adds whatever else fits, and leaves no day empty if the problem says so."""
        everything, days = range(len(self.problem.stops)), range(self.problem.days)
        self.add(everything, days)
        if self.problem.spread:
            for day in days:
                self.add(everything, [day], up_to=1)
                if not self.routes[day]:
                    self._borrow_for(day)
            self.add(everything, days)

    def merit(self) -> tuple[int, float, float]:
        """Higher is better."""
        required = sum(self.problem.stops[index].required for index in self.used)
        return required, round(self._score() - self.problem.travel_cost * self._travel(), 9), -self._travel()

    def solution(self, warnings: list[str]) -> Solution:
        timetables = [timetable(self.problem, day, route) for day, route in enumerate(self.routes)]
        return Solution(timetables, self._score(), self._travel(), warnings)

    def _score(self) -> float:
        return sum(self.problem.stops[index].score for index in sorted(self.used))

    def _travel(self) -> float:
        return sum(travel(self.problem, day, route) for day, route in enumerate(self.routes))

    def _cost(self, route: Route) -> float:
        return sum(self.problem.stops[index].cost for index in route)

    def _affords(self, index: int) -> bool:
        return self.problem.budget is None or self.spent + self._cost([index]) <= self.problem.budget + TOLERANCE

    def _cheapest_insertion(self, index: int, days: list[int]) -> tuple[float, int, Route] | None:
        options = [option for day in days for option in self._detours(index, day)]
        for detour, day, position in sorted(options):
            route = [*self.routes[day][:position], index, *self.routes[day][position:]]
            if fits(self.problem, day, route):
                return detour, day, route
        return None

    def _detours(self, index: int, day: int) -> Iterator[tuple[float, int, int]]:
        """The gaps of a day that are worth timing, each with the travel that the stop would add."""
        problem, route, row = self.problem, self.routes[day], index + 1
        stop, minutes = problem.stops[index], problem.travel_minutes
        if not has_room(problem, day, [*route, index]):
            return
        opens, closes = outer_hours(stop, day)
        for position, (before, free_at, after, due) in enumerate(self._gaps[day]):
            if due - free_at < stop.minutes - TOLERANCE:
                continue
            there, onward = minutes[before][row], minutes[row][after]
            if max(free_at + there, opens) + stop.minutes <= min(closes, due - onward) + TOLERANCE:
                yield there + onward - (minutes[before][after] if route else 0), day, position

    def _borrow_for(self, empty: int) -> None:
        """Moves one stop here from the fullest day that can give one, at the least cost in travel."""
        problem = self.problem
        moves = []
        for day, route in enumerate(self.routes):
            for index in route:
                rest = [other for other in route if other != index]
                if rest and fits(problem, empty, [index]) and fits(problem, day, rest):
                    extra = travel(problem, day, rest) - travel(problem, day, route) + travel(problem, empty, [index])
                    moves.append((-len(route), extra, day, index, rest))
        if moves:
            *_, day, index, rest = min(moves)
            self.adopt(day, rest)
            self.adopt(empty, [index])


def by_priority(problem: Problem, indices: Iterable[int]) -> list[int]:
    return sorted(indices, key=lambda index: (not problem.stops[index].required, -problem.stops[index].score, index))


def fair_share(problem: Problem) -> int | None:
    """The most stops that a day should take before the others have had theirs."""
    return ceil(len(problem.stops) / problem.days) if problem.spread else None


def first_draft(problem: Problem, groups: Iterable[list[int]] = ()) -> PartialSolution:
    """Required stops, then one of the `groups` a day, then whatever else fits."""
    draft, days = PartialSolution(problem), range(problem.days)
    required = [index for index, stop in enumerate(problem.stops) if stop.required]
    # A required stop with few days to choose from goes first, so that a flexible one cannot take its place.
    for index in sorted(required, key=lambda index: sum(fits(problem, day, [index]) for day in days)):
        draft.add([index], days)
    for day, cluster in enumerate(groups):
        draft.add(cluster, [day], up_to=fair_share(problem))
    if problem.spread:
        draft.add(range(len(problem.stops)), days, up_to=fair_share(problem))
    draft.complete()
    return draft


def clusters(problem: Problem) -> list[list[int]]:
    """The best stops in at most one group a day, the group with the best stop first; none without positions."""
    room = sum(len(problem.stops) if shift.max_stops is None else shift.max_stops for shift in problem.calendar)
    points = {index: stop.point for index, stop in enumerate(problem.stops) if stop.point}
    best = by_priority(problem, points)[:room]
    positions = [_in_space(points[index]) for index in best]
    count = min(problem.days, len(set(positions)))
    if count < 2:
        return [best] if best else []

    from sklearn.cluster import KMeans

    groups: dict[int, list[int]] = {}
    for index, label in zip(best, KMeans(count, n_init=1, random_state=0).fit_predict(positions), strict=True):
        groups.setdefault(label, []).append(index)
    return list(groups.values())


def _in_space(point: Point) -> tuple[float, float, float]:
    """Unlike degrees, these coordinates measure alike at every latitude and across the date line."""
    lat, lon = radians(point.lat), radians(point.lon)
    return cos(lat) * cos(lon), cos(lat) * sin(lon), sin(lat)
