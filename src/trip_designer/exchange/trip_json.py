"""A whole trip as JSON. Files of every version ever written must stay readable."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from babel.numbers import is_currency
from pydantic import ValidationError

from trip_designer.exchange.items import LONGEST_NOTES
from trip_designer.exchange.unpacking import too_large, unreadable
from trip_designer.exchange.zones import iana_zones
from trip_designer.text import printable
from trip_designer.trip import rules
from trip_designer.trip.trip import Trip
from trip_designer.validation import cause_of

FORMAT = "trip-designer"
VERSION = 1

_LARGEST = Decimal(10) ** 15
_MOST_DECIMALS = 60
_SEGMENT_ID = re.compile(r"s[1-9][0-9]{0,8}")
_MOST_SEGMENT_NUMBERS = 10**9


def write_json(trip: Trip) -> bytes:
    """Without the id and the revision, which belong to the database that holds the trip."""
    fields = trip.model_dump(mode="json", exclude={"id", "revision"}, exclude_none=True)
    document = {"format": FORMAT, "version": VERSION, "trip": fields}
    return (json.dumps(document, ensure_ascii=False, indent=1) + "\n").encode()


def read_json(document: dict[str, Any], filename: str) -> Trip:
    """The trip, with no id yet. Anyone may have edited the file, so nothing in it is taken on trust."""
    version, fields = document.get("version"), document.get("trip")
    if not re.fullmatch(r"[1-9]\d{0,8}(?:\.0)?", str(version)) or not isinstance(fields, dict):
        raise unreadable(filename, 'it needs a "version" number and a "trip". Export the trip again.')
    if float(str(version)) > VERSION:
        cause = f"it is version {version} of the format, and this release reads up to {VERSION}. Upgrade Trip Designer."
        raise unreadable(filename, cause)
    if isinstance(segments := fields.get("segments"), list) and len(segments) > rules.MAX_SEGMENTS:
        raise too_large(filename, f"holds over {rules.MAX_SEGMENTS:,} segments")
    try:
        trip = Trip.model_validate(fields | {"id": "", "revision": 0}, extra="forbid")
    except ValidationError as error:
        fault = error.errors()[0]
        where = printable(".".join(map(str, ("trip", *fault["loc"])))[:100])
        raise unreadable(filename, f"{where}: {cause_of(fault)}.") from None
    if problem := next(_faults(trip.model_dump(), "trip", ""), None) or _fault_in_ids(trip):
        raise unreadable(filename, problem)
    rules.check_limits(trip)
    highest = max((int(segment.id[1:]) for segment in trip.segments), default=0)
    return trip.but(last_segment_number=max(trip.last_segment_number, highest)).holding(trip.segments)


def _faults(value: Any, path: str, name: str) -> Iterator[str]:
    if value is not None and not _is_sound(value, name):
        yield f"{path} cannot be {ascii(value if isinstance(value, str) else str(value))[:60]}."
    elif isinstance(value, dict):
        for key, child in value.items():
            if child is not None:
                yield from _faults(child, f"{path}.{key}", key)
    elif name == "segments":
        for index, child in enumerate(value):
            yield from _faults(child, f"{path}.{index}", "")


def _is_sound(value: Any, name: str) -> bool:
    match name, value:
        case "zone" | "timezone", _:
            return value in iana_zones()
        case "currency", _:
            return is_currency(value)
        case "point", (lat, lon):
            return bool(abs(lat) <= 90 and abs(lon) <= 180)
        case "local", _:
            return value.year in rules.YEARS
        case "people", _:
            return bool(value <= rules.MAX_TRAVELERS)
        case "last_segment_number", _:
            return bool(0 <= value < _MOST_SEGMENT_NUMBERS)
        case "week", _:
            return len(value) == 7 and all(0 <= a <= b <= 2 * 1440 for spans in value for a, b in spans or ())
        case _, Decimal():
            return 0 <= value < _LARGEST and abs(int(value.as_tuple().exponent)) <= _MOST_DECIMALS
        case _, str():
            return len(value) <= LONGEST_NOTES and printable(value) == value
    return True


def _fault_in_ids(trip: Trip) -> str | None:
    seen: set[str] = set()
    for segment in trip.segments:
        if segment.id in seen or not _SEGMENT_ID.fullmatch(segment.id):
            return f'each segment needs an id of its own, such as "s1"; "{segment.id[:40]}" will not do.'
        seen.add(segment.id)
    return None
