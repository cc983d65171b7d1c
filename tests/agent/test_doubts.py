"""Json mode: what a small model gets wrong becomes a proposal, and what it gets right is saved."""

import pytest

from tests.support.endpoint import answers_json
from tests.support.product import LISBON, with_model
from tests.support.readings import call, reads
from trip_designer.agent.reading import Reading, Said

ZOO = call("add_activity", name="Zoo", day="Tuesday")
TUESDAY, THREE = Said("day", "Tuesday"), Said("time", "3pm")


def answer(*calls):
    return answers_json({"calls": [each.model_dump() for each in calls]})


def turn_after(message, written, reading=None, values=()):
    with with_model(answer(written), tool_mode="json") as product:
        reads(product, {message: reading} if reading else {}, values=values)
        product.create(LISBON)
        product.call("add_activity", name="Museum", day=2)
        product.call("add_activity", name="Dinner", day=3)
        return product.say(message), product.requests[0]


@pytest.mark.parametrize(
    ("message", "values", "written", "saved"),
    [
        ("zoo on Tuesday", [TUESDAY], ZOO, True),
        ("zoo on Tuesday at 3pm", [TUESDAY, THREE], ZOO.but(day="2027-01-12", time="15:00"), True),
        ("zoo on Tuesday", [TUESDAY], ZOO.but(cost="20"), False),
        ("zoo on Tuesday", [TUESDAY], ZOO.but(day="Day 12"), False),
        ("zoo on Tuesday", [TUESDAY], ZOO.but(location="Sete Rios"), False),
        ("zoo on Tuesday", [TUESDAY], ZOO.but(status="booked"), False),
        ("zoo on Tuesday at 3pm", [TUESDAY, THREE], ZOO, False),
        ("museum on Tuesday", [TUESDAY], call("update_segment", segment="Museum", day="Tuesday"), True),
        ("museum on Tuesday", [TUESDAY], call("update_segment", segment="Dinner", day="Tuesday"), False),
        ("a beach holiday", [], call("create_trip", destination="Fiji"), False),
        (
            "8 nights in Porto",
            [Said("length", "8 nights")],
            call("set_route", towns=[{"town": "Faro", "nights": 8}]),
            False,
        ),
        ("pack gloves", [], call("add_to_list", list="packing", items=["Gloves"]), True),
        ("pack gloves", [], call("add_to_list", list="packing", items=["Gloves", "Umbrella"]), False),
        ("merci", [], call("undo"), False),
    ],
)
def test_a_call_is_saved_only_if_it_keeps_to_what_was_said(message, values, written, saved):
    turn, _ = turn_after(message, written, values=values)
    assert (bool(turn["changes"]), bool(turn["options"])) == (saved, not saved)


@pytest.mark.parametrize(
    ("reading", "saved"),
    [
        (Reading([ZOO.but(name="The zoo", day="Day 5")]), True),
        (Reading([call("update_segment", segment="Museum", day="Tuesday")]), False),
        (Reading([call("get_itinerary", day="Tuesday")]), False),
    ],
)
def test_a_sure_reading_that_disagrees_makes_a_proposal(reading, saved):
    turn, _ = turn_after("zoo on Tuesday", ZOO, reading, [TUESDAY])
    assert (bool(turn["changes"]), bool(turn["proposal"])) == (saved, not saved)


def test_the_schema_admits_only_what_a_sure_reading_has_grounds_for():
    _, request = turn_after("zoo on Tuesday", ZOO, Reading([ZOO]), [TUESDAY])
    listed = request["response_format"]["json_schema"]["schema"]["properties"]["calls"]
    [admitted] = listed["items"]["anyOf"]
    assert (listed["maxItems"], list(admitted["properties"]["arguments"]["properties"])) == (1, ["name", "day"])


def test_a_call_that_is_repeated_after_its_fault_ends_the_turn():
    with with_model(*(answer(ZOO.but(colour="red")) for _ in range(2)), tool_mode="json") as product:
        product.create()
        assert len(product.say("add the zoo")["tool_calls"]) == 1
