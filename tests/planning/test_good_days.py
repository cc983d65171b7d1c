"""What makes a plan worth following, through the tools as a client calls them."""

from datetime import date

import pytest

from benchmarks.plan_quality import broken_rules, measures, planned
from trip_designer.geo import Point
from trip_designer.planning.days.visiting_hours import sunset_at

ROME = {"destination": "Rome", "start_date": "2027-04-05", "days": 4, "travelers": 2}
JAPAN = [{"town": town, "nights": n} for town, n in (("Tokyo", 3), ("Hakone", 1), ("Kyoto", 2), ("Osaka", 1))]


@pytest.fixture
def going(product):
    def start(brief=None, **trip):
        product.trip_id = product.call("create_trip", **ROME | trip)["trip"]["id"]
        if brief:
            product.call("update_brief", **brief)
        return product

    return start


def plan(product, **arguments):
    """The segments by name, and the warnings as one text."""
    result = product.call("plan_days", **arguments)
    assert [warning for warning in result["warnings"] if warning["code"] != "fallback"] == []
    warnings = " ".join(warning["message"] for warning in result["warnings"])
    return {segment["name"]: segment for segment in result["trip"]["segments"]}, warnings


def accept(product, result):
    """Runs the calls of a result's first option."""
    return [product.call(call["name"], **call["arguments"]) for call in result["options"][0]["calls"]][-1]


def clock(segment, end="start"):
    return segment[end][11:16]


def sights_on(stops, day):
    return [s for s in stops.values() if s["day"] == day and s["kind"] == "activity" and s["category"] != "meal"]


def test_four_days_in_rome_keep_neighbours_together_and_name_the_meals(going):
    stops, _ = plan(going(), interests="history, food, art")
    assert stops["Colosseum"]["day"] == stops["Roman Forum"]["day"]
    assert stops["Vatican Museums"]["day"] == stops["St Peter's Basilica"]["day"]
    assert all(clock(stop) >= "18:00" for stop in stops.values() if "evening" in stop["tags"])
    assert all(clock(stop) < "12:00" for stop in stops.values() if stop["category"] == "market")
    meals = [stop for stop in stops.values() if stop["category"] == "meal"]
    assert [meal["name"].split()[0] for meal in meals] == ["Lunch", "Dinner"] * 4
    named = [(meal["lat"], meal["lon"]) for meal in meals if meal["lat"]]
    assert len(set(named)) == len(named) >= 7
    assert stops["Colosseum"]["reason"] == "The ancient amphitheatre where gladiators fought"
    assert ("book_ahead" in stops["Colosseum"]["tags"], stops["Colosseum"]["notes"]) == (
        True,
        "Book ahead: it sells out.",
    )


@pytest.mark.parametrize("seed", range(3))
def test_seeded_plans_keep_the_brief_and_feed_the_party_in_time(product, seed):
    trip, brief = planned(product.services, ("Rome", "Kyoto", "London")[seed % 3], seed)
    assert list(broken_rules(trip, brief)) == []
    assert (found := measures(trip))["on_time"] == found["meals"] > 0


def test_a_food_market_at_noon_is_the_lunch(going):
    stops, _ = plan(going(days=1), must_see=["Testaccio Market"])
    at_midday = [name for name, stop in stops.items() if stop["category"] == "meal" and clock(stop) < "17:00"]
    assert at_midday == ["Testaccio Market"]


def test_a_sunset_is_at_sunset(going):
    stops, _ = plan(going(days=1), must_see=["Pincio Terrace"])
    assert clock(stops["Pincio Terrace"]) <= "19:40" <= clock(stops["Pincio Terrace"], "end")


