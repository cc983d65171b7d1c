"""The towns of a trip and their nights."""

from typing import Any

from trip_designer.reader import frames, timing
from trip_designer.reader.acts.new_trips import create_trip
from trip_designer.reader.follow_ups import applied_to_topic
from trip_designer.reader.interpreter import Interpreter, act
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import fold
from trip_designer.tools.lookup import same_word

Towns = list[dict[str, Any]]


@act
def set_route(request: Request, reader: Interpreter) -> None:
    if not reader.has_trip:
        create_trip(request, reader)
        return
    towns, present = frames.route(request), _present(reader)
    names = {fold(each["town"]) for each in present}
    with_nights = {fold(each["town"]) for each in towns if "nights" in each}
    is_a_part = bool(towns) and "nights" in towns[-1] and with_nights < names
    if len(present) > 1 and (len(towns) == 1 or is_a_part):
        edit_route(request, reader)
        return
    if sorted(fold(each["town"]) for each in towns) == sorted(fold(each["town"]) for each in present):
        if not any("nights" in each for each in towns):  # Another order keeps each town's nights.
            towns = [each | _find(each["town"], present) for each in towns]
    elif len(present) > 1 and towns:
        reader.sure &= all(any(fold(a["town"]) == fold(b["town"]) for b in towns) for a in present)
    if not towns and not (request.has("reorder") and len(present) > 1):
        raise UnclearError("Which towns, in which order? For example: “Tokyo 5 nights, Hakone 2, Kyoto 4”.")
    reader.call("set_route", towns=towns or present, reorder=request.cue("reorder") or None)


@act
def edit_route(request: Request, reader: Interpreter) -> None:
    """The edits of one message add up to one call. `balance` then finds the nights that they leave open."""
    topic = reader.scene.memory.topic
    is_bare = [slot.name for slot in request.slots] == ["dest"]
    if (
        is_bare
        and topic
        and topic.calls
        and topic.calls[-1].name == "add_to_list"
        and applied_to_topic(request, reader)
    ):
        return
    if not reader.made("set_route"):
        reader.call("set_route", towns=_present(reader))
    towns: Towns = reader.made("set_route")[-1]["towns"]
    said = frames.route(request)
    if not said:
        raise UnclearError("Which town of the route do you mean?")
    giver = request.one("origin")
    if not giver and len(said) == 2 and len(request.all("delta")) == 1 and meaning("motion", request.text):
        giver = said.pop(0)["town"]  # "One night less in Venice, and give it to Florence"
    if giver:
        request.mark_used("more", "less")
        nights = timing.delta(request).days if request.has("delta") else said[0].get("nights", 1)
        _find(giver, towns)["nights"] -= nights
        _find(said[0]["town"], towns, adding=True)["nights"] += nights
        return
    for each in said:
        if request.has("less") and not request.has("delta") and "nights" not in each:
            request.mark_used("less")
            towns.remove(_find(each["town"], towns))
            continue
        town = _find(each["town"], towns, adding=not request.has("less"))
        if request.has("delta"):
            town["nights"] += timing.delta(request).days * (request.sign() if request.has("more", "less") else 1)
        else:
            request.mark_used("more", "less")
            town["nights"] = each.get("nights") or town["nights"] or 1
        if anchor := request.one("anchor"):
            towns.remove(town)
            is_before = "before" in fold(request.joined("rel") or "")
            towns.insert(towns.index(_find(anchor, towns)) + (not is_before), town)


def balance(reader: Interpreter) -> None:
    """Drops towns left with no night. A dropped town's nights go to its neighbour, which is only proposed."""
    if not (reader.has_trip and any(request.act == "edit_route" for request in reader.requests)):
        return
    for call in reader.made("set_route"):
        towns = call["towns"] = [town for town in call["towns"] if town.get("nights", 1) > 0]
        names = [town["town"] for town in towns]
        gone = [at for at, stop in enumerate(reader.trip.route) if stop.town not in names]
        spare = reader.trip.nights - sum(town.get("nights", 0) for town in towns)
        if gone and towns and spare > 0:
            towns[min(gone[0], len(towns) - 1)]["nights"] += spare
            reader.doubt()


def _present(reader: Interpreter) -> Towns:
    trip = reader.trip
    return [{"town": stop.town, "nights": stop.nights} for stop in trip.route] or [
        {"town": trip.destination, "nights": trip.nights}
    ]


def _find(name: str, towns: Towns, *, adding: bool = False) -> dict[str, Any]:
    if found := next((town for town in towns if same_word(fold(town["town"]), fold(name))), None):
        return found
    if not adding:
        raise UnclearError(f"{name} is not on the route.")
    towns.append({"town": name, "nights": 0})
    return towns[-1]
