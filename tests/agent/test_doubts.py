"""Json mode: what a small model gets wrong becomes a proposal, and what it gets right is saved."""

from dataclasses import replace

import jsonschema
import pytest

from tests.support.endpoint import answers_json
from tests.support.product import LISBON, with_model
from tests.support.readings import call, reads
from trip_designer.agent.reading import Reading, Said

ZOO = call("add_activity", name="Zoo", day="Tuesday")
GLOVES = call("add_to_list", list="todo", items=["Gloves"], due="Tuesday")
TUESDAY, THREE = Said("day", "Tuesday"), Said("time", "3pm")


def answer(*calls):
    return answers_json({"calls": [each.model_dump() for each in calls]})


def turn_after(message, written, reading=None, values=()):
    written = written if isinstance(written, list) else [written]
    with with_model(answer(*written), tool_mode="json") as product:
        reads(product, {message: replace(reading or Reading(sure=False), values=values)})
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
        ("pack gloves by Tuesday", [TUESDAY], GLOVES, True),
        ("pack gloves by Tuesday", [TUESDAY], GLOVES.but(items=["Gloves", "Umbrella"]), False),
        ("my aunt goes to the zoo on Tuesday", [], ZOO, False),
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


@pytest.mark.parametrize(("day", "saved"), [("Tuesday", True), ("Day 6", False)])
def test_an_unsure_reading_is_saved_only_if_the_model_agrees(day, saved):
    turn, _ = turn_after("zoo on Tuesday", ZOO, Reading([ZOO.but(day=day)], sure=False), [TUESDAY])
    assert (bool(turn["changes"]), bool(turn["proposal"])) == (saved, not saved)


@pytest.mark.parametrize(
    "written",
    [ZOO.but(day="Day 6"), ZOO.but(name="Horse riding"), call("update_segment", segment="Zoo", day="Tuesday")],
)
def test_the_reading_is_proposed_in_place_of_calls_that_stray_or_fail(written):
    turn, _ = turn_after("zoo on Tuesday", written, Reading([ZOO]), [TUESDAY])
    [summary] = turn["proposal"]["summaries"]
    assert not turn["changes"]
    assert summary.startswith("Added Zoo: Day 5")


def test_a_malformed_call_does_not_let_an_invented_one_through():
    turn, _ = turn_after("zoo on Tuesday", [ZOO.but(cost="100"), ZOO.but(time="-")], values=[TUESDAY])
    assert (bool(turn["changes"]), bool(turn["proposal"])) == (False, True)


def test_a_need_that_differs_from_the_reading_is_not_saved():
    vegan = call("update_brief", diet=["vegan"])
    turn, _ = turn_after("we are vegan", vegan.but(diet=["halal"]), Reading([vegan]))
    assert (bool(turn["changes"]), bool(turn["proposal"])) == (False, True)


def test_a_segment_may_be_named_as_the_model_was_shown_it():
    move = call("update_segment", segment="s1 Museum", day="Tuesday")
    turn, _ = turn_after("museum on Tuesday", move, values=[TUESDAY])
    assert [change["segment_id"] for change in turn["changes"]] == ["s1"]


def admits(reading):
    _, request = turn_after("zoo on Tuesday", ZOO, reading)
    fits = jsonschema.Draft202012Validator(request["response_format"]["json_schema"]["schema"]).is_valid
    return lambda *calls, **more: fits({"calls": [each.model_dump() for each in calls], **more})


def test_a_sure_reading_leaves_the_model_only_the_names():
    read = ZOO.but(cost="20", per_person=True)
    fits = admits(Reading([read]))
    assert fits(read.but(name="The zoo"))
    assert not any(map(fits, [ZOO, read.but(day="Day 8"), read.but(time="3pm"), call("undo")]))
    assert not any([fits(), fits(read, read), fits(read, reply="It is added.")])


def test_a_sure_question_admits_only_lookups():
    fits = admits(Reading(text="€20 is left."))
    assert fits(call("get_itinerary"))
    assert not fits(ZOO)


def test_the_readers_answer_to_a_question_is_given_in_place_of_the_whole_itinerary():
    turn, _ = turn_after("what is left?", call("get_itinerary"), Reading(text="€20 is left."))
    assert turn["reply"] == "€20 is left."


def test_prose_beside_a_lookup_is_dropped_and_the_lookup_is_shown():
    guess = {"calls": [call("get_itinerary").model_dump()], "reply": "You sleep at the Belvedere."}
    with with_model(answers_json(guess), tool_mode="json") as product:
        reads(product)
        product.create(LISBON)
        product.call("add_hotel", name="Avenida")
        reply = product.say("where do we sleep?")["reply"]
    assert ("Avenida" in reply, "Belvedere" in reply) == (True, False)


def test_a_call_that_is_repeated_after_its_fault_ends_the_turn():
    with with_model(*(answer(ZOO.but(colour="red")) for _ in range(2)), tool_mode="json") as product:
        product.create()
        assert len(product.say("add the zoo")["tool_calls"]) == 1
