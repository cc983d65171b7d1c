"""The trip that a file's segments make, when there is none to put them in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import pairwise
from pathlib import PurePath
from typing import TypeVar
from zoneinfo import ZoneInfo

from trip_designer.exchange.items import Reading
from trip_designer.exchange.zones import zone_named
from trip_designer.phrases.days import DateSpan
from trip_designer.trip.rules import MAX_DAYS, YEARS, InvalidError
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import same_town

T = TypeVar("T")

_LONGEST_CONNECTION = timedelta(hours=12)


def blank(reading: Reading, trip_id: str) -> Trip:
    """A trip to nowhere yet, whose dates hold anything."""
    zone = zone_named(reading.zone or "")
    title = reading.title or PurePath(reading.filename).stem or reading.filename
    return Trip(
        id=trip_id,
        title=title,
        destination=title,
        timezone=zone.key if isinstance(zone, ZoneInfo) else "UTC",
        start_date=date(YEARS[0], 1, 1),
        end_date=date(YEARS[-1], 12, 31),
        provisional=reading.provisional_start is not None,
        currency="USD",
    )


def span_of(segments: Sequence[Segment]) -> DateSpan:
    days = [day for segment in segments for day in (segment.start.day, _last_day(segment))]
    span = DateSpan(min(days), max(days))
    if span.days > MAX_DAYS:
        raise InvalidError(
            f"The file runs from {span.first} to {span.last}, and a trip can last at most {MAX_DAYS} days. "
            "Create the trip first and import the file into it: what lies outside its dates is left out."
        )
    return span


def destination_of(segments: Sequence[Segment]) -> Area | None:
    """Where most nights are spent, else the longest stop between journeys, else where most things happen."""
    nights = (s.area for s in segments if s.kind == "hotel" for _ in range(s.nights))
    journeys = sorted((s for s in segments if s.kind == "transport"), key=lambda s: s.start.instant)
    stops = [(onward.start.instant - s.end.instant, s.arrival_area) for s, onward in pairwise(journeys)]
    ends_at = journeys[-1].arrival_area if journeys else None
    if ends_at and not same_town(ends_at, journeys[0].area):
        stops.append((_LONGEST_CONNECTION, ends_at))
    longest_stop = max((stop for stop in stops if stop[1]), key=lambda stop: stop[0], default=(None, None))[1]
    outings = (s.area for s in segments if s.kind == "activity")
    return commonest(nights) or longest_stop or commonest(outings) or ends_at


def origin_of(segments: Sequence[Segment], destination: Area | None) -> str | None:
    first = min((s for s in segments if s.kind == "transport"), key=lambda s: s.start.instant, default=None)
    return (
        first.area.name.partition(",")[0] if first and first.area and not same_town(first.area, destination) else None
    )


def commonest(values: Iterable[T | None]) -> T | None:
    return next((value for value, _ in Counter(value for value in values if value).most_common(1)), None)


def _last_day(segment: Segment) -> date:
    if segment.all_day:
        return segment.end.day - timedelta(1)
    return segment.start.day if segment.kind == "activity" and segment.nights < 2 else segment.end.day
