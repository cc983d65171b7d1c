"""Starting a trip, changing its frame, and its brief."""

from contextlib import suppress
from decimal import Decimal
from typing import Any

from trip_designer.agent.memory import ANSWER
from trip_designer.discovery.state import DiscoveryState
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.errors import PhraseError
from trip_designer.places.rates import dated_rate
from trip_designer.reader import frames, payments, timing
from trip_designer.reader.interpreter import HANDLERS, NO_TRIP, Interpreter, act, given
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import fold
from trip_designer.tools.lookup import same_word
from trip_designer.trip import wording

_MOST_TRIPS_SEARCHED = 200
_LEAST_BUDGET_USD = 60
"""A budget with no currency that would come to less in the destination's was meant in another."""


@act
def create_trip(request: Request, reader: Interpreter) -> None:
    if earlier := reader.made("create_trip"):  # A second sentence about the same trip.
        if request.has("dest") and "destination" in earlier[0]:
            request.rename("len", "nights")
            _extend_route(earlier[0], frames.route(request))
            return
        earlier[0] |= given(frames.frame(request, reader))
        _with_brief(request, reader)
        return
    has_a_place = any(each.has("dest", "name") for each in reader.requests)
    if request.has("interest", "style") and not has_a_place:  # A kind of holiday, with nowhere to have it yet.
        HANDLERS["wish"](request, reader)
        request.cue(*(slot.name for slot in request.slots))
        return
    areas = [name for name in request.all("dest") if _is_country(name, reader)]
    towns = [name for name in request.all("dest") if name not in areas]
    place: dict[str, Any] = {}
    if len(towns) > 1 and not (len(towns) == 2 and ", ".join(towns) in request.text and _is_one_place(towns, reader)):
        request.slots = [slot for slot in request.slots if not (slot.name == "dest" and slot.text in areas)]
        route = _of_known_towns(_route_of(request), reader)
        place = {"destination": next(iter(areas), route[0]["town"] if route else towns[0]), "route": route}
    elif towns and areas:
        place = {"destination": f"{towns[0]}, {areas[0]}"}
    reader.call("create_trip", **_wished_for(reader) | given(frames.frame(request, reader) | place))
    if request.has("party") and "travelers" not in reader.made("create_trip")[0]:
        reader.answer("Tell me how many of you are going.")
    if reader.scene.trip and not request.has("endday", "len", "party", "budget") and "trip" not in request.text.lower():
        reader.doubt()  # That is little reason to leave the open trip.
    _with_brief(request, reader)


def _wished_for(reader: Interpreter) -> dict[str, Any]:
    """Who is going and for how much, if the traveller has just told a discovery that."""
    stored = reader.scene.memory.discovery
    if stored is None or (state := DiscoveryState.model_validate(stored)).phase == "closed":
        return {}
    wishes = state.wishes
    budget = wishes.total_budget
    return {
        "travelers": wishes.travelers,
        "origin": wishes.origin and wishes.origin.label,
        "budget": budget and f"{budget.amount} {budget.currency}",
    }


def _route_of(request: Request) -> list[dict[str, Any]]:
    """Takes the towns' lengths out of the request, and leaves one that is the whole trip's."""
    kinds = [slot.name for slot in request.slots if slot.name in ("dest", "len", "nights")]
    lengths = [slot for slot in request.slots if slot.name in ("len", "nights")]
    has_total = len(lengths) == 1 and "dest" not in (kinds[0], kinds[-1])[: 1 + (kinds[0] == "dest")][-1:]
    has_total |= len(lengths) > kinds.count("dest")
    total = lengths[-1 if kinds[0] == "dest" else 0] if has_total else None
    if total:
        request.slots.remove(total)
    route = frames.route(request)
    request.give("nights")
    request.give("len", *([total.text] if total else []))
    return route


def _of_known_towns(route: list[dict[str, Any]], reader: Interpreter) -> list[dict[str, Any]]:
    """One unknown name should not cost the whole trip. Its nights go to the town before it, and that is proposed."""
    known: list[dict[str, Any]] = []
    for town in route:
        if reader.kit.gazetteer.destinations(town["town"]):
            known.append(town)
            continue
        reader.doubt()
        reader.answer(f"I don't know where {town['town']} is, so I left it off the route.")
        if "nights" in town and known and "nights" in known[-1]:
            known[-1]["nights"] += town["nights"]
    return known


def _extend_route(trip: dict[str, Any], towns: list[dict[str, Any]]) -> None:
    trip["route"] = trip.get("route", []) + towns


def _is_country(name: str, reader: Interpreter) -> bool:
    return any(place.kind == "country" for place in reader.kit.gazetteer.destinations(name)[:1])


def _is_one_place(names: list[str], reader: Interpreter) -> bool:
    """`Portland, Oregon`."""
    found = reader.kit.gazetteer.destinations(", ".join(names))
    return any(fold(names[1]) == fold(place.region or "") for place in found)


def _with_brief(request: Request, reader: Interpreter) -> None:
    if wishes := given(frames.brief(request)):
        reader.call("update_brief", **wishes)


def finish_new_trip(reader: Interpreter) -> None:
    """The trip is made first, wherever the message spoke of it, and interests also fill its days."""
    if not (made := reader.made("create_trip")):
        return
    reader.calls.sort(key=lambda call: call.name != "create_trip")
    interests = [interest for brief in reader.made("update_brief") for interest in brief.get("interests", ())]
    if interests and not reader.made("plan_days"):
        reader.call("plan_days", interests=", ".join(interests))
    places = reader.kit.gazetteer.destinations(made[0].get("destination", ""))
    if "budget" in made[0] and "currency" not in made[0] and places:
        amount = read_amount(made[0]["budget"], places[0].currency)
        rate = dated_rate(places[0].currency, "USD")
        if amount.currency is None and rate and amount.value * rate[0] < _LEAST_BUDGET_USD:
            reader.ask_for("currency", f"In which currency is the budget of {amount.value:,.0f}?")
            reader.options = list(dict.fromkeys(["USD", "EUR", "GBP", places[0].currency]))


@act
def open_trip(request: Request, reader: Interpreter) -> None:
    words = fold(request.joined("dest", "title", "name") or "").split()
    saved, _ = reader.kit.trips.page(reader.scene.owner, _MOST_TRIPS_SEARCHED)
    for trip in saved:
        known = fold(f"{trip.title} {trip.area.name if trip.area else ''} {wording.route(trip)}").split()
        if all(any(same_word(word, other) for other in known) for word in words):
            reader.opens = trip.id
            reader.answer(f"Opened {trip.title}: {wording.trip_line(trip)}.")
            return
    raise UnclearError("I have no such trip saved. Tell me where and when, and I will start it.")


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
    _with_brief(request, reader)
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
    return sum(frames.number_in(part) or 1 for part in said.replace(",", " and ").replace("&", "and").split(" and "))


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
    for phrase in said if said and request.cue("person") | True else request.all("person"):
        words = fold(phrase).split()
        known = [e for e in entries if any(same_word(a, b) for a in words for b in fold(e).split() if len(a) > 2)]
        forget += known or [phrase]
    if not forget:
        raise UnclearError("What shall I forget? Ask “what do you know about us?” to see the brief.")
    reader.call("update_brief", forget=forget)
