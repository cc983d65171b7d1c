"""The likely way from one town to another, with its time and fare. All are estimates from the distance."""

from typing import NamedTuple

from trip_designer.geo import Point, distance_km
from trip_designer.places.reach import country_at, country_of_zone
from trip_designer.resources import document
from trip_designer.trip.segment import Area, Mode

_FACTS = document("intercity.yaml")
_FAST_RAIL, _BEHIND_MOUNTAINS, _HIGH_FARES = (
    set(_FACTS[name]) for name in ("fast_rail", "behind_mountains", "high_fares")
)
_RAIL = _FAST_RAIL.union(_FACTS["slow_rail"])
_LONGEST_OVERLAND_MINUTES = 6 * 60
_LONGEST_FERRY_KM = 250
_SAMPLES = 8


class Journey(NamedTuple):
    mode: Mode | None
    """`None` for the road, by bus or car."""
    minutes: float
    usd: float
    """One person's fare."""


def journey_between(origin: Area, destination: Area) -> Journey:
    km = distance_km(origin.point, destination.point)
    countries = {country_of_zone(area.timezone) for area in (origin, destination)}
    usd_a_km = 0.2 if countries <= _HIGH_FARES else 0.05
    if _crosses_water(origin.point, destination.point, countries):
        surface = Journey("ferry", 30 + 60 * km / 45, 10 + 0.25 * km) if km <= _LONGEST_FERRY_KM else None
    elif countries <= _RAIL:
        is_fast = countries <= _FAST_RAIL and (len(countries) == 1 or not countries & _BEHIND_MOUNTAINS)
        track, kmh = 1.2 * km, 200 if is_fast else 90
        surface = Journey("train", 15 + min(track, 60) + 60 * max(track - 60, 0) / kmh, 2 + usd_a_km * track)
    else:
        surface = Journey(None, 20 + 60 * 1.3 * km / 65, 2 + usd_a_km * km)
    if surface and surface.minutes <= _LONGEST_OVERLAND_MINUTES:
        return surface
    return Journey("flight", flight_minutes(origin, destination), 60 + 0.07 * km)


def flight_minutes(origin: Area, destination: Area) -> float:
    return 40 + 60 * distance_km(origin.point, destination.point) / 800


def _crosses_water(a: Point, b: Point, countries: set[str | None]) -> bool:
    if (islands := {_island_at(a), _island_at(b)}) != {None}:
        return len(islands) > 1
    if len(countries) == 1 and countries <= _RAIL:  # The line follows the coast, as from Barcelona to Valencia.
        return False
    return countries in map(set, _FACTS["straits"]) or _is_mostly_sea(a, b)


def _island_at(point: Point) -> str | None:
    for name, box in _FACTS["islands"].items():
        south, north, west, east = map(float, box)
        if south <= point.lat <= north and west <= point.lon <= east:
            return str(name)
    return None


def _is_mostly_sea(a: Point, b: Point) -> bool:
    """The open sea belongs to no country's time zone."""
    shares = [step / (_SAMPLES + 1) for step in range(1, _SAMPLES + 1)]
    points = (Point(a.lat + share * (b.lat - a.lat), a.lon + share * (b.lon - a.lon)) for share in shares)
    return distance_km(a, b) > 60 and sum(country_at(point) is None for point in points) >= _SAMPLES / 3
