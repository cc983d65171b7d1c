"""Puts clock times to one stretch of free time: its stops in order, with the meals that fall between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trip_designer.phrases.hours import Span
from trip_designer.planning.days.free_time import FreeSlot
from trip_designer.planning.days.pace import HOUR, Meal, rounded_down
from trip_designer.planning.solver.problem import LONG_VISIT_MINUTES

WAY_TO_A_MEAL = 15
"""Minutes kept free with a meal that has no place yet."""
_NOT_YET_HUNGRY_MINUTES = 20
_MORNING_SHARE = 0.6
_SHORTEST_MORNING = 2 * HOUR


class Waypoint(NamedTuple):
    """A place as one outing sees it."""

    row: int
    """Its row of the travel matrix."""
    minutes: int
    windows: tuple[Span, ...]
    meal: Meal | None = None


class TimedStop(NamedTuple):
    start: int
    end: int
    stop: Waypoint | None
    """`None` for a meal at no named place."""
    meal: Meal | None


@dataclass(frozen=True)
class Outing:
    slot: FreeSlot
    origin: int
    goal: int
    travel: list[list[int]]

    def timetable(self, stops: Sequence[Waypoint]) -> list[TimedStop] | None:
        """Everything as early as it can be, with the meals that no stop provides; `None` if that does not fit."""
        now, here, visits = self.slot.start, self.origin, list[TimedStop]()
        provided = [stop.meal for stop in stops]
        due = [meal for meal in self.slot.meals if meal not in provided]
        morning_left = _MORNING_SHARE * sum(stop.minutes for stop in stops if not stop.meal)
        for stop in stops:
            way, meal = self.travel[here][stop.row], stop.meal
            if (start := _first_start(stop, now + way)) is None:
                return None
            while due:
                after = max(now, due[0].earliest) + due[0].minutes + due[0].rest + WAY_TO_A_MEAL
                if _spans_lunch(stop, start, due[0]):
                    meal = due.pop(0)
                    break
                early = start < due[0].earliest + _NOT_YET_HUNGRY_MINUTES
                comes_first = early and (not due[0].is_lunch or morning_left >= stop.minutes / 2)
                later = _first_start(stop, after + way)
                if start + stop.minutes + WAY_TO_A_MEAL <= due[0].latest and (comes_first or later is None):
                    break
                if later is None or now > due[0].latest:
                    return None
                visits.append(_unplaced(due.pop(0), now))
                now, start = after, later
            visits.append(TimedStop(start, start + stop.minutes, stop, meal))
            now, here, morning_left = start + stop.minutes, stop.row, morning_left - stop.minutes
            if stop.meal and stop is not stops[-1]:
                now += stop.meal.rest
        for meal in due:
            if now > meal.latest:
                return None
            visits.append(_unplaced(meal, now))
            now = visits[-1].end
        return visits if now + self.travel[here][self.goal] <= self.slot.end else None

    def unhurried(self, visits: list[TimedStop]) -> list[TimedStop]:
        """Sets out later where the morning would otherwise end in a wait for lunch."""
        lunch = next((index for index, visit in enumerate(visits) if visit.meal and visit.meal.is_lunch), 0)
        moved, meal = list(visits), self.slot.lunch
        latest = max(0, meal.earliest - _SHORTEST_MORNING - visits[0].start) if meal and visits else 0
        for index in reversed(range(lunch)):
            visit, following = moved[index], moved[index + 1]
            assert visit.stop
            way = self.travel[visit.stop.row][following.stop.row] if following.stop else 10
            closes = next(closes for _, closes in visit.stop.windows if closes >= visit.end)
            delay = max(0, min(latest, min(following.start - way, rounded_down(closes)) - visit.end))
            moved[index] = visit._replace(start=visit.start + delay, end=visit.end + delay)
        return moved


def _first_start(stop: Waypoint, arrival: int) -> int | None:
    for opens, closes in stop.windows:
        if (start := max(opens, arrival)) + stop.minutes <= closes:
            return start
    return None


def _spans_lunch(stop: Waypoint, start: int, meal: Meal) -> bool:
    is_long = stop.minutes >= LONG_VISIT_MINUTES and not stop.meal
    ends_too_late_for_lunch = start + stop.minutes + WAY_TO_A_MEAL > meal.latest
    return is_long and meal.is_lunch and start <= meal.earliest and ends_too_late_for_lunch


def _unplaced(meal: Meal, now: int) -> TimedStop:
    start = max(now, meal.earliest)
    return TimedStop(start, start + meal.minutes, None, meal)
