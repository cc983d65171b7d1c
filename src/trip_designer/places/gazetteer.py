"""Which place a name means."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from trip_designer.geo import Point, distance_km
from trip_designer.places import addresses
from trip_designer.places.index import Index, Match, shared_index
from trip_designer.places.index_source import FAME_OF_OUR_DESTINATIONS, FAME_OF_REGIONS, our_entries
from trip_designer.places.location import COUNTRIES_NAMED_LIKE_STATES, Location
from trip_designer.places.names import key, lies_in, names_an_area

_LONGEST_TEXT = 300
_MOST_CHOICES = 4
_TOSS_UP_SHARE = 0.25
_OTHER_NAME_SHARE = 0.1
_WELL_KNOWN = 1_000_000
_NEARBY_KM = 100
_FAME_NEEDED_PER_KM = 60
_FAME_THAT_CARRIES_ANYWHERE = 200_000

# Small real towns bear these names, but without a region or a country nobody means them.
_NOT_MEANT_ALONE = addresses.EVERYDAY_NAMES | {
    *("asgard", "atlantis", "avalon", "camelot", "eden", "el dorado", "eldorado", "gotham", "mars", "metropolis"),
    *("moon", "neptune", "olympus", "paradise", "utopia", "venus", "xanadu", "africa", "asia", "europa", "europe"),
}
_SEPARATORS = re.compile(r"\s+(?:and|then|via|to|or)\s+|[,;/&+(→]|\s-+>?\s|->", re.IGNORECASE)


class Gazetteer:
    def __init__(self, home: Path) -> None:
        self._home = home

    def destinations(self, text: str) -> list[Location]:
        """None for an unknown name, one for what a traveller most likely means, several for a toss-up."""
        text = text[:_LONGEST_TEXT]
        if ours := _our_places().get(key(text)):
            return [ours]
        for find in (self._named, self._misspelt):
            for reading in self._readings(text):
                if matches := find(reading):
                    return _likeliest(matches, reading)
        airport = self._airport(text, near=None)
        return [self.nearest(airport.point) or airport] if airport else []

    def locate(self, text: str, near: Point | None = None) -> Location | None:
        """The airport or town that a segment's location names, if there is little doubt that it names one."""
        text = text[:_LONGEST_TEXT]
        if airport := self._airport(text, near):
            return airport
        for reading in dict.fromkeys([*addresses.town_readings(text), addresses.airport_name(text) or ""]):
            if place := _likeliest_from(near, self._named(reading), reading):
                return place
        return self._hub(text)

    def nearest(self, point: Point) -> Location | None:
        """The town that a point belongs to: a city rather than its suburb, and none beyond 100 km."""
        for km in (_NEARBY_KM / 4, _NEARBY_KM):
            around = [match for match in self._index.around(point, km) if _pull(match, point)]
            if within := [match for match in around if distance_km(match.location.point, point) <= km]:
                return max(within, key=lambda match: _pull(match, point)).location
        return None

    def timezone_at(self, point: Point) -> str:
        import tzfpy

        return tzfpy.get_tz(point.lon, point.lat) or "UTC"

    @cached_property
    def _index(self) -> Index:
        return shared_index(self._home)

    @cached_property
    def _well_known_names(self) -> list[str]:
        return self._index.own_names(_WELL_KNOWN)

    def _readings(self, text: str) -> Iterator[str]:
        """The whole text, then less and less of a list of places."""
        yield key(text)
        for separator in reversed(list(_SEPARATORS.finditer(text))):
            head, rest = key(text[: separator.start()]), key(text[separator.end() :])
            # `Paris, Ohio` is not the Paris in France, however unknown it is.
            if not (separator[0] in ",(" and len(rest) > 1 and names_an_area(rest)):
                yield head
            elif self._is_list(head, rest):
                yield head

    def _is_list(self, first: str, second: str) -> bool:
        """`France, Italy`: two areas, rather than a town and the area that it lies in."""
        return all(any(match.location.kind != "town" for match in self._index.named(name)) for name in (first, second))

    def _named(self, reading: str) -> list[Match]:
        """The places that a name means, narrowed by any region or country that follows it."""
        if reading in _NOT_MEANT_ALONE:
            return []
        for name, qualifier in _splits(reading):
            if matches := _within(self._index.named(name), qualifier):
                return matches
        return []

    def _misspelt(self, reading: str) -> list[Match]:
        """A well-known place one slip away. Short names are too close to each other, and to words, for that."""
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        for name, qualifier in _splits(reading):
            if len(name) < 5 or name in _NOT_MEANT_ALONE:
                continue
            close = extract(name, self._well_known_names, scorer=OSA.distance, score_cutoff=1 if len(name) < 11 else 2)
            meant = [known for known, _, _ in close if _is_slip(name, known)]
            matches = [match for known in meant for match in self._index.named(known) if match.fame >= _WELL_KNOWN]
            if matches := _within(matches, qualifier):
                return matches
        return []

    def _airport(self, text: str, near: Point | None) -> Location | None:
        if (code := addresses.airport_code(text)) and (match := self._index.airport(code)):
            # `GOA` is Genoa's airport, unless the traveller is nearer to Goa.
            namesake = _our_places().get(code.lower())
            if namesake is None or (near and distance_km(near, match.location.point) < distance_km(near, namesake.point)):
                return match.location
        if name := addresses.airport_name(text):
            matches = self._index.named(f"{name} airport")
            # `Paris airport` is not the airfield of a small namesake.
            if town := _likeliest_from(near, self._named(name), name):
                matches = [m for m in matches if distance_km(m.location.point, town.point) < _NEARBY_KM] or [
                    m for m in matches if m.fame >= _WELL_KNOWN
                ]
            if matches:
                return max(matches, key=lambda match: (_is_near(match, near), match.fame)).location
        return self._nicknamed(key(text))

    def _nicknamed(self, name: str) -> Location | None:
        return next((match.location for match in self._index.named(name) if match.location.kind == "airport"), None)

    def _hub(self, text: str) -> Location | None:
        """A large airport named loosely: `lhr`, `Paris Orly`."""
        name = key(text)
        if name in addresses.EVERYDAY_NAMES:
            return None
        matches = [self._index.airport(name.upper())] if len(name) == 3 else self._index.named(f"{name} airport")
        hubs = (match for match in matches if match and match.fame >= (_WELL_KNOWN if len(name) > 3 else 1))
        return next((hub.location for hub in hubs), None)


