"""Telling a journey or a stay from the words of an event or a row."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import cast

from trip_designer.exchange.items import Item, ItemKind
from trip_designer.exchange.words import words
from trip_designer.text import fold
from trip_designer.trip.segment import Mode

CONFIRMATION = re.compile(
    r"(?i:\b(?:(?:booking|confirmation|reservation)(?: (?:reference|ref\.?|number|no\.?|code|id))?|pnr|record locator"
    r"|(?:order|ticket|voucher|res|conf)\.? ?(?:number|no\.?|code|id|(?=#))|ref(?:erence|\.)?|conf\.?"
    r"|buchungs(?:code|nummer)|auftragsnummer)(?: ?[:#][ #]{0,3}| ))"
    r"(?P<code>(?=[A-Z-]*\d|[A-Z]{6}\b)[A-Z0-9][A-Z0-9-]{4,24})\b"
)

_FLIGHT_NUMBER = re.compile(r"\b(?![QH][1-4] 20\d\d)(?:[A-Z]{2}|[A-Z]\d|\d[A-Z]) ?\d{1,4}\b")
_SERVICE_NUMBER = re.compile(r"^(?:[A-Z]{2,3}|[A-Z]\d|\d[A-Z]) ?\d{1,5}\b")
_OPENS_AS_A_FLIGHT = re.compile(r"(?:[A-Z]{2} ?|\d[A-Z] ?|[A-Z]\d )(?!20[2-4]\d)\d{2,4}\W+[A-Z]")
_TRAIN_NUMBER = re.compile(r"(?:ICE?|EC|RE|RB|RJX?|NJ|EN|AVE|TER) ?\d{1,5}\b")
_TWO_AIRPORTS = re.compile(r"\([A-Z]{3}\).+\([A-Z]{3}\)$")
ARROW = r" ?(?:-*>|=>|[→➞➔➜⇒✈]\ufe0f?) ?"
_CODES = re.compile(rf"\b([A-Z]{{3}})\)?(?:{ARROW}| ?[-–/] ?| to )([A-Z]{{3}})\b")
_ROUTES = [
    re.compile(r"\b(?:from|von) (?P<origin>.+?) (?:to|nach) (?P<destination>.+)", re.IGNORECASE),
    re.compile(r"\bto (?P<destination>.+?) from (?P<origin>.+)", re.IGNORECASE),
    re.compile(rf"(?P<origin>[^:]*?)(?:{ARROW}|(?:^| )(?:to|nach) )(?P<destination>.+)", re.IGNORECASE),
    re.compile(r"(?P<origin>[^:]*?) [-–] (?P<destination>.+)"),
]
_BEFORE_A_VEHICLE = re.compile(r"(?i)\W*(?:(?:your|my|night|overnight|return) )?")
_AFTER_A_VEHICLE = r"(?: (?:trip|ride|journey|ticket)\b)?(?: (?-i:[A-Z\d]{1,3} ?)?\d{1,5}\b)?\W*"
_ASIDE = re.compile(r" ?\((?![A-Z]{3}\))[^()]*\)$| (?:on|via|[-–]) .*")
_PREAMBLE = re.compile(r"^\W+|.* [-–] |^(?i:(?:your |my )?(?:trip|journey))$")
_STAY_PREFIX = re.compile(
    r"^(?:stay(?:ing)? at |(?:hotel(?: reservation| booking)?|accommodation|lodging): ?)", re.IGNORECASE
)
_EVENT_AT_A_VENUE = re.compile(r"^(?!stay|night|sleep|check)\w.* (?:at|@) ", re.IGNORECASE)
_HOTEL_NAME = re.compile(r"(?:H[oô]tel|Hostel) [A-Z]")
_SHORTEST_STAY = timedelta(hours=10)


def mode_named(text: str) -> Mode | None:
    """The mode that the text names first."""
    named = words("vehicles").search(text)
    return cast("Mode", named.lastgroup) if named else "flight" if "✈" in text else None


def list_headed(heading: str) -> ItemKind | None:
    """What stands under a heading such as `Ideas if it rains`."""
    named = words("lists").fullmatch(fold(heading[:60]))
    return cast("ItemKind", named.lastgroup) if named else None


def confirmation_in(text: str | None) -> str | None:
    return found["code"] if text and (found := CONFIRMATION.search(text)) else None


def recognised(item: Item, small_print: str = "") -> Item:
    """The item as a transport or a hotel, where its name leaves little doubt. `small_print` may name a carrier."""
    if words("hire_car").search(item.name) and _lasts_overnight(item):
        return replace(item, kind="transport", mode="car", origin=item.location, all_day=False)
    if _names_a_stay(item.name) and _lasts_overnight(item):
        return replace(item, kind="hotel", name=_STAY_PREFIX.sub("", item.name) or item.name, all_day=False)
    origin, destination = route_in(item.name)
    mode = _mode_of(item.name, origin, destination, small_print)
    if mode is None or item.all_day:
        return item
    origin = origin or (item.location if item.location != destination else None)
    return replace(item, kind="transport", mode=mode, origin=origin, destination=destination)


def route_in(name: str) -> tuple[str | None, str | None]:
    """Where a journey of this name starts and ends."""
    if codes := _CODES.search(name):
        return codes[1], codes[2]
    bare = _without_vehicle(name.rpartition(": ")[2].removeprefix("✈"))
    if bare.lower() == "home":
        return None, "home"
    if route := next(filter(None, (pattern.search(bare) for pattern in _ROUTES)), None):
        origin = _FLIGHT_NUMBER.sub("", _SERVICE_NUMBER.sub("", _PREAMBLE.sub("", route["origin"]))).strip(" ,")
        return origin or None, _ASIDE.sub("", re.split(ARROW, route["destination"])[-1]).strip(" ,") or None
    return None, None


def _without_vehicle(name: str) -> str:
    """`Night train 421 to Vienna` is `to Vienna`."""
    rest = _BEFORE_A_VEHICLE.sub("", name, count=1)
    return rest[found.end() :] if (found := words("vehicles", _AFTER_A_VEHICLE).match(rest)) else name


def _mode_of(name: str, origin: str | None, destination: str | None, small_print: str) -> Mode | None:
    """A mode's word is not enough: a wine flight, a train museum and a bus tour go nowhere."""
    named, is_coded = mode_named(name), bool(_CODES.search(name))
    if words("about_a_journey").search(name):
        return None
    if named == "flight" and _FLIGHT_NUMBER.search(name):
        return named
    if destination is None or words("round_trip").search(name):
        return None
    has_a_direction = is_coded or re.search(rf"{ARROW}|\b(?:to|nach)\b", name, re.IGNORECASE)
    if named and (_without_vehicle(name) != name or (origin and has_a_direction)):
        return named
    if origin is None:
        return None
    carrier = has_a_direction and words("carriers").search(f"{name} {small_print}")
    return cast("Mode", carrier.lastgroup) if carrier else _mode_by_its_codes(name)


