"""The shape of a day, and the clock that plans are written in: minutes from midnight, in steps of five."""

from math import ceil
from typing import NamedTuple

from trip_designer.planning.suitability import has_children
from trip_designer.trip.brief import Brief, Pace

HOUR = 60
STEP = 5
DAYTIME_ENDS = 18 * HOUR
NIGHT_ENDS = 23 * HOUR

_SMALL_CHILD_UNDER, _YOUNG_CHILD_UNDER = 5, 12


class Meal(NamedTuple):
    """It starts between `earliest` and `latest`."""

    name: str
    earliest: int
    latest: int
    minutes: int


LUNCH = Meal("lunch", 12 * HOUR, 14 * HOUR, HOUR)
DINNER = Meal("dinner", 19 * HOUR, 21 * HOUR, 75)
EARLY_DINNER = Meal("dinner", 18 * HOUR, 20 * HOUR, HOUR)


class DayLimits(NamedTuple):
    stops: int
    visit_minutes: int
    sets_out: int
    back_by: int = NIGHT_ENDS + 45
    dinner: Meal = DINNER

    def with_an_early_night(self) -> "DayLimits":
        return self._replace(back_by=21 * HOUR + 30, dinner=EARLY_DINNER)

    def for_a_rest(self) -> "DayLimits":
        minutes, sets_out = self.visit_minutes * 2 // 3, max(self.sets_out, 10 * HOUR)
        return self._replace(stops=min(self.stops, 2), visit_minutes=minutes, sets_out=sets_out)

    def after_a_long_flight(self) -> "DayLimits":
        light = self._replace(stops=min(self.stops, 2), visit_minutes=150, sets_out=max(self.sets_out, 11 * HOUR))
        return light.with_an_early_night()


PACES: dict[Pace, DayLimits] = {
    "relaxed": DayLimits(stops=3, visit_minutes=4 * HOUR, sets_out=10 * HOUR),
    "normal": DayLimits(stops=4, visit_minutes=6 * HOUR, sets_out=9 * HOUR),
    "packed": DayLimits(stops=6, visit_minutes=8 * HOUR, sets_out=8 * HOUR + 30),
}


def limits_for(brief: Brief, pace: Pace | None) -> DayLimits:
    limits = PACES[pace or brief.pace or ("relaxed" if has_children(brief, _SMALL_CHILD_UNDER) else "normal")]
    if brief.day_start is not None:
        limits = limits._replace(sets_out=rounded_up(brief.day_start.hour * HOUR + brief.day_start.minute))
    return limits.with_an_early_night() if has_children(brief, _YOUNG_CHILD_UNDER) else limits


def rounded_up(minutes: float) -> int:
    return ceil(minutes / STEP) * STEP
