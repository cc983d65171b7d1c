import sys
from datetime import date, time, timedelta
from itertools import product

import pytest

from benchmarks.day_plans import PricedCatalog, faults, planner_for, request, trip_to
from trip_designer.errors import UserError
from trip_designer.geo import Point
from trip_designer.planning.solver.solve import WITHOUT_SOLVER
from trip_designer.settings import Settings
from trip_designer.tools.locating import area_of
from trip_designer.trip.moment import Moment
from trip_designer.trip.segment import Segment
from trip_designer.trip.warnings import warnings_of
from trip_designer.wiring import build_services

MONDAY = date(2027, 3, 1)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    settings = Settings(
        _env_file=None, home=home, database_url=None, live_sources=False, encoder="off", model="builtin"
    )
    services = build_services(settings)
    yield services.kit
    services.database.close()


@pytest.fixture
def going(kit):
    def trip(town, *segments, days=3, **fields):
        trip = trip_to(kit.gazetteer.destinations(town)[0], MONDAY, days, **fields)
        return trip.adding(*(segment(trip) for segment in segments))[0]

    return trip


@pytest.fixture
def planned(kit):
    def plan(trip, catalog=None, **wishes):
        """The trip as it would be saved, which must raise no new warning, and the plan."""
        plan = planner_for(kit, catalog).plan(trip, **wishes)
        saved = trip.without(plan.replaces).adding(*plan.segments)[0]
        assert warnings_of(saved) == warnings_of(trip)
        return saved, plan

    return plan


@pytest.fixture
def area(kit):
    return lambda town: area_of(kit.gazetteer.destinations(town)[0])


def day(number):
    return MONDAY + timedelta(number - 1)


def own(name, start, end, kind="activity", **fields):
    """`start` and `end` are a day's number and an hour."""

    def segment(trip):
        first, last = (Moment.at(day(number), time(hour), trip.timezone) for number, hour in (start, end))
        return Segment(kind=kind, name=name, start=first, end=last, **fields)

    return segment


def journey(mode, start, end, **fields):
    return own(mode, start, end, "transport", mode=mode, **fields)


def sights(trip, number):
    return [
        segment for segment in trip.starting_on(day(number)) if segment.suggested and segment.point and not segment.meal
    ]


def names(segments):
    return {segment.name for segment in segments}


@pytest.mark.parametrize("seed", range(0, 216, 27))
def test_no_seeded_plan_breaks_a_limit(kit, seed):
    asked = request(kit, seed)
    assert list(faults(asked, planner_for(kit, PricedCatalog(kit.catalog)).plan(asked.trip, **asked.wishes))) == []


def test_every_day_gets_explained_sights_and_lunch_on_round_times(going, planned):
    asked = going("Rome", travelers=2, budget=1500)
    trip, plan = planned(asked, interests="Nature, Adventure")
    assert all(2 <= len(sights(trip, number)) <= 4 for number in (1, 2, 3))
    assert [(s.start.day, s.meal) for s in trip.segments if s.meal] == [*product(trip.dates, ("lunch", "dinner"))]
    assert all(stop.activity.reason == stop.place.description for stop in plan.stops)
    assert all(s.start.clock.minute % 5 == s.end.clock.minute % 5 == 0 for s in trip.segments)
    assert len(plan.recommendations) >= 15
    assert planned(asked, interests="Nature, Adventure")[1] == plan


def test_replanning_replaces_only_suggestions_that_are_still_planned(going, planned):
    trip, _ = planned(going("Lisbon", own("Fado class", (2, 10), (2, 12))))
    booked = sights(trip, 1)[0].but(status="booked")
    again, plan = planned(trip.replacing(booked), interests="art")
    assert {s.id for s in trip.segments} - set(plan.replaces) == {"s1", booked.id}
    assert [s.name for s in again.segments].count(booked.name) == 1


def test_a_more_relaxed_day_keeps_fewer_of_its_own_stops(going, planned):
    trip, _ = planned(going("Lisbon"))
    for _ in range(2):
        before, (trip, _) = trip, planned(trip, day=day(2), pace="relaxed")
        assert set() < names(sights(trip, 2)) < names(sights(before, 2))
        assert sights(trip, 1) + sights(trip, 3) == sights(before, 1) + sights(before, 3)


def test_a_packed_day_keeps_its_stops_and_adds_more(going, planned):
    before, _ = planned(going("Lisbon"), pace="relaxed")
    assert names(sights(planned(before, day=day(2), pace="packed")[0], 2)) > names(sights(before, 2))


def test_days_that_are_over_stay_as_they_were(going, planned):
    before, _ = planned(going("Rome"))
    assert sights(planned(before, interests="art", today=day(2))[0], 1) == sights(before, 1)


def test_the_travellers_own_visit_is_not_repeated_and_counts_towards_the_day(going, planned):
    trip, plan = planned(going("Paris", own("Visit the Louvre", (1, 9), (1, 11))), must_see=["louvre"])
    assert "Louvre Museum" not in names(trip.segments)
    assert len(sights(trip, 1)) <= 3
    assert plan.warnings == ["Louvre Museum is already on Day 1."]


def test_the_travellers_own_lunch_is_the_only_one(going, planned):
    _, plan = planned(going("Rome", own("Lunch with Ada", (1, 13), (1, 14)), days=1))
    assert [segment.meal for segment in plan.segments if segment.meal] == ["dinner"]


def test_an_all_day_activity_keeps_its_day(going, planned):
    trip, plan = planned(going("Rome", own("Conference", (2, 0), (3, 0), all_day=True)))
    assert (sights(trip, 2), plan.warnings) == ([], ["Your own plans leave no room for more on Day 2."])


