"""A plan follows what the travellers said they want, however loosely they said it."""

import pytest

from tests.planning.test_good_days import clock, plan, sights_on
from tests.planning.test_parties import going
from trip_designer.geo import Point, distance_km
from trip_designer.places.sight_names import loosely_named
from trip_designer.places.starter import starters
from trip_designer.planning.suitability import diet_objection, may_suit_diet
from trip_designer.trip.brief import Brief


def places_of(town):
    return next(starter for starter in starters() if starter.location.name == town).places


def meals_of(stops):
    return [stop for stop in stops.values() if stop["category"] == "meal"]


def fly(product, origin, destination, day, time, arrival_time):
    flight = {"origin": origin, "destination": destination, "day": day, "time": time, "arrival_time": arrival_time}
    product.call("add_transport", mode="flight", **flight)


def test_a_rare_diet_gets_a_tip_where_no_place_is_known_to_suit_it(product):
    stops, warnings = plan(going(product, "Mexico City", "2027-03-09", 4, diet=["vegan"]))
    assert all("vegan" in meal["tags"] for meal in meals_of(stops) if meal["lat"])
    tips = [meal["notes"] for meal in meals_of(stops) if not meal["lat"] and meal["notes"]]
    assert len(tips) + sum(bool(meal["lat"]) for meal in meals_of(stops)) >= 6
    assert not any(word in tip for tip in tips for word in ("Cocuyos", "Tizoncito", "Contramar", "Orinoco"))
    assert warnings.count("check its menu") == 1


@pytest.mark.parametrize(
    ("diet", "name", "is_sure", "is_possible"),
    [
        ("pescatarian", "Cervejaria Ramiro", True, True),
        ("pescatarian", "Os Tibetanos", True, True),
        ("pescatarian", "Casa do Alentejo", False, True),
        ("pescatarian", "Bonjardim", False, False),
        ("vegetarian", "Cervejaria Ramiro", False, False),
        ("kosher", "Casa do Alentejo", False, False),
    ],
)
def test_which_places_a_diet_allows(diet, name, is_sure, is_possible):
    place, brief = next(place for place in places_of("Lisbon") if place.name == name), Brief(diet=(diet,))
    assert (diet_objection(place, brief) is None, may_suit_diet(place, brief)) == (is_sure, is_possible)


@pytest.mark.parametrize(
    ("town", "said", "meant"),
    [
        ("Mexico City", "Frida Kahlo's house", "Frida Kahlo Museum"),
        ("Mexico City", "the Teotihuacan ruins", "Teotihuacan"),
        ("Mexico City", "the pyramids", "Teotihuacan"),
        ("Taipei", "Beitou hot springs", "Beitou Thermal Valley"),
        ("Lisbon", "a day trip to Sintra", "Pena Palace"),
        ("Florence", "see Michelangelo's David", "Accademia Gallery"),
        ("London", "Kensington Palace", None),
        ("Rome", "Keats's house", None),
        ("Rome", "a day in Rome", None),
    ],
)
def test_a_place_is_found_by_what_it_is_known_for(town, said, meant):
    place = loosely_named(said, [place for place in places_of(town) if place.kind != "sleep"], town)
    assert (place and place.name) == meant


def test_loose_and_far_ideas_get_their_days_even_when_the_days_start_late(product):
    going(product, "Mexico City", "2027-03-09", 5)
    product.call("add_to_list", list="ideas", items=["Teotihuacan", "the Frida Kahlo house", "a lucha libre match"])
    stops, warnings = plan(product, interests="street food and nightlife")
    assert {"Teotihuacan", "Frida Kahlo Museum", "Arena México"} <= stops.keys()
    assert "“a lucha libre match” to mean Arena México" in warnings
    assert "stay on the list" not in warnings
    assert sum(stop["category"] == "nightlife" for stop in stops.values()) >= 2


