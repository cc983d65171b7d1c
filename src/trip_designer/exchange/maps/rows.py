"""Makes a place of one row of a user's file."""

import hashlib
import re
from collections.abc import Callable
from datetime import date
from typing import Any

from trip_designer.exchange.sheets.tables import Row, is_a_sum, plain_number
from trip_designer.geo import Point
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.calendars import WEEKDAYS
from trip_designer.phrases.hours import OpeningHours
from trip_designer.phrases.hours_text import read_hours
from trip_designer.phrases.quantities import read_minutes
from trip_designer.places.categories import CATEGORIES, guess_category
from trip_designer.places.entry_price import cost_level
from trip_designer.places.place import OWN_FILE, Place
from trip_designer.text import fold
from trip_designer.trip.money import Money

_LONGEST_NAME, _LONGEST_DESCRIPTION, _LONGEST_DETAIL = 200, 1_000, 500
_CHOSEN_RENOWN = 0.6
"""A place that the traveller troubled to list should outrank a guide's obscure ones."""
_KINDS = {"restaurant": "eat", "hotel": "sleep"}
_CATEGORY_WORDS = {"eat": "restaurant", "food": "restaurant", "sleep": "hotel", "accommodation": "hotel"}
_LEVELS = {level: level for level in ("free", "low", "medium", "high")} | {"$": "low", "$$": "medium", "$$$": "high"}
_DEGREES = re.compile(r"([\d.,]+) ?[°º]? ?(?:([\d.,]+) ?['′’] ?(?:([\d.,]+) ?(?:[\"″”]|''))?)?")
_WKT_POINT = re.compile(r"POINT ?Z? ?\( ?(\S+) ([^\s)]+)[^)]*\)", re.IGNORECASE)
_MAP_LINK = re.compile(r"!3d(-?[\d.]+)!4d(-?[\d.]+)|[?&](?:q|query|ll)=(-?[\d.]+)(?:,|%2C)(-?[\d.]+)")


class BadRowError(ValueError):
    """The row cannot be a place; the message says why."""


def place_of(row: Row, filename: str, today: date) -> tuple[Place, list[str]]:
    """The place, and a note for each detail that could not be read and so stays unknown."""
    name = " ".join(row["name"].split())
    if not name or len(name) > _LONGEST_NAME:
        raise BadRowError(f"Its name is over {_LONGEST_NAME} characters." if name else "It has no name.")
    if is_a_sum(name):
        raise BadRowError("It is a row of totals.")
    point = _point(row)
    description = " ".join(row["description"].split())[:_LONGEST_DESCRIPTION]
    category = _category(row["category"][:_LONGEST_NAME], name, description)
    details, notes = _details(row)
    identity = f"{fold(name) or name}|{point.lat:.4f}|{point.lon:.4f}"
    place = Place.model_validate(
        {
            "id": f"import:{hashlib.sha256(identity.encode()).hexdigest()[:20]}",
            "name": name,
            "aliases": [alias.strip() for alias in row["aliases"][:_LONGEST_DETAIL].split("|") if alias.strip()],
            "kind": _KINDS.get(category, "see"),
            "category": category,
            "description": description,
            "renown": _CHOSEN_RENOWN,
            "source": f"{OWN_FILE} {filename}",
            "licence": "Your own",
            "as_of": today,
            **point._asdict(),
            **details,
        }
    )
    return place, notes


def point_in(row: Row) -> Point | None:
    try:
        return _point(row)
    except BadRowError:
        return None


def _point(row: Row) -> Point:
    lat, lon = (row["lat"], row["lon"]) if row["lat"] or row["lon"] else _pair(row)
    point = Point(_degrees(lat, "latitude", "NS", 90), _degrees(lon, "longitude", "EW", 180))
    if point == (0, 0):
        raise BadRowError("Its coordinates are 0, 0, which usually means that they are missing.")
    return point


def _pair(row: Row) -> tuple[str, str]:
    text = " ".join(row["coordinates"][:_LONGEST_DETAIL].split())
    if wkt := _WKT_POINT.fullmatch(text):
        return wkt[2], wkt[1]
    if link := _MAP_LINK.search(f"{text} {row['url'][:_LONGEST_DETAIL]}"):
        return link[1] or link[3], link[2] or link[4]
    for separator in (";", ", ", "(?<=[NS]),? ?", " ", ","):
        if len(parts := re.split(separator, text.strip("()[] "))) == 2:
            return parts[0], parts[1]
    raise BadRowError("It has no coordinates. Give its latitude and longitude, such as 38.7139 and -9.1335.")