def _mode_by_its_codes(name: str) -> Mode | None:
    """Three capitals may be anything, as in `CEO - CFO sync`, so they need a flight number or to end the name."""
    if _TRAIN_NUMBER.match(name):
        return "train"
    codes = _CODES.search(name)
    is_a_route = _TWO_AIRPORTS.search(name) or (codes and not re.match(r" [a-z]", name[codes.end() :]))
    return "flight" if is_a_route or _OPENS_AS_A_FLIGHT.match(name) else None


def _names_a_stay(name: str) -> bool:
    is_lodging = words("lodging").search(name) or re.search(r"(?i)\bcheck-?in\b", name)
    return bool(_STAY_PREFIX.match(name) or (is_lodging and not _EVENT_AT_A_VENUE.match(name)))


def _lasts_overnight(item: Item) -> bool:
    start, end = item.start, item.end
    if isinstance(start, datetime) and isinstance(end, datetime):
        return end.date() > start.date() and end.replace(tzinfo=None) - start.replace(tzinfo=None) >= _SHORTEST_STAY
    if start is None or end is None:
        return False
    days = day_of(end) - day_of(start)
    is_surely_a_stay = bool(_STAY_PREFIX.match(item.name) or _HOTEL_NAME.match(item.name))
    return days > timedelta(1) or (days == timedelta(1) and (not item.all_day or is_surely_a_stay))


def day_of(when: date) -> date:
    return when.date() if isinstance(when, datetime) else when
