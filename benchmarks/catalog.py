"""Catalog look-ups with every place in one town, beside a plain distance scan of the same places."""

import random
import tempfile
import timeit
from collections.abc import Callable
from datetime import date
from pathlib import Path

from trip_designer.geo import Point, distance_km
from trip_designer.places.catalog import Catalog
from trip_designer.places.countries import countries
from trip_designer.places.place import Place
from trip_designer.settings import Settings
from trip_designer.sources.http import Fetcher
from trip_designer.sources.wikivoyage import Wikivoyage
from trip_designer.store.database import Database

PARIS = countries()["FR"].location("Paris", "town", "Europe/Paris", Point(48.85, 2.35))


def made_up_places(count: int) -> list[Place]:
    chance = random.Random(0)
    return [
        Place(
            id=str(number),
            name="".join(chance.choices("abcdefghiklmnoprstu", k=9)) + " Museum",
            category="museum",
            lat=chance.gauss(PARIS.point.lat, 0.04),
            lon=chance.gauss(PARIS.point.lon, 0.04),
            source="benchmark",
            licence="none",
            as_of=date(2026, 1, 1),
        )
        for number in range(count)
    ]


def first_and_warm_ms(call: Callable[[], object]) -> tuple[float, float]:
    first, *warm = timeit.repeat(call, number=1, repeat=8)
    return 1000 * first, 1000 * min(warm)


def measure(count: int) -> None:
    places, settings = made_up_places(count), Settings(live_sources=False)
    with tempfile.TemporaryDirectory() as home:
        database = Database(Path(home) / "benchmark.db")
        catalog = Catalog(settings, database, Wikivoyage(settings, Fetcher("benchmark"), database))
        catalog.add(places)
        _, scan = first_and_warm_ms(lambda: [place for place in places if distance_km(place.point, PARIS.point) < 25])
        for label, call in {
            "around": lambda: catalog.around(PARIS),
            "find, known": lambda: catalog.find("Visit the Louvre", PARIS.point),
            "find, unknown": lambda: catalog.find("Meeting with the architect", PARIS.point),
        }.items():
            first, warm = first_and_warm_ms(call)
            print(f"{count:>7,} {label:<14} first {first:6.0f} ms, warm {warm:5.2f} ms = {warm / scan:.3f} of a scan")


if __name__ == "__main__":
    measure(10_000)
    measure(100_000)
