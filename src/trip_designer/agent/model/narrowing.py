"""Narrows the answer's schema in json mode to what the reader is sure of. Small models fill in whatever is offered."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from trip_designer.agent.calls import writes
from trip_designer.agent.turn import Turn
from trip_designer.models.base import Prompt
from trip_designer.tools.call import Call

# The model words these itself, so that it is a second witness to what is added or changed.
_OWN_WORDS = ("name", "segment", "items")


def narrowed(prompt: Prompt, turn: Turn) -> Prompt:
    """Only the first step is narrowed. A later one mends a fault, for which the reading is no guide."""
    reading, tools = turn.reading, {tool["function"]["name"]: tool for tool in prompt.tools}
    prompt = replace(prompt, lookups=[name for name in tools if not writes(Call(name=name))])
    is_settled = reading.sure and not (reading.missing or reading.options)
    if turn.attempts or not is_settled or any(call.name not in tools for call in reading.calls):
        return prompt
    if not reading.calls:  # It is a question.
        return replace(prompt, admitted=[tools[name] for name in prompt.lookups], call_count=1)
    wanted = dict.fromkeys(call.name for call in reading.calls)
    admitted = [_as_read(tools[name], [call for call in reading.calls if call.name == name]) for name in wanted]
    return replace(prompt, admitted=admitted, call_count=len(reading.calls))


def _as_read(tool: dict[str, Any], calls: Sequence[Call]) -> dict[str, Any]:
    """The tool with just the arguments of these calls, each a choice among their values."""
    fields, required = {}, []
    for name, field in tool["function"]["parameters"]["properties"].items():
        if given := [call.get(name) for call in calls if call.get(name) is not None]:
            choices = [value for index, value in enumerate(given) if value not in given[:index]]
            fields[name] = field if name in _OWN_WORDS else {"enum": choices}
            required += [name] if len(given) == len(calls) else []
    parameters = tool["function"]["parameters"] | {"properties": fields, "required": required}
    return {"function": {"name": tool["function"]["name"], "parameters": parameters}}
