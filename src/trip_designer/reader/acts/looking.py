"""Requests that a lookup or the planner answers."""

from contextlib import suppress

from trip_designer.phrases.days import read_day_range
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.times import split_day_and_time
from trip_designer.reader.interpreter import Interpreter, act
from trip_designer.reader.references import named
from trip_designer.reader.request import Request
from trip_designer.reader.timing import DAY, stays_named
from trip_designer.reader.words import meaning
from trip_designer.text import fold


@act
def get_itinerary(request: Request, reader: Interpreter) -> None:
    for day in _days(request, reader):
        reader.call("get_itinerary", day=day)


@act
def get_weather(request: Request, reader: Interpreter) -> None:
    """The trip's own days have a tool of their own. Another month or another town is a question for the advice."""
    day, town = request.first("day"), fold(request.joined("dest") or "")
    with suppress(PhraseError):
        trip = reader.scene.trip
        if trip and town in ("", fold(trip.destination)) and (not day or trip.span.holds(reader.dates(day)[0])):
            reader.call("get_weather", day=_days(request, reader)[0])
            return
    retrieve_safety(request, reader)


@act
def retrieve_safety(request: Request, reader: Interpreter) -> None:
    if reader.made("retrieve_safety"):
        return
    question = reader.scene.message if not reader.calls else request.text
    reader.call("retrieve_safety", question=question[:500], destination=request.first("dest"))


@act
def recommend_places(request: Request, reader: Interpreter) -> None:
    interests = request.all("interest", "diet", "name")
    if request.cue("indoor"):
        interests.append("indoor")
    interests = interests or list(filter(None, [meaning("need", request.text)]))
    interests += [f"no {thing}" for other in reader.requests for thing in other.all("avoid")]
    near = request.first("anchor", "loc", "dest")
    if near and request.has("anchor") and reader.has_trip:
        found = named(near, reader.trip.segments, reader)
        places = [s.name for s in found if s.point] + [s.area.name for s in found if s.area]
        near = next(iter(places), None if meaning("kind", near) or meaning("pointer", near) else near)
    day = None
    with suppress(PhraseError):
        day = _days(request, reader)[0] if reader.has_trip else None
    reader.call("recommend_places", interests=", ".join(interests) or None, near=near, day=day)


@act
def plan_days(request: Request, reader: Interpreter) -> None:
    if avoid := request.all("avoid"):
        reader.call("update_brief", avoid=avoid)
    for day in _days_in_town(request, reader) or _days(request, reader):
        reader.call(
            "plan_days",
            interests=", ".join(request.all("interest")) or None,
            day=day,
            pace=meaning("pace", request.joined("pace")),
            indoor=request.cue("indoor") or None,
            must_see=request.all("name"),
        )
    request.mark_used("dest", "time")


def _days_in_town(request: Request, reader: Interpreter) -> list[str | None]:
    """Those of the towns of the route that are named, as in "replan Venice"."""
    if request.has("day") or not reader.has_trip:
        return []
    stays, last = stays_named(request.joined("dest"), reader), reader.trip.end_date
    days = [
        day for stay in stays for day in reader.trip.dates if stay.first <= day < stay.last or day == stay.last == last
    ]
    return [str(day) for day in days] if len(days) < reader.trip.span.days else []


def _days(request: Request, reader: Interpreter) -> list[str | None]:
    """Those named, with a range spelled out; `[None]` for the whole trip."""
    days, last = request.all("day", "segday"), request.one("endday")
    if days and reader.has_trip:
        with suppress(PhraseError):
            span = read_day_range(f"{days[0]} to {last}" if last else days[0], reader.scene.today, reader.trip.span)
            return [str(span.first + n * DAY) for n in range(span.days)] if span.days < 8 else [None]
    return [split_day_and_time(day)[0] or "today" for day in days] or [None]


@act
def wish(request: Request, reader: Interpreter) -> None:
    if not reader.made("discover_destinations"):
        reader.call("discover_destinations", wish=reader.scene.message)


@act
def ask_packing(request: Request, reader: Interpreter) -> None:
    reader.call("suggest_packing")
