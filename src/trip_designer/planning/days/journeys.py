"""Suggests the journeys between a route's towns that the traveller has not entered."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import pairwise

from trip_designer.geo import distance_km
from trip_designer.places.rates import exchange_rate
from trip_designer.planning.days.free_time import zone_of
from trip_designer.planning.days.pace import HOUR, DayLimits, rounded_up
from trip_designer.planning.intercity import Journey, journey_between
from trip_designer.trip.moment import Moment
from trip_designer.trip.money import Money
from trip_designer.trip.route import Stay
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import stop_at

_LEAVES = 9 * HOUR + 30
_FLIES = 11 * HOUR
_MOVES_ON = 17 * HOUR
"""From a town that is seen in a day, with no night."""
_MIDDAY = time(13)
_MARGIN = timedelta(minutes=45)


def with_journeys(trip: Trip, days: Collection[date], limits: DayLimits) -> tuple[Trip, list[Segment]]:
    """The trip with a journey for each change of town on those `days`, and those journeys."""
    journeys = []
    for before, after in pairwise(trip.stays):
        if after.first in days and before.stop.area != after.stop.area and not _is_entered(trip, before, after):
            way = journey_between(before.stop.area, after.stop.area)
            journey = _segment(trip, before, after, way, _departure(trip, before, after, way, limits))
            journeys.append(journey.but(rough_price=_fare(way, trip.currency)))
            trip, _ = trip.adding(journeys[-1])
    return trip, journeys


def _is_entered(trip: Trip, before: Stay, after: Stay) -> bool:
    for journey in trip.journeys:
        if journey.arrival_area:
            in_time = before.first < journey.end.day < after.last or journey.end.day == after.first
            stop = stop_at(trip, journey.arrival_area)
            if in_time and stop and stop.area == after.stop.area:
                return True
        elif journey.start.day == after.first > trip.start_date and journey.mode != "taxi":
            return True
    return False


def _departure(trip: Trip, before: Stay, after: Stay, way: Journey, limits: DayLimits) -> datetime:
    """After what the traveller still does in the town that they leave, and in time for what awaits them."""
    usual = _MOVES_ON if not before.stop.nights else _FLIES if way.mode == "flight" else _LEAVES
    midnight = datetime.combine(after.first, time())
    leaves = midnight + timedelta(minutes=max(usual, limits.sets_out))
    margin = 4 * _MARGIN if way.mode == "flight" else _MARGIN
    for segment in (s for s in trip.segments if s.takes_a_slot and s.end.day == after.first):
        area = segment.arrival_area or segment.area
        point = segment.point or (area.point if area else None)
        if point:
            is_behind = distance_km(point, before.stop.area.point) < distance_km(point, after.stop.area.point)
        else:
            is_behind = segment.start.clock < _MIDDAY
        in_time = segment.start.local - 2 * _MARGIN - timedelta(minutes=way.minutes)
        if is_behind or in_time < midnight + timedelta(hours=6):
            leaves = max(leaves, segment.end.local + margin)
        else:
            leaves = min(leaves, in_time)
    return min(leaves, midnight + timedelta(hours=23))


def _fare(way: Journey, currency: str) -> Money:
    """In the trip's currency, if there is a rate, and to two figures, as it is a guess."""
    rate, currency = (found, currency) if (found := exchange_rate("USD", currency)) else (Decimal(1), "USD")
    return Money.of(Decimal(round(float(f"{way.usd * float(rate):.2g}"))), currency)


def _segment(trip: Trip, before: Stay, after: Stay, way: Journey, leaves: datetime) -> Segment:
    origin, destination = before.stop, after.stop
    start = Moment(local=leaves, zone=zone_of(origin.area, trip))
    return Segment(
        kind="transport",
        name=f"{(way.mode or 'travel').title()} to {destination.town}",
        mode=way.mode,
        origin=origin.town,
        destination=destination.town,
        area=origin.area,
        arrival_area=destination.area,
        start=start,
        end=start.plus(timedelta(minutes=rounded_up(way.minutes)), zone_of(destination.area, trip)),
        suggested=True,
        tags=("estimate",),
        notes="An estimate from the distance: check the times and fares.",
    )
