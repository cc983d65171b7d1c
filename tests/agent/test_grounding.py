"""Json mode: what a small model gets wrong is caught, and what a strong one gets right is left alone."""

import pytest

from tests.support.endpoint import answers_json, calls, says
from tests.support.product import LISBON, TODAY, running, with_model
from trip_designer.agent.brain import Scene
from trip_designer.agent.grounding.calls import grounded
from trip_designer.agent.grounding.tools import only_asks
from trip_designer.agent.records import Memory, StoredTurn
from trip_designer.models.base import ToolCall, Usage
from trip_designer.store.trips import LOCAL_OWNER

ADD, UPDATE = "add_activity", "update_segment"


@pytest.fixture(scope="module")
def trip():
    """Friday 8 to Friday 15 January."""
    with running() as product:
        product.create(LISBON)
        product.call(ADD, name="Museum", day=2, time="10:00")
        product.call(ADD, name="Dinner", day=3)
        product.call(ADD, name="Dinner", day=6)
        return product.services.kit.trips.get(LOCAL_OWNER, product.trip_id)


def checked(trip, message, *written, history=()):
    scene = Scene(message, TODAY, trip, Memory(places=["Oceanarium", "Tile Museum"]), history)
    return [(call.name, call.arguments) for call in grounded([ToolCall(*call) for call in written], scene, ())]


def answer(*written):
    return answers_json({"calls": [{"name": name, "arguments": arguments} for name, arguments in written]})


@pytest.mark.parametrize(
    ("message", "written", "meant"),
    [
        ("zoo on day 4", {"day": "day 4", "time": "10:00", "cost": "4", "location": "Lisbon"}, {"day": "day 4"}),
        ("add the zoo", {"day": "Day 1", "status": "booked", "duration_minutes": 60}, {}),
        ("zoo on the 12th", {"day": "Day 12"}, {"day": "the 12th"}),
        ("zoo on friday", {"day": "2027-01-08"}, {"day": "friday"}),
        ("zoo tuesday 2-4pm", {"time": "2pm"}, {"day": "tuesday", "time": "2-4pm"}),
        ("zoo, £20 each", {"cost": "20"}, {"cost": "£20 each"}),
    ],
)
def test_values_are_held_to_the_message(trip, message, written, meant):
    assert checked(trip, message, (ADD, {"name": "Zoo"} | written)) == [(ADD, {"name": "Zoo"} | meant)]


@pytest.mark.parametrize(
    ("message", "written"),
    [
        ("make the museum an hour later", [(UPDATE, {"segment": "s1", "time": "11:00"})]),
        ("push the museum back an hour", [(UPDATE, {"segment": "s1", "time": "11:00"})]),
        ("move the museum from day 2 to day 5", [(UPDATE, {"segment": "s1", "day": "2027-01-12"})]),
        ("zoo the day after the museum", [(ADD, {"name": "Zoo", "day": "Day 3"})]),
        ("same again on day 4", [(ADD, {"name": "Museum", "day": "day 4", "time": "10:00"})]),
        ("add the second one", [(ADD, {"name": "Tile Museum"})]),
        ("sunrise hike at 5", [(ADD, {"name": "Sunrise hike", "time": "5am"})]),
        ("add a Sunday roast", [(ADD, {"name": "Sunday roast"})]),
        ("cena el día 4", [(ADD, {"name": "Cena", "day": "Day 4"})]),
        ("what's on day 2? add yoga there", [(ADD, {"name": "Yoga", "day": "day 2"})]),
        ("my sister is joining us", [("update_trip", {"travelers": 3})]),
        ("add two days", [("update_trip", {"days": 10})]),
        ("move the trip to 3 March", [("update_trip", {"start_date": "3 March", "days": 8})]),
        ("flight home on day 8", [("add_transport", {"mode": "flight", "day": "day 8", "origin": "Lisbon"})]),
        ("yoga on days 2 and 5", [(ADD, {"name": "Yoga", "day": day}) for day in ("days 2", "Day 5")]),
    ],
)
def test_what_a_strong_model_works_out_is_left_alone(trip, message, written):
    assert checked(trip, message, *written) == written


def test_an_answer_to_a_question_keeps_the_values_of_the_request(trip):
    asked = StoredTurn(
        conversation_id="c", trip_id=None, message="zoo at 3pm", reply="Which day?", commentary="", usage=Usage("")
    )
    call = (ADD, {"name": "Zoo", "day": "Tuesday", "time": "3pm"})
    assert checked(trip, "Tuesday", call, history=[asked]) == [call]


def test_both_ends_of_a_range_reach_a_new_trip():
    [(_, arguments)] = checked(None, "Rome, 3-9 May", ("create_trip", {"destination": "Rome", "days": 3}))
    assert arguments == {"destination": "Rome", "start_date": "2027-05-03", "end_date": "2027-05-09"}


