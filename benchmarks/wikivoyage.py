"""How much of real Wikivoyage pages is read, through a loopback server. Needs ../shared/data."""

import argparse
import random
import re
import tempfile
from pathlib import Path

import mwparserfromhell

from tests.conftest import OUTSIDE_DATA
from tests.support.wiki import Wiki, centre_of, outside_pages
from trip_designer.embeddings import Encoder
from trip_designer.phrases.hours import OpeningHours
from trip_designer.phrases.hours_text import read_hours
from trip_designer.places.catalog import Catalog
from trip_designer.places.countries import countries
from trip_designer.places.entry_price import read_price
from trip_designer.places.location import Location
from trip_designer.places.reach import country_at
from trip_designer.planning.ranking import Ranker
from trip_designer.sources.http import Fetcher
from trip_designer.sources.wikivoyage import Wikivoyage
from trip_designer.store.database import Database

MARKUP = re.compile(r"\{\{|\}\}|\[\[|\]\]|''|<\w|&#?\w+;|\[http")


def located_sights(wikitext: str) -> list[tuple[float, float]]:
    """The coordinates of a page's see and do listings, counted without the product's reader."""
    points = []
    for template in mwparserfromhell.parse(wikitext, skip_style_tags=True).filter_templates():
        fields = {str(field.name).strip(): field.value.strip_code().strip() for field in template.params}
        is_sight = {template.name.strip().lower(), fields.get("type")} & {"see", "do"}
        if is_sight and all(re.fullmatch(r"-?\d+\.?\d*", fields.get(axis, "")) for axis in ("lat", "long")):
            points.append((float(fields["lat"]), float(fields["long"])))
    return points


def location_of(title: str, wikitext: str) -> Location:
    point = centre_of(wikitext)
    country = countries()[country_at(point)]
    return country.location(title, "town", country.timezone, point)


def gives_ten_clean_sights(catalog: Catalog, ranker: Ranker, town: Location) -> bool:
    """From the town's own page, so that starter rows and neighbours cannot make up the number."""
    places = [place for place in catalog.around(town).places if town.name in place.source]
    sights = [place for place in places if place.kind in ("see", "do")]
    best = ranker.rank(sights, centre=town.point, interests=None, tier=None, limit=10).places
    names = {ranked.place.name for ranked in best if not MARKUP.search(ranked.place.name + ranked.place.description)}
    return len(names) == 10


def shown(hours: OpeningHours) -> str:
    days = [
        "?" if spans is None else "+".join("{}:{:02}-{}:{:02}".format(*divmod(a, 60), *divmod(b, 60)) for a, b in spans)
        for spans in hours.week
    ]
    return f"daily {days[0]}" if len(set(days)) == 1 else " ".join(day or "closed" for day in days)


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})"


def main(sample: int, seed: int) -> None:
    pages = outside_pages(OUTSIDE_DATA)
    expected = {title: points for title, text in pages.items() if (points := located_sights(text))}
    read, towns, hours, prices = 0, {}, [], []
    with tempfile.TemporaryDirectory() as home, Wiki(pages).running() as settings:
        database = Database(Path(home) / "benchmark.db")
        wikivoyage = Wikivoyage(settings, Fetcher("benchmark"), database)
        catalog = Catalog(settings, database, wikivoyage)
        ranker = Ranker(Encoder(settings, database))
        for title, points in expected.items():
            town = location_of(title, pages[title])
            listings = wikivoyage.guide(title, town.country, town.point).listings
            sights = [each for each in listings if each.kind in ("see", "do") and each.page.title == title]
            read += sum(point in {sight.point for sight in sights} for point in points)
            hours += [
                (sight.hours, (week := read_hours(sight.hours)) and shown(week)) for sight in sights if sight.hours
            ]
            prices += [(sight.price, read_price(sight.price, town.currency)) for sight in sights if sight.price]
            if len(points) >= 10:
                towns[title] = gives_ten_clean_sights(catalog, ranker, town)

    print("Located see and do listings read:", share(read, sum(map(len, expected.values()))))
    print("Pages with ten or more that give ten clean recommendations:", share(sum(towns.values()), len(towns)))
    print("  short:", [title for title, enough in towns.items() if not enough])
    for label, readings in (("Hours", hours), ("Prices", prices)):
        print(f"{label} read:", share(sum(bool(reading) for _, reading in readings), len(readings)))
        distinct = sorted({(text, str(reading)) for text, reading in readings if reading})
        for text, reading in random.Random(seed).sample(distinct, min(sample, len(distinct))):
            print(f"  {text}  =>  {reading}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=0, help="print this many readings of each kind, to check")
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
