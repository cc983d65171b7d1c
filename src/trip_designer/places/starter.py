"""The places that ship with the product, one file for each destination in `data/places/`. See docs/places.md."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import cast

from trip_designer.geo import Point, distance_km
from trip_designer.phrases.calendars import WEEKDAYS
from trip_designer.phrases.hours import OpeningHours, Span
from trip_designer.phrases.months import months_in
from trip_designer.places.countries import countries
from trip_designer.places.entry_price import cost_level
from trip_designer.places.location import Location, LocationKind
from trip_designer.places.place import Place
from trip_designer.resources import DATA, table
from trip_designer.text import fold
from trip_designer.trip.money import Money

OUR_LICENCE = "Part of Trip Designer"
WRITTEN = date(2026, 12, 25)
SOURCE = "Starter catalog (model-written)"

_KIND_OF_CATEGORY = {"restaurant": "eat", "area": "sleep", "adventure": "do", "wellness": "do", "nightlife": "do"}
_SAME_TOWN_KM = 10
_SAME_NAME_KM = 200
_SPAN = re.compile(r"(\d\d?)(?::(\d\d))?-(\d\d?)(?::(\d\d))?")


@dataclass(frozen=True, eq=False)
class Starter:
    """One destination's file. Its rows are read on first use, so that a long catalog costs a trip nothing."""

    path: Path
    heading: dict[str, str]
    """The `# key: value` lines above the rows."""

    @cached_property
    def location(self) -> Location:
        name, kind, country, region, zone, lat, lon = (part.strip() for part in self.heading["destination"].split(","))
        return countries()[country].location(
            name, cast(LocationKind, kind), zone, Point(float(lat), float(lon)), region or None
        )

    @cached_property
    def name(self) -> str:
        """Folded: `new york`."""
        return fold(self.location.name)

    @property
    def centre(self) -> Point:
        return self.location.point

    @cached_property
    def places(self) -> tuple[Place, ...]:
        return tuple(self.place(row) for row in table(f"places/{self.path.name}"))

    def place(self, row: dict[str, str]) -> Place:
        kind = _KIND_OF_CATEGORY.get(row["category"], "see")
        price = Money.of(Decimal(row["price"]), self.heading["currency"])
        slug = fold(row["name"]).replace(" ", "-") + ("-area" if kind == "sleep" else "")
        checked = f"; coordinates checked against {row['checked']})" if row["checked"] else ")"
        return Place.model_validate(
            {
                "cost_level": cost_level(price, kind),
                **{column: value for column, value in row.items() if value and column != "price"},
                "id": f"starter:{self.path.stem}:{slug}",
                "aliases": [alias for alias in row["aliases"].split("|") if alias],
                "kind": kind,
                "rough_price": f"{price.amount} {price.currency}",
                "tags": row["tags"].split(),
                "hours": _hours(row["hours"], row["closed"].split()),
                "season": sorted(months_in(row["season"])) or None,
                "source": SOURCE.removesuffix(")") + checked,
                "licence": OUR_LICENCE,
                "as_of": WRITTEN,
            }
        )


@cache
def starters() -> tuple[Starter, ...]:
    return tuple(read_starter(path) for path in sorted((DATA / "places").glob("*.csv")))


def read_starter(path: Path) -> Starter:
    with path.open(encoding="utf-8") as lines:
        comments = takewhile(lambda line: line.startswith("#"), lines)
        return Starter(path, {pair[1]: pair[2] for line in comments if (pair := re.match(r"# (\w+): (.*)", line))})


def starter_for(location: Location) -> Starter | None:
    """A destination's own file: the one of its name, else that of the town whose middle it lies in."""
    name = fold(location.name)
    for starter in starters():
        if starter.name == name and distance_km(starter.centre, location.point) <= _SAME_NAME_KM:
            return starter
    return starter_at(location.point) if location.kind == "town" else None


def starter_at(point: Point) -> Starter | None:
    """The destination whose middle a point lies in."""
    starter, km = nearest_starter(point)
    return starter if km <= _SAME_TOWN_KM else None


@lru_cache(maxsize=1024)
def nearest_starter(point: Point) -> tuple[Starter, float]:
    """With its distance in km."""
    return min(((starter, distance_km(starter.centre, point)) for starter in starters()), key=lambda pair: pair[1])


def _hours(daily: str, closed: list[str]) -> OpeningHours | None:
    if not daily and not closed:
        return None
    spans = tuple(map(_span, daily.split())) or None
    return OpeningHours(week=tuple(() if day[:3].title() in closed else spans for day in WEEKDAYS))


def _span(text: str) -> Span:
    """`9-17:30`, or `19-2` for a closing past midnight."""
    if not (match := _SPAN.fullmatch(text)):
        raise ValueError(f"The hours {text!r} are not like 9-17:30.")
    opens, closes = (int(match[hour]) * 60 + int(match[hour + 1] or 0) for hour in (1, 3))
    return opens, closes if closes > opens else closes + 24 * 60
