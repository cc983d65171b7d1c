"""Bookings in schema.org's terms, as JSON-LD or as a page's microdata."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from trip_designer.exchange.items import Item, ItemError, Reading, as_name, as_point, or_skipped
from trip_designer.exchange.unpacking import too_large
from trip_designer.exchange.zones import zone_named
from trip_designer.geo import Point
from trip_designer.trip.segment import Mode

Node = dict[str, Any]

_JOURNEYS: dict[str, tuple[Mode, str]] = {
    "FlightReservation": ("flight", "Airport"),
    "TrainReservation": ("train", "Station"),
    "BusReservation": ("bus", "BusStop"),
    "BoatReservation": ("ferry", "BoatTerminal"),
}
_RIDES: dict[str, Mode] = {"RentalCarReservation": "car", "TaxiReservation": "taxi"}
_SHORT_OFFSET = re.compile(r"([+-])(\d:\d\d)$")
_DEEPEST = 12
_MOST_TAGS = 100_000
_MOST_PROPERTIES = 5_000


def read_page(page: str, reading: Reading) -> None:
    from extruct.w3cmicrodata import MicrodataExtractor
    from lxml.etree import LxmlError  # type: ignore[import-untyped]
    from lxml.html import HTMLParser, document_fromstring  # type: ignore[import-untyped]

    if page.count("<") > _MOST_TAGS or page.lower().count("itemprop") > _MOST_PROPERTIES:
        raise too_large(reading.filename, f"has over {_MOST_TAGS:,} tags or {_MOST_PROPERTIES:,} marked-up facts")
    try:
        tree = document_fromstring(page.encode(errors="replace"), HTMLParser(encoding="utf-8"))
    except LxmlError:
        return
    for script in tree.iter("script"):
        if "ld+json" in script.get("type", "").lower():
            with or_skipped(reading.skipped, "Booking markup", script.sourceline):
                read_reservations(_lenient_json(script.text or ""), reading)
    for element in tree.xpath("//*[@itemref]"):
        del element.attrib["itemref"]  # References can multiply without bound, and bookings do not use them.
    with suppress(RecursionError, ValueError):
        read_reservations(MicrodataExtractor().extract_items(tree, None), reading)


def read_reservations(document: object, reading: Reading) -> None:
    for node in _reservations(document):
        things = node.get("reservationFor")
        for thing in things if isinstance(things, list) and things else [things]:
            with or_skipped(reading.skipped, _text(thing, "name") or _type(node), None):
                reading.add(_item(node, _node(thing)))


def embedded_reservation(text: str) -> Item | None:
    """The booking that a calendar event carries, if it carries a sound one."""
    with suppress(ItemError, OverflowError):
        for node in _reservations(_lenient_json(text) if text else None):
            return _item(node, _node(node.get("reservationFor")))
    return None


def _lenient_json(text: str) -> object:
    bare = text.strip().removeprefix("<!--").removesuffix("-->").strip().removesuffix(";")
    try:
        return json.loads(re.sub(r",(?=\s{0,200}[}\]])", "", bare), strict=False)
    except (ValueError, RecursionError) as error:
        raise ItemError(f"Its JSON is broken: {str(error)[:100]}.") from None


def _reservations(value: object, depth: int = 0) -> Iterator[Node]:
    if isinstance(value, dict) and (kind := _type(node := _node(value))).endswith("Reservation"):
        yield node
    elif isinstance(value, dict) and kind.endswith("Event") and "startDate" in node:
        yield {"@type": "EventReservation", "reservationFor": node, "reservationStatus": "Pending"}
    elif isinstance(value, dict | list) and depth < _DEEPEST:
        for child in value.values() if isinstance(value, dict) else value:
            yield from _reservations(child, depth + 1)


def _item(booking: Node, thing: Node) -> Item:
    kind = _type(booking)
    if kind in _JOURNEYS:
        item = _journey(thing, *_JOURNEYS[kind])
    elif kind in _RIDES:
        item = _ride(booking, thing, _RIDES[kind])
    else:
        item = _stay(booking, thing) if kind == "LodgingReservation" else _outing(booking, thing)
    status = (_text(booking, "reservationStatus") or "").lower()
    cancelled, number = "cancel" in status, _text(booking, "reservationNumber", "reservationId")
    if item.start is None and not cancelled:
        raise ItemError("The booking gives no date.")
    priced = booking if _text(booking, "totalPrice", "price") else _node(booking.get("reservedTicket"))
    return replace(
        item,
        uid=number and f"{kind} {number} {(item.destination and (item.origin, item.destination)) or item.name}",
        cancelled=cancelled,
        status="planned" if "pending" in status or "hold" in status else "booked",
        confirmation=number,
        cost=_text(priced, "totalPrice", "price") or _text(priced.get("totalPrice"), "price"),
        currency=_text(priced, "priceCurrency") or _text(priced.get("totalPrice"), "priceCurrency"),
    )


def _journey(trip: Node, mode: Mode, stop: str) -> Item:
    ends = [trip.get(f"{end}{stop}") or trip.get(f"{end}Station") for end in ("departure", "arrival")]
    origin, destination = (_text(end, "iataCode", "name") for end in ends)
    number = _text(trip, "flightNumber", "trainNumber", "busNumber") or ""
    airline = _text(_node(trip.get("airline") or trip.get("provider")), "iataCode") or ""
    words = [mode.capitalize(), "" if number.startswith(airline) else airline, number]
    words += [(origin and f"from {origin}") or "", (destination and f"to {destination}") or ""]
    return Item(
        kind="transport",
        mode=mode,
        name=as_name(" ".join(words)) or mode,
        start=_when(trip, "departureTime", "departureDay"),
        end=_when(trip, "arrivalTime"),
        origin=origin,
        destination=destination,
    )


def _ride(booking: Node, vehicle: Node, mode: Mode) -> Item:
    details = filter(None, [_text(vehicle.get("rentalCompany"), "name"), _text(vehicle, "name")])
    return Item(
        kind="transport",
        mode=mode,
        name=as_name(", ".join(["Rental car" if mode == "car" else "Taxi", *details])) or mode,
        start=_when(booking, "pickupTime"),
        end=_when(booking, "dropoffTime"),
        origin=_address(booking.get("pickupLocation")),
        destination=_address(booking.get("dropoffLocation")),
    )


def _stay(booking: Node, hotel: Node) -> Item:
    return Item(
        kind="hotel",
        name=_text(hotel, "name") or "Hotel",
        start=_when(booking, "checkinTime", "checkinDate"),
        end=_when(booking, "checkoutTime", "checkoutDate"),
        location=_address(hotel, named=False),
        point=_point(hotel),
    )


def _outing(booking: Node, thing: Node) -> Item:
    start = _when(booking, "startTime") or _when(thing, "startDate")
    end = _when(booking, "endTime") or _when(thing, "endDate")
    all_day, venue = not isinstance(start, datetime), thing.get("location")
    return Item(
        name=_text(thing, "name") or "Reservation",
        start=start,
        end=date.fromordinal(min(end.toordinal() + 1, date.max.toordinal())) if end and all_day else end,
        all_day=all_day,
        location=_address(venue) if venue else _address(thing, named=False),
        category="food" if _type(booking).startswith("Food") else None,
        point=_point(_node(venue or thing)),
    )


def _node(value: object) -> Node:
    """JSON-LD and microdata in one shape. A bare string is a thing's name."""
    value = value[0] if isinstance(value, list) and value else value
    if not isinstance(value, dict):
        return {"name": value} if isinstance(value, str) else {}
    return {"@type": value.get("type"), **value["properties"]} if isinstance(value.get("properties"), dict) else value


