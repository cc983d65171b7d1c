"""Checks a finished plan against the hard limits. It shares no logic with the code that made the plan."""

from collections import Counter
from collections.abc import Iterator

from trip_designer.planning.solver.problem import LONG_VISIT_MINUTES, Lunch, Problem, Solution, Timetable

_SLACK = 1e-6


def broken_limits(problem: Problem, solution: Solution) -> list[str]:
    counts = Counter(stop for day in solution.days for stop in day)
    broken = [f"{stop} is visited {count} times" for stop, count in counts.items() if count > 1]
    cost = sum(stop.cost * counts[stop.id] for stop in problem.stops)
    if problem.budget is not None and cost > problem.budget + _SLACK:
        broken.append("the budget is exceeded")
    rows = {stop.id: row for row, stop in enumerate(problem.stops, 1)}
    for day, timetable in zip(range(problem.days), solution.timetables, strict=True):
        if timetable.visits:
            faults = (*_clock_faults(problem, rows, day, timetable), *_load_faults(problem, day, timetable))
            broken += [f"day {day + 1}: {fault}" for fault in faults]
    return broken


def _clock_faults(problem: Problem, rows: dict[str, int], day: int, timetable: Timetable) -> Iterator[str]:
    shift = problem.calendar[day]
    lunch = timetable.lunch

    def arrival(leaves: float, here: int, there: int, due: float) -> float:
        if shift.lunch and lunch is not None and leaves <= lunch < due:
            leaves = lunch + shift.lunch.minutes
        return leaves + problem.travel_minutes[here][there]

    free, here = shift.start, shift.origin
    for visit in timetable.visits:
        row = rows[visit.id]
        stop = problem.stops[row - 1]
        if arrival(free, here, row, visit.start) > visit.start + _SLACK:
            yield f"no time to reach {visit.id}"
        if visit.end - visit.start < stop.minutes - _SLACK:
            yield f"the visit to {visit.id} is cut short"
        if not any(opens <= visit.start and visit.end <= closes + _SLACK for opens, closes in stop.windows(day)):
            yield f"{visit.id} is closed"
        free, here = visit.end, row
    if arrival(free, here, shift.goal, shift.end) > shift.end + _SLACK:
        yield "the day runs over"


def _load_faults(problem: Problem, day: int, timetable: Timetable) -> Iterator[str]:
    shift, visits = problem.calendar[day], timetable.visits
    if shift.max_stops is not None and len(visits) > shift.max_stops:
        yield "too many stops"
    visiting = sum(visit.end - visit.start for visit in visits)
    if shift.max_visit_minutes is not None and visiting > shift.max_visit_minutes + _SLACK:
        yield "too many minutes of visits"
    if shift.lunch and not _has_lunch(shift.lunch, timetable):
        yield "no lunch"


def _has_lunch(lunch: Lunch, timetable: Timetable) -> bool:
    if (start := timetable.lunch) is None:
        long_visits = (visit for visit in timetable.visits if visit.end - visit.start >= LONG_VISIT_MINUTES)
        return any(visit.start <= lunch.earliest and lunch.latest < visit.end for visit in long_visits)
    clashes = any(visit.start < start + lunch.minutes and start < visit.end for visit in timetable.visits)
    return lunch.earliest <= start <= lunch.latest and not clashes
