"""Checks the starter catalog's files: their form, and their positions against outside data in ../shared/data.

python -m benchmarks.coordinates [--mark] [rome kyoto ...]
"""

import argparse
import csv
import json
import os
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple
from zlib import crc32

import mwparserfromhell
from defusedxml import ElementTree

from tests.conftest import OUTSIDE_DATA
from tests.support.starter_rules import UNREADABLE, faults
from tests.support.wiki import outside_pages
from trip_designer.exchange.sheets.tables import plain_number
from trip_designer.geo import Point, distance_km
from trip_designer.places.place import Place
from trip_designer.places.starter import Starter, read_starter
from trip_designer.resources import DATA
from trip_designer.text import fold

CLOSE_KM = 0.3
SAME_DESTINATION_KM = {"town": 40, "region": 150}
"""Tells one city's National Museum from another's. Measured from the destination's middle, not from the row."""
NEWEST_FIRST = ("Wikidata", "Wikivoyage", "Wikivoyage 2016")
SMALL_WORDS = {"the", "of", "le", "la", "les", "de", "du", "des", "da", "do", "di", "del"}
ENGLISH = {
    "musee": "museum", "palais": "palace", "chateau": "castle", "jardin": "garden", "jardins": "garden",
    "gardens": "garden", "parc": "park", "tour": "tower", "pont": "bridge", "marche": "market", "plage": "beach",
    "cathedrale": "cathedral", "basilique": "basilica", "eglise": "church", "mosquee": "mosque", "saint": "st",
    "sanctuaire": "shrine", "monastere": "monastery", "mont": "mount", "temple": "",
    "schloss": "palace", "palast": "palace", "burg": "castle", "kirche": "church", "kathedrale": "cathedral",
    "basilika": "basilica", "garten": "garden", "turm": "tower", "brucke": "bridge", "markt": "market", "tempel": "",
    "moschee": "mosque", "kloster": "monastery", "strand": "beach", "schrein": "shrine", "museo": "museum",
}  # fmt: skip


class Entry(NamedTuple):
    name: str
    point: Point
    source: str
    is_meal: bool = False


class Comparison(NamedTuple):
    place: Place
    km: float
    outside: Entry


def key(name: str) -> str:
    """The same for `Musée Rodin` and `Rodin Museum`, and for `Tō-ji` and `Toji Temple`."""
    words = fold(re.sub(r"\(.*?\)|\b[dlDL]['’]|-(?=ji|dera|d[oō]\b|j[oō]\b)", "", name)).split()
    return "".join(sorted(ENGLISH.get(word, word) for word in words if word not in SMALL_WORDS))


def outside_entries(folder: Path) -> Iterator[Entry]:
    with (folder / "coordinates" / "wikidata-japan.csv").open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines):
            yield Entry(row["name"], Point(float(row["lat"]), float(row["lon"])), "Wikidata")
    for wikitext in outside_pages(folder).values():
        for template in mwparserfromhell.parse(wikitext, skip_style_tags=True).filter_templates():
            fields = {str(field.name).strip(): field.value.strip_code().strip() for field in template.params}
            types = {template.name.strip().lower(), fields.get("type")}
            placed = all(re.fullmatch(r"-?\d+\.?\d*", fields.get(axis, "")) for axis in ("lat", "long"))
            if placed and not types & {"sleep", "go"}:
                point = Point(float(fields["lat"]), float(fields["long"]))
                for name in filter(None, map(fields.get, ("name", "alt"))):
                    yield Entry(name, point, "Wikivoyage", bool(types & {"eat", "drink"}))
    for path in sorted((folder / "coordinates").glob("*.gpx")):
        for waypoint in ElementTree.parse(path).getroot():
            name = waypoint.findtext("{*}name", "")
            lat, lon = (plain_number(waypoint.get(axis, "")) for axis in ("lat", "lon"))
            if lat and lon and not re.search(r", (?:sleep|go)\)$", name):
                yield Entry(name, Point(lat, lon), "Wikivoyage 2016", bool(re.search(r", (?:eat|drink)\)$", name)))


def outside_by_name(folder: Path) -> dict[str, list[Entry]]:
    """Kept in the temporary folder, because reading the sources takes many seconds."""
    kept = Path(tempfile.gettempdir()) / f"trip-designer-coordinates-{crc32(Path(__file__).read_bytes())}.json"
    if not kept.exists():
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps([(key(entry.name), *entry) for entry in outside_entries(folder)]))
        draft.replace(kept)
    by_name = defaultdict(list)
    for name_key, name, point, *rest in json.loads(kept.read_text()):
        by_name[name_key].append(Entry(name, Point(*point), *rest))
    return by_name


def compare(starter: Starter, by_name: dict[str, list[Entry]]) -> Iterator[Comparison]:
    """Each row beside the newest outside entry of its name or alias, never the nearest."""
    reach = SAME_DESTINATION_KM[starter.location.kind]
    for place in starter.places:
        namesakes = [
            Comparison(place, distance_km(place.point, entry.point), entry)
            for name in filter(None, map(key, (place.name, *place.aliases)))
            for entry in by_name.get(name, ())
            if distance_km(entry.point, starter.centre) <= max(reach, distance_km(place.point, starter.centre) + 10)
            and (not entry.is_meal or place.kind == "eat" or "meal" in place.tags)
        ]
        if namesakes and place.kind != "sleep":  # An area to stay in has no one position.
            yield min(namesakes, key=lambda comparison: NEWEST_FIRST.index(comparison.outside.source))


def mark(starter: Starter, comparisons: list[Comparison]) -> None:
    """Rewrites the last column, `checked`."""
    sources = {place.id: outside.source for place, km, outside in comparisons if km <= CLOSE_KM}
    lines = starter.path.read_text(encoding="utf-8").strip().splitlines()
    first = len(lines) - len(starter.places)
    for number, place in enumerate(starter.places, first):
        lines[number] = f"{lines[number].rpartition(',')[0]},{sources.get(place.id, '')}"
    starter.path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="files of data/places; all of them if none is named")
    parser.add_argument("--mark", action="store_true", help="fill in the `checked` column")
    arguments = parser.parse_args()
    paths = [DATA / "places" / f"{Path(name).stem}.csv" for name in arguments.names]
    by_name, distances, rows = outside_by_name(OUTSIDE_DATA), [], 0
    for starter in map(read_starter, paths or sorted((DATA / "places").glob("*.csv"))):
        for fault in faults(starter):
            print(f"{starter.path.stem}: {fault}")
        try:
            comparisons = list(compare(starter, by_name))
        except UNREADABLE:
            continue
        for place, km, outside in comparisons:
            if km > CLOSE_KM:
                where = f"{outside.point.lat:.4f},{outside.point.lon:.4f}"
                print(f"{starter.path.stem}: {place.name} is {km:.1f} km from {outside.name} at {where}")
        if arguments.mark:
            mark(starter, comparisons)
        rows += len(starter.places)
        distances += [comparison.km for comparison in comparisons]
    print(f"{rows} rows, {len(distances)} matched by name")
    if distances:
        close = sum(km <= CLOSE_KM for km in distances)
        print(f"{close} within 300 m ({close / len(distances):.1%}); median {median(distances) * 1000:.0f} m")


if __name__ == "__main__":
    main()
