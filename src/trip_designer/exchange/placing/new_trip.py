"""The trip that a file makes, when there is none to put it in: its dates, its destination and its route."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from pathlib import PurePath
from typing import TypeVar
from zoneinfo import ZoneInfo

from trip_designer.exchange.items import FileContents
from trip_designer.exchange.zones import zone_named
from trip_designer.phrases.days import DateSpan
from trip_designer.places.gazetteer import well_known
from trip_designer.trip.route import Stop
from trip_designer.trip.rules import MAX_DAYS, MAX_TOWNS, YEARS, InvalidError
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import same_town

T = TypeVar("T")

UNKNOWN = "somewhere"
"""The destination of a trip whose file does not say where it goes."""


def blank(contents: FileContents, trip_id: str) -> Trip:
    """A trip to nowhere yet, whose dates hold anything."""
    zone = zone_named(contents.zone or "")
    return Trip(
        id=trip_id,
        title=contents.title or PurePath(contents.filename).stem or contents.filename,
        destination=UNKNOWN,
        timezone=zone.key if isinstance(zone, ZoneInfo) else "UTC",
        start_date=date(YEARS[0], 1, 1),
        end_date=date(YEARS[-1], 12, 31),
        provisional=contents.provisional_start is not None,
        currency="USD",
    )


def span_of(segments: Sequence[Segment], stated: Iterable[date] = ()) -> DateSpan:
    days = [*stated, *(day for segment in segments for day in (segment.start.day, _last_day(segment)))]
    span = DateSpan(min(days), max(days))
    if span.days > MAX_DAYS:
        raise InvalidError(
            f"The file runs from {span.first} to {span.last}, and a trip can last at most {MAX_DAYS} days. "
            "Create the trip first and import the file into it: what lies outside its dates is left out."
        )
    return span


def destination_of(segments: Sequence[Segment]) -> Area | None:
    """Where most nights are spent, else where the journeys lead, else where things happen on most days."""
    journeys = _journeys(segments)
    ends_at = journeys[-1].arrival_area if journeys else None
    is_a_round_trip = journeys and same_town(ends_at, journeys[0].area)
    reached = journeys[(len(journeys) - 1) // 2].arrival_area if is_a_round_trip else ends_at
    nights = _nights(segments, min((s.start.day for s in segments), default=date.max), _last_night(segments))
    hired_in = (s.area for s in segments if s.kind == "transport")
    days = dict.fromkeys((s.start.day, s.area) for s in segments if s.kind == "activity")
    return commonest(nights) or reached or commonest(area for _, area in days) or commonest(hired_in)


def place_named_in(title: str) -> str | None:
    """A well-known place in a title such as `Our week in New York`."""
    words = re.findall(r"[^\W\d_]+", title)[:12]
    names = (" ".join(words[at : at + length]) for length in (3, 2, 1) for at in range(len(words) - length + 1))
    return next((place.label for name in names if len(name) > 3 and (place := well_known(name))), None)


def route_of(trip: Trip) -> tuple[Stop, ...]:
    """The towns where the nights are spent, if there are several. A night on the way counts for the next town."""
    stops: list[Stop] = []
    waiting = 0
    for area in _nights(trip.segments, trip.start_date, trip.end_date):
        waiting += 1
        if area and stops and same_town(area, stops[-1].area):
            stops[-1], waiting = stops[-1].but(nights=stops[-1].nights + waiting), 0
        elif area:
            stops.append(Stop(town=area.town, area=area, nights=waiting))
            waiting = 0
    return (*stops[:-1], stops[-1].but(nights=stops[-1].nights + waiting)) if 1 < len(stops) <= MAX_TOWNS else ()


def _nights(segments: Sequence[Segment], first: date, last: date) -> list[Area | None]:
    """For each night, its hotel's town or else the last town reached. A night on a journey, or at home, has none."""
    journeys = _journeys(segments)
    beds = {
        s.start.day + timedelta(n): s.area for s in segments if s.kind == "hotel" and s.area for n in range(s.nights)
    }
    leaves_home = bool(journeys) and journeys[0].start.day == first
    home = journeys[0].area if leaves_home else None
    nights = []
    for day in (first + timedelta(offset) for offset in range(min((last - first).days, MAX_DAYS))):
        small_hours = datetime.combine(day + timedelta(1), time(3))
        made = bisect_right(journeys, small_hours, key=lambda journey: journey.start.local)
        town = journeys[made - 1].arrival_area if made else journeys[0].area if journeys else None
        is_on_the_way = made and journeys[made - 1].end.local > small_hours
        nights.append(beds.get(day) or (None if is_on_the_way or same_town(town, home) else town))
    return nights


def _last_night(segments: Sequence[Segment]) -> date:
    return max(map(_last_day, segments), default=date.min)


def _journeys(segments: Sequence[Segment]) -> list[Segment]:
    return sorted((s for s in segments if s.kind == "transport" and s.takes_a_slot), key=lambda s: s.start.instant)


def origin_of(segments: Sequence[Segment], destination: Area | None) -> str | None:
    first = next(iter(_journeys(segments)), None)
    stays = [s.area for s in segments if s.kind == "hotel"]
    is_home = first and first.area and not any(same_town(first.area, area) for area in (destination, *stays))
    return first.area.town if first and first.area and is_home else None


def commonest(values: Iterable[T | None]) -> T | None:
    return next((value for value, _ in Counter(value for value in values if value).most_common(1)), None)


def _last_day(segment: Segment) -> date:
    if segment.all_day:
        return segment.end.day - timedelta(1)
    return segment.start.day if segment.kind == "activity" and segment.nights < 2 else segment.end.day
