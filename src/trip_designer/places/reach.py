"""How far a destination extends."""

from functools import cache
from importlib.resources import files

from trip_designer.geo import Point, distance_km
from trip_designer.places.location import Location

REACH_KM = {"town": 25, "airport": 40, "region": 60, "country": 2500}
_ACROSS_BORDERS_KM = 20


def reaches(location: Location, point: Point, stretch: float = 1) -> bool:
    """Towns straddle borders, as do St Martin and Rome; anything larger stops at its own country's."""
    km = distance_km(location.point, point)
    if km > REACH_KM[location.kind] * stretch:
        return False
    if location.kind in ("town", "airport") or km <= _ACROSS_BORDERS_KM:
        return True
    return country_at(point) == location.country_code


def country_at(point: Point) -> str | None:
    import tzfpy

    return country_of_zone(tzfpy.get_tz(point.lon, point.lat))


def country_of_zone(zone: str) -> str | None:
    return _countries_by_zone().get(zone)


@cache
def _countries_by_zone() -> dict[str, str]:
    lines = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {zone: country for country, _, zone, *_ in rows}
