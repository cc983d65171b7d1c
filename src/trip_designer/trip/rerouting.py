"""Changing the route, and moving what is planned along with its town."""

from collections.abc import Sequence
from datetime import time, timedelta
from itertools import pairwise

from trip_designer.trip.edits import Rearranged, rearranged
from trip_designer.trip.route import Stay, Stop
from trip_designer.trip.rules import check_limits
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import CHANGE_OF_TOWN, Whereabouts, same_town, stop_at, stop_of

_Pair = tuple[Stay, Stay | None]
"""A stay, and what becomes of it."""


def rerouted(trip: Trip, route: Sequence[Stop], *, drop_stranded: bool = False) -> Rearranged:
    """The trip keeps its first day and takes its length from the route."""
    nights = sum(stop.nights for stop in route) if route else trip.nights
    after = trip.but(route=tuple(route), end_date=trip.start_date + timedelta(nights))
    check_limits(after)
    if not route:
        return Rearranged(after)
    plan = _Following(trip, after).places() if trip.route else _on_a_first_route(trip, after)
    return rearranged(trip, after, plan, drop_stranded=drop_stranded)


def _on_a_first_route(trip: Trip, after: Trip) -> dict[str, Segment | None]:
    """Days stay as they are. A hotel keeps to its own town's nights, and a sight in a town left behind has no place."""
    was, whereabouts, plan = Whereabouts(trip), Whereabouts(after), dict[str, Segment | None]()
    gains = after.nights - trip.nights
    for segment in trip.segments:
        stop = stop_of(after, segment)
        if segment.kind == "hotel":
            stop = stop or (None if segment.area else stop_at(after, trip.area))
            stays = [stay for stay in after.stays if stop and stay.stop.area == stop.area]
            trimmed = (segment.staying(max(segment.start.day, s.first), min(segment.end.day, s.last)) for s in stays)
            plan[segment.id] = next(filter(None, trimmed), segment)
        elif (segment.kind == "activity" and whereabouts.is_elsewhere(segment)) or (
            segment.is_filler and not same_town(whereabouts.area_on(segment.start.day), was.area_on(segment.start.day))
        ):
            plan[segment.id] = None
        elif gains and was.is_homeward(segment):
            plan[segment.id] = segment.days_later(gains)
    return plan


