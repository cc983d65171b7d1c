"""Changes to a trip's dates, party, budget and brief."""

from contextlib import suppress
from decimal import Decimal
from typing import Any

from trip_designer.agent.memory import ANSWER
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import AND
from trip_designer.reader import frames, payments, timing
from trip_designer.reader.acts.new_trips import create_trip, with_brief
from trip_designer.reader.interpreter import HANDLERS, NO_TRIP, Interpreter, act, given
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import fold
from trip_designer.tools.lookup import same_word


@act
def update_trip(request: Request, reader: Interpreter) -> None:
    if reader.made(ANSWER) and not request.has("day", "endday", "len", "delta", "budget", "party"):
        return  # "Go ahead and extend it" is all one answer.
    if not reader.has_trip:
        if not (reader.made("create_trip") or request.has("dest", "name", "day", "len")):
            raise UnclearError(NO_TRIP)
        create_trip(request, reader)
    elif request.has("delta") and timing.delta(request).seconds:  # Hours move a day's plans, never the trip.
        request.rename("day", "segday")
        HANDLERS["update_segment"](request, reader)
    else:
        _change_frame(request, reader)


def _change_frame(request: Request, reader: Interpreter) -> None:
    trip, new = reader.trip, frames.frame(request, reader)
    new |= _dates(new, request, reader) | _budget(request, reader)
    joining, leaving = request.all("joins"), request.all("leaves")
    has_a_total = any(other.has("party") for other in reader.requests)
    if (joining or leaving) and not has_a_total:
        so_far = [trip.travelers, *(call["travelers"] for call in reader.made("update_trip") if "travelers" in call)]
        new["travelers"] = so_far[-1] + sum(map(_people, joining)) - sum(map(_people, leaving))
    new["clear"] = [meaning("field", word) or word for word in request.all("clear")]
    with_brief(request, reader)
    may_be_the_topic = reader.scene.memory.focus and request.has("party", "title") and " it " in f"{request.text} "
    if (new["destination"] and trip.segments) or may_be_the_topic:
        reader.doubt()
    if given(new):
        reader.call("update_trip", **new)
    elif not (reader.calls or has_a_total):
        raise UnclearError("What shall I change about the trip: its dates, party or budget? Give the new value.")


def _budget(request: Request, reader: Interpreter) -> dict[str, str]:
    trip = reader.trip
    if change := request.one("dbudget", "dcost"):
        return {"budget": payments.amount_changed(trip.budget or Decimal(), change, trip.currency, request, reader)}
    if (factor := meaning("factor", request.joined("more", "less"))) and trip.budget and not request.has("budget"):
        return {"budget": f"{trip.money(trip.budget * Decimal(factor)).amount} {trip.currency}"}
    return {}


def _dates(said: dict[str, Any], request: Request, reader: Interpreter) -> dict[str, Any]:
    """What a shift such as "a week later" or "two days on the end" comes to. A date said with it has the last word."""
    trip, first = reader.trip, said["start_date"]
    is_bare = first and not (
        said["end_date"] or said["days"] or request.has("delta", "whole", "start") or trip.provisional
    )
    if is_bare and _is_late_in_the_trip(str(first), reader):  # "We're leaving on Sunday" is then the way home.
        reader.doubt()
        return {"start_date": None, "end_date": first}
    if not request.has("delta"):
        return (
            {"days": said["days"] or trip.span.days} if request.cue("whole") and first and not said["end_date"] else {}
        )
    length = timing.delta(request)
    if said["end_date"]:
        return {}
    if first:
        is_the_end = any(abs(day - trip.end_date) == length for day in reader.dates(str(first)))
        return {"start_date": None, "end_date": first} if is_the_end else {}
    if request.has("start", "end") and not request.has("later", "earlier", "more", "less"):
        request.give("more", "more")
    by = length * request.sign()
    if request.has("start") and not request.has("whole"):
        return {"start_date": trip.start_date + (-by if request.has("more", "less") else by), "end_date": trip.end_date}
    if request.has("more", "less", "end") or not request.has("later", "earlier"):
        return {"days": trip.span.days + by.days}
    return {"start_date": trip.start_date + by, "end_date": trip.end_date + by}


def _is_late_in_the_trip(phrase: str, reader: Interpreter) -> bool:
    trip = reader.trip
    with suppress(PhraseError):
        day = reader.dates(phrase)[0]
        return trip.span.holds(day) and trip.end_date - day < day - trip.start_date
    return False


def _people(said: str) -> int:
    return sum(frames.number_in(part) or 1 for part in AND.split(said) if part)


@act
def update_brief(request: Request, reader: Interpreter) -> None:
    if request.has("party", "joins", "leaves", "budget"):
        update_trip(request, reader)
        return
    wishes = given(frames.brief(request))
    if wishes.keys() == {"avoid"} and any(other.act == "recommend_places" for other in reader.requests):
        return  # "What can we see? No museums" is about that answer alone.
    if not wishes and not request.slots:
        reader.doubt()
        wishes = {"note": request.text.strip(" ,.")}
    if wishes:
        reader.call("update_brief", **wishes)


@act
def forget_brief(request: Request, reader: Interpreter) -> None:
    brief = reader.trip.brief
    entries = (*brief.names, *brief.interests, *brief.avoid, *brief.diet, *brief.notes)
    fields = {"stepfree": "step_free", "pace": "pace", "passport": "passport", "age": "child_ages"}
    fields |= dict.fromkeys(("lateriser", "earlyriser", "time"), "day_start")
    forget = [field for slot, field in fields.items() if request.cue(slot)]
    said = request.all("interest", "avoid", "diet", "note")
    people = request.all("person")  # "Ana is not vegan any more" forgets the diet, and keeps Ana.
    for phrase in said or people:
        words = fold(phrase).split()
        known = [e for e in entries if any(same_word(a, b) for a in words for b in fold(e).split() if len(a) > 2)]
        forget += known or [phrase]
    if not forget:
        raise UnclearError("What shall I forget? Ask “what do you know about us?” to see the brief.")
    reader.call("update_brief", forget=forget)
