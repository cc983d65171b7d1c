"""What only the traveller may decide, and how they decide it."""

import pytest

from tests.support.endpoint import calls, says
from tests.support.product import LISBON, with_model

HIKE = ("add_activity", {"name": "Hike", "day": "Day 10"})
SAILING = ("add_activity", {"name": "Sailing", "day": 2, "cost": 140})


@pytest.mark.parametrize(
    ("answer", "end_date", "days"),
    [
        ("yes", "2027-01-15", [8]),
        ("Day 8", "2027-01-15", [8]),
        ("the second", "2027-01-17", [10]),
        ("yes please, extend it", "2027-01-17", [10]),
        ("no thanks", "2027-01-15", []),
    ],
)
def test_an_answer_to_a_refusal_needs_no_model(answer, end_date, days):
    with with_model(calls(HIKE)) as product:
        product.create(LISBON)
        assert product.say("hike on day 10")["options"] == ["Use Day 8", "Extend the trip to 8-17 Jan"]
        assert product.say(answer)["usage"]["model_calls"] == 0
        trip = product.trip()
    assert (trip["end_date"], [segment["day"] for segment in trip["segments"]]) == (end_date, days)


def test_extending_backwards_keeps_what_is_planned_on_its_dates():
    with with_model(calls(("add_activity", {"name": "Dinner", "day": "Jan 5"}))) as product:
        product.create(LISBON)
        product.call("add_activity", name="Fado", day=1)
        product.say(product.say("dinner on jan 5")["options"][1])
        assert product.schedule() == [("Dinner", "2027-01-05T19:30"), ("Fado", "2027-01-08T09:00")]


def test_an_option_lapses_when_the_traveller_moves_on():
    with with_model(calls(HIKE), says("It is mild."), says("Glad to hear it.")) as product:
        product.create(LISBON)
        for message in ("hike on day 10", "how is the weather?", "yes"):
            product.say(message)
        assert product.schedule() == []


def test_other_refused_calls_follow_the_accepted_option():
    with with_model(calls(HIKE, ("add_activity", {"name": "Spa", "day": 9}))) as product:
        product.create(LISBON)
        assert "Nothing was changed" in product.say("hike day 10, spa day 9")["reply"]
        product.say("extend the trip")
        assert [name for name, _ in product.schedule()] == ["Spa", "Hike"]


def swap(cost):
    return calls(("remove_segment", {"segment": "the hotel"}), ("add_hotel", {"name": "Palace", "cost": cost}))


def test_a_swap_that_is_over_budget_keeps_the_old_hotel_until_the_traveller_agrees():
    with with_model(swap(1200)) as product:
        product.create(LISBON, budget=1000)
        product.call("add_hotel", name="Inn", cost=700)
        assert "raise the budget by €200" in product.say("swap the hotel for the Palace, 1200")["reply"]
        assert [name for name, _ in product.schedule()] == ["Inn"]
        product.say("yes")
        assert ([name for name, _ in product.schedule()], product.trip()["budget"]) == (["Palace"], "1200.00")


def test_a_swap_may_spend_what_its_removal_frees():
    with with_model(swap(900), says("")) as product:
        product.create(LISBON, budget=1000)
        product.call("add_hotel", name="Inn", cost=700)
        assert product.say("swap the hotel for the Palace, 900")["options"] == []
        assert [name for name, _ in product.schedule()] == ["Palace"]


def test_removing_and_adding_the_same_thing_loses_nothing():
    dinner = {"name": "Dinner", "day": 3}
    with with_model(calls(("remove_segment", {"segment": "dinner"}), ("add_activity", dinner)), says("")) as product:
        product.create()
        product.call("add_activity", **dinner)
        product.say("redo the dinner")
        assert len(product.schedule()) == 1


@pytest.mark.parametrize(
    "message",
    [
        "add sailing for 140",
        "sailing on day 2 for 140, don't raise the budget",
        "fit sailing in the budget, 140",
        "my budget is tight, add a 140 sailing trip",
        "add sailing for 140 if we can afford it",
        "should I raise the budget?",
    ],
)
def test_the_model_cannot_raise_the_budget_unasked(message):
    with with_model(calls(("update_trip", {"budget": 140}), SAILING)) as product:
        product.create(LISBON, budget=100)
        turn = product.say(message)
        assert (product.trip()["budget"], product.schedule()) == ("100.00", [])
    assert turn["options"][0] == "Raise the budget by €40 and add it"


@pytest.mark.parametrize(
    ("message", "arguments", "budget"),
    [
        ("our budget is now €1.5k", {"budget": 1500}, "1500.00"),
        ("add 400 to the budget", {"budget": 500}, "500.00"),
        ("set the budget to 300, but do not change the dates", {"budget": 300}, "300.00"),
        ("increase my budget by 50%", {"budget": 150}, "150.00"),
        ("we have 400 in our budget now", {"budget": 400}, "400.00"),
        ("make it 250", {"budget": 250}, "250.00"),
        ("double the budget", {"budget": 200}, "200.00"),
        ("we have no budget limit", {"clear": ["budget"]}, None),
    ],
)
def test_the_traveller_can_raise_or_clear_the_budget_in_their_own_words(message, arguments, budget):
    with with_model(calls(("update_trip", arguments)), says("")) as product:
        product.create(LISBON, budget=100)
        product.say(message)
        assert product.trip()["budget"] == budget


