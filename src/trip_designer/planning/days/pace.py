"""The shape of a day, and the clock that plans are written in: minutes from midnight, in steps of five."""

import re
from datetime import time
from functools import cache
from math import ceil
from typing import NamedTuple

from trip_designer.places.reach import country_of_zone
from trip_designer.planning.suitability import has_children
from trip_designer.resources import any_of, table
from trip_designer.text import fold
from trip_designer.trip.brief import Brief, Pace

HOUR = 60
STEP = 5
DAYTIME_ENDS = 18 * HOUR
NIGHT_ENDS = 23 * HOUR

LATEST_RETURN = NIGHT_ENDS + 45
SMALL_CHILD_UNDER = 5
_EARLY_BEDTIME_UNDER, _YOUNG_CHILD_UNDER = 8, 12
_REST_MINUTES = 90
_START_BEFORE_A_REST = 9 * HOUR + 30
"""Many sights shut soon after the rest, so the morning has to hold two."""
_ASKS_FOR_A_REST = re.compile(rf"(?<!no )\b(?:{any_of('notes.rest')})\b")


class Meal(NamedTuple):
    """It starts between `earliest` and `latest`."""

    name: str
    earliest: int
    latest: int
    minutes: int
    rest: int = 0
    """Minutes kept free after it."""

    @property
    def is_lunch(self) -> bool:
        return self.name == "lunch"


class DayLimits(NamedTuple):
    stops: int
    visit_minutes: int
    sets_out: int
    back_by: int = LATEST_RETURN
    sights_end: int = LATEST_RETURN
    """For the planner's own picks."""
    rest_after_lunch: int = 0
    early_night: bool = False
    tired: bool = False
    """The party has just travelled, so the day keeps to one area and to sights that need no timed ticket."""
    slow: bool = False
    """The party has a wheelchair or a pushchair, so it takes longer from stop to stop."""

    def meals(self, zone: str) -> tuple[Meal, Meal]:
        """At the hours of the country in that time zone, as far as the party's bedtime allows."""
        noon, evening = _meal_times().get(country_of_zone(zone) or "", (12 * HOUR, 19 * HOUR))
        latest = noon + HOUR if self.rest_after_lunch else noon + 2 * HOUR  # A small child cannot wait.
        lunch = Meal("lunch", noon, min(max(latest, 13 * HOUR + 30), 14 * HOUR + 30), HOUR, self.rest_after_lunch)
        if self.early_night:
            return lunch, Meal("dinner", min(evening - HOUR, 19 * HOUR), 20 * HOUR, HOUR)
        return lunch, Meal("dinner", evening, min(evening + 2 * HOUR, 21 * HOUR + 30), 75)

    def with_an_early_night(self) -> "DayLimits":
        return self._replace(back_by=21 * HOUR + 30, early_night=True)

    def not_before(self, minute: int) -> "DayLimits":
        return self._replace(sets_out=max(self.sets_out, minute))

    def at_most(self, stops: int, visit_minutes: int) -> "DayLimits":
        return self._replace(stops=min(self.stops, stops), visit_minutes=min(self.visit_minutes, visit_minutes))

    def for_a_rest(self) -> "DayLimits":
        return self.at_most(2, self.visit_minutes * 2 // 3).not_before(10 * HOUR)

    def on_arrival(self, *, lands_late: bool) -> "DayLimits":
        return self.at_most(2 if lands_late else max(2, self.stops - 1), 3 * HOUR)._replace(tired=True)

    def after_a_long_flight(self) -> "DayLimits":
        light = self.at_most(2, 150).not_before(11 * HOUR).with_an_early_night()
        return light._replace(tired=True, sights_end=DAYTIME_ENDS)


PACES: dict[Pace, DayLimits] = {
    "relaxed": DayLimits(stops=3, visit_minutes=4 * HOUR, sets_out=10 * HOUR),
    "normal": DayLimits(stops=4, visit_minutes=6 * HOUR, sets_out=9 * HOUR),
    "packed": DayLimits(stops=6, visit_minutes=8 * HOUR, sets_out=8 * HOUR + 30),
}


def limits_for(brief: Brief, pace: Pace | None) -> DayLimits:
    has_a_small_child = has_children(brief, SMALL_CHILD_UNDER)
    limits = PACES[pace or brief.pace or ("relaxed" if has_a_small_child else "normal")]
    limits = limits._replace(slow=brief.step_free or has_a_small_child)
    if (has_a_small_child and (pace or brief.pace) != "packed") or _ASKS_FOR_A_REST.search(fold(" ".join(brief.notes))):
        limits = limits._replace(rest_after_lunch=_REST_MINUTES, sets_out=min(limits.sets_out, _START_BEFORE_A_REST))
    if brief.day_start is not None:
        limits = limits._replace(sets_out=rounded_up(minute_of(brief.day_start)))
    if has_children(brief, _EARLY_BEDTIME_UNDER):
        limits = limits._replace(sights_end=19 * HOUR + 30)
    return limits.with_an_early_night() if has_children(brief, _YOUNG_CHILD_UNDER) else limits


def minute_of(clock: time) -> int:
    return clock.hour * HOUR + clock.minute


def rounded_up(minutes: float) -> int:
    return ceil(minutes / STEP) * STEP


def rounded_down(minutes: float) -> int:
    return int(minutes // STEP) * STEP


@cache
def _meal_times() -> dict[str, tuple[int, ...]]:
    return {
        country: tuple(minute_of(time.fromisoformat(row[meal])) for meal in ("lunch", "dinner"))
        for row in table("meal_times.csv")
        for country in row["countries"].split()
    }
