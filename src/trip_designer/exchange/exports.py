"""The formats that a trip can be taken away in."""

import re
from collections.abc import Callable
from typing import NamedTuple

from trip_designer.errors import UserError
from trip_designer.exchange.calendars.writing import write_calendar
from trip_designer.exchange.maps.writing import write_geojson, write_gpx, write_kml
from trip_designer.exchange.notes.writing import write_markdown
from trip_designer.exchange.sheets.writing import write_csv
from trip_designer.exchange.trip_json import write_json
from trip_designer.text import fold, listed
from trip_designer.trip.trip import Trip


class Export(NamedTuple):
    content: bytes
    media_type: str
    filename: str


def export(trip: Trip, format_name: str) -> Export:
    suffix = format_name.lower()
    if suffix not in FORMATS:
        raise UserError("invalid_arguments", f"format: should be {listed(FORMATS, 'or')}.")
    write, media_type = FORMATS[suffix]
    stem = "-".join(re.findall("[a-z0-9]+", fold(trip.title)))[:60] or "trip"
    return Export(write(trip), media_type, f"{stem}.{suffix}")


FORMATS: dict[str, tuple[Callable[[Trip], bytes], str]] = {
    "ics": (write_calendar, "text/calendar"),
    "csv": (write_csv, "text/csv"),
    "json": (write_json, "application/json"),
    "md": (write_markdown, "text/markdown"),
    "geojson": (write_geojson, "application/geo+json"),
    "kml": (write_kml, "application/vnd.google-earth.kml+xml"),
    "gpx": (write_gpx, "application/gpx+xml"),
}
