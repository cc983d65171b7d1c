"""Sunrise and sunset, where the traveller is."""

from datetime import date, timedelta

from astral import Observer, sun

from trip_designer.phrases.sun import read_sun
from trip_designer.phrases.times import unambiguous
from trip_designer.trip.rules import InvalidError
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts


def by_the_clock(phrase: str | float | None, trip: Trip, day: date) -> str | float | None:
    """The time for a phrase such as "sunset" on that day. Any other phrase is returned as it is."""
    if phrase is None or (said := read_sun(phrase)) is None:
        return phrase
    event, minutes = said
    if (area := Whereabouts(trip).area_on(day) or trip.area) is None:
        raise InvalidError(f"time: I don't know where {trip.destination} is, so give a time by the clock.")
    try:
        moment = (sun.sunrise if event == "sunrise" else sun.sunset)(Observer(*area.point), day, area.timezone)
    except ValueError:
        raise InvalidError(f"time: there is no {event} in {area.name} on that day.") from None
    return unambiguous(moment + timedelta(minutes=minutes - moment.minute % 5))
