"""Points on the Earth."""

from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple

EARTH_RADIUS_KM = 6371.0088


class Point(NamedTuple):
    lat: float
    lon: float


def distance_km(a: Point, b: Point) -> float:
    """The great-circle (haversine) distance."""
    north, east = radians(b.lat - a.lat), radians(b.lon - a.lon)
    haversine = sin(north / 2) ** 2 + cos(radians(a.lat)) * cos(radians(b.lat)) * sin(east / 2) ** 2
    return 2 * EARTH_RADIUS_KM * asin(min(1.0, sqrt(haversine)))
