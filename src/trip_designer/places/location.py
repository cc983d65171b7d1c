"""A town, island, region, country or airport that the gazetteer knows."""

from dataclasses import dataclass
from typing import Literal

from trip_designer.geo import Point


@dataclass(frozen=True)
class Location:
    name: str
    kind: Literal["town", "region", "country", "airport"]
    country: str
    country_code: str
    timezone: str
    currency: str
    point: Point
