"""Finds the towns of a trip, with their places, free time and must-sees."""

from datetime import date

from trip_designer.errors import UserError
from trip_designer.geo import Point, distance_km
from trip_designer.places.catalog import MORE_PLACES, Catalog
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.place import Place
from trip_designer.planning.days import shortfalls
from trip_designer.planning.days.free_time import FreeTime, Slot, zone_of
from trip_designer.planning.days.pace import Limits
from trip_designer.planning.days.shortlist import Visited
from trip_designer.planning.days.town import Town
from trip_designer.text import fold, listed
from trip_designer.trip.segment import Area
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts, same_town

_DAY_TRIP_KM = 120
_CENTRAL_KM = 30


class Survey:
    def __init__(self, trip: Trip, catalog: Catalog, gazetteer: Gazetteer) -> None:
        self._trip, self._catalog, self._gazetteer = trip, catalog, gazetteer
        self.warnings: list[str] = []

    def towns(self, days: list[date], limits: Limits, *, despite_all_day: bool) -> list[Town]:
        """Those that have sights; at least one."""
        trip, free_time = self._trip, FreeTime(self._trip, limits)
        towns = []
        for area, there in _days_by_area(trip, days).items():
            open_days = [day for day in there if despite_all_day or not _is_taken_whole(trip, day)]
            towns.append(self._town(area, [slot for day in open_days for slot in free_time.slots(day, area)]))
        if bare := [town for town in towns if not any(place.is_sight for place in town.places)]:
            names = listed(town.location.name for town in bare)
            self.warnings.append(f"I know no sights in {names}. {MORE_PLACES}")
            if len(bare) == len(towns):
                raise UserError("no_places", " ".join(self.warnings))
        if full := sorted(set(days) - {slot.day for town in towns for slot in town.slots}):
            self.warnings.append(f"Your own plans leave no room for more on {shortfalls.day_numbers(trip, full)}.")
        return [town for town in towns if town not in bare]

    def assign_must_see(self, name: str, towns: list[Town]) -> None:
        matches = [(place, town) for town in towns if (place := self._named(name, town))]
        if not matches:
            where = listed((town.location.name for town in towns), "or")
            self.warnings.append(f"I know no place called {name} near {where}. Add it as an activity of your own.")
            return
        place, town = min(matches, key=lambda match: distance_km(match[0].point, match[1].centre))
        if visit := Visited(self._trip.segments, town, self._catalog).by(place):
            day = shortfalls.day_numbers(self._trip, [visit.start.day])
            self.warnings.append(f"{place.name} is already on {day}.")
        else:
            town.must_see.append(place)

    def _town(self, area: Area, slots: list[Slot]) -> Town:
        location = next(iter(self._gazetteer.destinations(area.name)), None) or self._gazetteer.nearest(area.point)
        if location is None:
            raise _unknown(area.name)
        found = self._catalog.around(location)
        centre = area.point if location.kind == "town" else _centre(area, found.places)
        places = [place for place in found.places if distance_km(centre, place.point) <= _DAY_TRIP_KM]
        self.warnings += found.warnings
        if location.kind == "country" and len(places) < len(found.places):
            self.warnings.append(f"I planned one part of {location.name}. Add a hotel in each town to plan its days.")
        return Town(area, location, zone_of(area, self._trip), centre, places, slots)

    def _named(self, name: str, town: Town) -> Place | None:
        words = set(fold(name).split())
        partly = [place for place in town.places if words and words <= set(fold(place.name).split())]
        exact = next((place for place in partly if fold(place.name) == fold(name)), None)
        return exact or self._catalog.find(name, town.centre) or (partly[0] if len(partly) == 1 else None)


def _days_by_area(trip: Trip, days: list[date]) -> dict[Area, list[date]]:
    whereabouts = Whereabouts(trip)
    by_area: dict[Area, list[date]] = {}
    for day in days:
        if area := whereabouts.area_on(day):
            known = next((other for other in by_area if same_town(other, area)), area)
            by_area.setdefault(known, []).append(day)
    if not by_area:
        raise _unknown(trip.destination)
    return by_area


def _unknown(name: str) -> UserError:
    message = f"I don't know where {name} is, so I can't plan its days. Check the spelling, or name a town near it."
    return UserError("unknown_destination", message)


def _is_taken_whole(trip: Trip, day: date) -> bool:
    """By an all-day activity; one that spans the whole trip is only its label."""
    return any(
        s.all_day and s.start.day <= day < s.end.day and s.nights < max(2, trip.span.days) for s in trip.segments
    )


def _centre(area: Area, places: list[Place]) -> Point:
    """The middle of a country or a region may be far from every sight; then its best sight stands in."""
    sights = [place for place in places if place.is_sight]
    if not sights or any(distance_km(area.point, sight.point) <= _CENTRAL_KM for sight in sights):
        return area.point
    return max(sights, key=lambda sight: (sight.renown, sight.id)).point
