"""Says what a plan could not do, and why."""

from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from itertools import groupby
from math import ceil

from trip_designer.geo import Point
from trip_designer.phrases.months import season
from trip_designer.planning.days.schedule import PlannedStop
from trip_designer.planning.days.shortlist import FAMOUS
from trip_designer.planning.days.town import Candidate, Town
from trip_designer.planning.days.visiting_hours import HOT_FROM_C, sky_at
from trip_designer.planning.interests import read_dislikes, read_taste, terms
from trip_designer.planning.ranking import RankedPlace
from trip_designer.planning.suitability import diet_of, rules_anything_out
from trip_designer.planning.travel import estimate
from trip_designer.text import counted, listed
from trip_designer.trip.brief import Brief
from trip_designer.trip.lists import ListItem
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip


def missed_must_sees(
    trip: Trip, town: Town, candidates: list[Candidate], stops: list[PlannedStop], money: Decimal | None
) -> Iterator[str]:
    """`money` is what the plan leaves for further entries."""
    planned = {stop.place.id for stop in stops}
    for candidate in candidates:
        if candidate.required and candidate.place.id not in planned:
            yield f"{candidate.place.name} was left out: {_obstacle(trip, town, candidate, money)}."


def out_of_season(town: Town, ranked: list[RankedPlace]) -> Iterator[str]:
    """Names only the places that the traveller's interests would have put in the plan."""
    wanted = [entry.place for entry in ranked[: sum(slot.stops for slot in town.slots)] if entry.answers]
    missed = [place for place in wanted if not town.has_in_season(place) and place not in town.must_see]
    if missed:
        names = listed(f"{place.name} ({season(place.season or ())})" for place in missed)
        yield f"Out of season, and so left out: {names}."


def too_dear(trip: Trip, sights: list[Candidate], stops: list[PlannedStop], money: Decimal) -> Iterator[str]:
    """Names the great sights whose tickets cost more than the plan leaves."""
    planned = {stop.place.id for stop in stops}
    left_out = (each for each in sights if each.place.id not in planned and not each.required and not each.feeds)
    if dear := [each for each in left_out if each.total > money and each.place.renown >= FAMOUS]:
        more = trip.money(ceil(sum(each.total for each in dear) - money))
        names = listed(each.place.name for each in dear)
        yield f"The budget does not stretch to {names}: that needs about {more} more."


def free_days(trip: Trip, town: Town, stops: list[PlannedStop], *, indoor: bool) -> Iterator[str]:
    busy = {stop.activity.start.day for stop in stops if stop.place.is_sight}
    busy |= {s.start.day for s in trip.segments if s.kind != "hotel"} if busy else set()
    if empty := sorted({slot.day for slot in town.slots if slot.stops} - busy):
        yield (
            f"I ran out of {'indoor ' if indoor else ''}places for {day_numbers(trip, empty)}: no other that I know in "
            f"{town.location.name} suits you and is open, in reach and within the budget then."
        )


def heat(towns: list[Town]) -> Iterator[str]:
    hot = [town for town in towns if any(sky_at(town.centre, slot.day, town.zone).is_hot for slot in town.slots)]
    if hot:
        yield (
            f"It usually reaches {HOT_FROM_C} °C or more in {listed(town.location.name for town in hot)} then, so I "
            "kept outdoor sights out of the early afternoon where I could."
        )


def unmet_ideas(ideas: list[ListItem], towns: list[Town], brief: Brief) -> Iterator[str]:
    tried = {idea for town in towns for idea in town.ideas.values()}
    if no_room := [idea.text for idea in ideas if idea in tried]:
        yield f"These ideas found no time when they are open and in reach, and stay on the list: {listed(no_room)}."
    if others := [idea.text for idea in ideas if idea not in tried]:
        suits = " and that suits your party" if rules_anything_out(brief) else ""
        yield f"These ideas name no place that I know on your way{suits}, and stay on the list: {listed(others)}."


def unmet_interests(
    interests: str, matches: list[RankedPlace], pins: set[Point | None], towns: list[Town]
) -> Iterator[str]:
    """`pins` are those of all that the trip now holds. A mood, such as `relaxed`, names no place to be missed."""
    likes = (like for like in read_taste(interests).likes if any(word.role != "mood" for word in like.words))
    places = {like.label: [entry.place for entry in matches if like.label in entry.answers] for like in likes}
    if unknown := [f"“{label}”" for label, found in places.items() if not found]:
        where = listed((town.location.name for town in towns), "or")
        yield f"I know no suitable place in {where} for {listed(unknown, 'or')}. Name one, and I will add it."
    for label, found in places.items():
        if found and not any(place.point in pins for place in found):
            yield f"“{label.capitalize()}” found no time in these days. {found[0].name} would suit it."


def unmet_brief(brief: Brief, towns: list[Town], stops: list[PlannedStop], other_meals: list[Segment]) -> Iterator[str]:
    diet = diet_of(brief)
    if vague := [text for text in brief.avoid if text not in diet.unchecked and not _can_avoid(text, towns)]:
        yield f"Nothing that I know of these places speaks of “{listed(vague, 'or')}”, so I could not plan around that."
    if diet.unchecked:
        done = f"I left out the places known for {listed(diet.foods, 'or')}, but " if diet.foods else ""
        yield f"{done}I can't tell which places suit “{listed(diet.unchecked)}”, so ask before you order."
    if other_meals and diet.tags:
        yield f"For {counted(len(other_meals), 'meal')} I know no place close by that suits your diet."
    if any(meal.notes for meal in other_meals):
        yield "Where a meal's note names a place nearby, check its menu first."
    if stops and (rest := max((slot.limits.rest_after_lunch for town in towns for slot in town.slots), default=0)):
        yield f"I left {rest} minutes free after lunch for a rest, wherever more sights follow."
    if brief.step_free and stops:
        yield "I left out the places known to have steps. Check access to the others, and on the way, before you go."


def _can_avoid(text: str, towns: list[Town]) -> bool:
    words = [word for dislike in read_dislikes(text) for word in dislike.words]
    said = (terms(f"{place.name} {place.description}") for town in towns for place in town.places)
    return any(word.role for word in words) or any(word.term in each for each in said for word in words)


def day_numbers(trip: Trip, days: Iterable[date]) -> str:
    """`Day 2`, or `Days 2 and 5-7`."""
    numbers = [trip.day_number(day) for day in days]
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])]
    spans = (f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"{'Days' if numbers[1:] else 'Day'} {listed(spans)}"


def _obstacle(trip: Trip, town: Town, candidate: Candidate, money: Decimal | None) -> str:
    place = candidate.place
    slots = [slot for slot in town.slots if not (place.hours and place.hours.closed_on(slot.day))]
    if not any(slot.stops for slot in town.slots):
        return "there is no free time for it"
    if not slots:
        return f"it is closed on {listed(dict.fromkeys(f'{slot.day:%A}s' for slot in town.slots))}"
    if money is not None and candidate.total > money:
        left = "once meals, beds and local rides are set aside"
        return f"entry costs {trip.money(candidate.total)}, and {trip.money(money)} is left {left}"
    way = round(min(estimate(slot.origin or town.centre, place.point).minutes for slot in slots))
    if all(
        candidate.minutes + 2 * way + (slot.lunch.minutes if slot.lunch else 0) > slot.end - slot.start
        for slot in slots
    ):
        return f"no day has room for its {candidate.minutes} minutes and about {way} minutes each way"
    hours = "its opening hours and " if place.hours else ""
    return f"it does not fit {hours}the day's limits beside your other plans; try a packed pace"
