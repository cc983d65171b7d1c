"""Makes one place of the entries that several sources have for the same sight."""

from collections import defaultdict
from collections.abc import Iterable

from trip_designer.geo import distance_km
from trip_designer.phrases.hours import OpeningHours
from trip_designer.places.place import Place
from trip_designer.places.sight_names import Words, core, spellings, types_agree

_SAME_NAME_KM = 1.5
_SIMILAR_NAME_KM = 0.4
_SAME_BRANCH_KM = 0.1


def merged(starter: Iterable[Place], live: Iterable[Place], imported: Iterable[Place]) -> list[Place]:
    """The user's entry outranks ours, and ours a guide's, except that a guide has the fresher hours and position."""
    known = _Known()
    for place in starter:
        known.append(place)
    for place in live:
        if (twin := known.twin_of(place)) is None:
            known.append(place)
        else:
            known.places[twin] = _combined(known.places[twin], place, fresher=place)
    own: list[Place] = []
    claimed: set[int] = set()
    for place in imported:
        if (twin := known.twin_of(place)) is None or twin in claimed:
            own.append(place)
        else:
            claimed.add(twin)
            known.places[twin] = _combined(place, known.places[twin], fresher=place)
    return known.places + own


class _Known:
    def __init__(self) -> None:
        self.places: list[Place] = []
        self._by_core: dict[Words, list[tuple[Words, int]]] = defaultdict(list)

    def append(self, place: Place) -> None:
        for words in spellings(place):
            self._by_core[core(words)].append((words, len(self.places)))
        self.places.append(place)

    def twin_of(self, place: Place) -> int | None:
        for words in spellings(place):
            for other_words, index in self._by_core.get(core(words), ()):
                if _is_same(place, words, self.places[index], other_words):
                    return index
        return None


def _is_same(place: Place, words: Words, other: Place, other_words: Words) -> bool:
    km = distance_km(place.point, other.point)
    if {place.kind, other.kind} & {"eat", "sleep"}:
        return place.kind == other.kind and words == other_words and km <= _SAME_BRANCH_KM
    if words == other_words and core(words):
        return km <= _SAME_NAME_KM
    return km <= _SIMILAR_NAME_KM and (words == other_words or (bool(core(words)) and types_agree(words, other_words)))


def _combined(main: Place, other: Place, *, fresher: Place) -> Place:
    older = other if fresher is main else main
    gaps = {field: value for field, value in other if getattr(main, field) in (None, "", (), "other")}
    names = dict.fromkeys((*main.aliases, other.name, *other.aliases))
    return main.model_copy(
        update={
            **gaps,
            "aliases": tuple(name for name in names if name != main.name),
            "lat": fresher.lat,
            "lon": fresher.lon,
            "hours": _hours(fresher.hours, older.hours),
            "cost_level": fresher.cost_level or older.cost_level,
            "renown": max(main.renown, other.renown),
            "source": _both(main.source, other.source),
            "licence": _both(main.licence, other.licence),
        }
    )


def _hours(fresher: OpeningHours | None, older: OpeningHours | None) -> OpeningHours | None:
    """Hours that are the same all week often just leave the closed day unsaid, so a known one is kept."""
    if not fresher or not older:
        return fresher or older
    uniform = len(set(fresher.week)) == 1
    days = zip(fresher.week, older.week, strict=True)
    return OpeningHours(week=tuple(old if new is None or (uniform and old == ()) else new for new, old in days))


def _both(first: str, second: str) -> str:
    return first if second in first else f"{first}; {second}"
