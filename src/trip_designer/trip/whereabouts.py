"""Where the traveller is, as the trip's journeys tell it, and else its route or its hotels."""

from bisect import bisect_right
from datetime import date, datetime, time
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from trip_designer.geo import distance_km
from trip_designer.text import fold
from trip_designer.trip.moment import Moment
from trip_designer.trip.route import Stop
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.trip import Trip

_SAME_TOWN_KM = 40
_DAY_TRIP_KM = 80
CHANGE_OF_TOWN = time(14)
"""A day is spent in the town reached by then. With no journey to say when, the route moves on then."""


def same_town(a: Area | None, b: Area | None) -> bool:
    return a is not None and b is not None and (a.name == b.name or distance_km(a.point, b.point) < _SAME_TOWN_KM)


def stop_at(trip: Trip, area: Area | None) -> Stop | None:
    """The town on the route that an area is, or lies beside."""
    if area is None:
        return None
    near = [stop for stop in trip.route if same_town(stop.area, area)]
    return min(near, key=lambda stop: distance_km(stop.area.point, area.point), default=None)


def stop_of(trip: Trip, segment: Segment) -> Stop | None:
    """The same for a segment, by its pin or by a town that it names."""
    pinned = Area(name="", timezone="", point=segment.point) if segment.point else None
    return stop_at(trip, pinned or segment.area or segment.arrival_area)


class _Move(NamedTuple):
    reached: datetime
    area: Area
    by: Segment | None = None
    """`None` when only the route says so."""


