"""Every row of `messages/` is said to the reader, and must leave the trip that the row's calls would leave.

A row is `message => outcome`. `>>` parts turns, `&` calls, and `||` outcomes that are equally right. An outcome is
`nothing`, `calls TOOL` or `says TEXT` (with the trip unchanged), `plans`, or calls as `tool first_argument key=value`.
A value of `*` may be anything. `given` rows build the starting trip. The messages are model-written.
"""

import re
from pathlib import Path

import pytest

from tests.support.product import TODAY
from trip_designer.agent.records import ChatRequest
from trip_designer.tools.executor import Caller
from trip_designer.tools.refusals import Call
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Context

FIRST_ARGUMENTS = {
    "create_trip": "destination",
    "add_activity": "name",
    "add_hotel": "name",
    "add_transport": "mode",
    "update_segment": "segment",
    "remove_segment": "segment",
}
TRIP_FIELDS = ("title", "origin", "destination", "start_date", "end_date", "travelers", "currency", "budget")
SEGMENT_FIELDS = ("kind", "mode", "length", "cost", "status", "confirmation")
FREE_TEXT = ("name", "notes", "location", "origin", "destination")
MOST_EXTRA_WORDS = 4


def calls_in(text):
    for call in text.split(" & "):
        head, *pairs = re.split(r" (\w+)=", call)
        tool, _, first = head.partition(" ")
        arguments = {key: [value] if key == "clear" else value for key, value in zip(*[iter(pairs)] * 2, strict=True)}
        yield Call(name=tool, arguments=arguments | ({FIRST_ARGUMENTS[tool]: first} if first else {}))


def rows():
    for path in sorted((Path(__file__).parent / "messages").glob("*.txt")):
        lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]
        given = [call for line in lines if line.startswith("given ") for call in calls_in(line.removeprefix("given "))]
        for said, outcomes in (line.rsplit(" => ", 1) for line in lines if " => " in line):
            yield pytest.param(given, said.split(" >> "), outcomes.split(" || "), id=f"{path.stem}: {said}")


def facts_of(trip):
    facts = {("trip", name): getattr(trip, name) for name in TRIP_FIELDS} if trip else {}
    for segment in trip.segments if trip else ():
        facts |= {(segment.id, name): getattr(segment, name) for name in SEGMENT_FIELDS + FREE_TEXT}
        facts |= {(segment.id, "day"): segment.start.day, (segment.id, "time"): segment.start.clock}
    return facts


def after_calls(calls, trip, kit):
    for call in calls:
        tool = TOOLS[call.name]
        arguments = tool.arguments.read({key: value for key, value in call.arguments.items() if value != "*"})
        trip = tool.run(arguments, Context(kit, TODAY, trip)).trip
    return trip


def agrees(key, got, wanted, before):
    """A row gives the heart of any new text, and leaves out what the tools fill in."""
    (owner, field), value = key, wanted[key]
    is_filled_in = field == "title" or (field == "name" and wanted[owner, "kind"] == "transport")
    if got == value or (key not in before and (is_filled_in or (value is None and field in FREE_TEXT))):
        return True
    is_new_text = field in FREE_TEXT and got and value and value != before.get(key)
    return is_new_text and value.lower() in got.lower() and len(got.split()) <= len(value.split()) + MOST_EXTRA_WORDS


def is_met(outcome, turn, before, after, kit):
    verb, _, detail = outcome.partition(" ")
    called = {call.name for call in turn.tool_calls}
    if verb == "plans":
        return "plan_days" in called
    unchanged_and = {"nothing": True, "calls": detail in called, "says": detail in turn.reply}
    if verb in unchanged_and:
        return unchanged_and[verb] and facts_of(after) == facts_of(before)
    calls = list(calls_in(outcome))
    free = {key for call in calls for key, value in call.arguments.items() if value == "*"}
    got, wanted, old = facts_of(after), facts_of(after_calls(calls, before, kit)), facts_of(before)
    return got.keys() == wanted.keys() and all(key[1] in free or agrees(key, got[key], wanted, old) for key in got)


@pytest.mark.parametrize(("given", "messages", "outcomes"), list(rows()))
def test_a_message_has_its_outcome(shared_product, given, messages, outcomes):
    services = shared_product.services
    before = services.executor.run(given, None, Caller()).trip if given else None
    trip_id, conversation_id = before and before.id, None
    for message in messages:
        turn = services.agent.chat(ChatRequest(message=message, trip_id=trip_id, conversation_id=conversation_id))
        trip_id, conversation_id = turn.trip_id, turn.conversation_id
    after = trip_id and services.kit.trips.get("local", trip_id)

    assert any(is_met(outcome, turn, before, after, services.kit) for outcome in outcomes), turn.reply