def _degrees(cell: str, axis: str, hemispheres: str, limit: int) -> float:
    """`-9.1335`, `9,1335 W` or `9°08'01"W`."""
    if not cell:
        raise BadRowError(f"It has no {axis}.")
    text = cell[:_LONGEST_NAME].upper().strip()
    value = plain_number(text.rstrip("°º "))
    if value is None and (parts := _DEGREES.fullmatch(text.removeprefix("-").strip(f"{hemispheres} "))):
        degrees, minutes, seconds = (plain_number(part) for part in parts.groups("0"))
        if degrees is not None and minutes is not None and seconds is not None and max(minutes, seconds) < 60:
            sign = -1 if hemispheres[1] in text or text.startswith("-") else 1
            value = sign * (degrees + minutes / 60 + seconds / 3600)
    if value is None:
        raise BadRowError(f'Its {axis}, "{cell[:40]}", is not a number of degrees.')
    if abs(value) > limit:
        raise BadRowError(f"Its {axis}, {cell[:40]}, is not between -{limit} and {limit}. Are the two swapped?")
    return round(value, 7)


def _category(given: str, name: str, description: str) -> str:
    word = fold(given)
    if known := next((category for category in CATEGORIES if word in (category, f"{category}s")), None):
        return known
    guessed = _CATEGORY_WORDS.get(word) or guess_category(given)
    return guess_category(name, description) if guessed == "other" else guessed


def _details(row: Row) -> tuple[dict[str, Any], list[str]]:
    details: dict[str, Any] = {}
    notes = []
    for column, (read, example) in _READERS.items():
        if cell := row[column][:_LONGEST_DETAIL]:
            is_bare = column == "price" and not re.search(r"[^\d\s.,]", cell)
            cell = f"{cell} {row['currency'][:9]}".strip() if is_bare else cell
            try:
                details |= read(cell)
            except ValueError:
                notes.append(f'{column} "{cell[:40]}" was left unknown. Write it like "{example}".')
    if closed := details.pop("closed", None):
        week = details.get("hours", OpeningHours()).week
        details["hours"] = OpeningHours(week=tuple(() if day in closed else spans for day, spans in enumerate(week)))
    return details, notes


def _level(cell: str) -> dict[str, Any]:
    if (level := _LEVELS.get(cell.casefold())) is None:
        raise ValueError(cell)
    return {"cost_level": level}


def _price(cell: str) -> dict[str, Any]:
    if cell.casefold() in _LEVELS:
        return _level(cell)
    amount = read_amount(cell)
    if not amount.value:
        return {"cost_level": "free"}
    if not amount.currency:
        raise ValueError(cell)
    price = Money.of(amount.value, amount.currency)
    return {"price": f"{price.amount} {price.currency}", "cost_level": cost_level(price)}


def _minutes(cell: str) -> dict[str, Any]:
    number = plain_number(cell)
    minutes = read_minutes(cell) if number is None else number
    if not 0 < minutes <= 24 * 60 or minutes % 1:
        raise ValueError(cell)
    return {"minutes": int(minutes)}


def _renown(cell: str) -> dict[str, Any]:
    renown = plain_number(cell)
    if renown is None or not 0 <= renown <= 1:
        raise ValueError(cell)
    return {"renown": renown}


def _hours(cell: str) -> dict[str, Any]:
    if not (hours := read_hours(cell)):
        raise ValueError(cell)
    return {"hours": hours}


def _closed(cell: str) -> dict[str, Any]:
    """Weekdays, listed or as a range."""
    days: set[int] = set()
    for first, last in re.findall(r"(\w+)(?: ?(?:[-–]|to\b) ?(\w+))?", re.sub(r"\band\b", ",", cell.casefold())):
        start, end = _weekday(first), _weekday(last or first)
        days |= {(start + step) % 7 for step in range((end - start) % 7 + 1)}
    return {"closed": days}


def _weekday(word: str) -> int:
    (day,) = (day for day, name in enumerate(WEEKDAYS) if f"{name}s".startswith(word))
    return day


def _url(cell: str) -> dict[str, Any]:
    if not re.fullmatch(r"(?:https?://|www\.)\S+", cell):
        raise ValueError(cell)
    return {"url": re.sub(r"^www\.", "https://www.", cell)}


_READERS: dict[str, tuple[Callable[[str], dict[str, Any]], str]] = {
    "price": (_price, "12.50 EUR"),
    "cost_level": (_level, "low"),
    "minutes": (_minutes, "90"),
    "renown": (_renown, "0.8"),
    "hours": (_hours, "Tue-Sun 10:00-18:00"),
    "closed": (_closed, "Mon Tue"),
    "url": (_url, "https://example.org"),
}
