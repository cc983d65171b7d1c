"""A town, island, region, country or airport that the gazetteer knows."""

from dataclasses import dataclass
from typing import Literal

from trip_designer.geo import Point

LocationKind = Literal["town", "region", "country", "airport"]

COUNTRIES_NAMED_LIKE_STATES = frozenset({"Georgia"})


@dataclass(frozen=True)
class Location:
    name: str
    kind: LocationKind
    country: str
    country_code: str
    timezone: str
    currency: str
    point: Point
    region: str | None = None

    @property
    def label(self) -> str:
        """A name that the gazetteer reads as this place alone: `Portland, Oregon, United States`."""
        if self.kind == "country" and self.name in COUNTRIES_NAMED_LIKE_STATES:
            return f"{self.name} (country)"
        return ", ".join(dict.fromkeys(filter(None, (self.name, self.region, self.country))))
