"""The weather that is typical of a month, from the headings of the starter catalog."""

from datetime import date
from typing import NamedTuple

from trip_designer.geo import Point
from trip_designer.places.starter import SOURCE, WRITTEN, nearest_starter

_SAME_CLIMATE_KM = 150


class TypicalWeather(NamedTuple):
    town: str
    """The destination that the figures are for, which may be a neighbour of the place asked about."""
    high_c: int
    low_c: int
    wet_days: int
    """Days of the month with 1 mm or more of rain or snow."""
    km: float
    """How far away that destination is."""
    source: str = SOURCE
    as_of: date = WRITTEN


def typical_weather(point: Point, month: int) -> TypicalWeather | None:
    """That of the nearest destination within 150 km. January is 1."""
    nearest, km = nearest_starter(point)
    if km > _SAME_CLIMATE_KM:
        return None
    high, low, wet = (int(nearest.heading[figure].split()[month - 1]) for figure in ("high_c", "low_c", "wet_days"))
    return TypicalWeather(nearest.location.name, high, low, wet, km)
