"""Imports a file through the executor, as one revision."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from trip_designer.errors import UserError
from trip_designer.exchange.items import Item, ItemError, Reading, Skip, as_name, or_skipped
from trip_designer.exchange.placing import new_trip
from trip_designer.exchange.placing.merging import ALREADY_THERE, Merge, Source, told_apart
from trip_designer.exchange.placing.segments import Placer
from trip_designer.exchange.placing.towns import Towns
from trip_designer.exchange.reading import read_file
from trip_designer.exchange.sheets.dates import DateOrder
from trip_designer.geo import Point
from trip_designer.text import listed
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.locating import area_of, own_area
from trip_designer.tools.segments import removal
from trip_designer.tools.tool import Change, Context, Outcome
from trip_designer.trip import edits, rules, wording
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import TripWarning
from trip_designer.trip.whereabouts import rezoned

_ENOUGH_DRAFTS = 300


@dataclass(frozen=True)
class Upload:
    data: bytes
    filename: str
    date_order: DateOrder | None = None


def import_file(
    executor: Executor, upload: Upload, trip_id: str | None = None, caller: Caller | None = None
) -> Outcome:
    """With no `trip_id`, makes a trip that spans the file. The outcome's data holds `imported` and `skipped`."""
    filename = as_name(upload.filename) or "The file"

    def edit(context: Context) -> Outcome:
        trip = context.open_trip
        found = read_file(upload.data, filename, context.today, trip.span if trip else None, upload.date_order)
        if isinstance(found, Trip):
            return _copied_in(found, context) if trip else _restored(found, context)
        found.items = told_apart(found.items)
        if trip is None:
            return _as_a_new_trip(found, context)
        return _outcome(_merged(found, trip, context), found.skipped, context, found.unread_columns)

    return executor.apply(edit, trip_id, caller or Caller())


def _restored(trip: Trip, context: Context) -> Outcome:
    return _outcome(trip.but(id=secrets.token_hex(6)), [], context)


def _copied_in(source: Trip, context: Context) -> Outcome:
    merge, skipped = Merge(context.trip), list[Skip]()
    there = {segment.source_id for segment in context.trip.segments} - {None}
    for segment in edits.in_currency(
        source.but(budget=None), context.trip.currency, context.kit.rates.between
    ).segments:
        with or_skipped(skipped, segment.name, None):
            if segment.source_id in there:
                raise ItemError(ALREADY_THERE)
            merge.put(segment)
    return _outcome(merge.trip, skipped, context)


def _merged(reading: Reading, trip: Trip, context: Context) -> Trip:
    """Journeys and stays go first, as they say which zone the rest is in; then what has a time; then what needs one."""
    merge, towns = Merge(trip), _towns(trip, context)
    merge.drop_former_repeats(reading.items)
    ordered = sorted(
        reading.items, key=lambda item: (item.sequence, item.cancelled, not isinstance(item.start, datetime))
    )
    for outings in (False, True):
        placer = Placer(merge.trip, towns, context.kit.rates.between)
        for item in (item for item in ordered if (item.kind == "activity") == outings):
            with or_skipped(reading.skipped, item.name, item.line):
                _take(item, placer, merge)
    return merge.trip


def _take(item: Item, placer: Placer, merge: Merge) -> None:
    if item.cancelled:
        merge.cancel(item, placer.segment(item) if item.start else None)
    else:
        source = Source.of(item)
        merge.check_is_news(source, item.name)
        merge.put(placer.segment(item).but(source_id=str(source)))


def _as_a_new_trip(reading: Reading, context: Context) -> Outcome:
    """A draft of the segments says where the trip goes; they are then placed again, in its zone and currency."""
    blank = new_trip.blank(reading, secrets.token_hex(6))
    placer, drafts = Placer(blank, _towns(blank, context), context.kit.rates.between), []
    live = [item for item in reading.items if not item.cancelled]
    for item in sorted(live, key=lambda item: item.kind == "activity")[:_ENOUGH_DRAFTS]:
        with or_skipped([], item.name, item.line):
            drafts.append(placer.segment(item))
    trip = _merged(reading, _bound_for(drafts, blank, reading, context), context)
    if not trip.segments:
        reasons = " ".join(f"{skip.name}: {skip.reason}" for skip in reading.skipped[:3])
        message = f"Nothing in {reading.filename} could be imported, so no trip was made. {reasons}"
        raise UserError("invalid_file", message, skipped=[skip.model_dump() for skip in reading.skipped])
    span = new_trip.span_of(trip.segments)
    trip = trip.but(start_date=min(span.first, reading.provisional_start or span.first), end_date=span.last)
    return _outcome(trip, reading.skipped, context, reading.unread_columns)


def _bound_for(drafts: list[Segment], trip: Trip, reading: Reading, context: Context) -> Trip:
    area = new_trip.destination_of(drafts)
    name = reading.destination or (area.name if area else None)
    place = next(iter(context.kit.gazetteer.destinations(name)), None) if name else None
    if place is None:
        zone = new_trip.commonest(draft.start.zone for draft in drafts if draft.start.zone != trip.timezone)
        currency = new_trip.commonest(d.cost.price.currency for d in drafts if d.cost and d.cost.rate) or trip.currency
        keeps_zone = zone is None or trip.timezone != "UTC"
        return trip.but(
            destination=name or trip.destination, timezone=trip.timezone if keeps_zone else zone, currency=currency
        )
    return trip.but(
        title=reading.title or f"Trip to {place.name}",
        origin=new_trip.origin_of(drafts, area_of(place)),
        destination=place.name,
        area=area_of(place),
        timezone=place.timezone,
        currency=place.currency,
    )


def _towns(trip: Trip, context: Context) -> Towns:
    """Of two namesakes, the one nearer the trip."""
    in_the_trip = replace(context, open_trip=trip)

    def around(point: Point) -> Area | None:
        town = context.kit.gazetteer.nearest(point)
        return area_of(town) if town else None

    return Towns(lambda name: own_area(name, in_the_trip), around)


def _outcome(trip: Trip, skipped: list[Skip], context: Context, unread_columns: Sequence[str] = ()) -> Outcome:
    rules.check_limits(trip)
    before = {segment.id: segment for segment in context.open_trip.segments} if context.open_trip else {}
    changes = [
        Change(
            action="updated" if segment.id in before else "added",
            segment_id=segment.id,
            summary=f"{'Updated' if segment.id in before else 'Added'} {wording.segment_line(trip, segment)}",
        )
        for segment in trip.segments
        if before.get(segment.id) is not segment
    ]
    changes += [removal(before[gone], context) for gone in sorted(before.keys() - {s.id for s in trip.segments})]
    skips = [skip.model_dump() for skip in sorted(skipped, key=lambda skip: skip.line or 0)]
    data = {"imported": len(changes), "skipped": skips}
    if context.open_trip is None:
        changes.insert(0, Change(action="created", summary=f"Created a trip to {wording.trip_line(trip)}"))
    elif changes:
        trip = rezoned(trip)
    return Outcome(trip, changes, data=data, warnings=_warning_of(unread_columns), records_fact=True)


def _warning_of(unread_columns: Sequence[str]) -> list[TripWarning]:
    names = listed(f'"{as_name(heading)}"' for heading in unread_columns)
    message = f'Not read: {names}. Head a column "Notes" to keep its text.'
    return [TripWarning(code="unread_columns", message=message)] if unread_columns else []
