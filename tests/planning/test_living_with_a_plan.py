"""A plan after it is made: the traveller adds places and journeys, and rearranges its days."""

from collections import Counter

import pytest

from tests.planning.test_good_days import ROME, accept, clock, plan, sights_on
from tests.support.open_meteo import everything_at
from tests.support.product import running
from tests.support.wiki import Wiki
from trip_designer.tools.importing import Upload, import_file

TOKYO = ROME | {"destination": "Tokyo", "origin": "London"}
LANDING = {"origin": "LHR", "destination": "HND", "day": "2027-04-04", "time": "13:05", "duration_minutes": 840}
LEAVING = {"origin": "HND", "destination": "LHR", "day": 4, "time": "11:30", "duration_minutes": 840}
TRAIN = {"mode": "train", "origin": "Rome", "destination": "Florence", "day": 3, "time": "09:10"}


def codes(result):
    return [warning["code"] for warning in result["warnings"]]


def test_an_idea_put_on_a_full_day_removes_nothing_and_room_is_offered(product):
    product.create(ROME, destination="Kyoto", days=2)
    before, _ = plan(product, pace="packed")
    product.call("add_to_list", list="ideas", items=["Kyoto Railway Museum"])
    result = product.call("add_activity", name="Kyoto Railway Museum", day=2)
    assert {s["name"] for s in result["trip"]["segments"]} == {*before, "Kyoto Railway Museum"}
    assert "overlap" in codes(result)
    trip = accept(product, result)["trip"]
    displaced = {s["name"] for s in sights_on(before, 2)} - {s["name"] for s in trip["segments"]}
    assert displaced
    assert ({item["text"] for item in trip["lists"]}, trip["warnings"]) == (displaced, [])


def test_an_unknown_destination_gets_no_estimate(product):
    product.create({"destination": "Xyzzyville", "days": 3})
    exported = product.http.get(f"/api/trips/{product.trip_id}/export", params={"format": "md"}).text
    assert "cannot estimate the cost" in exported


def test_the_estimate_says_which_journeys_it_leaves_out(product):
    product.create(TOKYO)
    assert "leaves out the journey there and back" in product.call("plan_days")["text"]
    result = product.call("add_transport", mode="flight", cost=900, **LANDING)
    assert result["trip"]["estimate"]["assumes"].endswith("leaves out the journey back")
    result = product.call("add_transport", mode="flight", cost=900, **LEAVING)
    assert "journey" not in result["trip"]["estimate"]["assumes"]


def test_flights_that_overtake_the_plan_give_one_warning_and_an_offer_to_replan(product):
    product.create(TOKYO)
    before, _ = plan(product)
    assert codes(product.call("add_transport", mode="flight", **LANDING)) == ["outdated_plan"]
    result = product.call("add_transport", mode="flight", **LEAVING)
    assert (codes(result["trip"]), result["options"][0]["label"]) == (["outdated_plan"], "Replan Day 1 and Day 4")
    trip = accept(product, result)["trip"]
    after = {segment["name"]: segment for segment in trip["segments"]}
    assert (trip["warnings"], sights_on(after, 4), sights_on(after, 2)) == ([], [], sights_on(before, 2))


def test_an_imported_flight_overtakes_the_plan_too(product):
    product.create(TOKYO, days=2)
    plan(product)
    rows = b"Type,Name,Date,Time,From,To\nflight,BA 8,2027-04-06,11:30,HND,LHR\n"
    result = import_file(product.services.executor, Upload(rows, "flights.csv"), product.trip_id).body()
    assert ("outdated_plan" in codes(result), result["options"][0]["label"]) == (True, "Replan Day 2")


def test_a_train_overtakes_the_sights_of_the_town_that_it_leaves(product):
    product.create(ROME, days=3)
    before, _ = plan(product)
    result = product.call("add_transport", **TRAIN)
    [warning] = result["warnings"]
    assert {sight["id"] for sight in sights_on(before, 3)} <= set(warning["segment_ids"])
    assert accept(product, result)["trip"]["warnings"] == []


@pytest.mark.parametrize("message", ["swap day 1 and day 2", "move everything on day 2 to day 1"])
def test_a_day_moved_onto_a_closing_day_says_so_in_the_reply(product, message):
    product.create(ROME)
    plan(product)
    product.call("add_activity", name="MAXXI", day=2, time="17:00")
    assert "MAXXI is closed on Mondays" in product.say(message)["reply"]


