"""Finds the days that have to be lighter: after a journey, after a late night, and for children to rest."""

from collections.abc import Iterator
from datetime import date, time, timedelta

from trip_designer.geo import distance_km
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.planning.days.pace import HOUR, DayLimits, minute_of, rounded_up
from trip_designer.planning.suitability import has_children
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts

_FULL_DAYS_IN_A_ROW = 3
_LONG_FLIGHT = timedelta(hours=6)
_LONG_HAUL_KM = 4500
_LATE_LANDING = time(17)
_DAWN, _NOON = time(6), time(12)
_SLEEP = 10 * HOUR
_LATEST_RISING = 13 * HOUR


class LightDays:
    def __init__(self, trip: Trip, limits: DayLimits, gazetteer: Gazetteer, *, gentle: bool) -> None:
        """`gentle` allows for days of arrival and children's days of rest. A long flight always counts."""
        self._trip, self._usual = trip, limits
        arrivals = _arrivals(trip) if gentle else {}
        lighter = {
            day: limits.on_arrival(lands_late=journey.mode == "flight" and journey.end.clock >= _NOON)
            for day, journey in arrivals.items()
        }
        lighter |= dict.fromkeys(_days_after_long_flights(trip, gazetteer), limits.after_a_long_flight())
        flown = {day for day in lighter if day not in arrivals or arrivals[day].mode == "flight"}
        self.days_of_rest = list(_days_of_rest(trip, flown)) if gentle and has_children(trip.brief) else []
        self._lighter = lighter | dict.fromkeys(self.days_of_rest, limits.for_a_rest())

    def limits_on(self, day: date) -> DayLimits:
        return _after_a_late_night(self._trip, day, self._lighter.get(day, self._usual))


def _days_of_rest(trip: Trip, flown: set[date]) -> Iterator[date]:
    """Each follows several full days. A day of travel overland is no rest, and the last day needs none."""
    travelling, full = {journey.start.day for journey in trip.journeys}, 0
    for day in trip.dates[:-1]:
        if day in flown:
            full = 0
        elif full >= _FULL_DAYS_IN_A_ROW and day not in travelling:
            full = 0
            yield day
        else:
            full += 1


def _arrivals(trip: Trip) -> dict[date, Segment]:
    """The journeys that bring the traveller to a town with their luggage, and so not those of a day trip."""
    moves = {trip.start_date, *(stay.first for stay in trip.stays if stay.stop.nights)}
    whereabouts = Whereabouts(trip)
    inbound = (s for s in trip.journeys if s.mode != "taxi" and not whereabouts.is_homeward(s))
    return {s.end.day: s for s in inbound if s.mode == "flight" or s.end.day in moves}


def _days_after_long_flights(trip: Trip, gazetteer: Gazetteer) -> set[date]:
    """With no journey out in the trip, a far origin makes its first day such a day."""
    flights = [s for s in trip.journeys if s.mode == "flight"]
    long = [s for s in flights if s.length >= _LONG_FLIGHT or _is_long_haul(s.area, s.arrival_area)]
    days = {s.end.day for s in long} | {s.end.day + timedelta(1) for s in long if s.end.clock >= _LATE_LANDING}
    if trip.origin and trip.area and not any(trip.day_number(flight.start.day) <= 2 for flight in flights):
        origin = gazetteer.first(trip.origin)
        if origin and distance_km(origin.point, trip.area.point) >= _LONG_HAUL_KM:
            days.add(trip.start_date)
    return days


def _is_long_haul(origin: Area | None, destination: Area | None) -> bool:
    return (
        origin is not None and destination is not None and distance_km(origin.point, destination.point) >= _LONG_HAUL_KM
    )


def _after_a_late_night(trip: Trip, day: date, limits: DayLimits) -> DayLimits:
    """An activity that ends in the small hours is slept off, and the rest of the day is light."""
    nights = (s for s in (*trip.starting_on(day - timedelta(1)), *trip.starting_on(day)) if s.kind == "activity")
    ends = [minute_of(s.end.clock) for s in nights if s.takes_a_slot and s.end.day == day and s.end.clock <= _DAWN]
    return limits.for_a_rest().not_before(min(rounded_up(max(ends)) + _SLEEP, _LATEST_RISING)) if ends else limits