def test_a_range_moves_both_ends_of_the_trip(trip):
    written = [("update_trip", {"end_date": "2027-03-17"}), (UPDATE, {"segment": "Museum"})]
    made = checked(trip, "move the trip to 17-24 March", *written)
    assert made == [("update_trip", {"start_date": "2027-03-17", "end_date": "2027-03-24"})]


@pytest.mark.parametrize(
    ("message", "origin"), [("a trip from New Delhi to Goa", "New Delhi"), ("Goa from May 3", None)]
)
def test_an_origin_that_was_passed_over_is_put_back(message, origin):
    [(_, arguments)] = checked(None, message, ("create_trip", {"destination": "Goa"}))
    assert arguments.get("origin") == origin


def test_an_add_is_an_update_when_the_message_says_change(trip):
    made = checked(trip, "change the museum to 3pm", (ADD, {"name": "Museum", "time": "3pm"}))
    assert made == [(UPDATE, {"segment": "Museum", "time": "3pm"})]


def test_a_made_up_destination_starts_a_discovery():
    wish = "I want a relaxing beach holiday"
    assert checked(None, wish, ("create_trip", {"destination": "Fiji"})) == [("discover_destinations", {"wish": wish})]
    assert checked(None, "a holiday in nyc", call := ("create_trip", {"destination": "New York"})) == [call]


def test_the_segment_that_the_message_names_is_the_one_changed(trip):
    made = checked(trip, "move the museum to day 4", (UPDATE, {"segment": "Dinner", "day": "day 4"}))
    assert made == [(UPDATE, {"segment": "Museum", "day": "day 4"})]


def test_a_fare_is_not_taken_for_the_budget(trip):
    written = {"budget": "€9 each", "start_date": "Day 2", "travelers": 3}
    [(_, arguments)] = checked(trip, "Ferry on Day 2, €9 each, three of us", ("update_trip", written))
    assert list(arguments) == ["travelers"]


def test_the_day_said_tells_two_of_a_name_apart(trip):
    made = checked(trip, "cancel dinner on day 6", ("remove_segment", {"segment": "dinner"}))
    assert made == [("remove_segment", {"segment": "dinner on day 6"})]


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("is the museum on day 2?", (UPDATE, {"segment": "museum", "day": "day 2"})),
        ("don't cancel the museum", ("remove_segment", {"segment": "museum"})),
        ("Sintra on day 4", ("create_trip", {"destination": "Sintra"})),
        ("move the zoo to day 4", (ADD, {"name": "Zoo", "day": "day 4"})),
        ("thanks", ("undo", {})),
        ("cancel dinner on day 3", (UPDATE, {"segment": "dinner", "day": "day 3"})),
        ("any good beaches?", ("retrieve_safety", {"question": "good beaches"})),
    ],
)
def test_a_write_that_the_message_cannot_mean_is_dropped(trip, message, call):
    assert checked(trip, message, call) == []


@pytest.mark.parametrize(
    "message",
    ["we're at the Ritz", "let's do brunch", "how about a hike?", "could you add lunch?", "don't forget the zoo"],
)
def test_a_request_is_not_taken_for_a_question(message):
    assert not only_asks(message)


def test_a_question_is_offered_no_writing_tool_and_takes_one_call():
    with with_model(answer(("get_itinerary", {"day": "day 2"})), tool_mode="json") as product:
        product.create()
        assert "nothing planned" in product.say("what's on day 2?")["reply"]
    assert ADD not in str(product.requests[0]["response_format"])


@pytest.mark.parametrize(
    ("message", "most"),
    [("add the zoo on Day 2", 1), ("lunch day 2 dinner day 3", 2), ("zoo, spa and a hike", 3), ("yoga every day", 12)],
)
def test_an_answer_has_room_for_as_many_calls_as_the_message_could_ask_for(message, most):
    with with_model(answer(), tool_mode="json") as product:
        product.create()
        product.say(message)
    assert product.requests[0]["response_format"]["json_schema"]["schema"]["properties"]["calls"]["maxItems"] == most


def test_a_call_that_is_repeated_after_its_fault_ends_the_turn():
    faulty = answer((ADD, {"name": "Zoo", "colour": "red"}))
    with with_model(faulty, faulty, tool_mode="json") as product:
        product.create()
        assert len(product.say("add the zoo")["tool_calls"]) == 1


def test_native_calls_pass_unchanged():
    with with_model(calls((ADD, {"name": "Zoo", "day": "Day 2", "time": "4pm"})), says("")) as product:
        product.create()
        product.say("add the zoo")
        assert product.schedule() == [("Zoo", "2027-02-11T16:00")]
