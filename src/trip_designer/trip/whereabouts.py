"""Where the traveller is, as the trip's transports and hotels tell it."""

from bisect import bisect_right
from datetime import date, datetime, time

from trip_designer.geo import distance_km
from trip_designer.text import fold
from trip_designer.trip.moment import Moment
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.trip import Trip

_SAME_TOWN_KM = 40
_MIDDLE_OF_THE_DAY = time(14)


def same_town(a: Area | None, b: Area | None) -> bool:
    return a is not None and b is not None and (a.name == b.name or distance_km(a.point, b.point) < _SAME_TOWN_KM)


class Whereabouts:
    def __init__(self, trip: Trip) -> None:
        self._trip = trip
        self._journeys = [s for s in trip.segments if s.kind == "transport" and s.takes_a_slot]
        arrivals = [(s.end.local, s.arrival_area, s) for s in self._journeys if s.arrival_area]
        check_ins = [(s.start.local, s.area, s) for s in trip.segments if s.kind == "hotel" and s.area]
        self._moves = sorted(arrivals + check_ins, key=lambda move: move[0])

    def zone_at(self, local: datetime) -> str:
        made = bisect_right(self._moves, local, key=lambda move: move[0])
        area = self._moves[made - 1][1] if made else None
        return self._trip.timezone if area is None or area == self._trip.area else area.timezone

    def area_on(self, day: date) -> Area | None:
        """Where a day is spent. The journey home does not count, and neither does a change of planes."""
        evening_hotel, midday = datetime.combine(day, time.max), datetime.combine(day, _MIDDLE_OF_THE_DAY)
        travels_later = any(s.end.local > midday and s.start.day <= day <= s.end.day for s in self._journeys)
        for reached, area, segment in reversed(self._moves):
            cutoff = evening_hotel if segment.kind == "hotel" and not travels_later else midday
            if reached <= cutoff and not self.is_homeward(segment) and not self._is_connection(segment):
                return self._trip.area if same_town(area, self._trip.area) else area
        return self._trip.area

    def is_homeward(self, segment: Segment) -> bool:
        """Whether a transport ends the trip: it goes to the origin, or away from the destination on the last day."""
        trip = self._trip
        if segment.kind != "transport" or same_town(segment.arrival_area, trip.area):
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
        """When the traveller sets off home."""
        return next((s.start for s in self._journeys if self.is_homeward(s)), None)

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


def rezoned(trip: Trip) -> Trip:
    """Puts each segment with no place of its own in the zone where the traveller is by then, at the same wall time."""
    whereabouts = Whereabouts(trip)

    def followed(segment: Segment) -> Segment:
        if segment.zone_fixed or segment.area or segment.arrival_area or segment.point:
            return segment
        zone = whereabouts.zone_at(segment.start.local)
        if zone == segment.start.zone:
            return segment
        start, end = Moment(local=segment.start.local, zone=zone), Moment(local=segment.end.local, zone=zone)
        possible = start.exists and end.exists and start.instant < end.instant
        return segment.but(start=start, end=end) if possible else segment

    return trip.holding(map(followed, trip.segments))
