"""The places that have first call on a tight budget: the best one for each stated interest."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from trip_designer.geo import Point
from trip_designer.planning.days.town import Candidate
from trip_designer.planning.interests import read_taste
from trip_designer.planning.ranking import RankedPlace

_BONUS = 5
"""More than the lesser sights that its price would pay for, and less than one of the traveller's own ideas."""


def first_calls(
    interests: str, matches: Sequence[RankedPlace], sights: Sequence[Candidate], pins: set[Point | None], money: Decimal
) -> set[str]:
    """Their ids, in the order of the interests for as long as `money` lasts. `pins` are those that the trip holds."""
    if sum(sight.total for sight in sights) <= money:
        return set()
    chosen: set[str] = set()
    money -= sum(sight.total for sight in sights if sight.required)
    for like in read_taste(interests).likes:
        points = {entry.place.point for entry in matches if like.label in entry.answers}
        within_reach = [s for s in sights if s.place.point in points and (s.total <= money or s.required)]
        if within_reach and points.isdisjoint(pins):
            best = max(within_reach, key=lambda sight: sight.value)
            chosen.add(best.place.id)
            pins = pins | {best.place.point}
            money -= 0 if best.required else best.total
    return chosen


def favoured(sights: Sequence[Candidate], ids: set[str]) -> list[Candidate]:
    return [replace(sight, value=sight.value + _BONUS) if sight.place.id in ids else sight for sight in sights]
