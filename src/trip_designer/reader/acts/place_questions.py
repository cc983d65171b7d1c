"""Questions about a place, answered from the catalog: what it is, its hours, and how far it is."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple, cast

from trip_designer.geo import Point
from trip_designer.phrases.hours import OpeningHours
from trip_designer.places.place import Place
from trip_designer.places.public_holidays import holidays_on
from trip_designer.planning.intercity import journey_between
from trip_designer.reader.interpreter import Interpreter, act
from trip_designer.reader.references import is_pronoun, named, recommended, topic_of
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import listed
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment
from trip_designer.trip.whereabouts import Whereabouts


class _Subject(NamedTuple):
    name: str
    place: Place | None
    visit: Segment | None


@act
def ask_hours(request: Request, reader: Interpreter) -> None:
    name, place, visit = _subject(request, reader)
    hours = (place.hours if place else None) or (visit.hours if visit else None)
    usual_day = visit.start.day if visit else max(reader.scene.today, reader.trip.start_date)
    day = reader.dates(said)[0] if (said := request.first("day")) else usual_day
    if hours is None or hours.on(day) is None:
        text = f"I don't know the opening hours of {name}."
    else:
        text = f"{name} {_hours_on(hours, day)}. {_holiday(day, reader)}{_source(place)} Check before you go."
    reader.answer(text, *filter(None, [visit]))


@act
def ask_about(request: Request, reader: Interpreter) -> None:
    town = request.first("name", "dest")
    name, place, visit = _subject(request, reader) if reader.has_trip else _Subject(town or "that", None, None)
    if place and place.description:
        reader.answer(f"{name}: {place.description.rstrip('.')}. {_source(place)}")
    if visit:
        reader.answer(f"In your trip: {wording.line(reader.trip, visit)}.", visit)
    if not reader.answers and town and reader.kit.gazetteer.destinations(town):
        reader.call("recommend_places", near=town)
    elif not reader.answers:
        reader.answer(f"I know nothing about “{name}”.")


@act
def ask_distance(request: Request, reader: Interpreter) -> None:
    names = [*request.all("origin", "anchor"), *request.all("dest", "seg", "name")] or ["it"]
    (first, start), (second, end) = (_pin(name, reader) for name in ["hotel", *names][-2:])
    towns = [stop.area for name in (first, second) for stop in reader.trip.route if stop.town == name]
    if len(towns) == 2:
        journey = journey_between(*towns)
        length = wording.duration(timedelta(minutes=5 * round(journey.minutes / 5)))
        reader.answer(f"From {first} to {second} is about {length} by {journey.mode or 'road'}. That is an estimate.")
        return
    way = reader.kit.travel.distance(start, end)
    length = wording.duration(timedelta(minutes=way.minutes))
    estimate = " That is an estimate." if way.estimated else ""
    reader.answer(f"From {first} to {second} is about {way.km:g} km, or {length} ({way.mode}).{estimate}")


def _subject(request: Request, reader: Interpreter) -> _Subject:
    name = _spelled_out([*recommended(request, reader), *request.all("name", "seg", "dest"), "it"][0], reader)
    place = _in_catalog(name, reader)
    visits = named(place.name if place else name, reader.trip.segments, reader)
    visit = next((segment for segment in visits if not place or segment.point == place.point), None)
    place = place or (_in_catalog(visit.name, reader) if visit else None)
    return _Subject(place.name if place else name, place, visit)


def _spelled_out(name: str, reader: Interpreter) -> str:
    if not is_pronoun(name):
        return name
    topic, places = reader.scene.memory.topic, reader.scene.memory.places
    return places[0] if topic and topic.kind == "places" and places else topic_of(reader)[0].name


def _in_catalog(name: str, reader: Interpreter) -> Place | None:
    trip = reader.trip
    areas = filter(None, [*(stop.area for stop in trip.route), trip.area])
    return next(filter(None, (reader.kit.catalog.find(name, area.point) for area in areas)), None)


def _pin(said: str, reader: Interpreter) -> tuple[str, Point]:
    name, trip = _spelled_out(said, reader), reader.trip
    kind = meaning("kind", name, whole=True) or meaning(
        "kind", name.removeprefix("our ").removeprefix("my "), whole=True
    )
    if place := None if kind else _in_catalog(name, reader):
        return place.name, place.point
    if towns := [] if kind else reader.kit.gazetteer.destinations(name):
        return towns[0].name, towns[0].point
    found = named(name, trip.segments, reader)
    if pinned := next((segment for segment in found if segment.point), None):
        return pinned.name, cast(Point, pinned.point)
    hotel = next((segment for segment in found if segment.kind == "hotel"), None)
    if (hotel or kind == "hotel") and (
        town := Whereabouts(trip).areas_on(hotel.start.day if hotel else trip.start_date)
    ):
        return f"the centre of {town[-1].name.partition(',')[0]} (your hotel has no pin)", town[-1].point
    raise UnclearError(f"I don't know where “{name}” is.")


def _hours_on(hours: OpeningHours, day: date) -> str:
    midnight = datetime.combine(day, time())
    spans = ["-".join(f"{midnight + timedelta(minutes=end):%H:%M}" for end in span) for span in hours.on(day) or ()]
    return f"is open {listed(spans)} on {day:%A}s" if spans else f"is closed on {day:%A}s"


def _holiday(day: date, reader: Interpreter) -> str:
    towns = [
        town for area in Whereabouts(reader.trip).areas_on(day) for town in reader.kit.gazetteer.destinations(area.name)
    ]
    names = holidays_on(day, towns[0]) if towns else []
    return (
        f"But {wording.short_date(day)} is a public holiday ({listed(names)}), when it may be closed. " if names else ""
    )


def _source(place: Place | None) -> str:
    return f"Source: {place.source}, {place.as_of:%b %Y}." if place else "That is what the trip has saved."
