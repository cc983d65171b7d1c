from decimal import Decimal

import pytest

from tests.support.product import running


def costs(turn):
    return [Decimal(destination["estimated_cost"]["amount"]) for destination in turn["destinations"]]


def test_a_wish_survives_a_restart_and_ends_in_a_planned_trip():
    with running() as first:
        turn = first.say("I want a relaxing beach holiday")
    assert (turn["stage"], turn["metadata"]["question_number"]) == ("asking_clarifications", 1)
    assert 3 <= turn["metadata"]["total_questions"] <= 6

    with running() as product:
        product.conversation_id = first.conversation_id
        for _ in range(turn["metadata"]["total_questions"]):
            turn = product.say("skip")
        assert (turn["stage"], len(turn["destinations"])) == ("destinations_ready", 3)

        original = product.conversation_id
        product.conversation_id = product.http.post(f"/api/conversations/{original}/fork").json()["id"]
        assert sum(costs(product.say("cheaper"))) < sum(costs(turn))

        product.conversation_id = original
        picked = product.say("the second one")
        assert turn["destinations"][1]["name"] in product.trip()["destination"]
        assert product.say(picked["options"][0])["changes"]


def test_another_agent_can_go_straight_to_three_destinations(product):
    assert len(product.call("discover_destinations", wish="somewhere warm")["questions"]) >= 3
    assert len(product.call("discover_destinations", wish="somewhere warm", skip_questions=True)["destinations"]) == 3


def test_the_answers_become_the_brief_and_the_days_follow_it(product):
    product.say("I want a relaxing beach holiday")
    for answer in ("February", "5 days", "2 adults and 2 kids, aged 6 and 11", "Mid-range", "Pune"):
        product.say(answer)
    product.say(product.say("Goa")["options"][0])
    trip = product.trip()
    assert (trip["brief"]["pace"], trip["brief"]["child_ages"]) == ("relaxed", [6, 11])
    assert "beach" in trip["brief"]["interests"]
    beach_days = {segment["start"][:10] for segment in trip["segments"] if "Beach" in segment["name"]}
    assert len(beach_days) >= 3


def test_declining_leaves_a_discovery(product):
    product.say("I want a relaxing beach holiday")
    left = product.say("never mind")
    assert (left["options"], left["changes"]) == ([], [])
    assert product.say("Skip")["stage"] != "asking_clarifications"


@pytest.mark.parametrize("wish", ["I want to go on holiday", "where should we go in May?", "I want to go skiing"])
def test_a_holiday_with_no_place_starts_a_discovery(product, wish):
    assert product.say(wish)["stage"] == "asking_clarifications"


def test_a_kind_of_holiday_with_a_length_and_an_origin_but_no_place_starts_one_too(product):
    product.say("A long weekend from Berlin, mountains, on a budget")
    assert {place["country"] for place in product.say("just show me")["destinations"]}.isdisjoint({"India"})
    assert product.say("Back")["stage"] == "asking_clarifications"
