"""What is allowed in a trip but worth a second look."""

from collections.abc import Callable, Iterator
from datetime import date, time, timedelta
from itertools import groupby

from trip_designer.geo import Point, distance_km
from trip_designer.text import at_most, counted, listed
from trip_designer.trip import wording
from trip_designer.trip.expense import Purchase
from trip_designer.trip.journeys import overtaken
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.value import Value, derived
from trip_designer.trip.whereabouts import Whereabouts, same_town, stop_of

FALLBACK = "fallback"
"""The code of a warning about how an answer was made, rather than about the trip."""
HOLIDAY = "holiday"
"""The code of a plan's warning that it falls on a public holiday."""

_MOST_CLASHES_EACH = 3
_MOST_NAMED = 4
_SMALL_HOURS_END = time(5)
_GRACE = timedelta(minutes=5)


class TripWarning(Value):
    code: str
    message: str
    segment_ids: tuple[str, ...] = ()


@derived
def warnings_of(trip: Trip) -> tuple[TripWarning, ...]:
    checks: tuple[Callable[[Trip], Iterator[TripWarning]], ...]
    checks = (_unknown_destination, _money, _overtaken, _closed_days, _clashes, _double_beds, _missing_beds)
    checks += (_left_behind, _off_route, _party_size)
    return tuple(warning for check in checks for warning in check(trip))


def _warn(code: str, message: str, *segments: Purchase) -> TripWarning:
    return TripWarning(code=code, message=message, segment_ids=tuple(segment.id for segment in segments))


def _unknown_destination(trip: Trip) -> Iterator[TripWarning]:
    if trip.area is None and not trip.route:
        message = f"I don't know where {trip.destination} is; times are in {trip.timezone}, money in {trip.currency}."
        yield _warn("unknown_destination", message)


def _money(trip: Trip) -> Iterator[TripWarning]:
    if (left := trip.left) is not None and left < 0:
        yield _warn("over_budget", f"Spending is {trip.money(-left)} over the budget.")
    for subtotal in trip.unconverted:
        unrated = [
            s for s in trip.purchases if s.total and s.total.currency == subtotal.currency and not trip.cost_of(s)
        ]
        yield _warn("no_rate", f"{subtotal} is counted apart: there is no rate to {trip.currency}.", *unrated)


def _overtaken(trip: Trip) -> Iterator[TripWarning]:
    if stale := overtaken(trip):
        days = listed(dict.fromkeys(f"Day {trip.day_number(segment.start.day)}" for segment in stale))
        named = listed(at_most([segment.name for segment in stale], _MOST_NAMED))
        yield _warn("outdated_plan", f"The plan for {days} no longer fits your journeys: {named}.", *stale)


def _clashes(trip: Trip) -> Iterator[TripWarning]:
    warned_of = {segment.id for segment in overtaken(trip)}
    last_to_end: list[Segment] = []
    for segment in (s for s in trip.segments if s.takes_a_slot and s.id not in warned_of):
        if last_to_end and last_to_end[-1].end.instant > segment.start.instant:
            running = [earlier for earlier in last_to_end if earlier.end.instant > segment.start.instant]
            day = wording.trip_day(trip, segment.start.day)
            for earlier in running:
                yield _warn("overlap", f"{segment.name} overlaps {earlier.name} on {day}.", earlier, segment)
            last_to_end = sorted([*running, segment], key=lambda s: s.end.instant)[-_MOST_CLASHES_EACH:]
        else:
            if last_to_end and (segment.point or segment.area):
                yield from _tight_connection(last_to_end[-1], segment)
            last_to_end = [segment]


def _tight_connection(first: Segment, second: Segment) -> Iterator[TripWarning]:
    gap, km = second.start.instant - first.end.instant, _km_between(first, second)
    if gap + _GRACE < _quickest_journey(km):
        message = f"{second.name} is {km:.0f} km from {first.name}, with {wording.duration(gap)} to get there."
        yield _warn("tight_connection", message, first, second)


