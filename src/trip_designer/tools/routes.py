"""set_route, and a route as said."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from trip_designer.errors import UserError
from trip_designer.geo import Point
from trip_designer.places.location import Location
from trip_designer.text import counted, fold
from trip_designer.tools.arguments import Arguments, Name, Nights, OneOrMany, Unlisted
from trip_designer.tools.locating import area_of, location_of
from trip_designer.tools.receipts import arrow, not_moved, removal, some_names, update
from trip_designer.tools.refusals import ChoiceError
from trip_designer.tools.tool import Change, Context, Effect, Outcome, tool
from trip_designer.trip import wording
from trip_designer.trip.edits import Rearranged
from trip_designer.trip.rerouting import rerouted
from trip_designer.trip.route import Stop, joined, shared_out, shortest_order
from trip_designer.trip.rules import MAX_DAYS, MAX_TOWNS, InvalidError
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import same_town

_HOURS_A_NIGHT = 7
"""Of sights. Any town is taken to have that much, however little of it the catalog knows."""
_USUAL_NIGHTS = range(2, 6)


class TownSaid(Arguments):
    synonyms: ClassVar = {"name": "town", "city": "town", "days": "nights"}

    town: Name
    nights: Nights | None = None


Towns = Annotated[
    list[Annotated[TownSaid, BeforeValidator(lambda given: {"town": given} if isinstance(given, str) else given)]],
    Field(max_length=MAX_TOWNS),
    OneOrMany,
]


class SetRoute(Arguments):
    synonyms: ClassVar = {"route": "towns", "stops": "towns"}

    towns: Towns
    reorder: bool | None = Field(None, description="Find the shortest order; the first town stays")
    change_length: bool | None = Field(None, description="The traveller wants a longer or shorter trip")
    drop_stranded: Unlisted = False

    @classmethod
    def normalised(cls, given: dict[str, Any]) -> dict[str, Any]:
        """`reorder` alone is about the towns that the route has."""
        return {"towns": []} | given if given.get("reorder") else given


_EXAMPLE = {"towns": [{"town": "Lisbon", "nights": 4}, {"town": "Porto"}]}


@tool(writes=True, effects=Effect.RESIZES | Effect.REARRANGES, needs_approval=("drop_stranded",), example=_EXAMPLE)
def set_route(args: SetRoute, context: Context) -> Outcome:
    """Set or change the towns and their nights. Always give the whole route in order; nights left out are shared.
    Planned hotels, journeys and activities move with their town. Adds no segments."""
    trip = context.trip
    present = [TownSaid(town=stop.area.name, nights=stop.nights) for stop in trip.route]
    towns = present if args.reorder and not args.towns else _with_present_nights(args.towns, trip)
    flexible = trip.provisional or args.change_length
    stops = route_said(towns, "towns", trip.area.point if trip.area else None, trip.nights, context)
    if stops and (nights := sum(stop.nights for stop in stops)) != trip.nights and not flexible:
        raise other_length(nights, trip, {"change_length": True})
    stops = joined(shortest_order(stops)) if args.reorder and stops else stops
    result = rerouted(trip, stops, drop_stranded=args.drop_stranded)
    if len(stops) == 1 and same_town(stops[0].area, trip.area):
        result = result._replace(trip=result.trip.but(route=()))
    if result.trip == trip:
        return Outcome(trip, text=f"That is how the route already stands: {wording.route(trip) or trip.destination}.")
    return Outcome(result.trip, _receipts(trip, result))


def route_said(
    towns: Sequence[TownSaid], argument: str, near: Point | None, nights: int | None, context: Context
) -> tuple[Stop, ...]:
    """Towns with no nights share what is left of `nights`. If that is not one each, they get a usual stay."""
    if any(not 0 <= (town.nights or 0) < MAX_DAYS for town in towns):
        raise InvalidError(f"{argument}: nights should be from 0 to {MAX_DAYS - 1}.")
    found: list[Location] = []
    for index in range(len(towns)):
        found.append(_town(towns, index, argument, found[-1].point if found else near, context))
    unsized = [location for location, town in zip(found, towns, strict=True) if town.nights is None]
    weights = [max(1, context.kit.catalog.hours_to_see(location) / _HOURS_A_NIGHT) for location in unsized]
    spare = (nights or 0) - sum(town.nights or 0 for town in towns)
    usual = [min(max(round(weight), _USUAL_NIGHTS[0]), _USUAL_NIGHTS[-1]) for weight in weights]
    shares = iter(shared_out(spare, weights) if 0 < len(unsized) <= spare else usual)
    return joined(
        [
            Stop(town=place.name, area=area_of(place), nights=next(shares) if town.nights is None else town.nights)
            for place, town in zip(found, towns, strict=True)
        ]
    )


def other_length(nights: int, trip: Trip, arguments: dict[str, Any]) -> UserError:
    """The question for a route whose nights are not the trip's, with the `arguments` that let the route decide."""
    if nights >= MAX_DAYS:
        return InvalidError(f"A trip can last at most {MAX_DAYS} days; that would be {nights + 1:,}.")
    last = trip.start_date + timedelta(nights)
    dates, now = wording.date_range(trip.start_date, last), wording.date_range(trip.start_date, trip.end_date)
    offer = f"{'lengthen' if nights > trip.nights else 'shorten'} the trip to {dates}"
    message = f"That route has {counted(nights, 'night')}, and the trip has {trip.nights} ({now}). Shall I {offer}?"
    return ChoiceError("ambiguous", message, {offer[0].upper() + offer[1:]: arguments})


