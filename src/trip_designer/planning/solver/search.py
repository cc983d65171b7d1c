"""Simulated annealing over PyVRP's local search, as a race: several plans start, and the laggards drop out."""

import random
from collections.abc import Iterable
from math import log

import numpy as np
import pyvrp
from pyvrp import search

from trip_designer.planning.solver.model import PAR, RoutingModel, options_for
from trip_designer.planning.solver.partial_solution import PartialSolution
from trip_designer.planning.solver.timetable import Route, fits

# Tuned on a sample of the Solomon and Cordeau instances; benchmarks/orienteering.py measures a change.
_RUNNERS = 8
_RACE_ENDS = 0.7
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.5, 0.05
"""Temperatures, in mean prizes."""
_NEIGHBOURS = 20
_MOST_PERTURBED = 10
_WAIT_WEIGHT = 0.2
_PRIZE_WEIGHT = 0.5
_OPERATORS: list[type[search.UnaryOperator | search.BinaryOperator]] = [
    search.Relocate1,
    search.Swap11,
    search.SwapTails,
    search.RemoveOptionalClient,
    search.InsertOptionalClient,
    search.ReplaceOptionalClient,
    search.ReplaceGroup,
]


class _Penalty:
    """The price of breaking a limit, kept where a steady share of the candidates is feasible."""

    FEASIBLE_SHARE = 0.3
    PERIOD = 20
    STEP = 1.2
    LOWEST, FIRST, HIGHEST = PAR / 10, 3 * PAR, 1000 * PAR

    def __init__(self, loads: int) -> None:
        self._loads = loads
        self._price = float(self.FIRST)
        self._feasible: list[bool] = []
        self.costs = self._at(self._price)
        self.strict = self._at(self.HIGHEST)

    def register(self, feasible: bool) -> None:
        self._feasible.append(feasible)
        if len(self._feasible) == self.PERIOD:
            step = self.STEP if sum(self._feasible) < self.FEASIBLE_SHARE * self.PERIOD else 1 / self.STEP
            self._price = min(max(self._price * step, self.LOWEST), self.HIGHEST)
            self.costs = self._at(self._price)
            self._feasible.clear()

    def _at(self, price: float) -> pyvrp.CostEvaluator:
        return pyvrp.CostEvaluator([price] * self._loads, price, 0)


class _Incumbent:
    """The best feasible plan so far."""

    def __init__(self, model: RoutingModel) -> None:
        self._model = model
        self._merit: tuple[float, int] | None = None
        self.routes: dict[int, Route] = {}

    def admits(self, candidate: pyvrp.Solution) -> bool:
        """Keeps a new best. False for one that only seems so, because the model is inexact about lunch."""
        if not candidate.is_feasible() or (self._merit and self._model.merit(candidate) <= self._merit):
            return True
        routes = self._model.decode(candidate)
        if not all(fits(self._model.problem, day, route) for day, route in routes.items()):
            return False
        self._merit, self.routes = self._model.merit(candidate), routes
        return True


def improve(start: PartialSolution, progress: Iterable[float]) -> dict[int, Route]:
    """The best routes found, by day. Takes one step for each value of `progress`, which rises from 0 to 1."""
    if not (options := options_for(start)):
        return {}
    model, chance = RoutingModel(start, options), random.Random(0)
    descend, penalty, record = _local_search(model), _Penalty(model.data.num_load_dimensions), _Incumbent(model)
    runners: list[pyvrp.Solution] = []
    for step, done in enumerate(progress):
        if not runners or (step < _RUNNERS and done < _RACE_ENDS):
            first = _seed(model, chance) if runners else model.encode(start.routes)
            descended = descend(first, penalty.strict, exhaustive=True)
            runners.append(descended if record.admits(descended) else first)
            continue
        cost = penalty.costs.penalised_cost
        if (places := max(1, round(_RUNNERS ** (1 - done / _RACE_ENDS)))) < len(runners):
            runners = sorted(runners, key=cost)[:places]
        turn = step % len(runners)
        candidate = descend(runners[turn], penalty.costs)
        temperature = _FIRST_TEMPERATURE * (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** done
        allowance = -model.mean_prize * temperature * log(1 - chance.random())
        if record.admits(candidate) and cost(candidate) < cost(runners[turn]) + allowance:
            runners[turn] = candidate
        penalty.register(candidate.is_feasible())
    return record.routes


def _seed(model: RoutingModel, chance: random.Random) -> pyvrp.Solution:
    """A plan of one random stop, so that each runner grows in a different part of the map."""
    client = chance.randrange(len(model.options))
    day = chance.choice(sorted(model.options[client].days))
    return pyvrp.Solution(model.data, [pyvrp.Route(model.data, [client], day)])


def _local_search(model: RoutingModel) -> search.LocalSearch:
    perturbation = search.PerturbationManager(search.PerturbationParams(1, _MOST_PERTURBED))
    descend = search.LocalSearch(model.data, pyvrp.RandomNumberGenerator(seed=0), _neighbours(model), perturbation)
    for operator in _OPERATORS:
        if operator.supports(model.data):
            descend.add_operator(operator(model.data))
    return descend


def _neighbours(model: RoutingModel) -> dict[pyvrp.Activity, list[pyvrp.Activity]]:
    """Whom each client is tried beside: those near in space and time, and those worth a detour."""
    clients = model.data.clients()
    early, late, service, prize = np.array([(c.tw_early, c.tw_late, c.service_duration, c.prize) for c in clients]).T
    reached = model.between + service[:, None]
    wait = (early[None] - reached - late[:, None]).clip(min=0)
    lateness = (early[:, None] + reached - late[None]).clip(min=0)
    apart = model.between + _WAIT_WEIGHT * wait + lateness
    apart = np.minimum(apart, apart.T) - _PRIZE_WEIGHT * (prize / PAR - service)[None]
    stops = np.array([option.stop for option in model.options])
    apart[stops[:, None] == stops[None]] = np.inf
    activities = [pyvrp.Activity(pyvrp.ActivityType.CLIENT, client) for client in range(len(clients))]
    nearest = np.argsort(apart, axis=1, kind="stable")[:, :_NEIGHBOURS]
    return {
        activity: [activities[other] for other in nearest[client] if stops[other] != stops[client]]
        for client, activity in enumerate(activities)
    }
