"""How a plan differs with who is going, what they like and where they are."""

from datetime import datetime, timedelta
from itertools import pairwise

import pytest

from tests.planning.test_good_days import clock, plan, sights_on
from trip_designer.geo import Point
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.planning.intercity import journey_between
from trip_designer.planning.suitability import diet_of
from trip_designer.planning.travel import estimate
from trip_designer.settings import Settings
from trip_designer.tools.offers import offer_to_make_room, still_possible
from trip_designer.trip.brief import Brief
from trip_designer.trip.segment import Area


def going(product, destination, start_date, days, **brief):
    product.create({}, destination=destination, start_date=start_date, days=days, travelers=4)
    if brief:
        product.call("update_brief", **brief)
    return product


def test_a_couple_in_spain_dine_late_and_get_their_interests_with_no_zoo_and_no_seafood(product):
    brief = {"diet": ["allergic to shellfish"], "interests": ["wine", "sea", "skiing"]}
    stops, warnings = plan(going(product, "Valencia, Spain", "2027-05-10", 4, **brief))
    assert all("21:00" <= clock(stop) <= "21:30" for name, stop in stops.items() if name.startswith("Dinner"))
    assert not any(word in name for name in stops for word in ("Bioparc", "Gulliver", "Pilareta", "Pepica"))
    assert "Malvarrosa Beach" in stops
    assert any("wine" in (stop["reason"] or "").lower() for stop in stops.values())
    assert "no suitable place in Valencia for “skiing”" in warnings
    assert "left out the places known for seafood" in warnings


def test_a_small_child_gets_a_rest_short_museums_and_gelato_and_no_museum_on_a_holiday(product):
    going(product, "Rome", "2027-03-29", 3, child_ages=[4], interests=["gelato"])
    stops = {stop["name"]: stop for stop in product.call("plan_days")["trip"]["segments"]}
    museums = stops["Vatican Museums"]
    assert (museums["duration_minutes"], museums["day"]) == (90, stops["St Peter's Basilica"]["day"])
    assert museums["day"] != 1  # Easter Monday.
    assert any("snack" in stop["tags"] for stop in stops.values())
    for lunch in (stop for name, stop in stops.items() if name.startswith("Lunch")):
        rested = datetime.fromisoformat(lunch["end"]) + timedelta(minutes=90)
        sights = sights_on(stops, lunch["day"])
        assert not any(lunch["start"] < s["start"] and datetime.fromisoformat(s["start"]) < rested for s in sights)
        assert all(clock(sight, "end") <= "19:30" for sight in sights)


def test_the_days_after_a_flight_and_after_a_night_out_are_light(product):
    going(product, "Berlin", "2027-02-18", 3)
    flight = {"origin": "LGW", "destination": "BER", "day": 1, "time": "10:10", "duration_minutes": 115}
    product.call("add_transport", mode="flight", **flight)
    product.call("add_activity", name="Club night", day=2, time="23:30", duration_minutes=300)
    stops, _ = plan(product)
    assert [len(sights_on(stops, day)) for day in (1, 2, 3)] == [2, 4, 2]
    assert min(clock(stop) for stop in stops.values() if stop["day"] == 3) >= "13:00"


@pytest.mark.parametrize(
    ("brief", "tags", "foods"),
    [
        ({"diet": ["non-vegetarian"]}, set(), ()),
        ({"diet": ["vegetarian, with a nut allergy"]}, {"vegetarian"}, ("nuts",)),
        ({"diet": ["no pork"]}, set(), ("pork",)),
        ({"notes": ["Ana is allergic to prawns", "Tom loves steak"]}, set(), ("seafood",)),
    ],
)
def test_what_a_diet_rules_out(brief, tags, foods):
    assert diet_of(Brief(**brief))[:2] == (tags, foods)


@pytest.mark.parametrize(
    ("origin", "destination", "mode"),
    [
        ("Naples, Italy", "Capri", "ferry"),
        ("Athens", "Santorini", "ferry"),
        ("Helsinki", "Tallinn", "ferry"),
        ("Seville", "Mallorca", "flight"),
        ("Barcelona", "Valencia, Spain", "train"),
    ],
)
def test_no_train_crosses_the_sea_and_no_flight_follows_a_short_coast(origin, destination, mode):
    places = (Gazetteer(Settings().home).destinations(name)[0] for name in (origin, destination))
    areas = (Area(name=place.label, timezone=place.timezone, point=place.point) for place in places)
    assert journey_between(*areas).mode == mode


