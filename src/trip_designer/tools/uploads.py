"""What an uploaded file or a pasted text adds to a trip, or the new trip that it makes."""

import codecs
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache

from trip_designer import resources
from trip_designer.decoding import UNICODE
from trip_designer.errors import UserError
from trip_designer.exchange.confirmations.extraction import Booking, Bookings
from trip_designer.exchange.items import SEGMENT_KINDS, FileContents, Item, ItemError, as_name, or_skipped
from trip_designer.exchange.placing import new_trip
from trip_designer.exchange.placing.filling import filled
from trip_designer.exchange.placing.merging import ALREADY_THERE, Merge, told_apart
from trip_designer.exchange.placing.segments import Placer
from trip_designer.exchange.placing.towns import Towns
from trip_designer.exchange.placing.versions import with_earlier_versions
from trip_designer.exchange.reading import read_file
from trip_designer.exchange.sheets.dates import UNDATED_TRIP_STARTS_IN
from trip_designer.exchange.surroundings import DateOrder, Surroundings
from trip_designer.geo import Point, distance_km
from trip_designer.models.base import ModelUnavailableError
from trip_designer.places.gazetteer import well_known
from trip_designer.places.rates import dated_rate
from trip_designer.tools.import_report import report
from trip_designer.tools.locating import area_of, destination_said, own_area
from trip_designer.tools.tool import Context, Outcome
from trip_designer.trip import edits
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.trip import Trip

Extract = Callable[[str], Sequence[Booking]]

_PASTED = "The pasted text"
_ENOUGH_DRAFTS = 300
_INNER_CITY_KM = 5
_DAYS_OF_AN_UNDATED_TRIP = 3
_MOST_SHOWN_TO_A_MODEL = 12_000
"""In characters. A confirmation says what was booked first, and its small print after."""


@dataclass(frozen=True)
class Upload:
    data: bytes
    filename: str
    date_order: DateOrder | None = None
    destination: str | None = None
    """Where a new trip goes."""
    encoding: str | None = None
    """For text whose encoding was not found rightly."""

    @classmethod
    def pasted(cls, text: str, date_order: DateOrder | None = None) -> "Upload":
        return cls(text.encode(errors="replace"), _PASTED, date_order, encoding="utf-8")


def extractor(context: Context) -> Extract | None:
    """Asks the language model, if one is set. A model that fails leaves the text to the reader of layouts."""
    if (model := context.kit.model) is None:
        return None

    @cache
    def extract(text: str) -> Sequence[Booking]:
        with suppress(ModelUnavailableError):
            answer = model.fill(resources.prompt("extraction"), text[:_MOST_SHOWN_TO_A_MODEL], Bookings, context.usage)
            return answer.bookings if answer else []
        return []

    return extract


def imported(upload: Upload, context: Context, extract: Extract | None) -> Outcome:
    trip = context.open_trip
    contents = FileContents(as_name(upload.filename) or "The file", _codec(upload.encoding))
    found = read_file(upload.data, contents, surroundings(context, extract, upload.date_order))
    if isinstance(found, Trip):
        whole = _copied_in(found, contents, context) if trip else found.but(id=secrets.token_hex(6))
        return report(trip, whole, contents, {})
    contents.items = told_apart(contents.items)
    if upload.encoding or contents.encoding in UNICODE:
        contents.encoding = None
    if trip is None:
        return _as_a_new_trip(contents, upload.destination, context)
    contents.items = with_earlier_versions(contents.items, trip.parts, context.kit.trips.lately_removed(trip))
    after, origins = filled(trip, contents, _placer_for(trip, context))
    return report(trip, after, contents, origins)


def surroundings(context: Context, extract: Extract | None = None, order: DateOrder | None = None) -> Surroundings:
    trip = context.open_trip
    towns = _towns(trip or new_trip.blank(FileContents(""), ""), context)
    if trip is None:
        return Surroundings(context.today, towns, order=order, extract=extract)
    return Surroundings(context.today, towns, trip.span, trip.segments, order, extract, trip.timezone, trip.area)


def _codec(name: str | None) -> str | None:
    try:
        return codecs.lookup(name).name if name and "a".encode(name) else None
    except (LookupError, ValueError):
        raise UserError("invalid_arguments", "encoding: should be a name such as utf-8 or windows-1250.") from None


