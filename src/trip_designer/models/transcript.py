"""Lays a prompt out as chat messages that every provider accepts, the unchanging part first."""

import json
from collections.abc import Callable, Iterator, Sequence

from trip_designer.models.base import Message, Prompt, Step, ToolCall, ToolMessage, UserMessage
from trip_designer.models.completion import Json


def transcript(system: str, prompt: Prompt, write_step: Callable[[Step], list[Json]]) -> list[Json]:
    """The situation joins the traveller's last message: many chat templates refuse a second system message."""
    turns = _turns(prompt.messages)
    current = next((turn for turn in reversed(turns) if isinstance(turn, UserMessage) and turn.from_traveller), None)
    messages: list[Json] = [{"role": "system", "content": system}]
    for turn in turns:
        if isinstance(turn, Step):
            messages += write_step(turn)
        elif turn is current and prompt.situation:
            messages.append(user(f"{prompt.situation}\n\nTraveller: {turn.text}"))
        else:
            messages.append(user(turn.text))
    if current is None:
        messages.insert(1, user(prompt.situation))
    return _alternating(messages)


def outcomes(step: Step) -> Iterator[tuple[ToolCall, str]]:
    """Each call with exactly one result. Calls that share an id, or have none, take theirs in order."""
    waiting = list(step.results)
    for call in step.message.calls:
        result = next((result for result in waiting if result.call_id == call.id), None)
        if result:
            waiting.remove(result)
        yield call, _written(result) if result else "Not run."


def user(text: str) -> Json:
    return {"role": "user", "content": text}


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


def arguments_of(call: ToolCall) -> Json:
    """Servers parse the arguments in the history, and refuse the whole request if they are not an object."""
    return call.arguments if isinstance(call.arguments, dict) else {}


def _written(result: ToolMessage) -> str:
    return compact({"error": result.error_code, "message": result.text}) if result.error_code else result.text


def _turns(messages: Sequence[Message]) -> list[UserMessage | Step]:
    turns: list[UserMessage | Step] = []
    for message in messages:
        if isinstance(message, UserMessage):
            turns.append(message)
        elif isinstance(message, ToolMessage):
            if turns and isinstance(turns[-1], Step):
                turns[-1].results.append(message)
        elif message.text or message.calls:
            turns.append(Step(message))
    return turns


def _alternating(messages: list[Json]) -> list[Json]:
    """Strict templates refuse two turns in a row from one side, and a user turn straight after a tool's."""
    merged = messages[:1]
    for message in messages[1:]:
        last = merged[-1]
        if last["role"] == message["role"] != "tool":
            content = "\n\n".join(filter(None, (last["content"], message["content"])))
            merged[-1] = {**last, **message, "content": content}
            continue
        if (last["role"], message["role"]) == ("tool", "user"):
            merged.append({"role": "assistant", "content": "(No reply.)"})
        merged.append(message)
    return merged
