"""Countries by their ISO 3166 code."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from trip_designer.geo import Point
from trip_designer.places.location import Location, LocationKind
from trip_designer.resources import table
from trip_designer.text import fold


@dataclass(frozen=True)
class Country:
    code: str
    name: str
    currency: str
    continent: str
    timezone: str
    capital: Point

    def location(
        self, name: str, kind: LocationKind, timezone: str, point: Point, region: str | None = None
    ) -> Location:
        """A place in this country."""
        return Location(name, kind, self.name, self.code, timezone, self.currency, point, region)


@cache
def countries() -> Mapping[str, Country]:
    return {
        row["code"]: Country(
            row["code"],
            row["name"],
            row["currency"],
            row["continent"],
            row["timezone"],
            Point(float(row["lat"]), float(row["lon"])),
        )
        for row in table("countries.csv")
    }


def country_named(text: str) -> Country | None:
    """By its code or its name in the table."""
    by_name = (country for country in countries().values() if fold(country.name) == fold(text))
    return countries().get(text.upper()) or next(by_name, None)