def test_nothing_is_planned_before_arrival_or_after_setting_off_home(going, planned, area):
    out = journey("flight", (1, 22), (2, 11), area=area("London"), arrival_area=area("Lisbon"))
    home = journey("flight", (4, 16), (4, 19), area=area("Lisbon"), arrival_area=area("London"))
    _, plan = planned(going("Lisbon", out, home, days=5, origin="London"))
    assert (plan.segments[0].start.day, plan.segments[-1].end.day) == (day(2), day(4))
    assert plan.segments[0].start.clock >= time(12, 30)
    assert plan.segments[-1].end.clock <= time(13)


def test_the_day_starts_from_the_hotel(going, planned):
    hotel = own("Hotel", (1, 15), (3, 11), "hotel", point=Point(38.70, -9.42))
    assert planned(going("Lisbon", hotel))[1].stops[0].leg.km > 10


def test_the_plan_follows_the_traveller_to_the_next_town(going, planned, area):
    train = journey("train", (2, 9), (2, 12), area=area("Tokyo"), arrival_area=area("Kyoto"))
    trip, _ = planned(going("Tokyo", train))
    assert [{round(sight.point.lon) for sight in sights(trip, number)} for number in (1, 2, 3)] == [{140}, {136}, {136}]
    assert sights(trip, 2)[0].start.clock >= time(12, 45)


def test_a_long_trip_runs_out_without_repeating_or_bunching(going, planned):
    trip, plan = planned(going("Rome", days=45))
    assert len({stop.place.id for stop in plan.stops}) == len(plan.stops) > 30
    assert sum(bool(sights(trip, number)) for number in range(1, 46)) >= 23
    assert "ran out of places" in plan.warnings[0]


def test_nightlife_is_in_the_evening(going, planned):
    _, plan = planned(going("Bangkok"), must_see=["Khao San Road"])
    assert next(s for s in plan.segments if s.name == "Khao San Road").start.clock >= time(19)


def test_an_impossible_or_unknown_must_see_is_explained(going, planned):
    _, plan = planned(going("Bangkok", days=2), must_see=["Chatuchak Market", "Castle of Glass", "Museum of Siam"])
    assert "Museum of Siam" in names(plan.segments)
    assert "no place called Castle of Glass" in plan.warnings[0]
    assert plan.warnings[1] == "Chatuchak Weekend Market was left out: it is closed on Mondays and Tuesdays."


def test_entries_keep_to_the_budget_left_after_the_floor(kit, going, planned):
    asked = going("Jaipur", travelers=2, budget=1700 * 6 + 1000)
    trip, plan = planned(asked, PricedCatalog(kit.catalog))
    assert 0 < trip.spent.amount <= 1000
    assert all(stop.activity.cost.people == 2 for stop in plan.stops if stop.place.price and not stop.activity.meal)
    _, plan = planned(asked.but(budget=1700 * 6), PricedCatalog(kit.catalog), must_see=["Hawa Mahal"])
    assert "Hawa Mahal was left out: entry costs" in plan.warnings[0]


def test_without_the_solver_the_plan_stands_and_says_so(going, planned, monkeypatch):
    monkeypatch.setitem(sys.modules, "trip_designer.planning.solver.search", None)
    trip, plan = planned(going("Rome"))
    assert all(sights(trip, number) for number in (1, 2, 3))
    assert plan.warnings == [WITHOUT_SOLVER]


def test_what_cannot_be_planned_says_what_to_do(going, planned):
    with pytest.raises(UserError, match="Check the spelling"):
        planned(going("Rome").but(destination="Narnia", area=None))
    with pytest.raises(UserError, match="I have no guide to Nagpur yet"):
        planned(going("Nagpur"))
    with pytest.raises(UserError, match="Name a day"):
        planned(going("Rome", days=61))
    with pytest.raises(UserError, match="no Day 4"):
        planned(going("Rome"), day=day(4))


def test_an_activity_in_another_town_leaves_time_to_get_there(going, planned, area):
    trip, _ = planned(going("Lisbon", own("Dinner in Porto", (1, 20), (1, 22), area=area("Porto"))))
    assert sights(trip, 1)[-1].end.clock < time(15)


def test_a_place_out_of_season_is_left_out_and_named_unless_it_is_a_must_see(going, planned):
    trip, plan = planned(going("Mahabaleshwar"), interests="waterfalls")
    assert names(trip.segments) & {"Lingmala Waterfall", "Dhobi Waterfall"} == {"Lingmala Waterfall"}
    assert "Dhobi Waterfall (June to November)" in plan.warnings[-1]
    _, plan = planned(going("Mahabaleshwar"), must_see=["Dhobi Waterfall"])
    assert "season is June to November" in next(s for s in plan.segments if s.name == "Dhobi Waterfall").notes


def test_a_season_that_begins_during_the_trip_counts_from_its_first_day(going, planned):
    asked = going("Lisbon").but(start_date=date(2027, 3, 29), end_date=date(2027, 4, 1))
    trip, _ = planned(asked, interests="beaches")
    assert [s.start.day for s in trip.segments if s.category == "beach"] == [date(2027, 4, 1)]


def test_sights_borrowed_from_the_next_town_count_the_way_there(going, planned):
    _, plan = planned(going("Bracciano", days=1))
    assert plan.stops[0].leg.km > 20
    assert plan.warnings == ["No sights are known in Bracciano itself, so these are further out."]
