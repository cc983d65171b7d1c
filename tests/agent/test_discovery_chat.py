from decimal import Decimal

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
