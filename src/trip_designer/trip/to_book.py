"""Search links for the nights that have no bed and the journeys that are not booked."""

import datetime
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import groupby
from typing import Literal
from urllib.parse import urlencode

from pydantic import BaseModel

from trip_designer.trip import wording
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import nights_with_no_bed
from trip_designer.trip.whereabouts import Whereabouts

_BEDS = "https://www.booking.com/searchresults.html"
_FLIGHTS = "https://www.google.com/travel/flights"
_DIRECTIONS = "https://www.google.com/maps/dir/"


class SearchLink(BaseModel):
    kind: Literal["bed", "journey"]
    label: str
    date: datetime.date
    url: str
    segment_id: str | None = None
    """Of the journey, if the trip has it."""
    town: str | None = None
    nights: int | None = None


def to_book(trip: Trip) -> list[SearchLink]:
    whereabouts = Whereabouts(trip)
    links = [*_journeys(trip, whereabouts), *_beds(trip, whereabouts)]
    return sorted(links, key=lambda link: link.date)


def _beds(trip: Trip, whereabouts: Whereabouts) -> Iterator[SearchLink]:
    """One for each run of nights in one town."""
    ages = trip.brief.child_ages[: trip.travelers - 1]
    party = {"group_adults": trip.travelers - len(ages), "group_children": len(ages), "age": ages}
    nights = enumerate(nights_with_no_bed(trip))
    for (_, town), run in groupby(nights, lambda n: (n[1] - timedelta(n[0]), _town_at_night(trip, whereabouts, n[1]))):
        dates = [night for _, night in run]
        first, last = dates[0], dates[-1] + timedelta(1)
        query = urlencode({"ss": town, "checkin": first, "checkout": last, **party}, doseq=True)
        label = f"Find a bed in {_short(town)}, {wording.date_range(first, last)}"
        yield SearchLink(
            kind="bed", label=label, date=first, url=f"{_BEDS}?{query}", town=_short(town), nights=len(dates)
        )


def _town_at_night(trip: Trip, whereabouts: Whereabouts, night: date) -> str:
    areas = whereabouts.areas_on(night)
    return areas[-1].name if areas else trip.destination


def _journeys(trip: Trip, whereabouts: Whereabouts) -> Iterator[SearchLink]:
    """The trip's own that are only planned, and any change of town on its route that has none."""
    journeys = [s for s in trip.transports if s.mode not in ("taxi", "car")]
    for journey in (s for s in journeys if s.status == "planned"):
        origin = _end(trip, journey.origin, journey.area or whereabouts.area_on(journey.start.day - timedelta(1)))
        destination = _end(trip, journey.destination, journey.arrival_area)
        if origin and destination and origin != destination:
            yield _journey(origin, destination, journey.start.day, journey)
    travel_days = {day for s in trip.transports for day in (s.start.day, s.end.day)}
    for before, stay in zip(trip.stays, trip.stays[1:], strict=False):
        if stay.first not in travel_days:
            yield _journey(before.stop.area.name, stay.stop.area.name, stay.first)


def _end(trip: Trip, said: str | None, area: Area | None) -> str | None:
    """As it was said, so that an airport or a station stays one; a bare town gets its country."""
    said = trip.origin if said and said.casefold() == "home" else said
    return area.name if area and said in (None, _short(area.name)) else said


def _journey(origin: str, destination: str, day: date, journey: Segment | None = None) -> SearchLink:
    mode = journey.mode if journey else None
    if mode == "flight":
        url = f"{_FLIGHTS}?{urlencode({'q': f'Flights from {_short(origin)} to {_short(destination)} on {day}'})}"
    else:
        query = {"api": 1, "origin": origin, "destination": destination, "travelmode": "transit"}
        url = f"{_DIRECTIONS}?{urlencode(query)}"
    label = f"Find a {mode or 'way'} from {_short(origin)} to {_short(destination)}"
    return SearchLink(kind="journey", label=label, date=day, url=url, segment_id=journey.id if journey else None)


def _short(name: str) -> str:
    return name.partition(",")[0]