def well_known(name: str) -> Location | None:
    """One of our destinations or a country, by its exact name or alias. Needs no index."""
    return _our_places().get(key(name))


@cache
def _our_places() -> dict[str, Location]:
    places: dict[str, Location] = {}
    for entry in our_entries():
        place = entry.location
        names = set() if place.name in COUNTRIES_NAMED_LIKE_STATES else entry.names
        for name in (*names, key(place.label)):
            places.setdefault(name, place)
    return places


def _splits(reading: str) -> Iterator[tuple[str, str]]:
    """Each way to read some words as a name and a qualifier, the longest name first."""
    words = reading.split()
    for length in range(min(len(words), 8), 0, -1):
        yield " ".join(words[:length]), " ".join(words[length:])


def _within(matches: Iterable[Match], qualifier: str) -> list[Match]:
    places = (match for match in matches if match.location.kind != "airport")
    return [match for match in places if not qualifier or lies_in(match.location, qualifier)]


def _is_slip(typed: str, known: str) -> bool:
    """A changed letter makes a new word (`Gondor`, `Narnia`) too easily to be forgiven in a short name."""
    if typed[0] != known[0]:
        return False
    return len(known) >= 7 or sorted(typed) == sorted(known) or set(typed) == set(known) or len(typed) < len(known)


def _weight(match: Match) -> float:
    return match.fame if match.own_name else min(match.fame, FAME_OF_REGIONS) * _OTHER_NAME_SHARE


def _likeliest(matches: list[Match], reading: str) -> list[Location]:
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


def _is_near(match: Match, point: Point | None) -> bool:
    return point is not None and distance_km(match.location.point, point) <= _NEARBY_KM


def _likeliest_from(near: Point | None, matches: list[Match], reading: str) -> Location | None:
    """A namesake close by; else the farther a place is, the better known it must be, unless its area is named."""
    if near is None:
        return _likeliest(matches, reading)[0] if matches else None
    if nearby := [match for match in matches if _is_near(match, near)]:
        return max(nearby, key=_weight).location

    def km(match: Match) -> float:
        return distance_km(match.location.point, near)

    credible = [
        match
        for match in matches
        if _weight(match) >= min(km(match) * _FAME_NEEDED_PER_KM, _FAME_THAT_CARRIES_ANYWHERE)
        or reading.startswith(f"{key(match.location.name)} ")
    ]
    return max(credible, key=lambda match: _weight(match) / km(match)).location if credible else None


def _pull(match: Match, point: Point) -> float:
    """How strongly a place claims a point. A state, which stands at its largest town, claims none."""
    if match.fame == FAME_OF_REGIONS:
        return 0
    size = max(match.population, 50_000) * 4 if match.fame == FAME_OF_OUR_DESTINATIONS else max(match.population, 1)
    return size / (distance_km(match.location.point, point) + 3) ** 2
