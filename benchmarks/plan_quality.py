"""How good seeded plans are to follow. It reads them as a client would, and trusts nothing that the planner says."""

import argparse
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import combinations, pairwise, permutations
from pathlib import Path
from typing import Any

from trip_designer.geo import Point, distance_km
from trip_designer.places.starter import starters
from trip_designer.settings import Settings
from trip_designer.trip.views import SegmentView, TripView
from trip_designer.wiring import Services, build_services

FIRST_27 = (
    "Bali, Bangkok, Barcelona, Buenos Aires, Cape Town, Delhi, Goa, Istanbul, Jaipur, Kyoto, Lisbon, London, "
    "Mahabaleshwar, Marrakech, Mexico City, Mumbai, New York, Paris, Pune, Queenstown, Rio de Janeiro, Rome, "
    "San Francisco, Singapore, St Martin, Sydney, Tokyo"
)
INTERESTS = [None, None, "history, food, art", "nature, adventure", "history", "food, nightlife", "beaches", "family"]
BRIEFS = [
    *[{}] * 4,
    {"child_ages": [6, 11]},
    {"diet": ["vegetarian"]},
    {"step_free": True, "day_start": "10:30"},
    {"avoid": ["museums"], "child_ages": [4]},
]
NEIGHBOURS_KM = 0.5
MEAL_STARTS = (("11:30", "14:30"), ("17:30", "21:30"))


def planned(services: Services, town: str, seed: int, *, briefed: bool = True) -> tuple[TripView, dict[str, Any]]:
    """A seeded request's trip, and its brief."""
    chance = random.Random(seed)
    start, days = date(2027, 1, 1) + timedelta(chance.randrange(365)), chance.choice([1, 2, 3, 3, 4, 4, 5, 7])
    wishes = {"interests": chance.choice(INTERESTS), "pace": chance.choice(["relaxed", "normal", "normal", "packed"])}
    brief = chance.choice(BRIEFS) if briefed else {}
    trip = {"destination": town, "start_date": str(start), "days": days, "travelers": 4}
    trip_id = services.executor.call("create_trip", trip).trip.id
    if brief:
        services.executor.call("update_brief", brief, trip_id)
    return TripView.of(services.executor.call("plan_days", wishes, trip_id).trip), brief


def measures(trip: TripView) -> Counter[str]:
    found: Counter[str] = Counter()
    sights = [stop for stop in trip.segments if stop.lat and stop.category != "meal"]
    for a, b in combinations(sights, 2):
        if km([a, b]) <= NEIGHBOURS_KM:
            found.update(neighbours=1, together=a.day == b.day)
    for day in {sight.day for sight in sights}:
        today = [sight for sight in sights if sight.day == day]
        stops = [stop for stop in trip.segments if stop.day == day and stop.lat]
        found.update(days=1, sights=len(today), km=km(today), km_with_meals=km(stops))
        found.update(backtracking=km(today) > 1.25 * min(map(km, permutations(today))) + 0.5)
    for meal in (stop for stop in trip.segments if stop.category == "meal"):
        on_time = any(first <= meal.start[11:16] <= last for first, last in MEAL_STARTS)
        found.update(meals=1, named=meal.lat is not None, on_time=on_time)
    return found


def km(stops: Any) -> float:
    return sum(distance_km(Point(a.lat, a.lon), Point(b.lat, b.lon)) for a, b in pairwise(stops))


def broken_rules(trip: TripView, brief: dict[str, Any]) -> Iterator[str]:
    repeated = Counter((stop.lat, stop.lon, stop.category) for stop in trip.segments if stop.lat)
    for stop in trip.segments:
        rules = {
            "is there twice": repeated[stop.lat, stop.lon, stop.category] > 1,
            "is for adults": "child_ages" in brief and ("adults" in stop.tags or stop.category == "nightlife"),
            "has steps": "step_free" in brief and "steps" in stop.tags,
            "is avoided": "avoid" in brief and stop.category in ("museum", "gallery"),
            "is too early": stop.start[11:16] < brief.get("day_start", ""),
            "is not vegetarian": "diet" in brief and is_named_meal(stop) and not {"vegetarian", "vegan"} & {*stop.tags},
        }
        yield from (f"{stop.name} {fault}" for fault, broken in rules.items() if broken)


def is_named_meal(stop: SegmentView) -> bool:
    return stop.category == "meal" and stop.lat is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=216)
    parser.add_argument("--everywhere", action="store_true", help="the whole catalog, not its first 27 destinations")
    parser.add_argument("--no-briefs", action="store_true", help="so that it runs on a release that has none")
    arguments = parser.parse_args()
    towns = [starter.location.label for starter in starters()] if arguments.everywhere else FIRST_27.split(", ")
    total: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(home=Path(home), database_url=None, live_sources=False, model="builtin", encoder="off")
        services = build_services(settings)
        for seed in range(arguments.requests):
            trip, brief = planned(services, towns[seed % len(towns)], seed, briefed=not arguments.no_briefs)
            total.update(measures(trip))
            for fault in broken_rules(trip, brief):
                total.update(broken=1)
                print(f"seed {seed}, {trip.destination}: {fault}")
        services.database.close()
    days, meals = total["days"], total["meals"]
    print(f"{arguments.requests} plans, {days} days, {total['sights'] / days:.2f} sights a day")
    print(f"neighbours on one day: {total['together'] / total['neighbours']:.1%} of {total['neighbours']} pairs")
    print(f"km a day: {total['km'] / days:.2f} between sights, {total['km_with_meals'] / days:.2f} with meals")
    print(f"days that double back: {total['backtracking'] / days:.1%}")
    print(f"meals: {meals}, {total['named'] / meals:.1%} named, {total['on_time'] / meals:.1%} in sensible hours")
    print(f"rules of the brief broken: {total['broken']}")


if __name__ == "__main__":
    main()
