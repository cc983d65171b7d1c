"""Every place we know of: the starter catalog, the user's imports and guides fetched on first need."""

import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from trip_designer.geo import KM_PER_DEGREE, Point, box_degrees, distance_km
from trip_designer.places.listings import places_in
from trip_designer.places.location import Location
from trip_designer.places.merging import merged
from trip_designer.places.place import USUAL_VISIT_MINUTES, Place
from trip_designer.places.reach import REACH_KM, reaches
from trip_designer.places.sight_names import NameIndex
from trip_designer.places.starter import starter_for, starters
from trip_designer.settings import Settings
from trip_designer.sources.cached_lookup import FRESH_SECONDS
from trip_designer.sources.http import REST_SECONDS
from trip_designer.sources.wikivoyage import ENOUGH_SIGHTS, Wikivoyage
from trip_designer.store.cache import Cache
from trip_designer.store.database import Database
from trip_designer.store.faults import reading_back
from trip_designer.store.places import PlaceStore, StoredPlace
from trip_designer.text import fold

_IMPORTS = ""
_IMPORT_STRETCH = 2
_THIN_STRETCH = 2
_WIDEST_STARTER_KM = 250
"""No row lies further from its destination's centre."""
_IN_TOWN_KM = 20
_FIND_KM = 80


@dataclass(frozen=True)
class AreaPlaces:
    places: list[Place]
    """Restaurants and hotels too: see `Place.kind`. Calls share this list, so copy it before changing it."""
    warnings: list[str]


