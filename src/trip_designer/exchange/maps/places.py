"""Reads a user's own places from CSV, Excel, GeoJSON, KML, KMZ or GPX."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from trip_designer.exchange.maps.features import geojson_rows, xml_rows
from trip_designer.exchange.maps.rows import BadRowError, place_of
from trip_designer.exchange.sheets.columns import synonyms
from trip_designer.exchange.sheets.tables import Row, Skipped, read_table
from trip_designer.exchange.unpacking import check_size, is_archive, is_old_office_file, text_in, unreadable, unzip
from trip_designer.places.place import Place


@dataclass(frozen=True)
class PlaceFile:
    places: list[Place]
    skipped: list[Skipped]
    warnings: list[str]
    """Details that could not be read, of places that were kept."""


def read_places(data: bytes, filename: str, today: date) -> PlaceFile:
    """A place's id comes from its name and position, so a second import replaces it instead of adding a twin."""
    check_size(data, filename)
    rows = list(_rows(data, filename))
    found = PlaceFile([], [row for row in rows if isinstance(row, Skipped)], [])
    first_lines: dict[str, int] = {}
    for row in (row for row in rows if isinstance(row, Row)):
        try:
            place, notes = place_of(row, filename, today)
        except BadRowError as error:
            found.skipped.append(Skipped(row.line, str(error)))
            continue
        if place.id in first_lines:
            found.skipped.append(Skipped(row.line, f"It repeats line {first_lines[place.id]}."))
            continue
        first_lines[place.id] = row.line
        found.places.append(place)
        found.warnings.extend(f"Line {row.line}: {note}" for note in notes)
    found.skipped.sort()
    return found


def _rows(data: bytes, filename: str) -> Iterator[Row | Skipped]:
    if is_archive(data):
        maps = [content for name, content in unzip(data, filename).items() if name.lower().endswith(".kml")]
        return xml_rows(text_in(maps[0], filename), filename) if maps else _table_rows(data, filename)
    if is_old_office_file(data):
        return _table_rows(data, filename)
    text = text_in(data, filename)
    opening = "".join(text[:1_000].split())
    if opening.startswith("<"):
        return xml_rows(text, filename)
    if opening.startswith(("{", "[{")) or filename.lower().endswith("json"):
        return geojson_rows(text, filename)
    return _table_rows(data, filename)


def _table_rows(data: bytes, filename: str) -> Iterator[Row | Skipped]:
    table = read_table(data, filename, synonyms("places"), required=["name"])
    if not ({"lat", "lon"} <= table.headings.keys() or table.headings.keys() & {"coordinates", "url"}):
        raise unreadable(filename, 'it has no coordinates. Add columns headed "lat" and "lon".')
    yield from table.rows
    yield from table.skipped
