"""New activities, stays, journeys and expenses."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.days import DateSpan, read_day_range
from trip_designer.phrases.errors import PhraseError
from trip_designer.reader import payments, timing
from trip_designer.reader.interpreter import HANDLERS, Interpreter, act
from trip_designer.reader.references import is_pronoun, matching_name, purchases_meant, recommended
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import fold
from trip_designer.trip.segment import Segment, meal_in
from trip_designer.trip.whereabouts import Whereabouts

_FLIGHT_NUMBER = re.compile(r"\b[A-Z][A-Z\d] ?\d{2,4}\b")


@act
def add_activity(request: Request, reader: Interpreter) -> None:
    if request.has("name") and not request.has("time", "anchor") and (meal := meal_in(request.untagged_text)):
        request.give("time", meal)  # "Open Kitchen for lunch"
    if not request.has("name", "pick") and (occasion := meaning("occasion", request.untagged_text)):
        request.give("name", occasion)
    if not request.has("name", "pick"):
        request.rename("loc" if request.has("loc") else "seg", "name")
    names = [re.sub("^an? ", "", name) for name in request.all("name") if not is_pronoun(name)]
    names += recommended(request, reader)
    if not names and (request.has("name") or reader.made("add_activity")):
        HANDLERS["update_segment"](request, reader)  # "Put it on Friday", or a detail of what was just added.
        return
    if len(names) > 1 and request.has("time", "cost"):
        reader.sure &= len(names) == 2 and meal_in(*names) is not None
        names = [" ".join(names)]
    if (
        not names
        and reader.has_trip
        and (day := request.one("day"))
        and not reader.trip.span.holds(reader.dates(day)[0])
    ):
        names = ["Activity"]  # That the day is outside the trip matters more than the name.
    for name in list[str | None](names) or [None]:
        for day in _days(request, reader):
            when = timing.when(request, reader, timing.in_the_town_named(day, request, reader), name or "")
            reader.call(
                "add_activity",
                name=name,
                day=when.day,
                time=when.start,
                duration_minutes=when.minutes or request.one("dur"),
                all_day=request.cue("allday") or None,
                location=request.joined("loc", "dest"),
                **payments.booking(request, reader),
            )
            if (when.end and not when.start) or (not request.has("every") and _may_be_a_move(name, when, reader)):
                reader.doubt()


def _days(request: Request, reader: Interpreter) -> list[str | None]:
    days, last = request.all("day"), request.one("endday")
    if days and days[0].lower().startswith("day"):  # "Days 2 and 4"
        days = [re.sub(r"(?i)^days |^(?=\d+$)", "day ", day) for day in days]
    span: DateSpan | None = None
    if last and days:
        span = read_day_range(f"{days[0]} to {last}", reader.scene.today, reader.trip.span)
    if request.cue("every") or span:
        if part := meaning("half", request.joined("every")):
            request.give("time", *request.all("time"), part)
        span = span or reader.trip.span
        return [str(span.first + offset * timing.DAY) for offset in range(min(span.days, 367))]
    if days or request.has("anchor"):
        return [*days] or [None]
    # "Castle on Friday morning, then lunch": one day serves the requests beside it.
    earlier = [call["day"] for call in reader.made("add_activity") + reader.made("add_transport") if "day" in call]
    later = [day for other in reader.requests if other.act == "add_activity" for day in other.all("day")]
    return [last or next(iter(earlier[-1:] + later), None)]


def _may_be_a_move(name: str | None, when: timing.Timing, reader: Interpreter) -> bool:
    """Whether the trip has the very thing at another time. Meals come round every day."""
    if not (name and reader.has_trip and (when.day or when.start)):
        return False
    words = set(fold(name).split())
    twins = [s for s in reader.trip.segments if s.kind == "activity" and words <= set(fold(s.name).split())]
    return (
        bool(twins)
        and not meal_in(name)
        and not re.search(r"(?i)\b(add|another|again|a second)\b", reader.scene.message)
    )


@act
def repeat(request: Request, reader: Interpreter) -> None:
    old = purchases_meant(request.one("seg", "name"), request, reader)[-1]
    if isinstance(old, Segment) and request.has("time") and not request.has("day", "every"):
        request.give("day", str(old.start.day))
    if not (isinstance(old, Segment) and old.kind == "activity" and request.has("day", "every")):
        raise UnclearError("Which activity shall I repeat, and on which day?")
    for day in _days(request, reader):
        when = timing.when(request, reader, day, old.name, old)
        minutes = None if old.all_day else int(old.length.total_seconds()) // 60
        reader.call(
            "add_activity",
            name=old.name,
            day=when.day,
            time=when.start or (None if old.all_day else timing.clock(old.start.clock)),
            duration_minutes=when.minutes or request.one("dur") or minutes,
            all_day=old.all_day or None,
            location=old.location,
        )


@act
def add_hotel(request: Request, reader: Interpreter) -> None:
    name, location = request.joined("name"), ", ".join([*request.all("loc"), *request.all("dest")]) or None
    if name and fold(name).removeprefix("a ") in ("hotel", "room", "accommodation", "place"):
        name = None
    stay = timing.stay(request, reader)
    on_route = timing.stays_named(request.joined("dest", "loc"), reader) or timing.stays_named(request.text, reader)
    if len(on_route) == 1 and not stay["check_in"] and not stay["check_out"]:
        stay |= {"check_in": on_route[0].first, "check_out": None if stay["nights"] else on_route[0].last}
    is_undated = not (stay["check_in"] or stay["check_out"] or stay["nights"])
    if (
        is_undated
        and reader.has_trip
        and sum(s.nights for s in reader.trip.segments if s.kind == "hotel") >= reader.trip.nights > 0
    ):
        reader.doubt()  # A second bed for every night is seldom meant.
    reader.call("add_hotel", name=name, location=location, **stay, **payments.booking(request, reader))


@act
def add_transport(request: Request, reader: Interpreter) -> None:
    earlier: dict[str, Any] = next(reversed(reader.made("add_transport")), {})
    mode = meaning("mode", request.joined("mode")) or earlier.get("mode") or meaning("mode", request.text)
    mode = mode or ("flight" if _FLIGHT_NUMBER.search(request.text) else None)
    if mode is None and (request.joined("mode") or "")[:1].isupper() and request.has("origin", "dest", "back"):
        mode = "flight"  # A proper name in place of the way to travel is most often an airline's.
        reader.doubt()
    if mode is None and request.has("mode") and not request.has("origin", "dest"):  # A helicopter to nowhere is a ride.
        request.rename("mode", "name")
        add_activity(request, reader)
        return
    if request.cue("every") and reader.has_trip and len(stays := reader.trip.stays) > 1:
        for here, there in pairwise(stays):
            reader.call("add_transport", mode=mode, day=there.first, origin=here.stop.town, destination=there.stop.town)
        return
    when = timing.when(request, reader, request.one("day"), "")
    origin, destination = _ends(request, reader, mode, earlier, arrives=bool(when.end and not when.start))
    arrival_day = timing.arrival_day(request, reader, when.day)
    details = payments.booking(request, reader)
    if request.cue("eachway") and earlier:
        earlier |= {name: details[name] for name in ("cost", "per_person") if details[name] and name not in earlier}
    elif earlier.get("cost") and any(other.has("eachway") for other in reader.requests):
        details |= {name: details[name] or earlier.get(name) for name in ("cost", "per_person")}
    day = when.day or arrival_day or earlier.get("day")
    if day is None and request.has("back") and mode == "flight" and reader.has_trip:
        day = reader.trip.end_date
    reader.call(
        "add_transport",
        mode=mode,
        day=day,
        time=when.start,
        arrival_time=when.end,
        arrival_day=arrival_day if when.day else None,
        origin=origin,
        destination=destination,
        duration_minutes=request.one("dur"),
        name=request.joined("name"),
        **details,
    )


def _ends(
    request: Request, reader: Interpreter, mode: str | None, earlier: dict[str, Any], *, arrives: bool
) -> tuple[str | None, str | None]:
    """The way back is the way out reversed, and a flight from elsewhere goes to the trip's own town."""
    origin, destination = request.one("origin"), request.one("dest")
    trip = reader.trip if reader.has_trip else None
    if request.cue("back"):
        out = Whereabouts(trip).outbound if trip and mode == "flight" else None
        here = (trip.route[-1].town if trip.route else trip.destination) if trip and mode == "flight" else None
        home = (out.origin if out else None) or (trip.origin if trip and mode == "flight" else None)
        there = earlier.get("origin") or (home or "home" if mode == "flight" else trip and trip.destination)
        return origin or earlier.get("destination") or here, destination or there or None
    if trip and mode == "flight" and not destination:
        first = trip.route[0].town if trip.route else trip.destination
        is_here = fold(origin or "") in {fold(trip.destination), *(fold(stop.town) for stop in trip.route)}
        if (origin or arrives) and not is_here:
            return origin, first
    return origin or (None if destination else earlier.get("destination")), destination