def _type(node: Node) -> str:
    return (_text(node, "@type") or "").rpartition("/")[2]


def _text(thing: object, *names: str) -> str | None:
    """The first of these properties that is filled in."""
    for value in map(_node(thing).get, names):
        value = value[0] if isinstance(value, list) and value else value
        if isinstance(value, dict):
            value = next(filter(None, map(_node(value).get, ("@value", "name", "@id"))), None)
        if isinstance(value, str | int | float) and (text := as_name(html.unescape(str(value)))):
            return text
    return None


def _when(thing: Node, *names: str) -> date | None:
    name = next((name for name in names if _text(thing, name)), "")
    if not (text := _text(thing, name)):
        return None
    try:
        if len(text) <= len("2027-01-10"):
            return date.fromisoformat(text)
        when = datetime.fromisoformat(_SHORT_OFFSET.sub(r"\g<1>0\2", text))
    except ValueError:
        raise ItemError(f'Its {name}, "{text[:40]}", is not an ISO 8601 date such as 2027-01-10T19:30.') from None
    zone = zone_named(_text(thing[name], "timezone") or "")
    return when if zone is None else when.astimezone(zone) if when.tzinfo else when.replace(tzinfo=zone)


def _address(place: object, *, named: bool = True) -> str | None:
    address = _node(_node(place).get("address"))
    fields = ("streetAddress", "addressLocality", "addressCountry")
    parts = [_text(place, "name") if named else None, *(_text(address, field) for field in fields)]
    return as_name(", ".join(filter(None, parts if any(parts[1:]) else [parts[0], _text(address, "name")])))


def _point(place: Node) -> Point | None:
    geo = place.get("geo") or place
    return as_point(_text(geo, "latitude"), _text(geo, "longitude"))
