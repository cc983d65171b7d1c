"""Pins for hotels and activities that the catalog does not know. No read or save ever waits for the geocoder."""

import re
import threading
from collections.abc import Collection
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import islice
from typing import Any, NamedTuple

from trip_designer.errors import UserError
from trip_designer.geo import Point
from trip_designer.places.categories import guess_category
from trip_designer.resources import any_of
from trip_designer.settings import Settings
from trip_designer.sources.cached_lookup import CachedLookup
from trip_designer.sources.http import Fetcher
from trip_designer.sources.photon import Photon
from trip_designer.store.cache import Cache
from trip_designer.store.database import Database
from trip_designer.text import fold
from trip_designer.trip.trip import Trip
from trip_designer.trip.value import derived
from trip_designer.trip.whereabouts import Whereabouts

_MOST_PINS = 100
"""For one trip: the public server is for fair use."""
_MOST_REMEMBERED = 10_000
_LONGEST_TEXT = 120
_ACTIVITY = re.compile(rf"(?i)^(?:{any_of('pins.activities')}) ")
_COMPANY = re.compile(r"(?i) (?:with|for) .*| ?\(.*")
_SENTENCE = re.compile(r"[A-Z]\S*(?: [a-z]\S*)+")
"""`Anna's birthday` is written as a description is, and `Tasca Nova` as a name."""
_NO_PLACE = re.compile(rf"(?:{any_of('pins.no_place')})*|(?:{any_of('pins.tasks')}) .*")


class _PinQuery(NamedTuple):
    text: str
    near: Point

    @property
    def key(self) -> str:
        return f"{self.text.casefold()}|{self.near.lat:.1f},{self.near.lon:.1f}"


class Pins:
    def __init__(self, settings: Settings, fetcher: Fetcher, database: Database) -> None:
        self._live = settings.live_sources
        self._photon = Photon(settings.geocoder_url, fetcher)
        self._found = Cache(database, "pins")
        self._pending: set[str] = set()
        self._settled: dict[str, Any] = {}

    def pinned(self, trip: Trip) -> Trip:
        """With the pins found so far. The rest are looked for in the background, and show at a later read."""
        if not (searches := _searches(trip)):
            return trip
        keys = {id_: search.key for id_, search in searches.items()}
        found = self._answers(keys.values())
        due = {key: searches[id_] for id_, key in keys.items() if key not in found and key not in self._pending}
        if due and self._live:
            self._pending.update(due)
            threading.Thread(target=self._look_for, args=(due,), name="pins", daemon=True).start()
        points = {id_: Point(*point) for id_, key in keys.items() if (point := found.get(key))}
        if not points:
            return trip
        return trip.but(segments=tuple(s.but(point=points[s.id]) if s.id in points else s for s in trip.segments))

    def _answers(self, keys: Collection[str]) -> dict[str, Any]:
        """Every read and save asks, so answers are remembered. With live sources off, so is the lack of one."""
        if len(settled := self._settled) > _MOST_REMEMBERED:
            self._settled = settled = {}
        if unsettled := [key for key in keys if key not in settled]:
            stored = CachedLookup(live=False).gather(self._found, unsettled, lambda _: {})
            settled |= stored if self._live else dict.fromkeys(unsettled) | stored
        return settled

    def _look_for(self, due: dict[str, _PinQuery]) -> None:
        """After a failure, the rest wait until the trip is read again."""
        try:
            with suppress(UserError):
                for key, search in due.items():
                    lookup = CachedLookup(live=True)
                    lookup.gather(self._found, [key], partial(self._fetch, search))
                    if lookup.warnings:
                        break
        finally:
            self._pending.difference_update(due)

    def _fetch(self, search: _PinQuery, _keys: list[str]) -> dict[str, tuple[float, ...]]:
        """An empty answer is kept too, so that it is not asked for again."""
        return {search.key: self._photon.find(*search) or ()}


@derived
def _searches(trip: Trip) -> dict[str, _PinQuery]:
    """By segment id."""
    bare = (s for s in trip.segments if s.point is None and s.kind != "transport" and not s.is_filler)
    texts = [(s, text) for s in islice(bare, _MOST_PINS) if (text := _place_named(s.name, s.location))]
    if not texts:
        return {}
    area_on = cache(Whereabouts(trip).area_on)
    return {s.id: _PinQuery(text, area.point) for s, text in texts if (area := s.area or area_on(s.start.day))}


@lru_cache(maxsize=4096)
def _place_named(name: str, location: str | None) -> str | None:
    """All that leaves the machine: an address, or a place's name without what is done there or with whom."""
    place = _ACTIVITY.sub("", _COMPANY.sub("", name))
    if _SENTENCE.fullmatch(place) and guess_category(place) == "other":
        place = ""
    is_address = location and re.search(r"\d", location) and re.search(r"[^\W\d]{3}", location)
    texts = (location, place) if is_address or _NO_PLACE.fullmatch(fold(place)) else (place,)
    usable = (text for text in texts if text and len(text) <= _LONGEST_TEXT and not re.search("@|://", text))
    return next((text for text in usable if not _NO_PLACE.fullmatch(fold(text))), None)