@act
def add_expense(request: Request, reader: Interpreter) -> None:
    if repayment := payments.repayment(request, reader):
        reader.call("add_expense", name="Repayment", **repayment)
        return
    name, details = request.joined("name", "seg"), payments.money(request, reader)
    if name and reader.has_trip and not request.has("refund"):
        planned = matching_name(
            re.sub(r"(?i) (tickets?|bill|fare|hire|entry)$", "", name), reader.trip.segments, reader
        )
        day = request.one("day")
        if planned := [segment for segment in planned if not day or segment.start.day in reader.dates(day)]:
            _paid_for(planned, details, reader)
            return
    if request.cue("refund"):
        name = f"Refund: {name}" if name else "Refund"
        if details["cost"]:
            details["cost"] = f"-{details['cost']}"
    request.mark_used("endday", "booked")  # An expense is one sum, however many days it covers.
    day = request.one("day", "segday")
    with suppress(PhraseError):
        day = str(read_day_range(day, reader.scene.today, reader.trip.span).first) if day and reader.has_trip else day
    reader.call("add_expense", name=name, day=day, notes=request.joined("note"), **details)


def _paid_for(planned: list[Segment], details: dict[str, Any], reader: Interpreter) -> None:
    """ "Tom paid €180 for dinner" is the dinner in the trip, not a second one."""
    is_still_ahead = planned[0].start.day > reader.scene.today >= reader.trip.start_date
    if len(planned) > 1 or is_still_ahead or not details["paid_by"]:
        reader.doubt()
    reader.call("update_segment", segment=planned[0].id, **in_all(details, reader))


def in_all(details: dict[str, Any], reader: Interpreter) -> dict[str, Any]:
    """What someone paid, or what is split, is the whole bill, even where the price so far was for each."""
    if (details["paid_by"] or details["split_between"]) and details["cost"] and not details["per_person"]:
        amount = read_amount(details["cost"], reader.trip.currency)
        if not (amount.per_person or amount.per_night):
            return details | {"cost": f"{amount.value} {amount.currency or reader.trip.currency} in total"}
    return details
