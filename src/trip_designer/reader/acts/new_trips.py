"""Starting a trip, or opening a saved one."""

from typing import Any

from trip_designer.discovery.state import DiscoveryState
from trip_designer.phrases.amounts import read_amount
from trip_designer.places.rates import dated_rate
from trip_designer.reader import frames
from trip_designer.reader.decoding import ASIDES
from trip_designer.reader.interpreter import HANDLERS, Interpreter, act, given
from trip_designer.reader.request import Request, UnclearError
from trip_designer.text import fold
from trip_designer.tools.lookup import same_word
from trip_designer.trip import wording

_ACTS_THAT_ADD_TO_A_TRIP = ("create_trip", "update_trip", "update_brief", "set_route", "wish", "add_")
_MOST_TRIPS_SEARCHED = 200
_LEAST_BUDGET_USD = 60
"""A budget with no currency that would come to less in the destination's was meant in another."""


@act
def create_trip(request: Request, reader: Interpreter) -> None:
    if earlier := reader.made("create_trip"):  # A second sentence about the same trip.
        if request.has("dest") and "destination" in earlier[0]:
            request.rename("len", "nights")
            earlier[0]["route"] = earlier[0].get("route", []) + frames.route(request)
            request.give("dest")
            request.give("nights")
        later = given(frames.frame(request, reader))
        if "end_date" in later or "days" in later:  # The later length stands.
            earlier[0].pop("days" if "end_date" in later else "end_date", None)
        earlier[0] |= later
        with_brief(request, reader)
        return
    has_a_place = any(each.has("dest", "name") for each in reader.requests)
    if request.has("interest", "style") and not has_a_place:  # A kind of holiday, with nowhere to have it yet.
        HANDLERS["wish"](request, reader)
        request.mark_all_used()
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
    with_brief(request, reader)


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
    stands_outside = kinds[0] != "dest" or kinds[-1] != "dest"  # "Rome and Naples, a week"
    has_total = (len(lengths) == 1 and stands_outside) or len(lengths) > kinds.count("dest")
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


def _is_country(name: str, reader: Interpreter) -> bool:
    return any(place.kind == "country" for place in reader.kit.gazetteer.destinations(name)[:1])


def _is_one_place(names: list[str], reader: Interpreter) -> bool:
    """`Portland, Oregon`."""
    found = reader.kit.gazetteer.destinations(", ".join(names))
    return any(fold(names[1]) == fold(place.region or "") for place in found)


def with_brief(request: Request, reader: Interpreter) -> None:
    if wishes := given(frames.brief(request)):
        reader.call("update_brief", **wishes)


def resume_proposed_trip(reader: Interpreter) -> None:
    """Someone who goes on describing a trip that was only proposed has not given it up, so the proposal grows."""
    question = reader.scene.memory.question
    asked = [request for request in reader.requests if request.act not in ASIDES]
    if reader.scene.trip or not (question and question.kind == "proposal" and asked):
        return
    trip = next((call for call in question.calls if call.name == "create_trip"), None)
    if trip is None or not all(request.act.startswith(_ACTS_THAT_ADD_TO_A_TRIP) for request in asked):
        return
    towns = [
        slot.text
        for request in asked
        if not request.act.startswith("add_")
        for slot in request.slots
        if slot.name == "dest"
    ]
    if towns and not all(_lies_in(town, str(trip.get("destination")), reader) for town in towns):
        return
    for request in asked:
        if request.act == "wish":
            request.act = "update_trip"
    reader.calls += [call.model_copy(deep=True) for call in question.calls]
    reader.doubt()


def _lies_in(town: str, country: str, reader: Interpreter) -> bool:
    find = reader.kit.gazetteer.destinations
    codes = {place.country_code for place in find(country)[:1] if place.kind == "country"}
    return any(place.country_code in codes and place.kind != "country" for place in find(town))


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
