"""The solver that every plan goes through."""

import logging
from collections.abc import Iterator
from math import isfinite
from time import perf_counter

from trip_designer.planning.solver.limits import broken_limits
from trip_designer.planning.solver.partial_solution import PartialSolution, clusters, first_draft
from trip_designer.planning.solver.problem import Problem, Solution

WITHOUT_SOLVER = "The routing solver failed, so the days are grouped by K-Means alone and may hold more travel."

_STEPS_A_STOP = 25
_MOST_STEPS = 2000

_log = logging.getLogger(__name__)


def solve_days(problem: Problem, seconds: float | None = None) -> Solution:
    """The best plan found within the hard limits. Without `seconds`, a fixed number of steps: it repeats exactly."""
    if seconds is not None and not (isfinite(seconds) and seconds >= 0):
        raise ValueError(f"seconds must be zero or more, or None to stop on iterations; got {seconds}")
    began = perf_counter()
    start = first_draft(problem)
    # Finishing the search's plan takes about as long as the first draft did.
    progress = _counted_steps(problem) if seconds is None else _timed_steps(seconds, began, perf_counter() - began)
    try:
        return _checked(max(_searched(start, progress), start, key=PartialSolution.merit), [])
    except Exception:
        _log.warning("The routing solver failed", exc_info=True)
        return _checked(first_draft(problem, clusters(problem)), [WITHOUT_SOLVER])


def _searched(start: PartialSolution, progress: Iterator[float]) -> PartialSolution:
    from trip_designer.planning.solver.search import improve

    draft = PartialSolution(start.problem)
    for day, route in improve(start, progress).items():
        draft.adopt(day, route)
    draft.complete()
    return draft


def _checked(draft: PartialSolution, warnings: list[str]) -> Solution:
    solution = draft.solution(warnings)
    if broken := broken_limits(draft.problem, solution):
        raise RuntimeError(f"The plan breaks its limits: {'; '.join(broken)}")
    return solution


def _counted_steps(problem: Problem) -> Iterator[float]:
    steps = min(_STEPS_A_STOP * len(problem.stops), _MOST_STEPS)
    return (step / steps for step in range(steps))


def _timed_steps(seconds: float, began: float, reserve: float) -> Iterator[float]:
    yield 0  # The first descent gains the most, so it runs even when the time is already up.
    first, last = perf_counter(), began + seconds - min(reserve, seconds / 5)
    while (now := perf_counter()) < last:
        yield (now - first) / (last - first)
