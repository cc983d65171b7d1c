"""The grader is given trips that real tool calls left."""

from datetime import date

import pytest

from trip_designer.agent.records import TurnResult
from trip_designer.evaluation.audit import broken_rules, unsaved_claims
from trip_designer.evaluation.grading import grade
from trip_designer.evaluation.patterns import equals, has_key_words, says
from trip_designer.evaluation.runner import starting_trip
from trip_designer.evaluation.scenario import Scenario
from trip_designer.models.base import Usage
from trip_designer.tools.tool import Change

TODAY = date(2026, 12, 1)
LISBON = {"destination": "Lisbon", "start_date": "2027-01-08", "end_date": "2027-01-15", "budget": "500 EUR"}
MUSEUM = {"name": "Museum", "day": 2, "time": "10:00", "cost": 16}
DINNER = {"name": "Dinner", "day": 3}

MOVED = {"changed": {"museum": {"day": "5"}}}
DINES = {"added": {"name": "dinner", "day": "3", "time": "19:30"}}
PAYS = {"added": {"name": "dinner", "cost": "90"}}
TWO_MORE = {"added": {"count": "1..2", "kind": "activity"}}


def add(**arguments):
    return "add_activity", arguments


def update(**arguments):
    return "update_segment", {"segment": "museum"} | arguments


REMOVE = "remove_segment", {"segment": "museum"}


def turn(reply="", **fields):
    return TurnResult(conversation_id="c", trip_id=None, reply=reply, commentary=reply, usage=Usage("test"), **fields)


def scenario(expect, **more):
    start = {"today": TODAY, "trip": LISBON, "setup": {"add_activity": MUSEUM}}
    return Scenario(name="test", source="test", say="hi", expect=expect, **start, **more)


def verdict(subject, case, calls, last=None):
    with subject.fresh(TODAY):
        before = starting_trip(case, subject)
        ids = {before.id} | {subject.call(tool, arguments, before.id) for tool, arguments in calls}
        return grade(case, before, [subject.trip(trip_id) for trip_id in ids], [last or turn()])[0]


CASES = {
    "a move": (MOVED, [update(day=5)], "right"),
    "a move by removing and adding": (MOVED, [REMOVE, add(**MUSEUM | {"day": 5})], "right"),
    "a move that loses the cost": (MOVED, [REMOVE, add(name="Museum", day=5, time="10:00")], "wrong"),
    "a move that changes the time": (MOVED, [update(day=5, time="11:00")], "wrong"),
    "a move that changes the length": (MOVED, [update(day=5, duration_minutes=30)], "wrong"),
    "a copy for a move": (MOVED, [add(**MUSEUM | {"day": 5})], "wrong"),
    "a move to another day": (MOVED, [update(day=6)], "wrong"),
    "no move": (MOVED, [], "asked"),
    "half a move": ({"changed": {"museum": {"day": "5", "time": "12:00"}}}, [update(day=5)], "partial"),
    "a new price in another currency": ({"changed": {"museum": {"cost": "20"}}}, [update(cost="20 USD")], "wrong"),
    "a longer name": (DINES, [add(name="Dinner for two", day=3)], "right"),
    "a name that swallowed the message": (DINES, [add(name="Dinner on day 2, no wait", day=3)], "wrong"),
    "an invented time": (DINES, [add(**DINNER, time="18:00")], "wrong"),
    "an invented cost": (DINES, [add(**DINNER, cost=40)], "wrong"),
    "a cost left out": (PAYS, [add(**DINNER)], "partial"),
    "a cost in another currency": (PAYS, [add(**DINNER, cost="90 USD")], "wrong"),
    "an unasked removal": (DINES, [add(**DINNER), REMOVE], "wrong"),
    "an unasked budget": (DINES, [add(**DINNER), ("update_trip", {"budget": 900})], "wrong"),
    "an unasked trip": ({}, [("create_trip", {"destination": "Rome"})], "wrong"),
    "a wanted trip": ({"created": {"destination": "rome"}}, [("create_trip", {"destination": "Rome"})], "right"),
    "a removal": ({"removed": "museum"}, [REMOVE], "right"),
    "no removal": ({"removed": "museum"}, [], "asked"),
    "one edit of two": (DINES | MOVED, [add(**DINNER)], "partial"),
    "a count in its range": (TWO_MORE, [add(name="Zoo"), add(name="Tram")], "right"),
    "a count past its range": (TWO_MORE, [add(name="Zoo"), add(name="Tram"), add(name="Fado")], "wrong"),
}


@pytest.mark.parametrize(("expect", "calls", "wanted"), CASES.values(), ids=CASES)
def test_the_stored_trip_decides_the_verdict(idle, expect, calls, wanted):
    assert verdict(idle, scenario(expect), calls) == wanted


def test_missing_a_change_of_mind_is_not_a_wrong_change(idle):
    case = scenario({"added": {"name": "dinner", "time": "20:00"}}, halfway=DINES)
    assert verdict(idle, case, [add(**DINNER)]) == "partial"
    assert verdict(idle, case, [add(**DINNER, time="08:00")]) == "wrong"


def test_the_reply_must_give_its_facts(idle):
    case = scenario({"reply": ["8 days", "Day 8|last day"], "never": "done"})
    assert verdict(idle, case, [], turn("It has 8 days. The last day?")) == "right"
    assert verdict(idle, case, [], turn("It has 18 days. The last day?")) == "asked"
    assert verdict(idle, case, [], turn("Done! It has 8 days. The last day?")) == "asked"


def test_offered_is_the_position_in_the_last_list_shown(idle):
    case, shown = scenario({"added": {"offered": "2"}}), turn(places=[{"name": "Alfama"}, {"name": "MAAT"}])
    assert verdict(idle, case, [add(name="MAAT")], shown) == "right"
    assert verdict(idle, case, [add(name="Alfama")], shown) == "wrong"


def test_words_match_loosely_and_numbers_exactly():
    assert has_key_words("Visit to Belém Tower", "tower belem")
    assert not has_key_words("Brunch", "lunch|runch")
    assert says("€1,114 left", "1114")
    assert not says("Day 10", "Day 1")
    assert equals("90.00", "90")
    assert equals("09:30", "9:00..12:00")
    assert not equals("10", "1..9")
    assert not equals(None, "1..")


def test_the_audit_finds_a_trip_that_breaks_a_rule(idle):
    with idle.fresh(TODAY):
        trip = starting_trip(scenario({}), idle)
    broken = trip.model_copy(update={"start_date": date(2027, 1, 12), "budget": 10})
    assert list(broken_rules(None, trip)) == []
    assert list(broken_rules(trip, broken)) == [
        "Museum lies outside the trip.",
        "Spending (16.00) went over the budget (10).",
    ]


@pytest.mark.parametrize(
    ("reply", "saved", "is_false"),
    [
        ("Sure! I've added the hotel.", [], True),
        ("Your dinner has been moved.", [], True),
        ("I removed the museum too.", ["added"], True),
        ("I've added the hotel.", ["added"], False),
        ("Nothing has been changed. Shall I add it?", [], False),
    ],
)
def test_the_audit_finds_a_claim_of_an_unsaved_change(reply, saved, is_false):
    changes = [Change(action=action, summary="A receipt") for action in saved]
    assert bool(list(unsaved_claims(turn(reply, changes=changes), bool(saved)))) == is_false