def _km_between(first: Segment, second: Segment) -> float:
    if first.point and second.point and first.kind != "transport":
        return distance_km(first.point, second.point)
    left_in = first.arrival_area if first.kind == "transport" else first.area
    if same_town(left_in, second.area):
        return 0
    here: Point | None = left_in.point if left_in else first.point if first.kind != "transport" else None
    there = second.area.point if second.area else second.point
    km = distance_km(here, there) if here and there else 0
    return km if km > 60 else 0  # Within this, a town's centre says too little about where a segment is.


def _quickest_journey(km: float) -> timedelta:
    """A generous bound, so that only a real problem warns: by road, or by air with two hours on the ground."""
    return timedelta(hours=min(km / 45, 0.25 + km / 100, 2 + km / 800))


def _double_beds(trip: Trip) -> Iterator[TripWarning]:
    previous: Segment | None = None
    for hotel in trip.hotels:
        if previous and hotel.start.day < previous.end.day:
            message = f"{previous.name} and {hotel.name} both cover the night of {wording.short_date(hotel.start.day)}."
            yield _warn("two_hotels", message, previous, hotel)
        if previous is None or hotel.end.day > previous.end.day:
            previous = hotel


def _missing_beds(trip: Trip) -> Iterator[TripWarning]:
    if not trip.hotels:
        return
    bedless = set(nights_with_no_bed(trip))
    for has_no_bed, run in groupby(trip.dates, key=bedless.__contains__):
        if has_no_bed:
            first, *rest = run
            dates = wording.date_range(first, rest[-1] if rest else first)
            yield _warn("no_bed", f"No bed for the {'nights' if rest else 'night'} of {dates}.")


@derived
def nights_with_no_bed(trip: Trip) -> tuple[date, ...]:
    covered = {night for segment in trip.hotels_and_transports for night in _nights_covered(segment)}
    gone_home = departure.day if (departure := Whereabouts(trip).departure()) else trip.end_date
    return tuple(night for night in trip.dates[:-1] if night < gone_home and night not in covered)


def _nights_covered(segment: Segment) -> Iterator[date]:
    if segment.kind == "hotel" or (segment.kind == "transport" and segment.takes_a_slot):
        yield from (segment.start.day + timedelta(night) for night in range(segment.nights))
    if segment.kind == "transport" and segment.start.clock < _SMALL_HOURS_END:
        yield segment.start.day - timedelta(1)
    if segment.kind == "transport" and segment.nights <= 0 and segment.end.clock < segment.start.clock:
        yield segment.start.day - timedelta(1)  # A night in the air, eastward over the date line.


def _left_behind(trip: Trip) -> Iterator[TripWarning]:
    if behind := [segment for segment in trip.segments if segment.days_behind and segment.status == "booked"]:
        names = listed(f"{segment.name} ({wording.short_date(segment.start.day)})" for segment in behind)
        yield _warn("left_behind", f"Booked, so not moved with the trip: {names}.", *behind)


def _off_route(trip: Trip) -> Iterator[TripWarning]:
    whereabouts, astray = Whereabouts(trip), dict[tuple[date, str], list[Segment]]()
    for segment in trip.segments if trip.route else ():
        if whereabouts.is_elsewhere(segment) and (stop := stop_of(trip, segment)):
            astray.setdefault((segment.start.day, stop.town), []).append(segment)
    for (day, town), segments in astray.items():
        names = listed(segment.name for segment in segments)
        yield _warn("off_route", f"You are not in {town} on {wording.trip_day(trip, day)}, for {names}.", *segments)


def _party_size(trip: Trip) -> Iterator[TripWarning]:
    if (named := len(trip.brief.names)) > trip.travelers:
        message = f"The brief names {named} people, and the trip is for {counted(trip.travelers, 'traveller')}."
        yield _warn("party_size", message)


def _closed_days(trip: Trip) -> Iterator[TripWarning]:
    for segment in trip.segments:
        if segment.hours and segment.hours.closed_on(segment.start.day):
            yield _warn("closed", f"{segment.name} is closed on {segment.start.day:%A}s.", segment)
