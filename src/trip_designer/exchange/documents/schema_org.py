"""Bookings in schema.org's terms, as JSON-LD or as a page's microdata."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from decimal import Decimal, InvalidOperation
from typing import Any

from trip_designer.exchange.items import FileContents, Item, ItemError, as_name, as_point, or_skipped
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
_CLOCK_ALONE = re.compile(r"\d\d:\d\d")
_DATE_LENGTH = len("2027-01-10")
_DEEPEST = 12
_UNRESERVED = "Pending, as an event that a page only describes"
_PACKAGE = "@package"
"""Marks the reservations that share one price."""
_MOST_PLACES_TO_LOOK = 200_000
_MOST_PROPERTIES = 5_000


def read_markup(tree: Any, contents: FileContents) -> None:
    from extruct.w3cmicrodata import MicrodataExtractor

    if tree.xpath("count(//*[@itemprop])") > _MOST_PROPERTIES:
        raise too_large(contents.filename, f"has over {_MOST_PROPERTIES:,} marked-up facts")
    documents = []
    for script in tree.iter("script"):
        if "ld+json" in script.get("type", "").lower():
            with or_skipped(contents.skipped, "Booking markup", script.sourceline):
                documents.append(_lenient_json(script.text or ""))
    for element in tree.xpath("//*[@itemref]"):
        del element.attrib["itemref"]  # References can multiply without bound, and bookings do not use them.
    with suppress(RecursionError, ValueError):
        documents.append(MicrodataExtractor().extract_items(tree, None))
    read_reservations(documents, contents)


def read_reservations(document: object, contents: FileContents) -> None:
    """Each passenger has a reservation on each leg, and airlines repeat a passenger's price on every leg."""
    items: dict[object, Item] = {}
    priced, linked = set(), _Links(document)
    for node in _reservations(linked.resolved(document)):
        things = node.get("reservationFor")
        for thing in things if isinstance(things, list) and things else [things]:
            with or_skipped(contents.skipped, _text(thing, "name") or _type(node), None):
                item = _item(node, _node(thing))
                payer = _text(node, "underName") or _text(node.get("reservedTicket"), "ticketNumber")
                total = node.get(_PACKAGE) or (item.confirmation, item.cost, payer)
                is_shared = node.get(_PACKAGE) or (item.kind == "transport" and item.confirmation)
                item = replace(item, cost=None) if is_shared and total in priced else item
                if _price(node)[0]:
                    priced.add(total)
                key = item.kind, item.name, item.start, item.confirmation, item.cancelled
                items[key] = _with_both_prices(items[key], item) if key in items and payer else item
                contents.check_count(len(items))
    contents.items += items.values()


def _with_both_prices(one: Item, other: Item) -> Item:
    with suppress(InvalidOperation):
        if one.currency == other.currency:
            return replace(one, cost=f"{Decimal(one.cost or '') + Decimal(other.cost or ''):.4f}")
    return one if one.cost else other


class _Links:
    """JSON-LD may describe a thing once, and elsewhere give only its `@id`."""

    def __init__(self, document: object) -> None:
        self._nodes: dict[str, Node] = {}
        self._left = _MOST_PLACES_TO_LOOK
        self._gather(document, 0)

    def _gather(self, value: object, depth: int) -> None:
        if isinstance(value, dict) and isinstance(name := value.get("@id"), str) and len(value) > 1:
            self._nodes[name] = self._nodes.get(name, {}) | value
        if isinstance(value, dict | list) and depth < _DEEPEST:
            for child in value.values() if isinstance(value, dict) else value:
                self._gather(child, depth + 1)

    def resolved(self, value: object, depth: int = 0) -> object:
        self._left -= 1
        if not self._nodes or depth > _DEEPEST or self._left < 0:
            return value
        if isinstance(value, list):
            return [self.resolved(child, depth + 1) for child in value]
        if isinstance(value, dict):
            whole = self._nodes.get(name, {}) | value if isinstance(name := value.get("@id"), str) else value
            return {key: self.resolved(child, depth + 1) for key, child in whole.items()}
        return value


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
    kind = _type(node := _node(value)) if isinstance(value, dict) else ""
    if kind.endswith("Reservation"):
        yield node
    elif kind == "ReservationPackage" and depth < _DEEPEST:
        yield from _packaged(node, list(_reservations(node.get("subReservation"), depth + 1)))
    elif kind.endswith("Event") and "startDate" in node:
        yield {"@type": "EventReservation", "reservationFor": node, "reservationStatus": _UNRESERVED}
    elif isinstance(value, dict | list) and depth < _DEEPEST:
        children = value.values() if isinstance(value, dict) else value
        found = [booking for child in children for booking in _reservations(child, depth + 1)]
        # In a graph, an event or a package's part stands by itself as well as where it is linked.
        reserved = {_text(booking.get("reservationFor"), "@id") for booking in found if not _is_a_bare_event(booking)}
        packaged = {_text(booking, "@id") for booking in found if _PACKAGE in booking}
        for booking in found:
            is_linked = _is_a_bare_event(booking) and _text(booking["reservationFor"], "@id") in reserved - {None}
            if not (is_linked or (_PACKAGE not in booking and _text(booking, "@id") in packaged - {None})):
                yield booking


