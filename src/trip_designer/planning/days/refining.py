"""Improves the solver's days by what a routing solver cannot weigh: neighbours, meals, variety and balance.

It is a large neighbourhood search: take a few sights out, put the best back, and keep the result if it is better.
"""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from math import inf, log

from trip_designer.planning.days.graph import TownGraph
from trip_designer.planning.days.objective import Objective
from trip_designer.planning.days.outing import Waypoint

Route = tuple[Waypoint, ...]

_STEPS_AN_OUTING, _MOST_STEPS = 100, 900
_STARTS = 6
"""The solver's days are one start and the others are random, as a search seldom leaves the areas that it began with."""
_FIRST_TEMPERATURE = 0.3
_TRIED_A_STEP = 10


@dataclass
class _Routes:
    routes: list[Route]
    scores: list[float]
    days: dict[int, date]
    """By the row of each planned sight."""
    money: float
    split: float = 0

    def merit(self) -> float:
        return sum(self.scores) - self.split

    def copy(self) -> "_Routes":
        return _Routes(list(self.routes), list(self.scores), dict(self.days), self.money, self.split)


class Refiner:
    def __init__(self, graph: TownGraph, objective: Objective) -> None:
        self._graph, self._objective, self._chance = graph, objective, random.Random(0)
        self._rows = rows = range(len(graph.sights))
        self._costs = [float(sight.total) for sight in graph.sights]
        self._nearest = [sorted(rows, key=graph.effort[row].__getitem__) for row in rows]
        self._insertions: dict[tuple[int, ...], tuple[float, Route] | None] = {}

    def refined(self, first: list[list[int]], money: float | None) -> list[Route]:
        """`first` holds each outing's rows. The same input gives the same routes."""
        outings = range(len(first))
        steps = min(_STEPS_AN_OUTING * len(first), _MOST_STEPS) if self._rows else 0
        starts = [self._start(first if number == 0 else [[] for _ in first], money) for number in range(_STARTS)]
        leader = max((self._searched(start, steps // _STARTS) for start in starts), key=_Routes.merit)
        best = self._searched(leader, steps // 2)
        self._fill(best, self._by_appeal(self._rows), outings)
        return [self._straightened(index, route) for index, route in enumerate(best.routes)]

    def _start(self, first: list[list[int]], money: float | None) -> _Routes:
        outings = range(len(first))
        draft = _Routes([() for _ in outings], [0 for _ in outings], {}, inf if money is None else money)
        self._fill(draft, [row for row in self._rows if self._graph.sights[row].required], outings)
        for index, rows in enumerate(first):
            self._fill(draft, rows, [index])
        self._fill(draft, self._by_appeal(self._rows), outings)
        return draft

    def _searched(self, draft: _Routes, steps: int) -> _Routes:
        """Simulated annealing: a worse draft is taken up too, less and less often."""
        best = draft
        for step in range(steps):
            trial = self._exchanged(draft) if step % 2 else self._rebuilt(draft)
            if trial.merit() > draft.merit() + _FIRST_TEMPERATURE * (1 - step / steps) * log(1 - self._chance.random()):
                draft = trial
                best = max(best, draft, key=_Routes.merit)
        return best

    def _exchanged(self, draft: _Routes) -> _Routes:
        """Swaps a stretch of one outing with a stretch of another, and fills any room that this leaves."""
        chance, trial = self._chance, draft.copy()
        pair = [chance.randrange(len(draft.routes)) for _ in range(2)]
        stretches = []
        for route in (draft.routes[index] for index in pair):
            first = chance.randrange(len(route) or 1)
            stretches.append([stop.row for stop in route[first : first + chance.choice((1, 1, 2, len(route)))]])
        taken = [row for stretch in stretches for row in stretch]
        self._take_out(trial, set(taken))
        for index, rows in zip(pair, reversed(stretches), strict=True):
            self._fill(trial, rows, [index])
        beside = [row for index in pair for stop in trial.routes[index] for row in self._nearest[stop.row][1:4]]
        self._fill(trial, self._by_appeal({*taken, *beside}), pair)
        return trial

    def _rebuilt(self, draft: _Routes) -> _Routes:
        """Clears a part of the map, or an outing or two, and fills it again from around one sight."""
        chance, trial = self._chance, draft.copy()
        around = self._nearest[chance.choice(self._rows)][:_TRIED_A_STEP]
        taken = [row for row in around[: chance.randint(1, 6)] if row in draft.days]
        cleared = chance.sample(range(len(draft.routes)), min(chance.choice((0, 1, 1, 2)), len(draft.routes)))
        taken += [stop.row for index in cleared for stop in draft.routes[index]]
        touched = sorted({*cleared, *self._take_out(trial, set(taken)), chance.randrange(len(draft.routes))})
        if cleared:  # Else the best sight would always go back first, and every day would grow as it was.
            self._fill(trial, self._by_appeal(around[:4]), cleared[:1])
        self._fill(trial, self._by_appeal({*taken, *around}), touched)
        return trial

    def _by_appeal(self, rows: Iterable[int]) -> list[int]:
        sights, noise = self._graph.sights, self._chance.random
        return sorted(sorted(rows), key=lambda row: (not sights[row].required, -sights[row].value * (0.5 + noise())))

    def _take_out(self, draft: _Routes, rows: set[int]) -> list[int]:
        """Gives the outings that lose a sight."""
        changed = []
        for index, route in enumerate(draft.routes):
            rest = tuple(stop for stop in route if stop.row not in rows)
            if len(rest) < len(route):
                rest = rest if self._graph.outings[index].timetable(rest) else ()
                for row in (stop.row for stop in route if stop not in rest):
                    draft.split -= self._objective.of_splitting(row, draft.days.pop(row), draft.days)
                    draft.money += self._costs[row]
                draft.routes[index] = rest
                draft.scores[index] = self._score(index, rest)
                changed.append(index)
        return changed

    def _fill(self, draft: _Routes, rows: Iterable[int], outings: Iterable[int]) -> None:
        """Puts each sight where it gains most, if it gains anywhere."""
        slots = self._graph.town.slots
        for row in rows:
            if row in draft.days or self._costs[row] > draft.money + 1e-9:
                continue
            most, choice = 0.0, None
            for index in outings:
                if found := self._inserted(index, draft.routes[index], row):
                    split = self._objective.of_splitting(row, slots[index].day, draft.days)
                    if (gain := found[0] - draft.scores[index] - split) > most:
                        most, choice = gain, (index, split, found)
            if choice:
                index, split, (draft.scores[index], draft.routes[index]) = choice
                draft.days[row] = slots[index].day
                draft.split += split
                draft.money -= self._costs[row]

    def _inserted(self, index: int, route: Route, row: int) -> tuple[float, Route] | None:
        """The route with one more sight in the best place that fits, and its score."""
        if (stop := self._graph.stops[index][row]) is None:
            return None
        key = (index, row, *[each.row for each in route])
        if key not in self._insertions:
            orders = [(*route[:gap], stop, *route[gap:]) for gap in range(len(route) + 1)]
            best = self._shortest(index, orders) if self._has_room(index, orders[0]) else None
            self._insertions[key] = (self._score(index, best), best) if best else None
        return self._insertions[key]

    def _has_room(self, index: int, route: Route) -> bool:
        slot = self._graph.town.slots[index]
        visits, meals = [stop.minutes for stop in route if not stop.meal], [stop.meal for stop in route if stop.meal]
        fits = len(visits) <= slot.stops and sum(visits) <= slot.visit_minutes and len(set(meals)) == len(meals)
        snacks = sum(["snack" in self._graph.sights[stop.row].place.tags for stop in route])
        is_asked_for = any(self._graph.sights[stop.row].required for stop in route)
        return fits and (snacks < 2 or is_asked_for) and not self._objective.tires_children(index, route)

    def _shortest(self, index: int, orders: list[Route]) -> Route | None:
        outing = self._graph.outings[index]
        by_effort = sorted(orders, key=lambda order: self._graph.effort_of(outing, order))
        return next((order for order in by_effort if outing.timetable(order)), None)

    def _score(self, index: int, route: Route) -> float:
        return self._objective.of_outing(index, route) - self._graph.effort_of(self._graph.outings[index], route)

    def _straightened(self, index: int, route: Route) -> Route:
        """Moves one stop, or turns a stretch around, for as long as that shortens the way."""
        while route:
            orders = [route]
            for first, stop in enumerate(route):
                rest = route[:first] + route[first + 1 :]
                orders += [(*rest[:gap], stop, *rest[gap:]) for gap in range(len(route))]
                orders += [route[:first] + route[first:end][::-1] + route[end:] for end in range(first, len(route) + 1)]
            if (best := self._shortest(index, orders) or route) == route:
                break
            route = best
        return route