def _with_present_nights(towns: list[TownSaid], trip: Trip) -> list[TownSaid]:
    """The same towns, given with no nights at all, are only being put in another order."""
    nights = {fold(stop.town): stop.nights for stop in trip.route}
    same = len(nights) == len(trip.route) and sorted(nights) == sorted(fold(town.town) for town in towns)
    if not same or any(town.nights is not None for town in towns):
        return towns
    return [TownSaid(town=town.town, nights=nights[fold(town.town)]) for town in towns]


def _town(towns: Sequence[TownSaid], index: int, argument: str, near: Point | None, context: Context) -> Location:
    """One that the route already has, else the likeliest of that name from the town before it."""
    name, gazetteer = towns[index].town, context.kit.gazetteer
    present = context.open_trip.route if context.open_trip else ()
    if stop := next((stop for stop in present if fold(name) in (fold(stop.town), fold(stop.area.name))), None):
        return replace(location_of(stop.area, context) or _unknown(name), name=stop.town, point=stop.area.point)
    village, _, neighbour = (part.strip(" ,()") for part in name.replace("(near ", "near ").partition(" near "))
    if neighbour:  # It keeps its own name, and borrows the place on the map.
        found = (gazetteer.locate(neighbour, near) if near else None) or gazetteer.first(neighbour)
        return replace(found or _unknown(neighbour, village), name=village)
    candidates, nearby = gazetteer.destinations(name), gazetteer.locate(name, near) if near else None
    if nearby and nearby.kind == "town" and fold(nearby.name) == fold(name):
        return nearby
    if len(candidates) > 1 and near and (before := gazetteer.nearest(near)):
        candidates = [place for place in candidates if place.country_code == before.country_code] or candidates
    if len(candidates) > 1:
        said = [town.model_dump(exclude_none=True) for town in towns]
        choices = {
            place.label: {argument: [*said[:index], said[index] | {"town": place.label}, *said[index + 1 :]]}
            for place in candidates
        }
        raise ChoiceError("ambiguous", f"There is more than one {name}.", choices)
    return candidates[0] if candidates else _unknown(name)


def _unknown(name: str, village: str = "") -> Location:
    message = f"I don't know where {name} is. Check the spelling, or name a town near it."
    hint = f'To keep it as a stop, give "{village or name} near X", where X is a town of 10,000 or more and no stop.'
    raise UserError("unknown_destination", message, hint=hint)


def _receipts(before: Trip, result: Rearranged) -> list[Change]:
    after, shelved = result.trip, {segment.id for segment in result.shelved}
    now = {segment.id: segment for segment in after.segments}
    kept = [(old, now[old.id]) for old in before.segments if old.id in now]
    changed = [(old, new) for old, new in kept if (old.start.day, old.end.day) != (new.start.day, new.end.day)]
    outings = [new for _, new in changed if new.kind == "activity"]
    told = [
        f"Route: {_route_change(before, after)}",
        f"The trip: {arrow(wording.trip_dates(before), wording.trip_dates(after))}"
        if before.span != after.span
        else "",
        f"Moved with their town: {some_names(outings)}" if outings else "",
        not_moved(result.left, "Not moved, and no longer matching the route"),
    ]
    return [
        Change(action="updated", summary=". ".join(filter(None, told))),
        *(update(before, old, after, new) for old, new in changed if new.kind != "activity"),
        *(
            removal(before, s, " (kept as an idea)" if s.id in shelved else "")
            for s in before.segments
            if s.id not in now
        ),
    ]


def _route_change(before: Trip, after: Trip) -> str:
    if [stop.area for stop in before.route] != [stop.area for stop in after.route] or not after.route:
        now = wording.route(after) or f"only {after.destination}"
        return arrow(wording.route(before), now) if before.route else now
    pairs = zip(before.route, after.route, strict=True)
    return ", ".join(f"{a.town} {arrow(a.nights, counted(b.nights, 'night'))}" for a, b in pairs if a != b)