def _is_a_bare_event(booking: Node) -> bool:
    return booking.get("reservationStatus") is _UNRESERVED


def _packaged(package: Node, parts: list[Node]) -> Iterator[Node]:
    """What a package says holds for its parts. Its price stands in place of theirs."""
    shared = {name: package[name] for name in ("reservationNumber", "reservationStatus") if name in package}
    amount, currency = _price(package)
    price = {"totalPrice": amount, "priceCurrency": currency} if amount else {}
    return (shared | part | price | {_PACKAGE: amount and id(package)} for part in parts)


def _item(booking: Node, thing: Node) -> Item:
    kind = _type(booking)
    if kind in _JOURNEYS:
        item = _journey(thing, *_JOURNEYS[kind])
    elif kind in _RIDES:
        item = _ride(booking, thing, _RIDES[kind])
    else:
        item = _stay(booking, thing) if kind == "LodgingReservation" else _outing(booking, thing)
    status = (_text(booking, "reservationStatus") or "").lower()
    cancelled = "cancel" in f"{status} {_text(thing, 'eventStatus')}".lower()
    number = _text(booking, "reservationNumber", "reservationId")
    if item.start is None and not cancelled:
        raise ItemError("The booking gives no date.")
    cost, currency = _price(booking) if _price(booking)[0] else _price(_node(booking.get("reservedTicket")))
    return replace(
        item,
        uid=number and f"{kind} {number} {(item.destination and (item.origin, item.destination)) or item.name}",
        cancelled=cancelled,
        status="planned" if "pending" in status or "hold" in status else "booked",
        confirmation=number,
        kind_stated=True,
        cost=cost,
        currency=currency,
    )


def _price(thing: Node) -> tuple[str | None, str | None]:
    priced = _node(thing["totalPrice"]) if isinstance(thing.get("totalPrice"), dict) else thing
    amount = _text(priced, "totalPrice", "price")
    # In schema.org a point is always a decimal point, so 120.000 must not pass for thousands.
    amount = f"{amount}0" if amount and re.fullmatch(r"\d+\.\d{3}", amount) else amount
    return amount, _text(priced, "priceCurrency") or _text(thing, "priceCurrency")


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
        start=_hotel_time(booking, "checkin"),
        end=_hotel_time(booking, "checkout"),
        location=_address(hotel, named=False),
        point=_point(hotel),
    )


def _hotel_time(booking: Node, end: str) -> date | None:
    """The time may be given apart from its date, and midnight stands for no time at all."""
    day, clock = _text(booking, f"{end}Date"), _text(booking, f"{end}Time")
    if day and clock and _CLOCK_ALONE.match(clock):
        booking = {f"{end}Time": f"{day[:_DATE_LENGTH]}T{clock}"}
    when = _when(booking, f"{end}Time", f"{end}Date")
    return when.date() if isinstance(when, datetime) and when.time() == time() else when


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
    return (_text(node, "@type") or "").rpartition("/")[2].removeprefix("schema:")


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
        if len(text) <= _DATE_LENGTH:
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