class Catalog:
    def __init__(self, settings: Settings, database: Database, wikivoyage: Wikivoyage) -> None:
        self._live = settings.live_sources
        self._wikivoyage = wikivoyage
        self._store = PlaceStore(database)
        self._fetched = Cache(database, "complete guides")
        self._failures: dict[str, tuple[float, list[str]]] = {}
        self._last_edition = 0
        # Both take the store's edition as an argument, so that any process's write makes them miss.
        self._area = lru_cache(maxsize=32)(self._load_area)
        self._names = lru_cache(maxsize=16)(self._load_names)
        self._indexing = threading.Lock()  # Else each turn of a burst would build the same index.

    def around(self, location: Location) -> AreaPlaces:
        """A destination's places, after fetching its guide if that is missing or old."""
        return self._found(location, self._keep_fresh(location) if self._live else [])

    def fetch(self, location: Location) -> AreaPlaces:
        """The same, after fetching its guide again now."""
        if not self._live:
            return self._found(location, ["Nothing was fetched, because TRIP_DESIGNER_LIVE_SOURCES is off."])
        return self._found(location, self._store_guide(location, refresh=True))

    def covers(self, location: Location) -> bool:
        """Whether there are enough sights for a trip with no network."""
        return _sights_up_to_enough(self._area(location, 1, self._edition())) >= ENOUGH_SIGHTS

    def hours_to_see(self, location: Location) -> float:
        """How much there is to see, as far as is known with no network. A minor sight counts for little of its time."""
        sights = (place for place in self._area(location, 1, self._edition()) if place.is_sight)
        own = (s for s in sights if location.kind != "town" or distance_km(s.point, location.point) < _IN_TOWN_KM)
        return sum((sight.minutes or USUAL_VISIT_MINUTES) * sight.renown**2 for sight in own) / 60

    def find(self, name: str, near: Point) -> Place | None:
        """The known place that a segment's name clearly means. Never calls the network."""
        edition = self._edition()
        with self._indexing:
            names = self._names(Point(round(near.lat), round(near.lon)), edition)
        return names.find(name, near, _FIND_KM)

    def add(self, places: Iterable[Place]) -> int:
        """Saves the user's own places, replacing any of the same id, and counts them."""
        stored = _stored(places)
        self._store.put(_IMPORTS, stored)
        return len(stored)

    def _edition(self) -> int:
        edition = self._store.edition()
        if edition != self._last_edition:
            self._last_edition = edition
            self._area.cache_clear()
            self._names.cache_clear()
        return edition

    def _found(self, location: Location, warnings: list[str]) -> AreaPlaces:
        edition = self._edition()
        places = self._area(location, 1, edition)
        if _sights_up_to_enough(places) < ENOUGH_SIGHTS:
            wider = self._area(location, _THIN_STRETCH, edition)
            if _sights_up_to_enough(wider) > _sights_up_to_enough(places):
                few, some = ("Few", "some") if _sights_up_to_enough(places) else ("No", "these")
                warnings = [*warnings, f"{few} sights are known in {location.name} itself, so {some} are further out."]
                places = wider
        return AreaPlaces(places, list(warnings))

    def _keep_fresh(self, location: Location) -> list[str]:
        shelf = _shelf(location)
        if (fetched := self._fetched.get(shelf)) and time.time() - fetched.stored < FRESH_SECONDS:
            return []
        retry_at, warnings = self._failures.get(shelf, (0.0, []))
        return warnings if time.monotonic() < retry_at else self._store_guide(location, refresh=False)

    def _store_guide(self, location: Location, *, refresh: bool) -> list[str]:
        shelf = _shelf(location)
        guide = self._wikivoyage.guide(location.name, location.country, location.point, refresh=refresh)
        if places := _stored(places_in(guide, location.currency)):
            self._store.put(shelf, places, clear=not guide.warnings)
        if guide.warnings:
            self._failures[shelf] = (time.monotonic() + REST_SECONDS, guide.warnings)
        else:
            self._fetched.put(shelf, b"")
        return guide.warnings

    def _load_area(self, location: Location, stretch: float, _edition: int) -> list[Place]:
        own_shelf = _shelf(location)
        stored = self._stored_near(location.point, REACH_KM[location.kind] * stretch * _IMPORT_STRETCH, own_shelf)
        ours = _starter_places(location, stretch)
        live = [p for shelf, p in stored if shelf == own_shelf or (shelf and reaches(location, p.point, stretch))]
        own = [p for shelf, p in stored if not shelf and reaches(location, p.point, stretch * _IMPORT_STRETCH)]
        return merged(ours, live, own)

    def _load_names(self, cell: Point, _edition: int) -> NameIndex:
        km = _FIND_KM + KM_PER_DEGREE
        stored = self._stored_near(cell, km)
        nearby = [starter for starter in starters() if distance_km(starter.centre, cell) <= 2 * km]
        places = merged(
            [place for starter in nearby for place in starter.places],
            [place for shelf, place in stored if shelf],
            [place for shelf, place in stored if not shelf],
        )
        towns = {starter.name for starter in nearby} | {shelf.partition("|")[0] for shelf, _ in stored}
        return NameIndex(places, towns)

    def _stored_near(self, centre: Point, km: float, shelf: str | None = None) -> list[tuple[str, Place]]:
        rows = self._store.near(centre, *box_degrees(centre, km), shelf)
        with reading_back("A stored place", "import your places again"):
            return [(shelf, Place.model_validate_json(document)) for shelf, document in rows]


def no_guide(town: str) -> str:
    return (
        f"I have no guide to {town} yet, so I can't choose places there. Tell me what you would like to do, "
        "or import a list or a map of places, and I will fit it into your days."
    )


def _shelf(location: Location) -> str:
    return f"{fold(location.name)}|{location.country_code}|{location.point.lat:.0f}|{location.point.lon:.0f}"


def _stored(places: Iterable[Place]) -> list[StoredPlace]:
    return list({place.id: StoredPlace(place.id, place.point, place.model_dump_json()) for place in places}.values())


def _starter_places(location: Location, stretch: float) -> Iterable[Place]:
    """A destination's own file, whole and alone, so that Kyoto's days stay out of Osaka. Else whatever is in reach."""
    if own := starter_for(location):
        return own.places
    km = REACH_KM[location.kind] * stretch + _WIDEST_STARTER_KM
    nearby = (starter for starter in starters() if distance_km(starter.centre, location.point) <= km)
    if location.kind == "country":
        nearby = (starter for starter in nearby if starter.location.country_code == location.country_code)
    return [place for starter in nearby for place in starter.places if reaches(location, place.point, stretch)]


def _sights_up_to_enough(places: list[Place]) -> int:
    return len(list(islice((place for place in places if place.is_sight), ENOUGH_SIGHTS)))