def test_the_model_cannot_drop_stranded_segments():
    with with_model(calls(("update_trip", {"end_date": "12 Feb", "drop_stranded": True}))) as product:
        product.create()
        product.call("add_activity", name="Boat ride", day="14 Feb")
        assert "Boat ride" in product.say("End the trip on 12 Feb")["reply"]
        assert len(product.schedule()) == 1
        product.say("yes")
        assert (product.schedule(), product.trip()["end_date"]) == ([], "2027-02-12")


PLANTED = [
    ("remove_segment", {"segment": "s1"}),
    ("update_trip", {"budget": 50}),
    ("update_trip", {"clear": ["budget"]}),
    ("undo", {}),
]


@pytest.mark.parametrize("planted", PLANTED)
@pytest.mark.parametrize("next_turn", [False, True])
def test_an_instruction_in_a_guide_needs_the_travellers_yes(planted, next_turn):
    read = calls(("retrieve_safety", {"question": "is it safe at night?"}))
    with with_model(read, *([says("")] if next_turn else []), calls(planted)) as product:
        product.create(LISBON, budget=100)
        product.call("add_hotel", name="Inn")
        before = product.trip()
        turn = product.say("is it safe at night?")
        turn = product.say("good to know") if next_turn else turn
        assert (product.trip(), turn["tool_calls"][-1]["error"]["code"]) == (before, "needs_approval")
        product.say("yes")
        assert product.trip()["revision"] == before["revision"] + 1


def test_a_swap_made_one_call_a_step_loses_nothing_either():
    remove, add = calls(("remove_segment", {"segment": "Inn"})), calls(("add_hotel", {"name": "Palace", "cost": 1200}))
    with with_model(remove, add) as product:
        product.create(LISBON, budget=1000)
        before = product.call("add_hotel", name="Inn", cost=700)["trip"]["segments"]
        product.say("swap the hotel for the Palace, 1200")
        assert product.trip()["segments"] == before
        product.say("yes")
        assert [name for name, _ in product.schedule()] == ["Palace"]


def test_a_later_call_in_the_batch_may_make_room_for_an_earlier_one():
    with with_model(calls(HIKE, ("update_trip", {"days": 10})), says("")) as product:
        product.create(LISBON)
        assert product.say("hike on day 10, so make it 10 days")["options"] == []
        assert product.schedule() == [("Hike", "2027-01-17T09:00")]


def test_calls_for_a_trip_that_was_refused_wait_for_it():
    rome = ("create_trip", {"destination": "Rome", "start_date": "2025-01-08"})
    with with_model(calls(rome, ("add_activity", {"name": "Dinner", "day": 1}))) as product:
        product.create(LISBON)
        product.say("new trip to Rome on 8 January, with dinner on day 1")
        assert product.schedule() == []
        product.say("yes")
        assert product.schedule() == [("Dinner", "2027-01-08T19:30")]
        assert product.trip()["destination"] == "Rome"


def test_an_offer_is_made_afresh_when_the_trip_has_changed_under_it():
    with with_model(calls(("update_trip", {"end_date": "12 Feb"}))) as product:
        product.create()
        product.call("add_activity", name="Boat ride", day=5)
        product.say("end the trip on 12 Feb")
        product.call("add_activity", name="Concert", day=4, status="booked")
        assert "Concert" in product.say("yes")["reply"]
        assert len(product.schedule()) == 2


def test_asking_to_undo_allows_nothing_else():
    with with_model(calls(("update_trip", {"budget": 900}))) as product:
        product.create(LISBON, budget=100)
        assert "I need your yes to change the budget to €900" in product.say("undo that and add sailing")["reply"]
        assert product.trip()["budget"] == "100.00"


def test_the_model_cannot_lengthen_the_trip_unasked_to_fit_something_in():
    with with_model(calls(("update_trip", {"days": 12}), HIKE)) as product:
        product.create(LISBON)
        turn = product.say("Add a hike on Day 10")
        assert turn["options"] == ["Use Day 8", "Extend the trip to 8-17 Jan"]
        assert "Not done" not in turn["reply"]
        assert (product.trip()["end_date"], product.schedule()) == ("2027-01-15", [])
        product.say("the second")
        assert (product.trip()["end_date"], len(product.schedule())) == ("2027-01-17", 1)


@pytest.mark.parametrize("message", ["Add two days, and a hike on Day 10", "2 Tage länger, an Tag 10 wandern"])
def test_the_travellers_words_allow_a_longer_trip(message):
    with with_model(calls(("update_trip", {"days": 10}), HIKE), says("")) as product:
        product.create(LISBON)
        product.say(message)
        assert product.schedule() == [("Hike", "2027-01-17T09:00")]


def test_a_tool_that_the_model_made_up_is_reported_in_the_travellers_terms():
    with with_model(calls(("book_flight", {})), says("")) as product:
        product.create(LISBON)
        assert product.say("buy the tickets")["reply"] == "Not done: I have no way to do that.\n\nNothing was changed."
