"""How often a right passage is in the top 3, beside keywords alone. Needs ../shared/data and the encoder."""

import argparse
import csv
import re
import statistics
import tempfile
import time
from pathlib import Path

from tests.conftest import OUTSIDE_DATA
from tests.support.govuk import GovUkServer, outside_advice, travel_advice
from tests.support.wiki import Wiki, outside_pages
from trip_designer.embeddings import Encoder
from trip_designer.passages.advisor import Advisor
from trip_designer.passages.passage import Passage
from trip_designer.places.gazetteer import Gazetteer, well_known
from trip_designer.places.location import Location
from trip_designer.settings import Settings
from trip_designer.sources.govuk import GovUk, slugs
from trip_designer.sources.http import Fetcher
from trip_designer.sources.wikivoyage import Wikivoyage
from trip_designer.store.database import Database

Question = dict[str, str]


def questions(split: str) -> list[Question]:
    with Path(__file__).with_name("retrieval_questions.csv").open(encoding="utf-8") as lines:
        return [row for row in csv.DictReader(line for line in lines if line[0] != "#") if row["split"] == split]


def is_right(question: Question, passages: list[Passage]) -> bool:
    if not question["right"]:
        return not passages
    return any(re.search(question["right"], f"{found.heading} {found.text}", re.IGNORECASE) for found in passages)


def is_foreign(passage: Passage, location: Location) -> bool:
    """Judged from the passage's own citation, not from the filter that chose it."""
    if official := re.search(r"foreign-travel-advice/([\w-]+)", passage.url or ""):
        return official[1] != slugs().get(location.country_code)
    guide = well_known(passage.source.removeprefix("Wikivoyage: "))
    return guide is not None and guide.country_code != location.country_code


def measure(label: str, settings: Settings, rows: list[Question], *, show_misses: bool) -> None:
    database, fetcher = Database(settings.home / f"{label}.db"), Fetcher("benchmark")
    encoder, gazetteer = Encoder(settings, database), Gazetteer(settings.home)
    sources = GovUk(settings, fetcher, database), Wikivoyage(settings, fetcher, database)
    advisor = Advisor(settings, encoder, *sources)
    answered, declined, foreign, seconds = [], [], 0, []
    for row in rows:
        [location] = gazetteer.destinations(row["place"])
        advisor.retrieve(location, row["question"])
        started = time.perf_counter()
        passages = advisor.retrieve(location, row["question"]).passages
        seconds.append(time.perf_counter() - started)
        (answered if row["right"] else declined).append(is_right(row, passages))
        foreign += sum(is_foreign(passage, location) for passage in passages)
        if show_misses and not is_right(row, passages):
            print(f"  {row['place']}: {row['question']} -> {[passage.heading for passage in passages]}")
    if encoder.warning and settings.encoder != "off":
        raise SystemExit(encoder.warning)
    print(
        f"{label}: right in top 3 {sum(answered)}/{len(answered)} ({statistics.mean(answered):.0%}); "
        f"off-topic declined {sum(declined)}/{len(declined)}; foreign passages {foreign}; "
        f"warm median {statistics.median(seconds) * 1000:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["tune", "test"], default="test")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--home", type=Path, help="a folder that keeps the vectors between runs")
    options = parser.parse_args()
    documents = {
        slug: travel_advice(name, slug, parts, published=published)
        for slug, (name, published, parts) in outside_advice(OUTSIDE_DATA).items()
    }
    wiki, govuk = Wiki(outside_pages(OUTSIDE_DATA)), GovUkServer(documents)
    with tempfile.TemporaryDirectory() as home, wiki.running() as live, govuk.running() as govuk_url:
        settings = live.model_copy(update={"home": options.home or Path(home), "govuk_url": govuk_url})
        for label, encoder in (("meaning and keywords", settings.encoder), ("keywords alone", "off")):
            variant = settings.model_copy(update={"encoder": encoder})
            measure(label, variant, questions(options.split), show_misses=options.misses)


if __name__ == "__main__":
    main()
