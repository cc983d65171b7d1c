"""Place names as said, resolved with the gazetteer and the catalog."""

import re
from datetime import date, datetime

from trip_designer.errors import UserError
from trip_designer.geo import distance_km
from trip_designer.places.location import Location
from trip_designer.places.place import Place
from trip_designer.text import fold
from trip_designer.tools.refusals import ChoiceError
from trip_designer.tools.tool import Context
from trip_designer.trip.segment import Area
from trip_designer.trip.whereabouts import Whereabouts

_AIRPORT_SERVES_KM = 100


def area_of(location: Location) -> Area:
    return Area(name=location.label, timezone=location.timezone, point=location.point)


def destination_said(name: str, context: Context, argument: str = "destination") -> Location | None:
    """`None` for an unknown place; a toss-up is put to the traveller."""
    candidates = context.kit.gazetteer.destinations(name)
    if len(candidates) > 1:
        choices = {candidate.label: {argument: candidate.label} for candidate in candidates}
        raise ChoiceError("ambiguous", f"There is more than one {name}.", choices)
    return candidates[0] if candidates else None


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
        location = _location_of(area, context) if area else None
    if location is None:
        unknown = name or context.trip.destination
        raise UserError(
            "unknown_destination", f"I don't know where {unknown} is. Name a town near it, with its country."
        )
    return location


def _location_of(area: Area, context: Context) -> Location | None:
    gazetteer = context.kit.gazetteer
    return next(iter(gazetteer.destinations(area.name)), None) or gazetteer.nearest(area.point)


def own_area(place: str | None, context: Context) -> Area | None:
    """The town that a segment's airport code, station or address lies in."""
    trip, gazetteer = context.trip, context.kit.gazetteer
    if place and fold(place) == "home":
        place = trip.origin
    location = gazetteer.locate(place, trip.area.point if trip.area else None) if place else None
    if location is None:
        return None
    if location.kind != "airport":
        return area_of(location)
    serves_destination = trip.area and distance_km(trip.area.point, location.point) < _AIRPORT_SERVES_KM
    if trip.area and serves_destination and trip.area.timezone == location.timezone:
        return trip.area
    town = gazetteer.nearest(location.point) or location
    return area_of(town).but(timezone=location.timezone)


def stay_area(name: str, location: str | None, context: Context) -> Area | None:
    """For an activity or a hotel: from its location, or from a name such as `Dinner in Kyoto`."""
    named = re.search(r" in ([A-Z][^,]+)$", name)
    return own_area(location or (named[1] if named else None), context)


def known_place(name: str, location: str | None, area: Area | None, day: date, context: Context) -> Place | None:
    near = area or Whereabouts(context.trip).area_on(day)
    if near is None:
        return None
    matches = (context.kit.catalog.find(text, near.point) for text in (location, name) if text)
    return next(filter(None, matches), None)


def zone_for(area: Area | None, local: datetime, context: Context) -> str:
    if area is None:
        return Whereabouts(context.trip).zone_at(local)
    return context.trip.timezone if area == context.trip.area else area.timezone
