"""Which place a name means."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from string import ascii_lowercase

from trip_designer.geo import Point, distance_km
from trip_designer.places import addresses
from trip_designer.places.index import Index, Match, shared_index
from trip_designer.places.index_source import our_entries
from trip_designer.places.location import COUNTRIES_NAMED_LIKE_STATES, Location
from trip_designer.places.names import key, lies_in, names_an_area
from trip_designer.places.namesakes import NEARBY_KM, gravity, is_near, likeliest, likeliest_from, without_former_names
from trip_designer.trip.segment import Area

_LONGEST_TEXT = 300
_WELL_KNOWN = 1_000_000
_LARGE = 300_000
_AIRPORT_KM = 50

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
                    return likeliest(matches, reading)
        airport = self._airport(text, near=None) or self._hub(text)
        return [self.town_served_by(airport)] if airport else []

    def first(self, text: str) -> Location | None:
        """The first of `destinations`, for a caller that cannot ask which is meant."""
        return next(iter(self.destinations(text)), None)

    def of_area(self, area: Area) -> Location | None:
        return self.first(area.name) or self.nearest(area.point)

    def locate(self, text: str, near: Point | None = None) -> Location | None:
        """The airport or town that a segment's location names, if there is little doubt that it names one."""
        text = text[:_LONGEST_TEXT]
        if airport := self._airport(text, near):
            return airport
        for reading in dict.fromkeys([*addresses.town_readings(text), addresses.airport_name(text) or ""]):
            if place := likeliest_from(near, self._named(reading), reading):
                return None if self._is_already_in(place, near) else place
        return self._hub(text)

    def nearest(self, point: Point) -> Location | None:
        """The town that a point belongs to: a city rather than its suburb, and none beyond 100 km."""
        for km in (NEARBY_KM / 4, NEARBY_KM):
            around = [match for match in self._index.around(point, km) if gravity(match, point)]
            if within := [match for match in around if distance_km(match.location.point, point) <= km]:
                return max(within, key=lambda match: gravity(match, point)).location
        return None

    def town_served_by(self, airport: Location) -> Location:
        """Osaka for Kansai, though smaller towns lie nearer. An airport far from any town stands for itself."""
        city = self._hub_cities.get(airport.point)
        return (city and self.locate(city, airport.point)) or self.nearest(airport.point) or airport

    @cached_property
    def _hub_cities(self) -> dict[Point, str]:
        from airportsdata import load_iata_macs

        hubs = ((code, city["name"]) for city in load_iata_macs().values() for code in city["airports"])
        return {match.location.point: name for code, name in hubs if (match := self._index.airport(code))}

    def respelt(self, text: str) -> str | None:
        """For a name that is no place: the large town with one letter more, fewer or swapped, as `Frankfrt` has."""
        name = key(text[:_LONGEST_TEXT])
        if not 5 <= len(name) <= 20 or self._named(name):
            return None
        cuts = [(name[:at], name[at:]) for at in range(1, len(name) + 1)]
        near = {head + tail[1:] for head, tail in cuts} | {head + tail[1::-1] + tail[2:] for head, tail in cuts}
        near |= {head + letter + tail for head, tail in cuts for letter in ascii_lowercase}
        towns = [(m.fame, spelling) for spelling in near for m in self._index.named(spelling) if m.fame >= _LARGE]
        return max(towns)[1].title() if towns else None

    def warm_up(self) -> None:
        """Builds the index if this home has none, which takes a few seconds that a first request need not wait."""
        shared_index(self._home)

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
            is_qualified = separator[0] in ",(" and names_an_area(rest)
            if not is_qualified or self._is_list(head, rest):
                yield head

    def _is_list(self, first: str, second: str) -> bool:
        """`France, Italy`: two areas, rather than a town and the area that it lies in."""
        return all(any(match.location.kind != "town" for match in self._index.named(name)) for name in (first, second))

    def _named(self, reading: str) -> list[Match]:
        """The places that a name means, narrowed by any region or country that follows it."""
        for name, qualifier in _splits(reading):
            if name in addresses.NOT_MEANT_ALONE and qualifier in ("", "town", "city"):
                return []
            if matches := _within(self._index.named(name), qualifier):
                return without_former_names(matches, name)
        return []

    def _misspelt(self, reading: str) -> list[Match]:
        """A well-known place one slip away. Short names are too close to each other, and to words, for that."""
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        for name, qualifier in _splits(reading):
            if len(name) < 5 or name in addresses.NOT_MEANT_ALONE:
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
            if namesake is None or (
                near and distance_km(near, match.location.point) < distance_km(near, namesake.point)
            ):
                return match.location
        name = addresses.airport_name(text)
        return self._nicknamed(name or key(text)) or (self._airport_called(name, near) if name else None)

    def _airport_called(self, name: str, near: Point | None) -> Location | None:
        matches = self._index.named(f"{name} airport")
        # `Paris airport` is not the airfield of a small namesake.
        if town := likeliest_from(near, self._named(name), name):
            close = [match for match in matches if distance_km(match.location.point, town.point) < _AIRPORT_KM]
            matches = close if close or well_known(name) else [match for match in matches if match.fame]
        return max(matches, key=lambda match: (is_near(match, near), match.fame)).location if matches else None

    def _nicknamed(self, name: str) -> Location | None:
        return next((match.location for match in self._index.named(name) if match.location.kind == "airport"), None)

    def _hub(self, text: str) -> Location | None:
        """A large airport named loosely: `lhr`, `Paris Orly`."""
        if (code := addresses.loose_airport_code(text)) and (match := self._index.airport(code)):
            return match.location if match.fame else None
        matches = [] if key(text) in addresses.EVERYDAY_NAMES else self._index.named(f"{key(text)} airport")
        return next((match.location for match in matches if match.fame >= _WELL_KNOWN), None)

    def _is_already_in(self, area: Location, point: Point | None) -> bool:
        """An address that gives only its state or country is no reason to move to the capital."""
        town = self.nearest(point) if point and area.kind != "town" else None
        if town is None or town.country_code != area.country_code:
            return False
        return area.kind == "country" or (town.region is not None and area.name.startswith(town.region))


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