class _Following:
    """Where each segment belongs once the nights have moved; `None` for one that has no place any more."""

    def __init__(self, before: Trip, after: Trip) -> None:
        self._before, self._after, self._whereabouts = before, after, Whereabouts(before)
        self._pairs = _paired(before.stays, after.stays)
        self._leaves: dict[Stay, Segment] = {}
        """The journey that ends an old stay."""

    def places(self) -> dict[str, Segment | None]:
        segments = self._before.segments
        plan = {s.id: self._journey(s) for s in segments if s.kind == "transport"}
        plan |= {s.id: self._hotel(s) for s in segments if s.kind == "hotel"}
        squeezed: dict[str, tuple[Segment, Stay]] = {}
        for segment in (s for s in segments if s.kind == "activity"):
            old, new = self._home(segment)
            if segment.status == "booked" and new and new.first <= segment.start.day <= new.last:
                continue
            plan[segment.id] = moved = _at_its_offset(segment, old, new)
            if moved and new and moved.start.day == new.last and segment.start.day != old.last:
                squeezed[segment.id] = moved, old

        # A whole day that has become the day of leaving keeps only what there is still time for.
        fixed = [s for s in plan.values() if s and s.takes_a_slot and s.id not in squeezed]
        for moved, old in squeezed.values():
            leaves = plan[self._leaves[old].id] if old in self._leaves else None
            usual = time.max if moved.start.day == self._after.end_date else CHANGE_OF_TOWN
            too_late = moved.end.day > moved.start.day or moved.end.clock > (leaves.start.clock if leaves else usual)
            eaten = moved.meal and any((s.start.day, s.meal) == (moved.start.day, moved.meal) for s in fixed)
            if (
                too_late
                or (eaten and moved.is_filler)
                or any(s.start.instant < moved.end.instant and moved.start.instant < s.end.instant for s in fixed)
            ):
                plan[moved.id] = None
        return plan

    def _journey(self, journey: Segment) -> Segment | None:
        before = self._before
        if self._whereabouts.is_homeward(journey) and journey.start.day > before.start_date:
            self._leaves.setdefault(self._pairs[-1][0], journey)
            return journey.days_later(self._after.nights - before.nights)
        origin, destination = stop_at(before, journey.area), stop_at(before, journey.arrival_area)
        if journey == self._whereabouts.outbound or (origin is None and journey.start.day <= before.start_date):
            return journey
        for (left, new_left), (reached, new_reached) in pairwise(self._pairs):
            if _links(journey, origin, destination, left, reached):
                self._leaves.setdefault(left, journey)
                if new_reached is None or (origin and not (new_left and new_left.last == new_reached.first)):
                    return None
                return journey.days_later((new_reached.first - reached.first).days)
        old, new = self._home(journey)
        if new and journey.start.day == old.last and old.stop.nights:
            return journey.days_later((new.last - old.last).days)
        return _at_its_offset(journey, old, new)

    def _hotel(self, hotel: Segment) -> Segment | None:
        check_in, check_out = hotel.start.day, hotel.end.day
        slept = [(old, new) for old, new in self._pairs if old.first < check_out and check_in < old.last]
        stop = stop_of(self._before, hotel)
        slept = [pair for pair in slept if stop and pair[0].stop.area == stop.area] or slept
        (old, new), (old_end, new_end) = slept[0], slept[-1]
        if new is None:
            return None
        if (old.first, old_end.last) == (new.first, new_end and new_end.last):
            return hotel
        if new_end is None or new_end.first < new.first:
            old_end, new_end = old, new
        last = (
            new_end.last
            if check_out >= old_end.last
            else min(new_end.last, check_out + (new_end.first - old_end.first))
        )
        return hotel.staying(max(new.first, check_in + (new.first - old.first)), last)

    def _home(self, segment: Segment) -> _Pair:
        """On the day of a change, its own town decides, else whether the traveller has left by then."""
        day = min(max(segment.start.day, self._before.start_date), self._before.end_date)
        that_day = [(old, new) for old, new in self._pairs if old.first <= day <= old.last]
        stop = stop_of(self._before, segment)
        that_day = [pair for pair in that_day if stop and pair[0].stop.area == stop.area] or that_day
        leaves = self._leaves.get(that_day[0][0])
        early = segment.start.instant < leaves.start.instant if leaves else segment.start.clock < CHANGE_OF_TOWN
        return that_day[0 if early and not segment.all_day else -1]


def _links(journey: Segment, origin: Stop | None, destination: Stop | None, left: Stay, reached: Stay) -> bool:
    """Whether a journey is the change between two stays. An end that is not on the route may be either town."""
    if (origin and origin.area != left.stop.area) or (destination and destination.area != reached.stop.area):
        return False
    if origin and destination:
        return abs((journey.start.day - reached.first).days) <= 1
    return journey.start.day <= reached.first <= journey.end.day and journey.mode not in ("taxi", "car")


def _at_its_offset(segment: Segment, old: Stay, new: Stay | None) -> Segment | None:
    """As many days into the stay as before; from the day of leaving, no later than that day."""
    if new is None:
        return None
    day = segment.start.day + (new.first - old.first)
    day = min(day, new.last) if segment.start.day == old.last else day
    return segment.days_later((day - segment.start.day).days) if day <= new.last else None


def _paired(old: list[Stay], new: list[Stay]) -> list[_Pair]:
    """By town. The stays of a town that is visited twice pair up in order or, if one has gone, by the nearest dates."""
    becomes: dict[int, Stay] = {}
    for area in {stay.stop.area for stay in old}:
        was = [index for index, stay in enumerate(old) if stay.stop.area == area]
        now = [stay for stay in new if stay.stop.area == area]
        if len(was) == len(now):
            becomes |= zip(was, now, strict=True)
            continue
        while was and now:
            index, stay = min(((i, s) for i in was for s in now), key=lambda p: abs(old[p[0]].first - p[1].first))
            becomes[index] = stay
            was.remove(index)
            now.remove(stay)
    return [(stay, becomes.get(index)) for index, stay in enumerate(old)]
