"""Tells when two names mean one sight, and which sight a segment names."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from trip_designer.geo import Point, distance_km
from trip_designer.places.categories import guess_category
from trip_designer.places.place import Place
from trip_designer.resources import document
from trip_designer.text import fold, stem

Words = frozenset[str]


_JOINERS, _TYPES, _ACTIVITIES, _COMMON, _OCCASIONS, _ROUGH_TYPES = (
    frozenset[str](document("place_words.yaml")["sight_names"][group])
    for group in ("joiners", "types", "activities", "common", "occasions", "rough_types")
)
_GENERIC = _TYPES | _ACTIVITIES | _COMMON
_WELL_KNOWN = 0.6
_SHORTEST_MISSPELLING = 8
_LONGEST_NAME = 200
_POSSESSIVE = re.compile(r"['’]s\b")


def words_of(name: str) -> Words:
    return frozenset("saint" if word == "st" else word for word in fold(name).split()) - _JOINERS


def spellings(place: Place) -> list[Words]:
    return [words for words in map(words_of, (place.name, *place.aliases)) if words]


def core(words: Words) -> Words:
    """`Louvre` of `Louvre Museum`."""
    return words - _TYPES


def types_agree(first: Words, second: Words) -> bool:
    """Ueno Park is not Ueno Zoo, but Torre de Belém is Belém Tower and the Louvre is the Louvre Museum."""
    return len({_type(first), _type(second)} - {"other"}) < 2


def _type(words: Words) -> str:
    return guess_category(" ".join(sorted(words & _TYPES)))


def partly_named(text: str, places: Iterable[Place], town: str) -> Place | None:
    """The one sight whose name holds all of those words: Osaka Aquarium Kaiyukan, for `the Osaka aquarium`."""
    said = words_of(text[:_LONGEST_NAME]) - _ACTIVITIES
    if said <= words_of(town) or (len(said) == 1 and said <= _GENERIC):
        return None
    matches = [place for place in places if place.is_sight and any(said <= words for words in spellings(place))]
    return matches[0] if len(matches) == 1 else None


def loosely_named(text: str, places: Iterable[Place], town: str) -> Place | None:
    """The best-known place whose name and description hold what is said: Arena México, for `a lucha libre match`."""
    said = words_of(_POSSESSIVE.sub("", text[:_LONGEST_NAME])) - words_of(town)
    telling = said - _ACTIVITIES - _OCCASIONS
    everything, needed, name_alone = _stems(said), _stems(telling), _stems(telling - _ROUGH_TYPES)
    fits = {}
    for place in places:
        name = _stems(frozenset().union(*spellings(place)))
        about = name | _stems(words_of(_POSSESSIVE.sub("", f"{place.description} {place.category}")))
        is_named = not telling - _ROUGH_TYPES <= _GENERIC and name_alone <= name
        if is_named or (needed and place.is_sight and needed <= about):
            fits[place] = (len(everything & about), place.is_sight, bool(needed & name), place.renown)
    return max(fits, key=fits.__getitem__, default=None)


def _stems(words: Words) -> Words:
    return frozenset(map(stem, words))


class NameIndex:
    def __init__(self, places: Iterable[Place], towns: Iterable[str]) -> None:
        self._towns = {words_of(town) for town in towns}
        self._by_name: dict[Words, list[Place]] = defaultdict(list)
        self._by_core: dict[Words, list[Place]] = defaultdict(list)
        for place in places:
            for words in spellings(place):
                self._by_name[words].append(place)
                self._by_core[core(words)].append(place)

    def find(self, text: str, near: Point, reach_km: float) -> Place | None:
        said = words_of(text[:_LONGEST_NAME])
        bare = said - _ACTIVITIES
        readings = [said, *self._without_activity(text[:_LONGEST_NAME]), bare]
        readings += [bare - town for town in self._towns if town < bare]
        for lookup in (self._named, self._shortened, self._misspelt):
            for words in dict.fromkeys(readings):
                matches = [place for place in lookup(words) if distance_km(place.point, near) <= reach_km]
                if matches and words not in self._towns:
                    return max(
                        matches, key=lambda place: (place.renown - distance_km(place.point, near) / 50, place.id)
                    )
        return None

    @staticmethod
    def _without_activity(text: str) -> Iterable[Words]:
        """Drops leading words one at a time, as a name may hold some too: `visit the Night Safari`."""
        words = fold(text).split()
        while words and words.pop(0) in _ACTIVITIES | _JOINERS:
            yield words_of(" ".join(words))

    def _named(self, words: Words) -> list[Place]:
        places = self._by_name.get(words, [])
        if words <= _GENERIC:
            return [place for place in places if len(words - _ACTIVITIES) > 1 and place.renown >= _WELL_KNOWN]
        return places

    def _shortened(self, words: Words) -> list[Place]:
        if core(words) <= _GENERIC:
            return []
        places = [
            place
            for place in self._by_core.get(core(words), [])
            if _type(words) in ("other", place.category, *map(_type, spellings(place)))
        ]
        sights = [place for place in places if place.is_sight]
        candidates = {place.id: place for place in sights or places}
        return list(candidates.values()) if len(candidates) == 1 else []

    def _misspelt(self, words: Words) -> list[Place]:
        """One slip in a long name. Numbers are never slips: Pier 39 is not Pier 33."""
        typed = " ".join(sorted(words))
        if len(typed) < _SHORTEST_MISSPELLING or words <= _GENERIC or any(map(str.isdigit, typed)):
            return []
        close = process.extract(typed, self._written, scorer=OSA.distance, score_cutoff=1, limit=2)
        return self._named(frozenset(close[0][0].split())) if len(close) == 1 else []

    @cached_property
    def _written(self) -> list[str]:
        return [" ".join(sorted(words)) for words in self._by_name]
