"""Finds the towns of a trip, with their places and their free time."""

from dataclasses import replace
from datetime import date, datetime, time

from trip_designer.errors import UserError
from trip_designer.geo import Point, distance_km
from trip_designer.places.catalog import Catalog, no_guide
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.place import Place
from trip_designer.places.starter import starter_at
from trip_designer.planning.days import shortfalls
from trip_designer.planning.days.free_time import FreeSlot, FreeTime, same_base, zone_of
from trip_designer.planning.days.light_days import LightDays
from trip_designer.planning.days.pace import DayLimits
from trip_designer.planning.days.town import Town
from trip_designer.text import listed
from trip_designer.trip.segment import Area
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts, same_town

DAY_TRIP_KM = 120
_CENTRAL_KM = 30
_MIDDLE_OF_THE_DAY = time(14)
_FOR_A_MODEL = (
    "If you know the town, add your own picks with add_activity and `suggested`; they are marked unconfirmed."
)


class TownFinder:
    def __init__(self, trip: Trip, catalog: Catalog, gazetteer: Gazetteer) -> None:
        self._trip, self._catalog, self._gazetteer = trip, catalog, gazetteer
        self._whereabouts = Whereabouts(trip)
        self.warnings: list[str] = []

    def towns(self, days: list[date], limits: DayLimits, *, despite_all_day: bool, gentle: bool) -> list[Town]:
        """Those that have sights; at least one. `gentle` allows for days of arrival, and children's days of rest."""
        trip = self._trip
        light = LightDays(trip, limits, self._gazetteer, gentle=gentle)
        if restful := [day for day in light.days_of_rest if day in days]:
            self.warnings.append(f"I kept {shortfalls.day_numbers(trip, restful)} light, so the children can rest.")
        free_time = FreeTime(trip, light.limits_on)
        slots: dict[Area, list[FreeSlot]] = {}
        for day in days:
            is_free = despite_all_day or not _is_taken_whole(trip, day)
            for area, found in self._slots_on(day, free_time).items():
                known = next((other for other in slots if same_base(trip, other, area)), area)
                slots.setdefault(known, []).extend(found if is_free else [])
        if not slots:
            raise _unknown(trip.destination)
        towns = [self._town(area, each) for area, each in slots.items()]
        if bare := [town for town in towns if not any(place.is_sight for place in town.places)]:
            self.warnings.append(no_guide(listed(town.location.name for town in bare)))
            if len(bare) == len(towns):
                raise UserError("no_places", " ".join(self.warnings), hint=_FOR_A_MODEL)
        with_room = {slot.day for town in towns for slot in town.slots if slot.stops}
        if full := sorted(set(days) - with_room - {s.end.day for s in trip.journeys if s.suggested}):
            self.warnings.append(f"Your own plans leave no room for more on {shortfalls.day_numbers(trip, full)}.")
        return [town for town in towns if town not in bare]

    def _slots_on(self, day: date, free_time: FreeTime) -> dict[Area, list[FreeSlot]]:
        """On the day of a change the sights are all in one town, and the other has only the meals that fall there."""
        if (main := self._area_by(day, _MIDDLE_OF_THE_DAY, self._whereabouts.area_on(day))) is None:
            return {}
        slots = {main: free_time.slots(day, main)}
        areas = self._whereabouts.areas_on(day)
        for area in filter(None, (self._area_by(day, time.max, areas[-1]), areas[0])):
            taken = [slot for each in slots.values() for slot in each]
            found = [] if same_base(self._trip, area, main) else free_time.slots(day, area)
            found = [slot for slot in found if not any(other.overlap(slot.start, slot.end) for other in taken)]
            if any(slot.stops for slot in taken):
                eaten = {meal.name for slot in taken for meal in slot.meals}
                found = [
                    replace(slot, stops=0, meals=tuple(m for m in slot.meals if m.name not in eaten)) for slot in found
                ]
            if found := [slot for slot in found if slot.stops or slot.meals]:
                slots[area] = found
        return slots

    def _area_by(self, day: date, clock: time, area: Area | None) -> Area | None:
        """The `area` that the trip gives, unless a journey has led next door by then, as from Kyoto to Nara."""
        then = datetime.combine(day, clock)
        arrivals = [s.arrival_area for s in self._trip.journeys if s.arrival_area and s.end.local <= then]
        is_next_door = arrivals and same_town(arrivals[-1], area) and not same_base(self._trip, arrivals[-1], area)
        return arrivals[-1] if is_next_door and not self._trip.route else area

    def _town(self, area: Area, slots: list[FreeSlot]) -> Town:
        location = self._gazetteer.of_area(area)
        if location is None:
            raise _unknown(area.name)
        found = self._catalog.around(location)
        centre = area.point if location.kind == "town" else _centre(area, found.places)
        reach = DAY_TRIP_KM * (2 if location.kind == "region" else 1)
        places = [place for place in found.places if distance_km(centre, place.point) <= reach]
        if location.kind == "country" and len(places) < len(found.places):
            self.warnings.append(f"I planned one part of {location.name}. Give the trip a route to see more of it.")
        if starter_at(area.point) is None:  # Its places are borrowed, and must not be those of the town just left.
            others = filter(None, (starter_at(stop.area.point) for stop in self._trip.route))
            elsewhere = {place.id for starter in others for place in starter.places}
            places = [place for place in places if place.id not in elsewhere]
        self.warnings += found.warnings if places or not found.places else []
        return Town(area, location, zone_of(area, self._trip), centre, places, slots)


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
