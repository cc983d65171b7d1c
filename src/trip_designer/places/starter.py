"""The sights that ship with the product, one file for each destination in `data/places/`."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from statistics import median

from trip_designer.geo import Point
from trip_designer.phrases.calendars import WEEKDAYS
from trip_designer.phrases.hours import OpeningHours
from trip_designer.phrases.hours_text import read_hours
from trip_designer.places.months import months_in
from trip_designer.places.place import Place
from trip_designer.resources import DATA, table
from trip_designer.text import fold

OUR_LICENCE = "Part of Trip Designer"
_WRITTEN = date(2026, 12, 25)
_KIND_OF_CATEGORY = {"restaurant": "eat", "hotel": "sleep", "adventure": "do", "wellness": "do", "nightlife": "do"}


@dataclass(frozen=True)
class Starter:
    name: str
    """Folded: `new york`."""
    centre: Point
    places: tuple[Place, ...]


@cache
def starters() -> tuple[Starter, ...]:
    return tuple(_starter(path.stem) for path in sorted((DATA / "places").glob("*.csv")))


def _starter(slug: str) -> Starter:
    places = tuple(_place(slug, row) for row in table(f"places/{slug}.csv"))
    centre = Point(median(place.lat for place in places), median(place.lon for place in places))
    return Starter(fold(slug), centre, places)


def _place(slug: str, row: dict[str, str]) -> Place:
    checked = f"; coordinates checked against {row['checked']}" if row["checked"] else ""
    return Place.model_validate(
        {
            **{column: value for column, value in row.items() if value},
            "id": f"starter:{slug}:{fold(row['name']).replace(' ', '-')}",
            "aliases": [alias for alias in row["aliases"].split("|") if alias],
            "kind": _KIND_OF_CATEGORY.get(row["category"], "see"),
            "hours": _hours(row["hours"], row["closed"].split()),
            "season": sorted(months_in(row["season"])) or None,
            "source": f"Starter catalog (model-written{checked})",
            "licence": OUR_LICENCE,
            "as_of": _WRITTEN,
        }
    )


def _hours(daily: str, closed: list[str]) -> OpeningHours | None:
    if not daily and not closed:
        return None
    usual = read_hours(daily) or OpeningHours()
    return OpeningHours(
        week=tuple(() if day[:3].title() in closed else spans for day, spans in zip(WEEKDAYS, usual.week, strict=True))
    )
