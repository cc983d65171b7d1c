"""Choosing among places that share a name."""

from trip_designer.geo import Point, distance_km
from trip_designer.places import addresses
from trip_designer.places.index import Match
from trip_designer.places.index_source import FAME_OF_OUR_DESTINATIONS, FAME_OF_REGIONS
from trip_designer.places.location import Location
from trip_designer.places.names import key

_MOST_CHOICES = 4
_TOSS_UP_SHARE = 0.25
_OTHER_NAME_SHARE = 0.1
_SIZEABLE = 50_000
NEARBY_KM = 100
_OVERLAND_KM = 1_200
_FAME_NEEDED_PER_KM = 60
_FAME_THAT_CARRIES_ANYWHERE = 200_000


def likeliest(matches: list[Match], reading: str) -> list[Location]:
    ranked = sorted(matches, key=_weight, reverse=True)
    labelled = [match.location for match in ranked if key(match.location.label) == reading]
    if labelled:
        return labelled[:1]
    if ranked[0].own_name and ranked[0].fame == FAME_OF_OUR_DESTINATIONS:
        return [ranked[0].location]
    choices: dict[str, Location] = {}
    for match in ranked:
        if _weight(match) >= _weight(ranked[0]) * _TOSS_UP_SHARE:
            choices.setdefault(key(match.location.label), match.location)
    return list(choices.values())[:_MOST_CHOICES]


def likeliest_from(near: Point | None, matches: list[Match], reading: str) -> Location | None:
    """A namesake close by; else the farther a place is, the better known it must be, unless its area is named."""
    if near is None:
        return likeliest(matches, reading)[0] if matches else None
    if nearby := [match for match in matches if is_near(match, near)]:
        return max(nearby, key=_weight).location

    def km(match: Match) -> float:
        return distance_km(match.location.point, near)

    if reading in addresses.DISTRICT_NAMES:
        matches = [match for match in matches if km(match) < _OVERLAND_KM and match.location.kind == "town"]
    credible = [
        match
        for match in matches
        if _weight(match) >= min(km(match) * _FAME_NEEDED_PER_KM, _FAME_THAT_CARRIES_ANYWHERE)
        or reading.startswith(f"{key(match.location.name)} ")
    ]
    return max(credible, key=lambda match: _weight(match) / km(match) ** 2).location if credible else None


def without_former_names(matches: list[Match], name: str) -> list[Match]:
    """Agadir was once Santa Cruz, but towns of some size are called that today."""
    if not any(match.own_name and match.fame >= _SIZEABLE for match in matches):
        return matches
    return [match for match in matches if match.own_name or key(match.location.name).startswith(name)]


def is_near(match: Match, point: Point | None) -> bool:
    return point is not None and distance_km(match.location.point, point) <= NEARBY_KM


def gravity(match: Match, point: Point) -> float:
    """How strongly a place claims a point. A state, which stands at its largest town, claims none."""
    if match.fame == FAME_OF_REGIONS:
        return 0
    size = max(match.population, 50_000) * 4 if match.fame == FAME_OF_OUR_DESTINATIONS else max(match.population, 1)
    return size / (distance_km(match.location.point, point) + 3) ** 2


def _weight(match: Match) -> float:
    return match.fame if match.own_name else min(match.fame, FAME_OF_REGIONS) * _OTHER_NAME_SHARE
