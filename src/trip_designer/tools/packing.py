"""suggest_packing."""

from trip_designer.preparation.packing import packing_list
from trip_designer.text import fold, listed
from trip_designer.tools.arguments import Arguments
from trip_designer.tools.call import Call, Option
from trip_designer.tools.locating import location_of
from trip_designer.tools.places import fallbacks
from trip_designer.tools.tool import Context, Outcome, tool
from trip_designer.tools.weather import weather_on


class SuggestPacking(Arguments):
    pass


@tool(writes=False)
def suggest_packing(args: SuggestPacking, context: Context) -> Outcome:
    """Suggest what to pack, from the weather, plans and brief. Saves nothing."""
    trip = context.trip
    weather, warnings = weather_on(trip.dates, context)
    there = [set(fold(item.text).split()) for item in trip.lists if item.list == "packing"]
    groups = {
        reason: missing
        for reason, things in packing_list(trip, weather, *_countries(context)).items()
        if (missing := [thing for thing in things if not any(_covers(words, thing) for words in there)])
    }
    items = [thing for things in groups.values() for thing in things]
    if not items:
        return Outcome(trip, text="Your packing list has everything that I would suggest.", data={"items": []})
    lines = "\n".join(
        f"- **{reason}:** {listed(thing[0].lower() + thing[1:] for thing in things)}."
        for reason, things in groups.items()
    )
    add = Call(name="add_to_list", arguments={"list": "packing", "items": items})
    return Outcome(
        trip,
        text=f"For {trip.destination}, I would pack:\n\n{lines}",
        data={"items": items},
        warnings=fallbacks(warnings),
        options=[Option(label="Add these to the packing list", calls=[add])],
    )


def _covers(words: set[str], thing: str) -> bool:
    """`Umbrella` on the list covers `Rain jacket or umbrella`, and `Kids' sunscreen` covers `Sunscreen`."""
    names = [name.split() for name in fold(thing.partition(" (")[0]).split(" or ")]
    return any(set(name) <= words or words == {name[-1]} for name in names)


def _countries(context: Context) -> tuple[str | None, list[str]]:
    """Home, which is where the trip starts from or else the passport's country; and the countries visited."""
    trip = context.trip
    origins = context.kit.gazetteer.destinations(trip.origin) if trip.origin else []
    towns = (location_of(area, context) for area in (trip.area, *(stop.area for stop in trip.route)) if area)
    visited = list(dict.fromkeys(town.country_code for town in towns if town))
    return origins[0].country_code if origins else trip.brief.passport, visited
