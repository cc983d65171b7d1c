"""The formats that a trip can be taken away in."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from trip_designer.errors import UserError
from trip_designer.exchange.ical_writing import write_calendar
from trip_designer.exchange.sheet_writing import write_csv
from trip_designer.exchange.trip_json import write_json
from trip_designer.text import fold, listed
from trip_designer.trip import wording
from trip_designer.trip.estimate import estimate_line
from trip_designer.trip.overview import sections, towns_by_day
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.views import SegmentView

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)")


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


def _write_markdown(trip: Trip) -> bytes:
    lines = [f"# {_plain(trip.title)}", "", _plain(f"{wording.trip_line(trip)}. {wording.spending(trip)}")]
    lines += ["", _plain(estimate_line(trip))]
    towns = towns_by_day(trip)
    for day, segments in trip.by_day().items():
        entries = [line for segment in segments for line in _entry(trip, segment)]
        heading = wording.trip_day(trip, day) + (f": {_plain(towns[day])}" if day in towns else "")
        lines += ["", f"## {heading}", "", *(entries or ["Nothing planned."])]
    for title, entries in sections(trip).items():
        lines += ["", f"## {title}", "", *(f"- {_plain(entry)}" for entry in entries)]
    return "\n".join([*lines, ""]).encode()


def _entry(trip: Trip, segment: Segment) -> Iterator[str]:
    booked = "booked" if segment.status == "booked" else ""
    facts = [wording.times(segment), wording.cost(trip, segment), _plain(wording.payers(segment)), booked]
    yield f"- **{_plain(segment.name)}**: {', '.join(filter(None, facts))}"
    details = {
        "From": segment.origin,
        "To": segment.destination,
        "Where": segment.location,
        "Confirmation": segment.confirmation,
        "Notes": segment.notes,
    }
    yield from (f"  - {label}: {_plain(text)}" for label, text in details.items() if text)


def _plain(text: str) -> str:
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", " ".join(text.split()))


def _write_geojson(trip: Trip) -> bytes:
    features = [
        {
            "type": "Feature",
            "id": segment.id,
            "geometry": _geometry(segment),
            "properties": SegmentView.of(trip, segment).model_dump(mode="json", exclude_none=True),
        }
        for segment in trip.segments
    ]
    collection = {"type": "FeatureCollection", "name": trip.title, "features": features}
    return (json.dumps(collection, ensure_ascii=False) + "\n").encode()


def _geometry(segment: Segment) -> dict[str, Any] | None:
    """A journey is a line between its towns. A place that is not known has no geometry."""
    if segment.area and segment.arrival_area and segment.area != segment.arrival_area:
        ends = (segment.area.point, segment.arrival_area.point)
        return {"type": "LineString", "coordinates": [[end.lon, end.lat] for end in ends]}
    return {"type": "Point", "coordinates": [segment.point.lon, segment.point.lat]} if segment.point else None


FORMATS: dict[str, tuple[Callable[[Trip], bytes], str]] = {
    "ics": (write_calendar, "text/calendar"),
    "csv": (write_csv, "text/csv"),
    "json": (write_json, "application/json"),
    "md": (_write_markdown, "text/markdown"),
    "geojson": (_write_geojson, "application/geo+json"),
}
