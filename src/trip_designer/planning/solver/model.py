"""The problem in PyVRP's terms: a day is a vehicle, and each opening window of a stop is an optional client."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import ceil, floor
from typing import Any

import numpy as np
import pyvrp
from numpy.typing import NDArray

from trip_designer.planning.solver.partial_solution import PartialSolution, by_priority, fair_share
from trip_designer.planning.solver.problem import TOLERANCE, Lunch, Shift, Window
from trip_designer.planning.solver.timetable import Route, timetable

TICKS = 1000
"""PyVRP counts in integers: this many to the minute."""

PAR = 1000
"""Prizes are scaled so that an average stop earns this much for each tick that it takes."""

_TRAVEL_NUDGE = 0.1
"""Even where travel is free, charging this share of `PAR` steers the search to routes with room for more."""

_REQUIRED_PRIZES = 10


@dataclass(frozen=True)
class VisitOption:
    """One way to visit a stop: the ticks between which it may start, on any of `days`."""

    stop: int
    earliest: int
    latest: int
    days: frozenset[int]


class RoutingModel:
    """Exact but for lunch, which is cut out of the day's clock; the search times each new best exactly."""

    def __init__(self, start: PartialSolution, options: list[VisitOption]) -> None:
        self.problem = problem = start.problem
        self.options = options
        self._start = start
        self._ends = sorted({row for shift in problem.calendar for row in (shift.origin, shift.goal)})
        self._never = _up(max(shift.end for shift in problem.calendar)) + 1
        rows = [*self._ends, *(option.stop + 1 for option in options)]
        minutes = np.array(problem.travel_minutes)[np.ix_(rows, rows)].clip(max=self._never / TICKS)
        self._travel = np.ceil((minutes - TOLERANCE) * TICKS).astype(np.int64)
        np.fill_diagonal(self._travel, 0)
        self.between = self._travel[len(self._ends) :, len(self._ends) :]

        stops = [problem.stops[option.stop] for option in options]
        hop = np.sort(self.between, axis=1)[:, :11].mean()
        self._stop_ticks = max(1, round(np.mean([stop.minutes for stop in stops]) * TICKS + hop))
        self.mean_prize = PAR * self._stop_ticks
        self._per_score = self.mean_prize / (float(np.mean([stop.score for stop in stops])) or 1)
        self._top_prize = max(stop.score for stop in stops) * self._per_score or self.mean_prize
        self._travel_price = min(problem.travel_cost * self._per_score / TICKS, PAR**2)
        self.data = self._data()

    def merit(self, solution: pyvrp.Solution) -> tuple[float, int]:
        """Higher is better."""
        return solution.prizes() - self._travel_price * solution.distance(), -solution.distance()

    def encode(self, routes: list[Route]) -> pyvrp.Solution:
        visits = [self._clients_on(day, route) for day, route in enumerate(routes)]
        return pyvrp.Solution(self.data, [pyvrp.Route(self.data, each, day) for day, each in enumerate(visits) if each])

    def decode(self, solution: pyvrp.Solution) -> dict[int, Route]:
        return {
            route.vehicle_type(): [self.options[step.idx].stop for step in route if step.is_client()]
            for route in solution.routes()
        }

    def _clients_on(self, day: int, route: Route) -> list[int]:
        """For each stop, the option whose window is nearest to the time of its visit."""
        clients = []
        for stop, visit in zip(route, timetable(self.problem, day, route).visits, strict=True):
            start = visit.start * TICKS
            gaps = {
                client: max(option.earliest - start, start - option.latest)
                for client, option in enumerate(self.options)
                if option.stop == stop and day in option.days
            }
            clients += sorted(gaps, key=gaps.__getitem__)[:1]
        return clients

    def _data(self) -> pyvrp.ProblemData:
        shut = [tuple(day not in option.days for option in self.options) for day in range(self.problem.days)]
        profiles = list(dict.fromkeys(shut))
        durations: list[Any] = [self._durations(profile) for profile in profiles]
        clients, groups = self._clients()
        return pyvrp.ProblemData(
            [pyvrp.Location(0, 0) for _ in self._travel],
            clients,
            [pyvrp.Depot(location) for location in range(len(self._ends))],
            [self._vehicle(shift, profiles.index(shut[day])) for day, shift in enumerate(self.problem.calendar)],
            [self._travel] * len(profiles),
            durations,
            groups,
        )

    def _durations(self, shut: tuple[bool, ...]) -> NDArray[Any]:
        """An option that a day does not offer is too far away to reach."""
        durations: NDArray[Any] = self._travel.copy()
        durations[:, len(self._ends) + np.flatnonzero(shut)] = self._never
        np.fill_diagonal(durations, 0)
        return durations

    def _clients(self) -> tuple[list[pyvrp.Client], list[pyvrp.ClientGroup]]:
        clients: list[pyvrp.Client] = []
        groups: list[pyvrp.ClientGroup] = []
        for index, options in groupby(self.options, key=lambda option: option.stop):
            stop, ways = self.problem.stops[index], list(options)
            # Only a stop that is known to fit may be binding, or the search would never find a feasible plan.
            binding = stop.required and index in self._start.used
            bonus = _REQUIRED_PRIZES * self._top_prize if stop.required and not binding else 0
            if grouped := len(ways) > 1:
                groups.append(pyvrp.ClientGroup(list(range(len(clients), len(clients) + len(ways))), binding))
            clients += [
                pyvrp.Client(
                    location,
                    delivery=self._loads(1, _up(stop.minutes)),
                    service_duration=_up(stop.minutes),
                    tw_early=way.earliest,
                    tw_late=way.latest,
                    prize=round(stop.score * self._per_score + bonus),
                    required=binding and not grouped,
                    group=len(groups) - 1 if grouped else None,
                )
                for location, way in enumerate(ways, len(self._ends) + len(clients))
            ]
        return clients, groups

    def _vehicle(self, shift: Shift, profile: int) -> pyvrp.VehicleType:
        stops = min(cap for cap in (shift.max_stops, fair_share(self.problem), len(self.options)) if cap is not None)
        start, end = _on_the_clock(shift)
        return pyvrp.VehicleType(
            capacity=self._loads(stops, _down(end if shift.max_visit_minutes is None else shift.max_visit_minutes)),
            start_depot=self._ends.index(shift.origin),
            end_depot=self._ends.index(shift.goal),
            tw_early=_up(start),
            tw_late=max(_up(start), _down(end)),
            unit_distance_cost=round(self._travel_price or _TRAVEL_NUDGE * PAR),
            profile=profile,
        )

    def _loads(self, stops: int, visit_ticks: int) -> list[int]:
        """Both are in ticks, so that one penalty suits every limit. Loads slow the search, so they are left out
        when no day limits them."""
        return [stops * self._stop_ticks, visit_ticks] if self._has_caps else []

    @cached_property
    def _has_caps(self) -> bool:
        caps = {cap for shift in self.problem.calendar for cap in (shift.max_stops, shift.max_visit_minutes)}
        return self.problem.spread or caps != {None}


