"""Whether seeded plans keep their hard limits around hotels, trains and meetings, and the time that a plan takes."""

import argparse
import random
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from datetime import time as clock
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.ranking import CITY, invented_places
from trip_designer.geo import Point
from trip_designer.places.catalog import AreaPlaces, Catalog
from trip_designer.places.location import Location
from trip_designer.places.starter import starters
from trip_designer.planning.days.pace import PACES
from trip_designer.planning.days.planner import DayPlanner, PlannedDays
from trip_designer.planning.travel import Travel, estimate
from trip_designer.settings import Settings
from trip_designer.sources.http import Fetcher
from trip_designer.tools.locating import area_of
from trip_designer.tools.toolkit import Toolkit
from trip_designer.trip.moment import Moment
from trip_designer.trip.route import Stop
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import warnings_of
from trip_designer.wiring import build_services

INTERESTS = [None, "nature, adventure", "history", "art, no temples", "food, nightlife", "beaches", "family"]
JAPAN = {"Tokyo": 5, "Hakone": 2, "Kyoto": 4, "Osaka": 2}
PRICES = {"low": "4 USD", "medium": "18 USD", "high": "70 USD"}


class PricedCatalog:
    """The starter catalog has only rough prices. Invented exact ones count as spent."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.find = catalog.find

    def around(self, location: Location) -> AreaPlaces:
        found = self._catalog.around(location)
        return replace(found, places=[p.model_copy(update={"price": PRICES.get(p.cost_level)}) for p in found.places])


@dataclass(frozen=True)
class Request:
    trip: Trip
    wishes: dict[str, Any]
    for_sights: int
    """The budget left after the floor."""


def planner_for(kit: Toolkit, catalog: Any = None) -> DayPlanner:
    travel = Travel(Settings(live_sources=False), Fetcher("benchmark"))
    return DayPlanner(catalog or kit.catalog, kit.ranker, kit.gatekeeper, kit.pricing, kit.gazetteer, travel)


def trip_to(location: Location, start: date, days: int, **fields: Any) -> Trip:
    place = {"destination": location.name, "area": area_of(location), "timezone": location.timezone}
    dates = {"start_date": start, "end_date": start + timedelta(days - 1)}
    return Trip(id="trip", title=location.name, currency=location.currency, **place, **dates, **fields)


def request(kit: Toolkit, seed: int) -> Request:
    chance, starter = random.Random(seed), starters()[seed % len(starters())]
    location = kit.gazetteer.destinations(starter.location.label)[0]
    days, people = chance.choice([1, 2, 3, 3, 4, 5, 7, 10]), chance.randint(1, 6)
    floor = kit.gatekeeper.levels.floor(location.country_code, location.currency) * people * days
    for_sights = int(floor * chance.choice([0, 1, 3, 10, 40]) / 10)
    start = date(2027, 1, 1) + timedelta(chance.randrange(365))
    trip = trip_to(location, start, days, travelers=people, budget=floor + for_sights)
    wishes = {
        "interests": chance.choice(INTERESTS),
        "pace": chance.choice(["relaxed", "normal", "normal", "packed"]),
        "must_see": [
            place.name
            for place in chance.sample([p for p in starter.places if p.is_sight], chance.choice([0, 0, 1, 2]))
        ],
    }
    return Request(trip.adding(*own_plans(trip, chance))[0], wishes, for_sights)


def own_plans(trip: Trip, chance: random.Random) -> Iterator[Segment]:
    def at(day: date, hour: int) -> Moment:
        return Moment.at(day, clock(hour), trip.timezone)

    near = Point(*(degrees + chance.uniform(-0.03, 0.03) for degrees in trip.area.point))
    if trip.span.days > 1 and chance.random() < 0.4:
        yield Segment(kind="hotel", name="Hotel", start=at(trip.start_date, 15), end=at(trip.end_date, 11), point=near)
    if chance.random() < 0.3:
        start, end = at(trip.start_date, 5), at(trip.start_date, chance.randint(7, 10))
        yield Segment(kind="transport", mode="train", name="Train", start=start, end=end, arrival_area=trip.area)
    if chance.random() < 0.4:
        day, hour = chance.choice(trip.dates), chance.randint(11, 19)
        point = chance.choice([near, None])
        yield Segment(kind="activity", name="Meeting", start=at(day, hour), end=at(day, hour + 1), point=point)


def faults(asked: Request, plan: PlannedDays) -> Iterator[str]:
    """Reads the activities as they would be saved, and trusts nothing that the solver said."""
    trip, limits = asked.trip.adding(*plan.segments)[0], PACES[asked.wishes["pace"]]
    yield from (warning.message for warning in warnings_of(trip))
    if trip.spent.amount > asked.for_sights:
        yield "over the budget"
    yield from (f"{name} is repeated" for name, n in Counter(stop.place.id for stop in plan.stops).items() if n > 1)
    for day in trip.dates:
        sights = [s for s in trip.starting_on(day) if s.kind == "activity" and not s.meal]
        visiting = sum((sight.length for sight in sights), timedelta())
        if len(sights) > limits.stops or visiting > timedelta(minutes=limits.visit_minutes):
            yield f"{day} is too full"
        for a, b in pairwise(sight for sight in sights if sight.point):
            if b.start.instant - a.end.instant < timedelta(minutes=estimate(a.point, b.point).minutes):
                yield f"no time to reach {b.name}"
    yield from (f"{stop.place.name} is closed" for stop in plan.stops if not is_open(stop.activity))
    planned = {stop.place.name for stop in plan.stops}
    for name in set(asked.wishes["must_see"]) - planned:
        if not any(name in warning for warning in plan.warnings):
            yield f"{name} is missing without a word"


def is_open(visit: Segment) -> bool:
    spans = visit.hours.on(visit.start.day) if visit.hours else None
    start, end = (moment.clock.hour * 60 + moment.clock.minute for moment in (visit.start, visit.end))
    return spans is None or any(opens <= start and end <= closes for opens, closes in spans)


def check(kit: Toolkit, count: int) -> None:
    planner, faulty, differing = planner_for(kit, PricedCatalog(kit.catalog)), 0, 0
    for seed in range(count):
        asked = request(kit, seed)
        plan = planner.plan(asked.trip, **asked.wishes)
        differing += plan != planner.plan(asked.trip, **asked.wishes)
        if found := [*faults(asked, plan), *(warning for warning in plan.warnings if "solver" in warning)]:
            faulty += 1
            print(f"seed {seed}: {found}")
    print(f"{count} requests: {faulty} plans with a fault, {differing} that differed when asked again")


def speed(kit: Toolkit) -> None:
    kit.catalog.add(invented_places(1000))
    places = {name: kit.gazetteer.destinations(name)[0] for name in ("Rome", *JAPAN)}
    route = tuple(Stop(town=name, area=area_of(places[name]), nights=nights) for name, nights in JAPAN.items())
    start = date(2027, 3, 1)
    for label, trip in {
        "3 days in Rome": trip_to(places["Rome"], start, 3),
        "14 days in four towns of Japan": trip_to(places["Tokyo"], start, 14, route=route),
        "3 days from 1,000 places": trip_to(CITY, start, 3),
        "30 days from 1,000 places": trip_to(CITY, start, 30),
    }.items():
        planner, runs = planner_for(kit), []
        planner.plan(trip, interests="museums")
        for interests in INTERESTS[:5]:
            wall, cpu = time.perf_counter(), time.process_time()
            planner.plan(trip, interests=interests)
            runs.append((time.perf_counter() - wall, time.process_time() - cpu))
        wall, cpu = (median(column) for column in zip(*runs, strict=True))
        print(f"{label}: {wall:.2f} s, {cpu:.2f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=216)
    count = parser.parse_args().requests
    with tempfile.TemporaryDirectory() as home:
        services = build_services(Settings(home=Path(home), database_url=None, live_sources=False, model="builtin"))
        if count:
            check(services.kit, count)
        speed(services.kit)
        services.database.close()


if __name__ == "__main__":
    main()
