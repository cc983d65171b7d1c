"""How full a day may be, and the clock that plans are written in: minutes from midnight, in steps of five."""

from math import ceil
from typing import Literal, NamedTuple

from trip_designer.planning.solver.problem import Lunch

HOUR = 60
STEP = 5
DAYTIME_ENDS = 18 * HOUR
NIGHT_ENDS = 23 * HOUR
LUNCH = Lunch(earliest=12 * HOUR, latest=14 * HOUR, minutes=HOUR)

Pace = Literal["relaxed", "normal", "packed"]


class Limits(NamedTuple):
    stops: int
    visit_minutes: int
    sets_out: int


PACES: dict[Pace, Limits] = {
    "relaxed": Limits(stops=3, visit_minutes=4 * HOUR, sets_out=10 * HOUR),
    "normal": Limits(stops=4, visit_minutes=6 * HOUR, sets_out=9 * HOUR),
    "packed": Limits(stops=6, visit_minutes=8 * HOUR, sets_out=8 * HOUR + 30),
}


def rounded_up(minutes: float) -> int:
    return ceil(minutes / STEP) * STEP