@pytest.mark.parametrize(
    ("town", "interest", "word"),
    [("Rome", "the Romans", "ancient"), ("Lisbon", "wine bars", "wine bar"), ("Vienna", "coffee houses", "coffee")],
)
def test_an_interest_comes_up_on_most_days(product, town, interest, word):
    stops, _ = plan(going(product, town, "2027-04-06", 3), interests=interest)
    assert len({stop["day"] for stop in stops.values() if word in (stop["reason"] or "").lower()}) >= 2


@pytest.mark.parametrize(("home", "first", "last"), [("Chicago", "15:45", "12:00"), ("Cancún", "15:00", "13:00")])
def test_a_flight_abroad_has_wider_margins_than_one_at_home(product, home, first, last):
    going(product, "Mexico City", "2027-03-09", 3)
    fly(product, home, "Mexico City", 1, "08:15", "12:45")
    fly(product, "Mexico City", home, 3, "16:00", "20:00")
    stops, _ = plan(product)
    assert min(clock(stop) for stop in sights_on(stops, 1)) >= first
    assert max(clock(stop, "end") for stop in sights_on(stops, 3)) <= last


def test_the_afternoons_after_an_early_landing_and_before_a_late_flight_are_used(product):
    going(product, "Lisbon", "2027-02-12", 4, avoid=["museums"], day_start="10:00")
    fly(product, "Bristol", "Lisbon", 1, "07:05", "09:35")
    fly(product, "Lisbon", "Bristol", 4, "20:50", "23:20")
    stops, _ = plan(product, interests="viewpoints, wine bars")
    assert all(any("13:00" <= clock(stop) <= "16:30" for stop in sights_on(stops, day)) for day in (1, 4))


def test_a_small_child_sees_one_big_gallery_and_lunches_on_the_way(product):
    stops, _ = plan(going(product, "Florence", "2027-04-06", 4, child_ages=[4, 9]))
    halls = [name for name, s in stops.items() if s["category"] in ("museum", "gallery") and "kids" not in s["tags"]]
    assert halls == ["Uffizi Gallery"]
    pinned = [stop for stop in stops.values() if stop["lat"]]
    lunches = [pinned[at - 1 : at + 2] for at, stop in enumerate(pinned) if stop["name"].startswith("Lunch")]
    between = [[Point(s["lat"], s["lon"]) for s in trio] for trio in lunches if len({s["day"] for s in trio}) == 1]
    assert between
    assert all(distance_km(a, b) + distance_km(b, c) - distance_km(a, c) <= 1.8 for a, b, c in between)


def test_a_removed_sight_is_neither_planned_nor_mentioned_until_it_is_asked_for(product):
    assert "Uffizi Gallery" in plan(going(product, "Florence", "2027-04-06", 3))[0]
    product.call("remove_segment", segment="Uffizi Gallery")
    stops, warnings = plan(product, interests="art, Botticelli")
    assert "Uffizi" not in " ".join([*stops, warnings])
    assert "Uffizi Gallery" in plan(product, must_see=["Uffizi"])[0]


def test_near_a_hotel_with_no_pin_is_near_the_quarter_in_its_name(product):
    going(product, "Lisbon", "2027-02-12", 3)
    product.call("add_hotel", name="Memmo Alfama", check_in=1, nights=2)
    result = product.call("recommend_places", interests="seafood", near="the hotel")
    assert result["text"].startswith("Around Alfama")
    assert "Rua Vieira Portuense" not in result["text"]


def test_a_tight_budget_goes_first_on_the_interests_even_in_a_later_town(product):
    route = [{"town": "Prague", "nights": 3}, {"town": "Budapest", "nights": 2}]
    party = {"travelers": 4, "budget": 1900, "currency": "USD"}
    product.create({}, destination="Prague", start_date="2027-06-10", route=route, **party)
    stops, warnings = plan(product, interests="baths, beer, history")
    assert "does not stretch" in warnings
    assert {"Széchenyi Baths", "U Zlatého tygra"} <= stops.keys()
