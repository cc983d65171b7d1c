"""What the traveller's own journeys mean for the rest of the trip: the time around them, and what they overtake."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from trip_designer.geo import distance_km
from trip_designer.text import fold
from trip_designer.trip.moment import Moment
from trip_designer.trip.segment import CHECK_OUT, Area, Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.value import derived
from trip_designer.trip.whereabouts import Whereabouts, same_town

_MARGINS_BY_MODE = {"flight": (180, 90), "taxi": (15, 15), "car": (15, 15)}
_MARGINS_AT_A_STATION = (45, 45)
_IN_TOWN_KM = 40


def margins(journey: Segment) -> tuple[int, int]:
    """The minutes to keep free before it leaves and after it arrives."""
    return _MARGINS_BY_MODE.get(journey.mode or "", _MARGINS_AT_A_STATION)


def first_arrival(trip: Trip, whereabouts: Whereabouts) -> Moment | None:
    """The end of the journey out, if the trip holds it."""
    for journey in _own_journeys(trip):
        if whereabouts.arrival_on(journey.end.day):
            town = whereabouts.area_on(journey.start.day - timedelta(1))
            from_home = bool(journey.origin) and fold(journey.origin or "") in ("home", fold(trip.origin or ""))
            leads_there = journey.arrival_area is None or same_town(journey.arrival_area, town)
            inbound = not same_town(journey.area, town) if journey.area else leads_there
            return journey.end if inbound and (from_home or trip.day_number(journey.start.day) <= 2) else None
    return None


@derived
def overtaken(trip: Trip) -> tuple[Segment, ...]:
    """The planner's unedited suggestions that lie before the arrival, after the departure or in a journey's way."""
    suggestions = [s for s in trip.segments if s.suggested and s.status == "planned" and s.takes_a_slot]
    if not suggestions or not (journeys := _own_journeys(trip)):
        return ()
    whereabouts = Whereabouts(trip)
    arrival, departure = first_arrival(trip, whereabouts), whereabouts.departure()

    def is_overtaken(segment: Segment) -> bool:
        that_day = [j for j in journeys if abs((j.start.day - segment.start.day).days) <= j.nights + 1]
        if segment.kind == "transport":
            return any(
                j.start.day == segment.start.day and same_town(j.arrival_area, segment.arrival_area) for j in that_day
            )
        return bool(
            (arrival and segment.start.instant < arrival.instant)
            or (departure and segment.end.instant > departure.instant)
            or any(_is_in_the_way(segment, journey) for journey in that_day)
            or _is_at_the_other_end(segment, that_day)
        )

    return tuple(filter(is_overtaken, suggestions))


def check_out_time(trip: Trip, day: date) -> time:
    """The usual one, or in time for a journey that leaves town earlier that day."""
    setting_out = [
        journey.start.local - timedelta(minutes=margins(journey)[0])
        for journey in trip.starting_on(day)
        if journey.kind == "transport" and journey.takes_a_slot and not same_town(journey.area, journey.arrival_area)
        if journey.arrival_area or journey.mode not in ("taxi", "car")
    ]
    return max(datetime.combine(day, time.min), min([datetime.combine(day, CHECK_OUT), *setting_out])).time()


def _own_journeys(trip: Trip) -> list[Segment]:
    return [journey for journey in trip.journeys if not journey.suggested]


def _is_in_the_way(segment: Segment, journey: Segment) -> bool:
    before, after = (timedelta(minutes=minutes) for minutes in margins(journey))
    return journey.start.instant - before < segment.end.instant and segment.start.instant < journey.end.instant + after


def _is_at_the_other_end(segment: Segment, journeys: Sequence[Segment]) -> bool:
    """Whether it is in a town that the traveller has left that day, or has yet to reach."""
    day, point = segment.start.day, segment.point
    made = [j for j in journeys if j.end.day == day and j.end.instant <= segment.start.instant]
    to_come = [j for j in journeys if j.start.day == day and j.start.instant >= segment.end.instant]
    ends = [*((j.arrival_area, j.area) for j in made[-1:]), *((j.area, j.arrival_area) for j in to_come[:1])]

    def is_in(town: Area) -> bool:
        return point is not None and distance_km(point, town.point) < _IN_TOWN_KM

    return any(here and there and is_in(there) and not is_in(here) for here, there in ends)
