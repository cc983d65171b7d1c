import pytest

from tests.support.endpoint import answers_json, calls, says
from tests.support.product import LISBON, running, with_model

KAYAK = ("Kayaking", "2027-01-09T15:00")
CASES = [
    (
        "Add snorkeling for Day 3",
        [("add_activity", {"name": "Snorkeling", "day": "Day 3"})],
        [KAYAK, ("Snorkeling", "2027-01-10T09:00")],
        ["Added Snorkeling: Day 3, Sun 10 Jan, 09:00"],
    ),
    (
        "Add lunch Day 2, dinner Day 3",
        [("add_activity", {"name": "Lunch", "day": "Day 2"}), ("add_activity", {"name": "Dinner", "day": "Day 3"})],
        [("Lunch", "2027-01-09T12:30"), KAYAK, ("Dinner", "2027-01-10T19:30")],
        ["Added Lunch", "Added Dinner"],
    ),
    (
        "Add activity for Day 10",
        [("add_activity", {"name": "Activity", "day": "Day 10"})],
        [KAYAK],
        ["8 days", "Day 8"],
    ),
    (
        "Move that activity to Day 5",
        [("update_segment", {"segment": "s1", "day": "Day 5"})],
        [("Kayaking", "2027-01-12T15:00")],
        ["Day 5"],
    ),
    ("Add dinner for Jan 5", [("add_activity", {"name": "Dinner", "day": "Jan 5"})], [KAYAK], ["before the trip"]),
]


def product_for(model, tool_calls, refused):
    if model == "builtin":
        return running()
    if model == "json":
        answer = {"calls": [{"name": name, "arguments": arguments} for name, arguments in tool_calls]}
        return with_model(answers_json(answer), tool_mode="json")
    return with_model(calls(*tool_calls), *([] if refused else [says("")]))


@pytest.mark.parametrize("model", ["builtin", "native", "json"])
@pytest.mark.parametrize(("message", "tool_calls", "schedule", "facts"), CASES, ids=[case[0] for case in CASES])
def test_founding_case(model, message, tool_calls, schedule, facts):
    with product_for(model, tool_calls, refused=schedule == [KAYAK]) as product:
        product.create(LISBON)
        product.call("add_activity", name="Kayaking", day=2, time="3pm", duration_minutes=120)
        reply = product.say(message)["reply"]
        assert product.schedule() == schedule
        assert [s["duration_minutes"] for s in product.trip()["segments"] if s["id"] == "s1"] == [120]
    assert [fact for fact in facts if fact not in reply] == []
