"""The time of a recommendation (catalog and ranking) when every place in the catalog is in one city."""

import random
import tempfile
import time
from pathlib import Path
from statistics import median

from trip_designer.embeddings import Encoder
from trip_designer.geo import Point
from trip_designer.places.catalog import Catalog
from trip_designer.places.location import Location
from trip_designer.places.place import Place
from trip_designer.places.starter import starters
from trip_designer.planning.ranking import Ranker
from trip_designer.settings import Settings
from trip_designer.sources.http import Fetcher
from trip_designer.sources.wikivoyage import Wikivoyage
from trip_designer.store.database import Database

CITY = Location("Vienna", "town", "Austria", "AT", "Europe/Vienna", "EUR", Point(48.208, 16.373))
SUBJECTS = ["nature", "adventure", "history", "modern art", "street food", "quiet gardens", "beaches"]
# Each is asked once, so no answer can come from a cache of answers.
QUESTIONS = [f"{first}, {second}, no temples" for first in SUBJECTS for second in SUBJECTS if first < second]


def invented_places(count: int) -> list[Place]:
    chance = random.Random(count)
    models = [place for starter in starters() for place in starter.places]
    return [
        model.model_copy(
            update={
                "id": f"invented:{number}",
                "name": f"{model.name} {number}",
                "lat": CITY.point.lat + chance.uniform(-0.1, 0.1),
                "lon": CITY.point.lon + chance.uniform(-0.1, 0.1),
                "renown": chance.random(),
            }
        )
        for number, model in enumerate(chance.choices(models, k=count))
    ]


def measure(count: int, home: Path) -> float:
    settings = Settings(live_sources=False)
    database = Database(home / f"{count}.db")
    catalog = Catalog(settings, database, Wikivoyage(settings, Fetcher("benchmark"), database))
    catalog.add(invented_places(count))
    ranker = Ranker(Encoder(settings, database))

    def recommend(interests: str) -> tuple[float, float]:
        """Milliseconds on the clock, and of processor time, which a busy machine changes less."""
        clock, processor = time.perf_counter(), time.process_time()
        places = catalog.around(CITY).places
        ranking = ranker.rank(places, centre=CITY.point, interests=interests, tier="medium", limit=10)
        assert (len(places), len(ranking.places), ranking.warnings) == (count, 10, [])
        return (time.perf_counter() - clock) * 1000, (time.process_time() - processor) * 1000

    first = recommend("museums")
    warm = [median(times) for times in zip(*map(recommend, QUESTIONS), strict=True)]
    database.close()
    print(
        "{:>7,} places: first {:.0f} ms ({:.0f} CPU); warm median {:.1f} ms ({:.1f} CPU)".format(count, *first, *warm)
    )
    return warm[1]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        small, large = (measure(count, Path(folder)) for count in (10_000, 100_000))
    print(f"ten times the places take {large / small:.1f} times the processor time")
