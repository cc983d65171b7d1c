"""Points on the Earth."""

from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple

EARTH_RADIUS_KM = 6371.0088
KM_PER_DEGREE = 111


class Point(NamedTuple):
    lat: float
    lon: float


def distance_km(a: Point, b: Point) -> float:
    """The great-circle (haversine) distance."""
    north, east = radians(b.lat - a.lat), radians(b.lon - a.lon)
    haversine = sin(north / 2) ** 2 + cos(radians(a.lat)) * cos(radians(b.lat)) * sin(east / 2) ** 2
    return 2 * EARTH_RADIUS_KM * asin(min(1.0, sqrt(haversine)))


def box_degrees(centre: Point, km: float) -> tuple[float, float]:
    """How far north and how far east a box must reach to hold everything within `km`."""
    north = km / KM_PER_DEGREE
    return north, north / max(cos(radians(min(abs(centre.lat) + north, 90))), 0.001)
