"""Finds the places that the traveller has asked for, as must-sees or as ideas, and gives each to its town."""

from collections.abc import Iterable
from datetime import date

from trip_designer.geo import distance_km
from trip_designer.places.catalog import Catalog
from trip_designer.places.categories import guess_category
from trip_designer.places.place import Place
from trip_designer.places.sight_names import loosely_named
from trip_designer.places.starter import starter_at
from trip_designer.planning.days import shortfalls
from trip_designer.planning.days.town import Town
from trip_designer.planning.days.town_finder import DAY_TRIP_KM
from trip_designer.planning.days.visited import Visited
from trip_designer.planning.suitability import objection
from trip_designer.text import fold, listed
from trip_designer.trip.lists import ListItem
from trip_designer.trip.trip import Trip

_SIGHTS_OF_A_DAY_TRIP = 3


class WishFinder:
    def __init__(self, trip: Trip, towns: list[Town], catalog: Catalog) -> None:
        self._trip, self._towns, self._catalog = trip, towns, catalog
        self._guesses: list[str] = []
        self.warnings: list[str] = []

    def assign(self, must_see: Iterable[str], ideas: Iterable[ListItem]) -> None:
        for name in must_see:
            self._assign_must_see(name)
        for idea in ideas:
            self._assign_idea(idea)
        if self._guesses:
            self.warnings.append(f"I took {listed(self._guesses)}.")

    def _assign_must_see(self, name: str) -> None:
        if not (found := self._named(name) or self._described(name)):
            where = listed((town.location.name for town in self._towns), "or")
            self.warnings.append(f"I know no place called {name} near {where}. Add it as an activity of your own.")
            return
        place, town = found
        if visit := Visited(self._trip.segments, town, self._catalog).by(place):
            day = shortfalls.day_numbers(self._trip, [visit.start.day])
            self.warnings.append(f"{place.name} is already on {day}.")
            return
        town.must_see.append(place)
        if reason := objection(place, self._trip.brief):
            self.warnings.append(f"You asked for {place.name}, but note that it {reason}.")

    def _assign_idea(self, idea: ListItem) -> None:
        if found := self._day_trip(idea):
            places, town = found
        elif named := self._named(idea.text) or self._pinned(idea) or self._described(idea.text):
            places, town = [named[0]], named[1]
        else:
            return
        known = {place.id for place in town.places}
        town.places.extend(place for place in places if place.id not in known)
        sights = [place for place in places if place.kind != "sleep" and not objection(place, self._trip.brief)]
        best = sorted(sights, key=lambda place: (not place.is_sight, -place.renown))[:_SIGHTS_OF_A_DAY_TRIP]
        town.ideas.update((place.id, idea) for place in best)

    def _day_trip(self, idea: ListItem) -> tuple[list[Place], Town] | None:
        """An idea that is a town of the catalog, such as Nara from Kyoto, stands for its best sights and its meals."""
        starter = starter_at(idea.point) if idea.point else None
        if starter is None or starter.name not in fold(idea.text) or self._named(idea.text, exactly=True):
            return None
        town = min(self._towns, key=lambda town: distance_km(town.centre, starter.centre))
        if starter_at(town.centre) is starter or distance_km(town.centre, starter.centre) > DAY_TRIP_KM:
            return None
        sights = (place for place in starter.places if place.is_sight and not objection(place, self._trip.brief))
        best = sorted(sights, key=lambda place: -place.renown)[:_SIGHTS_OF_A_DAY_TRIP]
        return [*best, *(place for place in starter.places if place.kind == "eat")], town

    def _pinned(self, idea: ListItem) -> tuple[Place, Town] | None:
        """An idea with a pin and no entry in the catalog, as from a map that the traveller imported."""
        if (point := idea.point) is None:
            return None
        town = min(self._towns, key=lambda town: distance_km(town.centre, point))
        if distance_km(town.centre, point) > DAY_TRIP_KM or point == town.area.point:
            return None
        category = guess_category(idea.text, idea.notes or "")
        own = Place(
            id=f"idea:{idea.id or idea.text}",
            name=idea.text,
            kind="eat" if category == "restaurant" else "sleep" if category == "hotel" else "see",
            category=category,
            description=idea.notes or "One of your ideas",
            source="Your ideas",
            licence="Your own",
            as_of=date.min,
            **point._asdict(),
        )
        return next((place for place in town.places if place.point == point), own), town

    def _named(self, name: str, *, exactly: bool = False) -> tuple[Place, Town] | None:
        matches = [(place, town) for town in self._towns if (place := self._named_in(name, town, exactly))]
        return min(matches, key=lambda match: distance_km(match[0].point, match[1].centre), default=None)

    def _described(self, text: str) -> tuple[Place, Town] | None:
        """A guess, so the traveller is told of it."""
        places = {place: town for town in self._towns for place in town.places if place.kind != "sleep"}
        if not (place := loosely_named(text, places, " ".join(town.location.name for town in self._towns))):
            return None
        self._guesses.append(f"“{text}” to mean {place.name}")
        return place, places[place]

    def _named_in(self, name: str, town: Town, exactly: bool) -> Place | None:
        words, places = set(fold(name).split()), (place for place in town.places if place.kind != "sleep")
        partly = [place for place in places if words and words <= set(fold(place.name).split())]
        exact = next((place for place in partly if fold(place.name) == fold(name)), None)
        if exact or exactly:
            return exact
        return self._catalog.find(name, town.centre) or (partly[0] if len(partly) == 1 else None)