def test_polar_days_have_a_sunset_to_plan_by():
    sunsets = [sunset_at(Point(69.65, 18.96), date(2027, month, 21), "Europe/Oslo") for month in (12, 3, 6)]
    assert [minutes // 60 for minutes in sunsets] == [15, 18, 21]


def test_the_brief_is_obeyed_and_what_cannot_be_is_said(going):
    brief = {
        "child_ages": [6],
        "step_free": True,
        "avoid": ["museums", "pickpockets"],
        "day_start": "10:30",
        "pace": "relaxed",
    }
    stops, warnings = plan(going(brief | {"diet": ["vegan", "nut allergy"]}), interests="wine bars")
    assert [name for name, stop in stops.items() if {"adults", "steps"} & {*stop["tags"]}] == []
    assert [name for name, stop in stops.items() if stop["category"] in ("museum", "gallery")] == []
    assert all(clock(stop) >= "10:30" and clock(stop, "end") <= "21:30" for stop in stops.values())
    assert max(len(sights_on(stops, day)) for day in range(1, 5)) == 3
    meals = [stop for stop in stops.values() if stop["category"] == "meal"]
    assert all("vegan" in meal["tags"] if meal["lat"] else " at " not in meal["name"] for meal in meals)
    assert [said for said in ("pickpockets", "nut allergy", "suits your diet", "steps") if said not in warnings] == []


def test_a_must_see_against_the_brief_is_planned_with_a_word(going):
    stops, warnings = plan(going({"step_free": True}, days=1), must_see=["Spanish Steps"])
    assert "Spanish Steps" in stops
    assert "it is not step-free" in warnings


def test_ideas_come_first_leave_the_list_and_return_if_a_later_plan_drops_them(going):
    product = going(days=1, start_date="2027-04-06")
    product.call("add_to_list", list="ideas", items=["Baths of Caracalla", "Cooking class"])
    stops, warnings = plan(product)
    assert "Baths of Caracalla" in stops
    assert "stay on the list: Cooking class" in warnings
    assert [item["text"] for item in product.trip()["lists"]] == ["Cooking class"]
    assert "Baths of Caracalla" in plan(product, interests="art")[0]
    stops, _ = plan(product, day=1, indoor=True)
    assert all("indoor" in sight["tags"] for sight in sights_on(stops, 1))
    assert [item["text"] for item in product.trip()["lists"]] == ["Cooking class", "Baths of Caracalla"]


def test_an_idea_that_is_a_town_nearby_is_a_day_trip(going):
    product = going(destination="Kyoto", days=3)
    product.call("add_to_list", list="ideas", items=["Nara"])
    stops, _ = plan(product)
    [day] = {stop["day"] for stop in stops.values() if stop["lat"] and stop["lat"] < 34.75}
    assert sum(sight["lat"] < 34.75 for sight in sights_on(stops, day)) >= 2


@pytest.mark.parametrize("flight", [False, True])
def test_a_child_gets_a_light_day_and_no_bars_after_a_long_flight(going, flight):
    product = going({"child_ages": [6]}, destination="Tokyo", origin="London", days=3, travelers=3)
    if flight:
        leg = {"origin": "LHR", "destination": "HND", "day": "2027-04-04", "time": "11:00", "duration_minutes": 840}
        product.call("add_transport", mode="flight", **leg)
    stops, _ = plan(product, interests="food, nightlife")
    assert 1 <= len(sights_on(stops, 1)) <= 2 < len(sights_on(stops, 2))
    assert "Golden Gai" not in stops


def test_a_route_gets_its_journeys_and_each_day_its_own_town(going):
    product = going(destination="Tokyo", days=None, route=JAPAN)
    stops, _ = plan(product)
    journeys = [(s["day"], s["name"], s["tags"]) for s in stops.values() if s["kind"] == "transport"]
    assert journeys == [
        (day, f"Train to {town}", ["estimate"]) for day, town in ((4, "Hakone"), (5, "Kyoto"), (7, "Osaka"))
    ]
    assert 120 < stops["Train to Kyoto"]["duration_minutes"] < 210
    stays = product.trip()["route"]
    for day, stay in zip(range(1, 9), (0, 0, 0, 1, 2, 2, 3, 3), strict=True):
        pins = [(sight["lat"], sight["lon"]) for sight in sights_on(stops, day)]
        nearest = {min(stays, key=lambda s: abs(s["lat"] - lat) + abs(s["lon"] - lon))["town"] for lat, lon in pins}
        assert nearest == {stays[stay]["town"]}
    assert product.call("plan_days")["changes"] == []


@pytest.mark.parametrize(("town", "south_of"), [("Osaka", 34.85), ("Nara", 34.75)])
def test_the_day_after_a_train_is_spent_where_it_went(going, town, south_of):
    product = going(destination="Kyoto", days=3)
    product.call(
        "add_transport", mode="train", origin="Kyoto", destination=town, day=2, time="17:00", duration_minutes=45
    )
    stops, _ = plan(product)
    assert {sight["lat"] < south_of for sight in sights_on(stops, 3)} == {True}
    assert {sight["lat"] < south_of for sight in sights_on(stops, 2)} == {False}
    assert [stop["name"][:5] for stop in stops.values() if stop["day"] == 2 and stop["category"] == "meal"] == [
        "Lunch",
        "Dinne",
    ]


@pytest.mark.parametrize("town", ["Florence", "Ljubljana", "Hakone"])
def test_much_visited_towns_are_planned_offline(going, town):
    assert len(sights_on(plan(going(destination=town, days=1, start_date="2027-04-07"))[0], 1)) >= 2


def test_a_town_with_no_guide_gets_words_for_a_traveller_and_a_models_picks_are_unconfirmed(going):
    product = going(destination="Nagpur")
    error = product.refused("plan_days")
    assert (error["code"], "`" in error["message"], "suggested" in error["hint"]) == ("no_places", False, True)
    pick = product.segment_after("add_activity", name="Deekshabhoomi", day=1, suggested=True)
    assert (pick["suggested"], pick["tags"], pick["lat"]) == (True, ["unconfirmed"], None)


@pytest.mark.parametrize("day", [2, None])
@pytest.mark.parametrize("is_planned", [False, True])
def test_a_place_added_with_no_time_goes_where_it_is_open_and_reachable(going, day, is_planned):
    product = going()
    product.call("add_activity", name="Roman Forum", day=2, time="10:30", duration_minutes=120)
    if is_planned:
        plan(product, pace="packed", interests="no modern art")
    result = product.call("add_activity", name="MAXXI", day=day)
    result = accept(product, result) if "options" in result else result
    [maxxi] = [segment for segment in result["trip"]["segments"] if segment["name"] == "MAXXI"]
    assert (maxxi["day"] != 1, clock(maxxi) >= "11:00", clock(maxxi, "end") <= "19:00") == (True, True, True)
    assert (result["trip"]["warnings"], maxxi["rough_price"]["amount"]) == ([], "15.00")


def test_the_travellers_own_dinner_is_offered_the_place_of_the_suggested_one(going):
    product = going(days=1)
    plan(product)
    result = product.call("add_activity", name="Dinner with Ada", day=1, time="20:00")
    assert [change["action"] for change in result["changes"]] == ["added"]
    trip = accept(product, result)["trip"]
    assert [s["name"] for s in trip["segments"] if s["name"].startswith("Dinner")] == ["Dinner with Ada"]


def test_a_lunch_added_with_no_time_has_the_suggested_ones(going):
    product = going(days=1)
    lunch = next(stop for name, stop in plan(product)[0].items() if name.startswith("Lunch"))
    own = product.segment_after("add_activity", name="Lunch with Ada", day=1)
    assert (own["start"], own["end"]) == (lunch["start"], lunch["end"])


def test_a_restaurant_that_is_asked_for_is_a_dinner_and_an_ice_cream_is_no_meal(going):
    stops, _ = plan(going(days=2), must_see=["Da Baffetto", "Giolitti", "Ostia Antica"])
    assert (stops["Da Baffetto"]["category"], clock(stops["Da Baffetto"]) >= "19:00") == ("meal", True)
    assert (stops["Giolitti"]["duration_minutes"], "Ostia Antica" in stops) == (30, True)


def test_tickets_are_in_the_estimate_and_not_in_what_is_spent(going):
    product = going(budget=1400)
    stops, _ = plan(product)
    tickets = sum(2 * float(sight["rough_price"]["amount"]) for day in range(1, 5) for sight in sights_on(stops, day))
    trip = product.trip()
    assert (float(trip["spent"]), float(trip["estimate"]["tickets"])) == (0, tickets)
    assert 0 < tickets < float(trip["estimate"]["total"]) <= 1400


def test_a_budget_too_small_for_the_great_sights_says_so(going):
    assert "does not stretch to" in plan(going(budget=403))[1]


def recommended(product, interests, **arguments):
    return product.call("recommend_places", interests=interests, **arguments)["places"]


def test_places_to_eat_answer_the_dish_and_the_diet_or_there_are_none(going):
    product = going()
    assert {"Da Baffetto", "Pizzarium"} <= {place["name"] for place in recommended(product, "vegetarian pizza")}
    assert [place["name"] for place in recommended(product, "vegan pizza", limit=10)] == ["Pizzarium"]
    dinners = {place["name"] for place in recommended(product, "dinner", limit=20)}
    assert dinners & {"Ai Marmi", "Giolitti", "Testaccio Market"} == {"Ai Marmi"}
    for wish in ("vegetarian ramen", "a Thai restaurant", "skiing"):
        result = product.call("recommend_places", interests=wish, limit=5)
        assert (result["places"], result["text"]) == ([], f"I know of nothing around Rome that matches “{wish}”.")
    assert all(place["kind"] == "eat" for place in recommended(product, "vegetarian ramen", near="Tokyo"))


def test_recommendations_obey_the_brief(going):
    product = going({"child_ages": [6], "diet": ["vegan"], "step_free": True, "avoid": ["churches"]})
    assert {"vegan" in place["tags"] for place in recommended(product, "somewhere for dinner")} == {True}
    sights = recommended(product, None, limit=50)
    assert [place["name"] for place in sights if {"adults", "steps"} & {*place["tags"]}] == []
    assert "Santa Maria Maggiore" not in {place["name"] for place in sights}
    areas = recommended(product, "where to stay")
    assert (areas[0]["name"], {place["category"] for place in areas}) == ("Prati", {"area"})
