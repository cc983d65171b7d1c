from tests.support.endpoint import calls, says
from tests.support.product import LISBON, TODAY, with_model
from trip_designer.places.place import Place


def test_recommendations_explain_their_scores_and_say_when_there_is_no_encoder(product):
    result = product.call("recommend_places", near="Goa", interests="beaches", limit=3)
    assert [place["category"] for place in result["places"]].count("beach") >= 2
    assert {"preference", "distance", "budget", "time"} <= set(result["places"][0]["scores"])
    assert "keywords" in result["warnings"][0]["message"]


def test_advice_and_places_follow_the_traveller(product):
    product.create(LISBON)
    product.call("add_transport", mode="flight", day=4, origin="LIS", destination="CDG", time="8am")
    assert product.call("recommend_places", day=5)["text"].startswith("Around Paris")
    assert "Paris" in product.call("retrieve_safety", question="is it safe at night?", day=5)["text"]
    assert product.call("recommend_places", day=2)["text"].startswith("Around Lisbon")


def test_a_place_with_nothing_known_says_what_to_do(product):
    assert "I have no guide to Nagpur" in product.refused("recommend_places", near="Nagpur")["message"]


def test_a_recommendation_is_added_by_its_number_with_its_coordinates(product):
    product.create(destination="Goa")
    second = product.say("any good beaches?")["places"][1]
    product.say("add the second one to Day 3")
    [segment] = product.trip()["segments"]
    assert (segment["name"], segment["lat"], segment["day"]) == (second["name"], second["lat"], 3)


def test_a_models_safety_answer_comes_with_the_passages_and_their_sources():
    advice = "The centre is busy and well lit at night."
    with with_model(calls(("retrieve_safety", {"question": "is it safe at night?"})), says(advice)) as product:
        product.create(LISBON)
        turn = product.say("is it safe at night?")
    assert turn["reply"] == advice
    assert "at night" in turn["passages"][0]["text"]
    assert turn["passages"][0]["source"]


def test_a_list_holds_as_many_matches_as_there_are_room_for(product):
    places = product.call("recommend_places", near="Kyoto", interests="temples")["places"]
    assert [place["matches"] for place in places] == [True] * 5


def test_near_a_sight_means_a_walk_from_it_and_says_what_is_planned_or_out_of_season(product):
    product.create(LISBON)
    product.call("add_activity", name="Jerónimos Monastery", day=2)
    result = product.call("recommend_places", near="Belém Tower")
    assert result["text"].startswith("Around Belém Tower:")
    assert "Jerónimos Monastery** (historic, already on Day 2" in result["text"]
    assert all(place["lon"] < -9.19 and place["name"] != "Belém Tower" for place in result["places"])
    assert "in season April to October" in product.call("recommend_places", interests="beaches")["text"]


def test_the_weather_is_that_of_the_trips_month(product):
    product.create(LISBON)
    [passage] = product.call("retrieve_safety", question="what's the weather like?")["passages"]
    assert "December to February" in passage["text"]


def test_what_to_wear_is_about_dress(product):
    product.create(LISBON)
    assert "Dress" in product.call("retrieve_safety", question="what should I wear?")["passages"][0]["text"]


def test_our_notes_are_not_passed_off_as_the_official_page_that_they_link_to(product):
    text = product.call("retrieve_safety", destination="Lisbon", question="pickpockets")["text"]
    assert "— Trip Designer's notes" in text
    assert "[official advice](https://www.gov.uk/" in text


def test_a_briefing_gives_the_emergency_numbers_even_with_nothing_to_quote(product):
    assert product.call("retrieve_safety", destination="Ghana")["text"].startswith("Emergency numbers in Ghana")


def test_a_known_restaurant_gets_a_meal_time(product):
    product.create(LISBON)
    place = {"category": "restaurant", "kind": "eat", "lat": 38.71, "lon": -9.14, "source": "", "licence": ""}
    names = ("Casa Quelha", "Tasca Olivo")
    product.services.kit.catalog.add([Place(id=name, name=name, as_of=TODAY, **place) for name in names])
    for name in names:
        product.call("add_activity", name=name, day=2)
    assert product.schedule() == [("Casa Quelha", "2027-01-09T12:30"), ("Tasca Olivo", "2027-01-09T19:30")]
