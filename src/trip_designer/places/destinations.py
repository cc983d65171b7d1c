"""Our own table of holiday destinations."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import cast

from trip_designer.geo import Point
from trip_designer.phrases.months import month_span
from trip_designer.places.countries import countries
from trip_designer.places.location import Location, LocationKind
from trip_designer.resources import table


@dataclass(frozen=True)
class Destination:
    location: Location
    area: str
    """A part of the world: `Southeast Asia`."""
    kinds: tuple[str, ...]
    """Kinds of holiday, what it is best known for first."""
    months: tuple[int, ...]
    """The best months, in the order of the season."""
    daily_usd: Decimal
    """A mid-range day for one, without the journey there."""
    pitch: str


@cache
def destinations() -> tuple[Destination, ...]:
    return tuple(_destination(row) for row in table("destinations.csv"))


def best_months(location: Location) -> tuple[int, ...]:
    """Empty for a place outside the table."""
    return next((ours.months for ours in destinations() if ours.location == location), ())


def _destination(row: dict[str, str]) -> Destination:
    point = Point(float(row["lat"]), float(row["lon"]))
    country = countries()[row["country"]]
    spans = [span.split("-") for span in row["months"].split()]
    return Destination(
        location=country.location(
            row["name"], cast(LocationKind, row["kind"]), row["timezone"], point, row["region"] or None
        ),
        area=row["area"],
        kinds=tuple(row["kinds"].split()),
        months=tuple(month for span in spans for month in month_span(int(span[0]), int(span[-1]))),
        daily_usd=Decimal(row["daily_usd"]),
        pitch=row["pitch"],
    )
