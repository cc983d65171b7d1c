"""Says why a place was left out, or a day left free."""

from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from itertools import groupby

from trip_designer.places.catalog import MORE_PLACES
from trip_designer.places.months import season
from trip_designer.planning.days.pace import LUNCH
from trip_designer.planning.days.schedule import PlannedStop
from trip_designer.planning.days.town import Candidate, Town
from trip_designer.planning.ranking import RankedPlace
from trip_designer.planning.travel import estimate
from trip_designer.text import counted, listed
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
    wanted = [entry.place for entry in ranked[: sum(slot.stops for slot in town.slots)] if entry.matches]
    missed = [place for place in wanted if not town.has_in_season(place) and place not in town.must_see]
    if missed:
        names = listed(f"{place.name} ({season(place.season or ())})" for place in missed)
        yield f"Out of season, and so left out: {names}."


def free_days(trip: Trip, town: Town, candidates: list[Candidate], stops: list[PlannedStop]) -> Iterator[str]:
    busy = {stop.activity.start.day for stop in stops}
    busy |= {segment.start.day for segment in trip.segments if segment.kind == "activity"} if stops else set()
    empty = sorted({slot.day for slot in town.slots} - busy)
    if len(stops) == len(candidates) and len(stops) < sum(slot.stops for slot in town.slots):
        result = f"nothing is planned for {day_numbers(trip, empty)}" if empty else "some days are light"
        found = f"after {counted(len(stops), 'stop')}" if stops else "(none is left that suits you)"
        yield f"I ran out of places in {town.location.name} {found} and repeat none, so {result}. {MORE_PLACES}"
    elif empty:
        yield (
            f"I ran out of places for {day_numbers(trip, empty)}: no other known place in {town.location.name} is "
            f"open, in reach and within the budget then. {MORE_PLACES}"
        )


def day_numbers(trip: Trip, days: Iterable[date]) -> str:
    """`Day 2`, or `Days 2 and 5-7`."""
    numbers = [trip.day_number(day) for day in days]
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])]
    spans = (f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"{'Days' if numbers[1:] else 'Day'} {listed(spans)}"


def _obstacle(trip: Trip, town: Town, candidate: Candidate, money: Decimal | None) -> str:
    place = candidate.place
    slots = [slot for slot in town.slots if not (place.hours and place.hours.closed_on(slot.day))]
    if not town.slots:
        return "there is no free time for it"
    if not slots:
        return f"it is closed on {listed(dict.fromkeys(f'{slot.day:%A}s' for slot in town.slots))}"
    if money is not None and candidate.total > money:
        left = "once meals, beds and local rides are set aside"
        return f"entry costs {trip.money(candidate.total)}, and {trip.money(money)} is left {left}"
    way = round(min(estimate(slot.origin or town.centre, place.point).minutes for slot in slots))
    if all(candidate.minutes + 2 * way + LUNCH.minutes * slot.lunch > slot.end - slot.start for slot in slots):
        return f"no day has room for its {candidate.minutes} minutes and about {way} minutes each way"
    hours = "its opening hours and " if place.hours else ""
    return f"it does not fit {hours}the day's limits beside your other plans; try a packed pace"
