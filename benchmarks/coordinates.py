"""How many starter rows lie within 500 m of an outside source's place of the same name. Needs ../shared/data."""

import argparse
import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

import mwparserfromhell
from defusedxml import ElementTree

from tests.conftest import OUTSIDE_DATA
from tests.support.wiki import outside_pages
from trip_designer.exchange.sheets.tables import plain_number
from trip_designer.geo import Point, distance_km
from trip_designer.resources import DATA
from trip_designer.text import fold

CLOSE_KM = 0.5
SAME_DESTINATION_KM = 100
"""Tells one city's National Museum from another's. Measured from the destination's middle, not from the row."""
SMALL_WORDS = {"the", "of", "le", "la", "les", "de", "du", "des", "da", "do", "di", "del"}
ENGLISH = {
    "musee": "museum", "palais": "palace", "chateau": "castle", "jardin": "garden", "jardins": "garden",
    "gardens": "garden", "parc": "park", "tour": "tower", "pont": "bridge", "marche": "market", "plage": "beach",
    "cathedrale": "cathedral", "basilique": "basilica", "eglise": "church", "mosquee": "mosque", "saint": "st",
    "sanctuaire": "shrine", "monastere": "monastery", "mont": "mount", "temple": "",
}  # fmt: skip


class Entry(NamedTuple):
    name: str
    point: Point
    source: str


class Comparison(NamedTuple):
    destination: str
    name: str
    km: float
    outside: Entry


def key(name: str) -> str:
    """The same for `Musée Rodin` and `Rodin Museum`, and for `Tō-ji` and `Toji Temple`."""
    words = fold(re.sub(r"\(.*?\)|\b[dlDL]['’]|-(?=ji|dera|d[oō]\b|j[oō]\b)", "", name)).split()
    return "".join(sorted(ENGLISH.get(word, word) for word in words if word not in SMALL_WORDS))


def outside_entries(folder: Path) -> Iterator[Entry]:
    """The newest source first."""
    with (folder / "coordinates" / "wikidata-japan.csv").open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines):
            yield Entry(row["name"], Point(float(row["lat"]), float(row["lon"])), "Wikidata")
    for wikitext in outside_pages(folder).values():
        for template in mwparserfromhell.parse(wikitext, skip_style_tags=True).filter_templates():
            fields = {str(field.name).strip(): field.value.strip_code().strip() for field in template.params}
            is_sight = not {template.name.strip().lower(), fields.get("type")} & {"eat", "drink", "sleep", "go"}
            if is_sight and all(re.fullmatch(r"-?\d+\.?\d*", fields.get(axis, "")) for axis in ("lat", "long")):
                point = Point(float(fields["lat"]), float(fields["long"]))
                yield from (Entry(fields[name], point, "Wikivoyage") for name in ("name", "alt") if fields.get(name))
    for waypoint in ElementTree.parse(folder / "coordinates" / "wikivoyage-2016.gpx").getroot():
        name = waypoint.findtext("{*}name", "")
        lat, lon = (plain_number(waypoint.get(axis, "")) for axis in ("lat", "lon"))
        if lat and lon and not re.search(r", (?:eat|drink|sleep|go)\)$", name):
            yield Entry(name, Point(lat, lon), "Wikivoyage 2016")


def compare(places: Path, outside: Path) -> tuple[list[Comparison], int]:
    """Each row beside the first outside entry of its name or alias, never the nearest; and the number of rows."""
    by_name = defaultdict(list)
    for rank, entry in enumerate(outside_entries(outside)):
        by_name[key(entry.name)].append((rank, entry))
    comparisons, total = [], 0
    for path in sorted(places.glob("*.csv")):
        rows = list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()[1:]))
        centre = Point(*(median(float(row[axis]) for row in rows) for axis in ("lat", "lon")))
        total += len(rows)
        for row in rows:
            names = filter(None, map(key, [row["name"], *row["aliases"].split("|")]))
            namesakes = (entry for _, entry in sorted(pair for name in names for pair in by_name[name]))
            if entry := next((e for e in namesakes if distance_km(e.point, centre) <= SAME_DESTINATION_KM), None):
                km = distance_km(Point(float(row["lat"]), float(row["lon"])), entry.point)
                comparisons.append(Comparison(path.stem, row["name"], km, entry))
    return comparisons, total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="?", type=Path, default=DATA / "places")
    comparisons, total = compare(parser.parse_args().places, OUTSIDE_DATA)
    for destination, name, km, outside in comparisons:
        if km > CLOSE_KM:
            print(f"{destination}: {name} is {km:.1f} km from {outside.name} {tuple(outside.point)}, {outside.source}")
    close = sum(comparison.km <= CLOSE_KM for comparison in comparisons)
    print(f"{total} rows, {len(comparisons)} matched by name, {close} within 500 m ({close / len(comparisons):.1%})")
    print(f"median distance {median(comparison.km for comparison in comparisons) * 1000:.0f} m")


if __name__ == "__main__":
    main()