def test_an_offer_to_make_room_lapses_with_the_sight(product):
    going(product, "Rome", "2027-04-06", 1)
    trip = product.services.executor.call("add_activity", {"name": "Pantheon"}, product.trip_id).trip
    offers = offer_to_make_room(trip.segments)
    assert still_possible(offers, trip) == offers
    assert still_possible(offers, trip.without([trip.segments[0].id])) == []


def test_a_cable_car_needs_no_licence_and_a_ruined_bath_no_swimwear(product):
    going(product, "Rome", "2027-04-06", 1)
    product.call("add_activity", name="Cable car", time="17:00")
    assert "Baths of Caracalla" in plan(product, must_see=["Baths of Caracalla"])[0]
    assert {"Driving licence", "Swimwear"}.isdisjoint(product.call("suggest_packing")["items"])


def minutes_between(first, second):
    return (datetime.fromisoformat(second["start"]) - datetime.fromisoformat(first["end"])) / timedelta(minutes=1)


def test_a_landing_leaves_time_to_reach_the_hotel_and_drop_the_bags(product):
    going(product, "Rome", "2027-03-11", 3)
    flight = {"origin": "LHR", "destination": "FCO", "day": 1, "time": "11:30", "arrival_time": "15:00"}
    product.call("add_transport", mode="flight", **flight)
    stops, _ = plan(product)
    assert "17:15" <= min(clock(stop) for stop in sights_on(stops, 1)) <= "19:00"


@pytest.mark.parametrize("brief", [{"step_free": True}, {"child_ages": [2]}])
def test_a_wheelchair_or_a_pushchair_gets_longer_between_stops(product, brief):
    stops, _ = plan(going(product, "Paris", "2027-06-08", 3, **brief))
    legs = [(a, b) for a, b in pairwise(stops.values()) if a["day"] == b["day"] and a["lat"] and b["lat"]]
    assert len(legs) > 8
    for a, b in legs:
        usual = estimate(Point(a["lat"], a["lon"]), Point(b["lat"], b["lon"])).minutes
        assert minutes_between(a, b) >= min(1.5 * usual, usual + 15)


def test_an_excursion_starts_its_day_and_says_when_it_is_cut_short(product):
    stops, _ = plan(going(product, "Paris", "2027-06-07", 5))
    versailles = stops["Palace of Versailles"]
    assert clock(versailles) == min(clock(stop) for stop in sights_on(stops, versailles["day"]))
    stops, _ = plan(going(product, "Tokyo", "2027-04-05", 2, child_ages=[3]), must_see=["Tokyo Disneyland"])
    assert "about 8 hours" in stops["Tokyo Disneyland"]["notes"]


def test_a_morning_does_not_end_in_a_long_wait_for_a_late_lunch(product):
    stops, _ = plan(going(product, "Seville", "2027-05-13", 4, interests=["food", "tapas", "wine"]))
    waits = [
        minutes_between(a, b) for a, b in pairwise(stops.values()) if a["day"] == b["day"] and "Lunch" in b["name"]
    ]
    assert len(waits) >= 3
    assert max(waits) <= 60


def test_the_heat_of_the_afternoon_is_spent_under_a_roof(product):
    stops, warnings = plan(going(product, "Seville", "2027-07-13", 3))
    outdoors = [stops[name] for name in ("Plaza de España", "Real Alcázar", "Santa Cruz")]
    assert all(clock(stop, "end") <= "13:30" or clock(stop) >= "17:00" for stop in outdoors)
    assert "35 °C" in warnings
    assert "35 °C" not in plan(going(product, "Seville", "2027-03-09", 3))[1]


@pytest.mark.parametrize(
    ("town", "day", "place", "service"),
    [
        ("Delhi", "2027-01-15", "Jama Masjid", ("11:30", "14:30")),
        ("Paris", "2027-06-13", "Notre-Dame", ("00", "12:30")),
    ],
)
def test_a_place_of_worship_is_not_visited_during_the_weeks_main_service(product, town, day, place, service):
    stops, _ = plan(going(product, town, day, 1), must_see=[place])
    [visit] = [stop for name, stop in stops.items() if name.startswith(place)]
    assert clock(visit, "end") <= service[0] or clock(visit) >= service[1]