def options_for(start: PartialSolution) -> list[VisitOption]:
    problem = start.problem
    horizon = max(shift.end for shift in problem.calendar)
    days: dict[tuple[int, int, int], set[int]] = {}
    for index in _affordable(start):
        stop = problem.stops[index]
        for day, shift in enumerate(problem.calendar):
            begins, ends = _on_the_clock(shift)
            for window in stop.windows(day):
                opens, closes = _without_lunch(window, shift.lunch)
                if max(opens, begins) + stop.minutes <= min(closes, ends) + TOLERANCE:
                    latest = _down(min(closes, horizon) - stop.minutes)
                    days.setdefault((index, min(_up(opens), latest), latest), set()).add(day)
    return [VisitOption(*key, frozenset(on)) for key, on in sorted(days.items())]


def _affordable(start: PartialSolution) -> list[int]:
    """PyVRP has no limit across days, so it is offered only stops that the budget covers all together."""
    problem = start.problem
    left = float("inf") if problem.budget is None else problem.budget - start.spent
    chosen = set(start.used)
    for index in by_priority(problem, set(range(len(problem.stops))) - chosen):
        if (cost := problem.stops[index].cost) <= left + TOLERANCE:
            chosen.add(index)
            left -= cost
    return sorted(chosen)


def _on_the_clock(shift: Shift) -> Window:
    return shift.start, shift.end - (shift.lunch.minutes if shift.lunch else 0)


def _without_lunch(window: Window, lunch: Lunch | None) -> Window:
    """Once lunch is cut out of the clock, whatever follows it comes that much sooner."""
    opens, closes = window
    if lunch is None:
        return window
    morning_ends = lunch.earliest + lunch.minutes
    return (
        max(0, opens - lunch.minutes) if opens > lunch.latest else opens,
        closes if closes <= morning_ends else max(morning_ends, closes - lunch.minutes),
    )


def _up(minutes: float) -> int:
    return ceil((minutes - TOLERANCE) * TICKS)


def _down(minutes: float) -> int:
    return max(0, floor((minutes + TOLERANCE) * TICKS))
