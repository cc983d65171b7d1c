"""Place names as said, resolved with the gazetteer and the catalog."""

import re
from datetime import date, datetime
from typing import Any

from trip_designer.errors import UserError
from trip_designer.geo import Point, distance_km
from trip_designer.places.location import Location
from trip_designer.places.place import Place
from trip_designer.resources import any_of
from trip_designer.text import fold
from trip_designer.tools.refusals import ChoiceError
from trip_designer.tools.tool import Context
from trip_designer.trip.segment import Area
from trip_designer.trip.whereabouts import Whereabouts

_AIRPORT_SERVES_KM = 100
_IDEA_KM = 500


def area_of(location: Location) -> Area:
    return Area(name=location.label, timezone=location.timezone, point=location.point)


def destination_said(name: str, context: Context, argument: str = "destination") -> Location | None:
    """`None` for an unknown place; a toss-up is put to the traveller."""
    candidates = context.kit.gazetteer.destinations(name)
    if len(candidates) > 1 and (region := region_named_in(name, context)):
        candidates = [place for place in candidates if place.country_code == region.country_code] or candidates
    if len(candidates) > 1:
        choices = {candidate.label: {argument: candidate.label} for candidate in candidates}
        raise ChoiceError("ambiguous", f"There is more than one {name}.", choices)
    return candidates[0] if candidates else None


def region_named_in(name: str, context: Context) -> Location | None:
    """Wales for `Llanidloes, Wales`. It gives the zone and the currency of a town too small for the gazetteer."""
    _, comma, last = name.rpartition(",")
    found = context.kit.gazetteer.destinations(last.strip()) if comma else []
    return found[0] if len(found) == 1 and found[0].kind != "town" else None


def destination_in_question(name: str | None, day: date | None, context: Context, argument: str) -> Location:
    """The place named, else where the traveller is on that day (today, once the trip is under way)."""
    trip = context.open_trip
    if name is None and trip is None:
        raise UserError("invalid_arguments", f"Say where: there is no trip yet, and no `{argument}` was given.")
    if name is not None:
        nearby = context.kit.gazetteer.locate(name, trip.area.point) if trip and trip.area else None
        location = nearby if nearby and nearby.kind == "town" else destination_said(name, context, argument)
    else:
        day = day or (context.today if context.trip.span.holds(context.today) else None)
        area = Whereabouts(context.trip).area_on(day) if day else context.trip.area
        location = location_of(area, context) if area else None
    if location is None:
        unknown = name or context.trip.destination
        raise UserError(
            "unknown_destination", f"I don't know where {unknown} is. Name a town near it, with its country."
        )
    return location


def location_of(area: Area, context: Context) -> Location | None:
    return context.kit.gazetteer.of_area(area)


def own_area(place: str | None, context: Context) -> Area | None:
    """The town that a segment's airport code, station or address lies in."""
    trip, gazetteer = context.trip, context.kit.gazetteer
    if place and fold(place) == "home":
        place = trip.origin
    if stop := next((stop for stop in trip.route if fold(stop.town) == fold(place or "")), None):
        return stop.area
    location = gazetteer.locate(place, trip.area.point if trip.area else None) if place else None
    if location is None:
        return None
    if location.kind != "airport":
        return area_of(location)
    served = min(trip.route, key=lambda stop: distance_km(stop.area.point, location.point), default=None)
    if served and served.area.timezone == location.timezone and _serves(location, served.area):
        return served.area
    if trip.area and trip.area.timezone == location.timezone and _serves(location, trip.area):
        return trip.area
    return area_of(gazetteer.town_served_by(location)).but(timezone=location.timezone)


def journey_end(place: str, context: Context, *, by_air: bool) -> Area | None:
    """A flight can reach any town, so a name that is in doubt from here means the likeliest place of that name."""
    if (area := own_area(place, context)) or not by_air:
        return area
    likeliest = context.kit.gazetteer.destinations(place)
    return area_of(likeliest[0]) if len(likeliest) == 1 and fold(place) in fold(likeliest[0].name) else None


def _serves(airport: Location, town: Area) -> bool:
    return distance_km(town.point, airport.point) < _AIRPORT_SERVES_KM


def refuse_a_slip(name: str | None, argument: str, context: Context) -> None:
    """A name that is no place, but one slip from a well-known one, would silently put times in the wrong zone."""
    gazetteer = context.kit.gazetteer
    if not name or name in (stop.town for stop in (context.open_trip.route if context.open_trip else ())):
        return
    if gazetteer.locate(name) is None and (meant := gazetteer.respelt(name)):
        choices: dict[str, dict[str, Any]] = {meant: {argument: meant}, f"Keep “{name}”": {"as_typed": True}}
        raise ChoiceError("ambiguous", f"I don't know where {name} is. Did you mean {meant}?", choices)


def pin_for(text: str, context: Context) -> Point | None:
    """Where an idea is: a known place in one of the trip's towns, or a town within a day's journey of them."""
    trip = context.trip
    centres = [area.point for area in trip.areas]
    if place := next(filter(None, (context.kit.catalog.find(text, centre) for centre in centres)), None):
        return place.point
    name = re.sub(rf"(?i)^(?:an? )?(?:{any_of('arguments.outing_to')}) ", "", text)
    town = context.kit.gazetteer.locate(name, centres[0]) if centres else None
    is_named = town and fold(town.name) in (fold(name), fold(name).removeprefix("lake "), fold(name.partition(",")[0]))
    return town.point if town and is_named and min(distance_km(town.point, c) for c in centres) < _IDEA_KM else None


def stay_area(name: str, location: str | None, context: Context) -> Area | None:
    """For an activity or a hotel: from its location, or from a name such as `Dinner in Kyoto`."""
    named = re.search(r" in ([A-Z][^,]+)$", name)
    trip, place = context.trip, location or (named[1] if named else None)
    area = own_area(place, context)
    # With no town to measure from, a bare `Ludlow` on a trip in London's time is not the one in Massachusetts.
    is_a_far_namesake = not trip.areas and trip.timezone != "UTC" and area and area.timezone != trip.timezone
    return None if is_a_far_namesake and "," not in str(place) else area


def known_place(name: str, location: str | None, area: Area | None, day: date, context: Context) -> Place | None:
    """In its own town, else where the traveller is that day, else anywhere on the route."""
    trip = context.trip
    towns = [area] if area else [Whereabouts(trip).area_on(day), *(stop.area for stop in trip.route)]
    texts = [text for text in (location, name) if text]
    matches = (context.kit.catalog.find(text, town.point) for town in dict.fromkeys(towns) if town for text in texts)
    return next(filter(None, matches), None)


def zone_for(area: Area | None, local: datetime, context: Context) -> str:
    if area is None:
        return Whereabouts(context.trip).zone_at(local)
    return context.trip.timezone if area == context.trip.area else area.timezone
