"""A list of places, as ideas for a trip."""

import re

from trip_designer.exchange.items import FileContents, Item, ItemError, Skip, as_name, as_notes, or_skipped
from trip_designer.exchange.maps.features import geojson_rows, xml_rows
from trip_designer.exchange.maps.rows import point_in
from trip_designer.exchange.sheets.tables import Row

_MAP = re.compile(r'<.*?<?(?:\w+:)?(?:kml|gpx)[\s>]|[{\[].*?"type"\s*:\s*"Feature(?:Collection)?"', re.DOTALL)


def is_a_map(opening: str) -> bool:
    return bool(_MAP.match(opening)) and not re.search(r"(?i)<html|schema\.org", opening)


def read_ideas(text: str, contents: FileContents) -> None:
    read = xml_rows if text.lstrip().startswith("<") else geojson_rows
    for row in read(text, contents.filename):
        if not isinstance(row, Row):
            contents.skipped.append(Skip(name=f"Line {row.line}", line=row.line, reason=row.reason))
            continue
        with or_skipped(contents.skipped, f"Line {row.line}", row.line):
            if not (name := as_name(row["name"])):
                raise ItemError("It has no name.")
            notes = as_notes(row["description"])
            contents.add(Item(line=row.line, kind="idea", name=name, start=None, notes=notes, point=point_in(row)))
