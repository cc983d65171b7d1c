"""How long it takes to get somewhere: estimated from the distance, or asked of an OSRM server."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from trip_designer.geo import Point, distance_km
from trip_designer.settings import Settings
from trip_designer.sources.http import Fetcher, SourceError
from trip_designer.sources.osrm import Osrm, Road

LegMode = Literal["walk", "local transport", "road or rail", "flight"]

_WINDING = 1.3
"""Roads are about this much longer than a straight line."""
_WALK_UP_TO_KM, _LOCAL_UP_TO_KM, _OVERLAND_UP_TO_KM = 1.0, 50, 400
_WALKING_KMH, _FLYING_KMH = 4.8, 750
_WAITING_MINUTES, _AIRPORT_MINUTES = 12, 210
_ROAD_SPEEDS = ((10, 25), (90, 42), (float("inf"), 70))
"""Successive stretches in km, with their km/h: out of town, country roads, then highway or rail."""


class TravelLeg(NamedTuple):
    km: float
    minutes: float
    mode: LegMode
    estimated: bool = True


@dataclass(frozen=True)
class Distance:
    km: float
    minutes: int
    mode: LegMode
    estimated: bool
    warnings: list[str]


class TravelLegs(NamedTuple):
    between: list[list[TravelLeg]]
    warnings: list[str]


class Travel:
    def __init__(self, settings: Settings, fetcher: Fetcher) -> None:
        url = settings.osrm_url if settings.live_sources else None
        self._ask = lru_cache(maxsize=16)(Osrm(url, fetcher).roads) if url else None

    def distance(self, source: Point, destination: Point) -> Distance:
        leg, warnings = estimate(source, destination), list[str]()
        if leg.mode != "flight":
            between, warnings = self.legs([source, destination])
            leg = between[0][1]
        return Distance(round(leg.km, 1), round(leg.minutes), leg.mode, leg.estimated, warnings)

    def legs(self, points: Sequence[Point]) -> TravelLegs:
        """From each point to each other."""
        roads, warnings = {}, []
        try:
            roads = self._ask(tuple(points)) if self._ask else {}
        except SourceError as error:
            warnings = [f"{error} Travel times are estimates from the distance."]
        return TravelLegs([[_leg(a, b, roads.get((a, b))) for b in points] for a in points], warnings)


def estimate(a: Point, b: Point) -> TravelLeg:
    """Door to door."""
    straight = distance_km(a, b)
    if straight > _OVERLAND_UP_TO_KM:
        return TravelLeg(straight, _AIRPORT_MINUTES + 60 * straight / _FLYING_KMH, "flight")
    km = left = straight * _WINDING
    if straight <= _WALK_UP_TO_KM:
        return TravelLeg(km, 60 * km / _WALKING_KMH, "walk")
    minutes = float(_WAITING_MINUTES)
    for stretch, speed in _ROAD_SPEEDS:
        minutes += 60 * min(left, stretch) / speed
        left = max(0, left - stretch)
    return TravelLeg(km, minutes, _road_mode(straight))


def _leg(a: Point, b: Point, road: Road | None) -> TravelLeg:
    if road is None:
        return estimate(a, b)
    straight = distance_km(a, b)
    return TravelLeg(
        straight * _WINDING if road.km is None else road.km, road.minutes, _road_mode(straight), estimated=False
    )


def _road_mode(straight_km: float) -> LegMode:
    return "local transport" if straight_km <= _LOCAL_UP_TO_KM else "road or rail"