def test_a_place_added_under_a_shorter_name_is_not_planned_again(product):
    product.create(ROME, destination="Osaka")
    product.call("update_brief", child_ages=[6])
    product.call("add_activity", name="Osaka Aquarium", day=1)
    assert [name for name in plan(product, interests="aquariums")[0] if "Aquarium" in name] == ["Osaka Aquarium"]


def test_children_get_few_temples_a_day_and_a_light_day_after_three_full_ones(product):
    product.create(ROME, destination="Kyoto", days=6, travelers=4)
    product.call("update_brief", child_ages=[6, 11])
    stops, warnings = plan(product, interests="temples")
    assert max(Counter(s["day"] for s in stops.values() if s["category"] == "religious").values()) == 2
    assert 1 <= len(sights_on(stops, 4)) <= 2
    assert "Day 4 light" in warnings


@pytest.mark.parametrize("wish", [{"pace": "relaxed"}, {"interests": "food, art"}, {"interests": "parks, boats"}])
def test_three_days_hold_a_towns_icons(product, wish):
    product.create(ROME, destination="Istanbul", days=3, travelers=3)
    product.call("update_brief", child_ages=[4])
    assert {"Blue Mosque", "Hagia Sophia", "Topkapı Palace"} <= set(plan(product, **wish)[0])


def test_a_check_out_moves_only_when_asked(product):
    product.create(ROME)
    product.call("add_hotel", name="Hotel Artemide", nights=2)
    result = product.call("add_transport", **TRAIN)
    assert clock(result["trip"]["segments"][0], "end") == "11:00"
    assert clock(accept(product, result)["trip"]["segments"][0], "end") == "08:25"


def test_a_suggested_fare_is_in_the_trips_currency_and_a_moved_night_leaves_one_dinner_a_day(product):
    route = [{"town": "Kyoto", "nights": 1}, {"town": "Osaka", "nights": 2}]
    product.create({"destination": "Kyoto", "start_date": "2027-04-05", "route": route})
    stops, _ = plan(product)
    assert stops["Train to Osaka"]["rough_price"]["currency"] == "JPY"
    dinner = [stop for name, stop in stops.items() if name.startswith("Dinner")][-1]
    product.call("update_segment", segment=dinner["id"], time="9:30pm")
    trip = product.call("set_route", route=[route[0] | {"nights": 2}, route[1] | {"nights": 1}])["trip"]
    assert max(Counter(s["day"] for s in trip["segments"] if s["name"].startswith("Dinner")).values()) == 1


GUIDE = """{{geo|21.15|79.08}}
==See==
{{see|name=Stone Fort|lat=21.150|long=79.081|content=A hill fort.}}
{{see|name=Town Museum|lat=21.152|long=79.083|hours=10:00-17:00}}
==Eat==
===Budget===
{{eat|name=Noon Thali|lat=21.151|long=79.082|hours=11:00-15:00|content=Vegetarian thalis.}}
{{eat|name=Shut Kitchen|lat=21.151|long=79.081|hours=Permanently closed}}
===Mid-range===
{{eat|name=Night Grill|lat=21.153|long=79.082|hours=18:00-23:00|content=Mutton kebabs.}}
==Sleep==
===Budget===
{{sleep|name=Orange Lodge|lat=21.149|long=79.080|content=Plain rooms.}}
"""


def test_a_guides_places_to_eat_and_sleep_reach_the_plan_and_the_recommendations():
    with Wiki({"Nagpur": GUIDE}).running() as wiki, running(**everything_at(wiki.wikivoyage_url)) as product:
        product.create(ROME, destination="Nagpur", days=1)
        stops, _ = plan(product)
        assert [name for name in stops if " at " in name] == ["Lunch at Noon Thali", "Dinner at Night Grill"]
        assert "Orange Lodge" not in stops
        for wish, names in {
            "where to stay": {"Orange Lodge"},
            "vegetarian food": {"Noon Thali"},
            "restaurants": {"Noon Thali", "Night Grill"},
        }.items():
            places = product.call("recommend_places", interests=wish)["places"]
            assert {(place["name"], place["source"]) for place in places} == {(n, "Wikivoyage: Nagpur") for n in names}
