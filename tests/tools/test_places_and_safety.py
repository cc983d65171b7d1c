from tests.support.endpoint import calls, says
from tests.support.product import LISBON, with_model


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
    assert "places import" in product.refused("recommend_places", near="Nagpur")["message"]


def test_a_recommendation_is_added_by_its_number_with_its_coordinates(product):
    product.create(destination="Goa")
    second = product.say("any good beaches?")["places"][1]
    product.say("add the second one to Day 3")
    [segment] = product.trip()["segments"]
    assert (segment["name"], segment["lat"], segment["day"]) == (second["name"], second["lat"], 3)


def test_a_safety_answer_quotes_and_cites_whatever_the_model_says():
    with with_model(calls(("retrieve_safety", {"question": "is it safe at night?"})), says("Take care.")) as product:
        product.create(LISBON)
        turn = product.say("is it safe at night?")
    assert turn["passages"][0]["text"] in turn["reply"]
    assert turn["passages"][0]["source"] in turn["reply"]