def _copied_in(source: Trip, contents: FileContents, context: Context) -> Trip:
    merge, there = Merge(context.trip), {part.source_id for part in context.trip.parts} - {None}
    for part in edits.carried_over(source, context.trip, dated_rate).parts:
        with or_skipped(contents.skipped, part.name, None):
            if part.source_id in there:
                raise ItemError(ALREADY_THERE)
            merge.put(part)
    return merge.trip


def _as_a_new_trip(contents: FileContents, destination: str | None, context: Context) -> Outcome:
    """A draft of the segments says where the trip goes; they are then placed again, in its zone and currency."""
    blank = new_trip.blank(contents, secrets.token_hex(6))
    placer, drafts = _placer_for(blank, context)(blank), []
    live = [item for item in contents.items if item.kind in SEGMENT_KINDS and not item.cancelled]
    for item in sorted(live, key=lambda item: item.kind == "activity")[:_ENOUGH_DRAFTS]:
        with or_skipped([], item.name, item.line):
            drafts.append(placer.segment(item))
    trip = _bound_for(destination, drafts, blank, contents, context)
    trip, origins = filled(trip, contents, _placer_for(trip, context))
    if not trip.parts:
        reasons = " ".join(f"{skip.name}: {skip.reason}" for skip in contents.skipped[:3])
        message = f"Nothing in {contents.filename} could be imported, so no trip was made. {reasons}"
        raise UserError("invalid_file", message, skipped=[skip.model_dump() for skip in contents.skipped])
    stated = [day for day in (contents.provisional_start, *(contents.span or ())) if day]
    if not trip.segments:
        first = context.today + UNDATED_TRIP_STARTS_IN
        trip, stated = trip.but(provisional=True), [first, first + timedelta(_DAYS_OF_AN_UNDATED_TRIP - 1)]
    span = new_trip.span_of(trip.segments, stated)
    trip = trip.but(start_date=span.first, end_date=span.last)
    return report(None, trip.but(route=new_trip.route_of(trip)), contents, origins)


def _bound_for(said: str | None, drafts: list[Segment], trip: Trip, contents: FileContents, context: Context) -> Trip:
    area = new_trip.destination_of(drafts) or _town_of_most(contents.items, _towns(trip, context))
    area = area and _city_around(area, context)
    name = as_name(said) or contents.destination or (area.name if area else new_trip.place_named_in(trip.title))
    known = context.kit.gazetteer.destinations(name) if name and not said else []
    place = destination_said(name, context) if name and said else next(iter(known), None)
    if place is None:
        zone = new_trip.commonest(draft.start.zone for draft in drafts if draft.start.zone != trip.timezone)
        currency = new_trip.commonest(d.cost.price.currency for d in drafts if d.cost and d.cost.rate) or trip.currency
        keeps_zone = zone is None or trip.timezone != "UTC"
        is_untitled = trip.title == _PASTED  # The usual title follows the destination, once that is given.
        return trip.but(
            title=f"Trip to {name or trip.destination}" if is_untitled else trip.title,
            destination=name or trip.destination,
            timezone=trip.timezone if keeps_zone else zone,
            currency=currency,
        )
    return trip.but(
        title=contents.title or f"Trip to {place.name}",
        origin=new_trip.origin_of(drafts, area_of(place)),
        destination=place.name,
        area=area_of(place),
        timezone=place.timezone,
        currency=place.currency,
    )


def _city_around(area: Area, context: Context) -> Area:
    """An address may name only its district, as Trastevere is of Rome."""
    city = None if well_known(area.town) else context.kit.gazetteer.nearest(area.point)
    if city and well_known(city.name) and city.timezone == area.timezone:
        return area_of(city) if distance_km(city.point, area.point) <= _INNER_CITY_KM else area
    return area


def _town_of_most(items: Sequence[Item], towns: Towns) -> Area | None:
    return new_trip.commonest(towns.of(item)[0] for item in items[:_ENOUGH_DRAFTS] if item.kind == "idea")


def _placer_for(trip: Trip, context: Context) -> Callable[[Trip], Placer]:
    towns, catalog = _towns(trip, context), context.kit.catalog

    def pin(name: str, near: Point) -> Point | None:
        return place.point if (place := catalog.find(name, near)) else None

    return lambda so_far: Placer(so_far, towns, dated_rate, pin)


def _towns(trip: Trip, context: Context) -> Towns:
    """Of two namesakes, the one nearer the trip."""
    in_the_trip = replace(context, open_trip=trip)

    def around(point: Point) -> Area | None:
        town = context.kit.gazetteer.nearest(point)
        return area_of(town) if town else None

    return Towns(lambda name: own_area(name, in_the_trip), around)
