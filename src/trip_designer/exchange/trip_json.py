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
from trip_designer.trip.trip import COUNTERS, PARTS, Trip
from trip_designer.validation import cause_of

FORMAT = "trip-designer"
VERSION = 2
"""2 added the brief, the route, lists, expenses and payers."""

_LARGEST = Decimal(10) ** 15
_MOST_DECIMALS = 60
_ID_LETTERS = dict(zip(PARTS, "sie", strict=True))
_WHOLE_NUMBERS = {
    "people": range(1, rules.MAX_TRAVELERS + 1),
    "nights": range(rules.MAX_DAYS),
    "days_behind": range(-366 * len(rules.YEARS), 366 * len(rules.YEARS)),
    "one of child_ages": range(18),
    **dict.fromkeys(COUNTERS, range(10**9)),
}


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
    counters = {
        counter: max([getattr(trip, counter), *(int(part.id[1:]) for part in getattr(trip, name))])
        for name, counter in zip(PARTS, COUNTERS, strict=True)
    }
    return trip.but(**counters).with_parts(trip.parts)


def _faults(value: Any, path: str, name: str) -> Iterator[str]:
    if value is not None and not _is_sound(abs(value) if _is_refund(value, path) else value, name):
        yield f"{path} cannot be {ascii(value if isinstance(value, str) else str(value))[:60]}."
    elif isinstance(value, dict):
        for key, child in value.items():
            if child is not None:
                yield from _faults(child, f"{path}.{key}", key)
    elif isinstance(value, tuple) and name not in ("point", "week"):
        for index, child in enumerate(value):
            yield from _faults(child, f"{path}.{index}", f"one of {name}")


def _is_refund(value: Any, path: str) -> bool:
    return isinstance(value, Decimal) and path.startswith("trip.expenses.")


def _is_sound(value: Any, name: str) -> bool:
    match name, value:
        case "zone" | "timezone", _:
            return value in iana_zones()
        case "currency", _:
            return is_currency(value)
        case "point" | "one of turned_down", (lat, lon):
            return bool(abs(lat) <= 90 and abs(lon) <= 180)
        case "local" | "day" | "due", _:
            return value.year in rules.YEARS
        case _, int() if name in _WHOLE_NUMBERS:
            return value in _WHOLE_NUMBERS[name]
        case "week", _:
            return len(value) == 7 and all(0 <= a <= b <= 2 * 1440 for spans in value for a, b in spans or ())
        case _, Decimal():
            return 0 <= value < _LARGEST and abs(int(value.as_tuple().exponent)) <= _MOST_DECIMALS
        case _, str():
            return len(value) <= LONGEST_NOTES and printable(value) == value
    return True


def _fault_in_ids(trip: Trip) -> str | None:
    seen: set[str] = set()
    for name, letter in _ID_LETTERS.items():
        for part in getattr(trip, name):
            if part.id in seen or not re.fullmatch(f"{letter}[1-9][0-9]{{0,8}}", part.id):
                return f'each of the {name} needs an id of its own, such as "{letter}1"; "{part.id[:40]}" will not do.'
            seen.add(part.id)
    return None
