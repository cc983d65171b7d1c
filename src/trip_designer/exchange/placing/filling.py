"""Puts a file's items into a trip, in the order that lets each find its zone and its hour."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, time

from trip_designer.exchange.items import SEGMENT_KINDS, FileContents, Item, or_skipped
from trip_designer.exchange.placing.merging import Merge, Source
from trip_designer.exchange.placing.segments import Placer
from trip_designer.trip.trip import Trip


def filled(trip: Trip, contents: FileContents, placer_for: Callable[[Trip], Placer]) -> tuple[Trip, dict[str, Item]]:
    """The trip, and the item behind each part that was added or changed.

    Journeys and stays go first, as they say which zone the rest is in; then what has a time; then what needs one.
    """
    merge, origins, placer = Merge(trip), {}, placer_for(trip)
    merge.drop_former_repeats(contents.items)
    ordered = sorted(
        ((placer.recognised(item), Source.of(item)) for item in contents.items),
        key=lambda pair: (pair[0].sequence, pair[0].cancelled, not isinstance(pair[0].start, datetime)),
    )
    for goes_first in (True, False):
        placer = placer_for(merge.trip)
        for item, source in (pair for pair in ordered if (pair[0].kind in ("hotel", "transport")) == goes_first):
            with or_skipped(contents.skipped, item.name, item.line):
                if item.cancelled:
                    merge.cancel(item, placer.segment(item) if item.start and item.kind in SEGMENT_KINDS else None)
                    continue
                merge.check_is_news(item, source)
                item = placer.with_a_readable_cost(_with_saved_hours(item, trip))
                part = merge.put(placer.part(item).but(source_id=str(source)), item.replaces)
                merge.note_deadline(item, part)
                origins[part.id] = item
    return merge.trip, origins


def _with_saved_hours(item: Item, trip: Trip) -> Item:
    """A new version of a stay that gives only dates keeps the saved times of check-in and check-out."""
    if not (item.kind == "hotel" and (saved := next((s for s in trip.hotels if s.id == item.replaces), None))):
        return item

    def timed(when: date | None, clock: time) -> date | None:
        return when if when is None or isinstance(when, datetime) else datetime.combine(when, clock)

    return replace(item, start=timed(item.start, saved.start.clock), end=timed(item.end, saved.end.clock))
