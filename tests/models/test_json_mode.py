import json
from dataclasses import replace

import jsonschema
import pytest

from tests.models.asking import TOOLS, Wish, ask, prompt
from tests.support.endpoint import answers_json, says, scripted
from trip_designer.models.base import AssistantMessage, ToolCall, ToolMessage, Usage, UserMessage
from trip_designer.models.json_mode import LOST_TRACK
from trip_designer.models.load import load_model
from trip_designer.models.schemas import MAX_CALLS, answer_schema
from trip_designer.settings import Settings

DINNER = {"name": "add_activity", "arguments": {"name": "Dinner", "day": 3}}
CALLED = [("add_activity", DINNER["arguments"])]


def test_one_answer_holds_the_calls_and_streams_its_prose():
    outcome = ask(answers_json({"calls": [DINNER], "reply": 'Try the "café" 🍰 there.'}), tool_mode="json")
    assert (outcome.calls, outcome.reply.text) == (CALLED, 'Try the "café" 🍰 there.')
    assert len(outcome.streamed) > 1


def test_tools_are_one_line_each_and_those_ruled_out_leave_only_the_schema():
    asked = replace(prompt(), instructions="You plan trips.\n$tools", admitted=TOOLS[1:])
    request = ask(answers_json({"calls": []}), asked=asked, tool_mode="json").requests[0]
    system = request["messages"][0]["content"]
    assert system.startswith("You plan trips.")
    assert "\nadd_activity(name, day, time, cost, status, tags: []): Add an activity\n" in system
    assert "tools" not in request
    assert request["response_format"]["json_schema"]["schema"] == answer_schema(TOOLS[1:])


def test_the_schema_admits_only_a_bounded_list_of_real_calls():
    fits = jsonschema.Draft202012Validator(answer_schema(TOOLS)).is_valid
    assert fits({"calls": [DINNER, {"name": "undo", "arguments": {}}]})
    assert not fits({"calls": [DINNER] * (MAX_CALLS + 1)})
    assert not fits({"calls": [{**DINNER, "name": "undo"}]})
    assert not fits({"calls": [{**DINNER, "arguments": {}}]})


def test_history_is_written_as_the_model_should_answer():
    made = AssistantMessage(calls=(ToolCall(**DINNER),))
    history = prompt(UserMessage("Dinner"), made, ToolMessage("", "Added"), UserMessage("Thanks"))
    *_, answered, last = ask(answers_json({"calls": []}), asked=history, tool_mode="json").requests[0]["messages"]
    assert json.loads(answered["content"]) == {"calls": [DINNER]}
    assert last["content"] == "Result of add_activity: Added\n\nToday is 1 Dec.\n\nTraveller: Thanks"


@pytest.mark.parametrize(
    ("written", "calls", "text"),
    [
        (f'<think>{{hm}}</think>```json\n{{"calls": [{json.dumps(DINNER)}]}}\n```', CALLED, ""),
        (json.dumps(DINNER), CALLED, ""),
        ("Which day?", [], "Which day?"),
        (f'{{"calls": [{json.dumps(DINNER)}], "reply": "Enjoy the', CALLED, "Enjoy the"),
        (f'{{"calls": [{json.dumps(DINNER)}, {{"name": "add_act', [], LOST_TRACK),
    ],
)
def test_an_answer_that_breaks_the_schema_is_read_as_far_as_is_safe(written, calls, text):
    outcome = ask(says(written), tool_mode="json")
    assert (outcome.calls, outcome.reply.text) == (calls, text)


def test_a_model_that_goes_in_circles_is_stopped_at_the_first_repeat():
    assert ask(answers_json({"calls": [DINNER] * 9}), tool_mode="json").calls == CALLED * 2
    assert len(ask(answers_json({"calls": [], "reply": "Have a good trip. " * 99}), tool_mode="json").reply.text) < 200


def test_with_no_tools_the_answer_is_plain_prose():
    outcome = ask(says("A fine day."), asked=prompt(tools=()), tool_mode="json")
    assert outcome.reply.text == "A fine day."
    assert "response_format" not in outcome.requests[0]


@pytest.mark.parametrize(
    ("written", "filled"), [('Here: {"climate": "warm"}', Wish(climate="warm")), ('{"climate": 3}', None), ("No", None)]
)
def test_fill_gives_the_shape_or_nothing(written, filled):
    with scripted(says(written)) as endpoint:
        assert load_model(Settings(**endpoint.settings)).fill("Read it.", "A beach", Wish, Usage("")) == filled
