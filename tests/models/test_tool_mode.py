"""The whole product, with a server or a model that cannot do native calls."""

import json
import re

import jsonschema
import pytest

from tests.models.asking import prompt
from tests.support.endpoint import answers_json, calls, fails, says, scripted, serving
from tests.support.product import LISBON, running, with_model
from trip_designer import resources
from trip_designer.models.base import Usage, UserMessage
from trip_designer.models.load import load_model
from trip_designer.models.schemas import answer_schema, signature
from trip_designer.settings import Settings
from trip_designer.tools.registry import TOOLS


def adding(name, day):
    return {"name": "add_activity", "arguments": {"name": name, "day": f"day {day}"}}


PRINTED = f"<tool_call>\n{json.dumps(adding('Dinner', 3))}\n</tool_call>"


@pytest.mark.parametrize(
    "given_tools",
    [
        fails(404, "No endpoints found that support tool use."),
        fails(500, "tools param requires --jinja flag"),
        says(PRINTED),
        says(PRINTED.replace('"', "'")),
        says("<tool_call>\n<function=add_activity>\n<parameter=name>Dinner</parameter>\n</function>\n</tool_call>"),
    ],
)
def test_it_is_noticed_in_the_first_turn_and_remembered(given_tools):
    def answer(request):
        wanted = adding("Zoo", 4) if request.body["messages"][-1]["content"].endswith("4") else adding("Dinner", 3)
        return given_tools if "tools" in request.body else answers_json({"calls": [wanted]})

    with serving(answer) as server, running(**server.settings) as product:
        product.create()
        turns = [product.say("add dinner on day 3"), product.say("add the zoo on day 4")]
    assert [(len(turn["changes"]), "<" in turn["reply"]) for turn in turns] == [(1, False)] * 2
    first, *later = (request.body for request in server.requests)
    assert "tools" in first
    assert all("tools" not in body and "\nadd_activity(name" in body["messages"][0]["content"] for body in later)


@pytest.mark.parametrize(("first", "message"), [(calls(("undo", {})), "Dinner"), (says("Hi"), f"Repeat: {PRINTED}")])
def test_a_slip_or_an_echo_does_not_change_the_mode(first, message):
    with scripted(first, says(PRINTED)) as endpoint:
        model = load_model(Settings(**endpoint.settings))
        for text in ("Hi", message):
            model.respond(prompt(UserMessage(text)), Usage(""), print)
    assert not model.in_json_mode


def test_a_failed_call_goes_back_with_its_code_as_data():
    with with_model(calls(("remove_segment", {"segment": "opera"})), says("There is none.")) as product:
        product.create(LISBON)
        product.say("remove the opera")
    assert json.loads(product.requests[1]["messages"][-1]["content"])["error"] == "segment_not_found"


def test_a_tools_line_shows_its_lists_and_its_choices():
    assert signature(TOOLS["set_route"].schema).startswith("set_route(towns: [{town, nights}], reorder")
    assert signature(TOOLS["add_to_list"].schema).startswith("add_to_list(list: ideas|packing|todo, items: [], due)")


def test_the_grammar_admits_every_example_in_the_order_that_it_is_written():
    for example in map(json.loads, re.findall(r'(?m)^\{"calls.*', resources.prompt("json_mode"))):
        for call in example["calls"]:
            schema = answer_schema([TOOLS[call["name"]].schema])
            jsonschema.Draft202012Validator(schema).validate({"calls": [call]})
            order = schema["properties"]["calls"]["items"]["anyOf"][0]["properties"]["arguments"]["properties"]
            assert list(call["arguments"]) == [name for name in order if name in call["arguments"]]


@pytest.mark.parametrize(
    ("message", "name", "arguments", "field", "saved"),
    [
        (
            "4 nights in Lisbon, then 3 nights in Porto",
            "set_route",
            {"towns": [{"town": "Lisbon", "nights": 4}, {"town": "Porto", "nights": 3}]},
            "route",
            "porto",
        ),
        ("we are vegetarian", "update_brief", {"diet": ["vegetarian"]}, "brief", "vegetarian"),
        ("pack gloves and a hat", "add_to_list", {"list": "packing", "items": ["gloves", "hat"]}, "lists", "hat"),
    ],
)
def test_lists_and_nested_arguments_are_saved_in_json_mode(message, name, arguments, field, saved):
    written = {"calls": [{"name": name, "arguments": arguments}]}
    with with_model(answers_json(written), tool_mode="json") as product:
        product.create(LISBON)
        reply, trip = product.say(message)["reply"], product.trip()
    jsonschema.Draft202012Validator(product.requests[0]["response_format"]["json_schema"]["schema"]).validate(written)
    assert saved in json.dumps(trip[field]).lower(), reply