class Whereabouts:
    def __init__(self, trip: Trip) -> None:
        self._trip = trip
        self._journeys, self._hotels = trip.journeys, trip.hotels
        arrivals = [_Move(s.end.local, s.arrival_area, s) for s in self._journeys if s.arrival_area]
        check_ins = [_Move(s.start.local, s.area, s) for s in self._hotels if s.area]
        unsaid = self._route_moves(arrivals) if trip.route else check_ins
        self._moves = sorted(arrivals + unsaid, key=lambda move: move.reached)

    @cached_property
    def outbound(self) -> Segment | None:
        """The first journey, if it brings the traveller from somewhere else."""
        trip, first = self._trip, next((s for s in self._journeys if s.area), None)
        if first is None or same_town(first.area, trip.area) or stop_at(trip, first.area) or self.is_homeward(first):
            return None
        return None if any(move.by and move.by.end.instant <= first.start.instant for move in self._moves) else first

    def zone_at(self, local: datetime) -> str:
        if self.outbound and local < self.outbound.start.local:
            return self.outbound.start.zone
        made = bisect_right(self._moves, local, key=lambda move: move.reached)
        area = self._moves[made - 1].area if made else self._first_area
        return self._trip.timezone if area is None or area == self._trip.area else area.timezone

    def area_on(self, day: date) -> Area | None:
        """Where most of a day is spent. The journey home does not count, and neither does a change of planes."""
        travels_later = any(
            s.end.local > datetime.combine(day, CHANGE_OF_TOWN) and s.start.day <= day <= s.end.day
            for s in self._journeys
        )
        return self._area_by(day, CHANGE_OF_TOWN, CHANGE_OF_TOWN if travels_later else time.max)

    def areas_on(self, day: date) -> list[Area]:
        """Every town of a day, in order: two on the day of a change."""
        woke, slept = self._area_by(day, time.min, time.min), self._area_by(day, time.max, time.max)
        return [area for area, _ in groupby([woke, self.area_on(day), slept]) if area]

    def is_elsewhere(self, segment: Segment) -> bool:
        """Whether it lies in, or leaves from, a town of the route that is far from where its day is spent."""
        stop = stop_of(self._trip, segment)
        if stop is None or (segment.kind == "transport" and segment.area is None):
            return False
        day = segment.start.day
        towns = [*self.areas_on(day), *(s.arrival_area for s in self._journeys if s.end.day == day and s.arrival_area)]
        return all(distance_km(town.point, stop.area.point) > _DAY_TRIP_KM for town in towns)

    @property
    def _first_area(self) -> Area | None:
        return self._trip.route[0].area if self._trip.route else self._trip.area

    def _area_by(self, day: date, arrived: time, checked_in: time) -> Area | None:
        trip = self._trip
        for reached, area, by in reversed(self._moves):
            in_time = reached <= datetime.combine(day, checked_in if by and by.kind == "hotel" else arrived)
            if in_time and not (by and (self.is_homeward(by) or self._is_connection(by))):
                stop = stop_at(trip, area)
                return stop.area if stop else trip.area if same_town(area, trip.area) else area
        return self._first_area

    def _route_moves(self, arrivals: list[_Move]) -> list[_Move]:
        """The route's changes of town for which the traveller has no journey, and the way back from a day out."""
        trip, moves = self._trip, []
        ends = [(move.reached.date(), stop_at(trip, move.area)) for move in arrivals]
        for before, (stop, first, last) in pairwise(trip.stays):
            if not any(before.first < day < last or day == first for day, to in ends if to and to.area == stop.area):
                moves.append(_Move(datetime.combine(first, CHANGE_OF_TOWN), stop.area))
        for reached, area, by in arrivals:
            if by is None or stop_at(trip, area) or self.is_homeward(by):
                continue
            day = reached.date()
            onward = next((s for s in self._journeys if s.start.instant >= by.end.instant), None)
            if onward and same_town(onward.area, area) and not self.is_homeward(onward):
                continue
            back = max([day, *(s.end.day for s in self._hotels if s.start.day == day and same_town(s.area, area))])
            stay = next((stay for stay in trip.stays if back < stay.last), trip.stays[-1])
            moves.append(_Move(datetime.combine(back, time.max if back == day else CHANGE_OF_TOWN), stay.stop.area))
        return moves

    def is_homeward(self, segment: Segment) -> bool:
        """Whether a transport ends the trip: it goes to the origin, or away from the destination on the last day."""
        trip = self._trip
        if segment.kind != "transport" or same_town(segment.arrival_area, trip.area):
            return False
        if stop_at(trip, segment.arrival_area):
            return False
        if segment.destination and fold(segment.destination) in {"home", fold(trip.origin or "")}:
            return True
        set_out_from = self._journeys[0].area if self._journeys else None
        if same_town(segment.arrival_area, set_out_from):
            return True
        leaves_town = segment.mode == "flight" or segment.arrival_area is not None
        return leaves_town and segment.end.day >= trip.end_date and segment.start.day > trip.start_date

    def arrival_on(self, day: date) -> Moment | None:
        """When the traveller gets to town on a day that they travel to it."""
        arrivals = [s.end for s in self._journeys if s.end.day == day and self._brings_the_traveller(s)]
        return max(arrivals, key=lambda moment: moment.instant, default=None)

    def departure(self) -> Moment | None:
        """When the party sets off home, which one who leaves early does not decide."""
        homeward = [s for s in self._journeys if self.is_homeward(s)]
        for_all = (s for s in homeward if not 0 < len(s.split_between) < self._trip.travelers)
        return next((s.start for s in (*for_all, *homeward[-1:])), None)

    def _brings_the_traveller(self, journey: Segment) -> bool:
        if self.is_homeward(journey) or same_town(journey.area, journey.arrival_area):
            return False
        first_day = journey.end.day <= self._trip.start_date or journey.nights > 0
        if journey.mode in ("taxi", "car"):
            return journey.area is not None and journey.arrival_area is not None
        return first_day or journey.arrival_area is not None

    def _is_connection(self, segment: Segment) -> bool:
        return segment.mode == "flight" and any(
            onward.mode == "flight" and 0 <= (onward.start.instant - segment.end.instant).total_seconds() < 8 * 3600
            for onward in self._journeys
        )


def rezoned(trip: Trip, before: Trip | None = None) -> Trip:
    """Puts each segment with no place of its own in the zone where the traveller is by then, at the same wall time.

    Given the trip `before` an edit, it touches only the segments for which that edit changed the traveller's zone.
    """
    whereabouts, earlier = Whereabouts(trip), Whereabouts(before) if before else None
    was_at = {segment.id: segment.start.local for segment in before.segments} if before else {}

    def followed(segment: Segment) -> Segment:
        if segment.zone_fixed or segment.area or segment.arrival_area or segment.point:
            return segment
        zone = whereabouts.zone_at(segment.start.local)
        if zone == segment.start.zone or (
            earlier and segment.id in was_at and zone == earlier.zone_at(was_at[segment.id])
        ):
            return segment
        start, end = Moment(local=segment.start.local, zone=zone), Moment(local=segment.end.local, zone=zone)
        possible = start.exists and end.exists and start.instant < end.instant
        return segment.but(start=start, end=end) if possible else segment

    return trip.holding(map(followed, trip.segments))
