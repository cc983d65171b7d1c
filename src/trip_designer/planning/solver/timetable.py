"""Puts clock times to one day's route, exactly."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from trip_designer.planning.solver.problem import (
    LONG_VISIT_MINUTES,
    TOLERANCE,
    CandidateStop,
    Problem,
    Timetable,
    Visit,
    Window,
)

Route = list[int]
"""Indices into the problem's stops; a stop's row in the travel matrix is one more."""


class Gap(NamedTuple):
    """The most time that there can be between two rows of a route."""

    before: int
    free_at: float
    after: int
    due: float


def _path(problem: Problem, day: int, route: Route) -> list[int]:
    shift = problem.calendar[day]
    return [shift.origin, *(index + 1 for index in route), shift.goal]


def travel(problem: Problem, day: int, route: Route) -> float:
    return sum(problem.travel_minutes[a][b] for a, b in pairwise(_path(problem, day, route))) if route else 0


def fits(problem: Problem, day: int, route: Route) -> bool:
    return next(_timetables(problem, day, route), None) is not None


def timetable(problem: Problem, day: int, route: Route) -> Timetable:
    """The times of a route that fits."""
    return next(_timetables(problem, day, route))


def has_room(problem: Problem, day: int, route: Route) -> bool:
    """Whether a route keeps to the day's number of stops and minutes of visits."""
    shift = problem.calendar[day]
    return (shift.max_stops is None or len(route) <= shift.max_stops) and (
        shift.max_visit_minutes is None
        or sum(problem.stops[index].minutes for index in route) <= shift.max_visit_minutes + TOLERANCE
    )


def outer_hours(stop: CandidateStop, day: int) -> Window:
    """From a day's first opening to its last closing."""
    windows = stop.windows(day) or [(0, -1)]
    return min(windows)[0], max(closes for _, closes in windows)


def gaps(problem: Problem, day: int, route: Route) -> list[Gap]:
    """Bounds that ignore lunch and midday closings: a quick way to rule an insertion out."""
    shift, rows = problem.calendar[day], _path(problem, day, route)
    legs = [problem.travel_minutes[a][b] for a, b in pairwise(rows)]
    stops = [problem.stops[index] for index in route]
    free_at, due = [shift.start], [shift.end]
    for stop, leg in zip(stops, legs[:-1], strict=True):
        free_at.append(max(free_at[-1] + leg, outer_hours(stop, day)[0]) + stop.minutes)
    for stop, leg in zip(reversed(stops), reversed(legs[1:]), strict=True):
        due.append(min(due[-1] - leg, outer_hours(stop, day)[1]) - stop.minutes)
    return list(map(Gap, rows, free_at, rows[1:], reversed(due)))


def _timetables(problem: Problem, day: int, route: Route) -> Iterator[Timetable]:
    """Every way to place lunch that works, the most natural first."""
    if not route:
        yield Timetable([])
        return
    if not has_room(problem, day, route) or not (straight := _walk(problem, day, route, lunch_before=None)):
        return
    shift = problem.calendar[day]
    if not (lunch := shift.lunch):
        yield straight
        return
    free_at = [shift.start, *(visit.end for visit in straight.visits)]
    # Lunch leaves something for the afternoon if it can, and otherwise comes as near its hour as possible.
    after_all = len(route) if len(route) > 1 else None
    order = sorted(range(len(free_at)), key=lambda gap: (gap == after_all, abs(free_at[gap] - lunch.earliest)))
    yield from filter(None, (_walk(problem, day, route, lunch_before=gap) for gap in order))
    if any(
        visit.start <= lunch.earliest and visit.end > lunch.latest and visit.end - visit.start >= LONG_VISIT_MINUTES
        for visit in straight.visits
    ):
        yield straight


def _walk(problem: Problem, day: int, route: Route, lunch_before: int | None) -> Timetable | None:
    shift, minutes = problem.calendar[day], problem.travel_minutes
    now, here, lunch_start = shift.start, shift.origin, None
    visits = []
    for position in range(len(route) + 1):
        if position == lunch_before and shift.lunch:
            lunch_start = max(now, shift.lunch.earliest)
            if lunch_start > shift.lunch.latest:
                return None
            now = lunch_start + shift.lunch.minutes
        if position < len(route):
            stop, there = problem.stops[route[position]], route[position] + 1
            if (start := _first_start(now + minutes[here][there], stop.minutes, stop.windows(day))) is None:
                return None
            now = start + stop.minutes
            visits.append(Visit(stop.id, start, now, minutes[here][there]))
            here = there
    return Timetable(visits, lunch_start) if now + minutes[here][shift.goal] <= shift.end + TOLERANCE else None


def _first_start(arrival: float, minutes: float, windows: list[Window]) -> float | None:
    for opens, closes in sorted(windows):
        if (start := max(arrival, opens)) + minutes <= closes + TOLERANCE:
            return start
    return None
