"""The places that a plan may choose from."""

from collections.abc import Iterator, Sequence
from math import inf

from trip_designer.geo import distance_km
from trip_designer.places.place import Place
from trip_designer.planning.ranking import RankedPlace

FAMOUS = 0.85
_TWINS_KM = 0.8
_FEWEST = 30
_MOST_SPARE = 40


def twins(places: Sequence[Place]) -> Iterator[tuple[int, int]]:
    """The indices of each two famous sights that are each other's nearest, both ways round.

    They are large, so their pins lie further apart than their gates: the Colosseum's and the Forum's by 600 m.
    """
    points = {index: place.point for index, place in enumerate(places) if place.renown >= FAMOUS}
    nearest = {
        a: min(((distance_km(points[a], points[b]), b) for b in points if b != a), default=(inf, a)) for a in points
    }
    return ((a, b) for a, (km, b) in nearest.items() if km <= _TWINS_KM and nearest[b][1] == a)


def shortlisted(ranked: list[RankedPlace], size: int) -> list[RankedPlace]:
    """The best `size`, and of the rest the famous ones and those that answer an interest which no better one does."""
    answered = {label for entry in ranked[:size] for label in entry.answers}
    return ranked[:size] + [e for e in ranked[size:] if e.place.renown >= FAMOUS or not answered.issuperset(e.answers)]


def shortlist_size(stops: int) -> int:
    """More than the days can hold, so that a far or closed place can be traded for another."""
    return max(_FEWEST, stops + min(stops, _MOST_SPARE))
