"""The towns of a trip, in order."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

from pydantic import Field

from trip_designer.geo import distance_km
from trip_designer.trip.segment import Area
from trip_designer.trip.value import Value

_MOST_SOLVED_EXACTLY = 12


class Stop(Value):
    town: str
    area: Area
    nights: int = Field(ge=0)


class Stay(NamedTuple):
    """A stop with its dates. One stay's last day is the next one's first."""

    stop: Stop
    first: date
    last: date


def with_nights_changed(route: Sequence[Stop], index: int, change: int) -> tuple[Stop, ...]:
    """A town that loses its last night leaves the route."""
    stops = list(route)
    stops[index] = stops[index].but(nights=stops[index].nights + change)
    if stops[index].nights == 0 and len(stops) > 1:
        del stops[index]
    return joined(stops)


def joined(stops: Sequence[Stop]) -> tuple[Stop, ...]:
    """The same town twice in a row is one stop."""
    runs = [list(run) for _, run in groupby(stops, key=lambda stop: stop.area)]
    return tuple(run[0].but(nights=sum(stop.nights for stop in run)) for run in runs)


def within(stays: Sequence[Stay], first: date, last: date) -> tuple[Stop, ...]:
    """The route for new ends: the first and the last town gain nights, and whichever towns had them lose them."""
    stops = []
    for index, stay in enumerate(stays):
        arrives = first if index == 0 else max(first, stay.first)
        leaves = last if index == len(stays) - 1 else min(last, stay.last)
        if arrives < leaves or (arrives == leaves and (not stay.stop.nights or first == last)):
            stops.append(stay.stop.but(nights=(leaves - arrives).days))
    return joined(stops)


def shared_out(nights: int, weights: Sequence[float]) -> list[int]:
    """One night each, then each further night to the town that has the most left to see for it."""
    shares = [1] * len(weights)
    for _ in range(nights - len(weights)):
        shares[max(range(len(weights)), key=lambda index: weights[index] / (shares[index] + 0.5))] += 1
    return shares


def shortest_order(stops: Sequence[Stop]) -> list[Stop]:
    """Keeps the first town and, on a round trip, the last. Exact up to 12 towns; beyond, no one change shortens it."""
    km = [[distance_km(a.area.point, b.area.point) for b in stops] for a in stops]
    home = [len(stops) - 1] if len(stops) > 1 and stops[0].area == stops[-1].area else []
    free = list(range(1, len(stops) - len(home)))

    def length(order: Sequence[int]) -> float:
        return sum(km[a][b] for a, b in pairwise([0, *order, *home]))

    @cache
    def best_from(here: int, left: frozenset[int]) -> tuple[float, tuple[int, ...]]:
        onward = ((there, *best_from(there, left - {there})) for there in left)
        finish = km[here][home[0]] if home else 0, ()
        return min(((km[here][there] + rest, (there, *order)) for there, rest, order in onward), default=finish)

    order = list(best_from(0, frozenset(free))[1]) if len(stops) <= _MOST_SOLVED_EXACTLY else free
    while length(better := min(_neighbours(order), key=length, default=order)) < length(order) - 1e-6:
        order = better
    return [stops[index] for index in (0, *order, *home)]


def _neighbours(order: list[int]) -> Iterator[list[int]]:
    """Each stretch reversed, and with its first or last town moved to its other end."""
    for start, end in combinations(range(len(order) + 1), 2):
        stretch = order[start:end]
        for changed in (stretch[::-1], stretch[1:] + stretch[:1], stretch[-1:] + stretch[:-1]):
            yield order[:start] + changed + order[end:]
