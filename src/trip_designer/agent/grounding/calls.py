"""Holds the calls of a model in json mode to what the traveller said. Small models make things up."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from trip_designer.agent.brain import Scene
from trip_designer.agent.grounding.tools import ADDING, is_english, only_asks, possible_tools
from trip_designer.agent.grounding.values import Arguments, Said
from trip_designer.models.base import AssistantMessage, Message, Prompt, ToolCall, ToolMessage
from trip_designer.models.completion import Json
from trip_designer.text import fold
from trip_designer.tools.lookup import matching
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Tool
from trip_designer.trip.segment import Segment

_MOST_STEPS = 3
_LONGEST_CHECKED = 1_000
"""Characters. A longer message is a pasted document, in which nearly anything can be found."""
_ALIKE = 80

_COPIED = ("location", "origin", "destination", "near", "confirmation", "notes", "title", "name")
_NEW_DATES = (
    r"trip|holiday|vacation|date|start|begin|end|leav|arriv|go|com|stay|until|till|extend|move|shift|make|instead"
)
_SIGNS_OF_A_CHANGE = {
    ("update_segment", "name"): r"name|call|title|instead|replace|swap|\b(?:to|into|it an?) [^\W\d]",
    ("update_trip", "budget"): r"budget|spend|afford|limit|cap|max|total|have|got|make|raise|lower|up to|^0$",
    ("update_trip", "start_date"): rf"{_NEW_DATES}|^0$",
    ("update_trip", "end_date"): rf"{_NEW_DATES}|^0$",
}
_NAMES_A_PLACE = re.compile(
    r" [A-Z]\w|\b(?:trip|holiday|vacation|days?|week(?:end)?|go(?:ing)?|fly|off) (?:to|in) |visit"
)
_ROUTE = re.compile(r"\bfrom ([A-Z]\w+(?: [A-Z]\w+)*)")
_CHANGING = re.compile(r"\b(?:move|change|make|shift|push|reschedule|switch|update|set|meant|will cost|costs|now)\b")
_NEW = re.compile(r"\b(?:add|another|second|also|too|again|new)\b")
_SEVERAL = re.compile(
    r"\b(?:every\w*|each (?:day|morning|evening|night)|daily|all|both|them|those|these|days|clear|empty|free|swap"
    r"|switch|replace|instead|return|round|back|(?:the|our|my) \w{3,}s)\b"
)
_PART_END = re.compile(r"[,;.?!]\s+(?=\S)|[\n&+]|\b(?:and|n|then|plus|also|but)\b", re.IGNORECASE)


def has_had_its_say(scene: Scene, so_far: Sequence[Message]) -> bool:
    """Asked again after "not found", a small model picks something else; after a look, it misquotes what it saw."""
    steps = [message for message in so_far if isinstance(message, AssistantMessage)]
    results = " ".join(message.text for message in so_far if isinstance(message, ToolMessage))
    answered = bool(steps) and only_asks(scene.message) and "(invalid_arguments)" not in results
    return answered or "(segment_not_found)" in results or len(steps) >= _MOST_STEPS


def narrowed(prompt: Prompt, scene: Scene) -> Prompt:
    """Admits no tool, argument or further call for which the message gives no grounds."""
    if not _can_be_checked(scene):
        return prompt
    said, possible = Said(scene), possible_tools(scene)
    admitted = [_narrowed_schema(tool, said) for name, tool in TOOLS.items() if name in possible]
    return replace(prompt, admitted=admitted, most_calls=_most_calls(scene, said))


def grounded(calls: Sequence[ToolCall], scene: Scene, so_far: Sequence[Message]) -> tuple[ToolCall, ...]:
    fresh = _without_repeats(calls, ())
    if fresh and _can_be_checked(scene):
        said, impossible = Said(scene), TOOLS.keys() - possible_tools(scene)
        fresh = [call for call in fresh if not _changes_no_field(call)] or fresh
        held = [_held(call, scene, said, alone=len(fresh) == 1) for call in fresh]
        fresh = [call for call in held if call.name not in impossible]
    earlier = [call for message in so_far if isinstance(message, AssistantMessage) for call in message.calls]
    return tuple(_without_repeats(fresh, earlier))


def _can_be_checked(scene: Scene) -> bool:
    return len(scene.message) <= _LONGEST_CHECKED and is_english(scene.message)


def _most_calls(scene: Scene, said: Said) -> int | None:
    """Left room, a small model that has added something to Day 10 goes on to Day 11."""
    answers_a_question = any(not turn.changes for turn in scene.history[-1:])
    if answers_a_question or _SEVERAL.search(said.other_words) or any(m.ends_a_range for m in said.mentions):
        return None
    of_one_kind = Counter(mention.kind for mention in said.mentions).values()
    return max(len(_PART_END.split(scene.message)), *of_one_kind, 1)


def _narrowed_schema(tool: Tool, said: Said) -> Json:
    parameters = tool.schema["function"]["parameters"]
    kept = {name: field for name, field in parameters["properties"].items() if _admits(tool, name, said)}
    return {"function": {"name": tool.name, "parameters": parameters | {"properties": kept}}}


def _admits(tool: Tool, argument: str, said: Said) -> bool:
    return _is_required(tool, argument) or (_has_its_sign(tool, argument, said) and said.admits(argument))


def _has_its_sign(tool: Tool, argument: str, said: Said) -> bool:
    return bool(re.search(_SIGNS_OF_A_CHANGE.get((tool.name, argument), ""), said.other_words))


def _is_required(tool: Tool, argument: str) -> bool:
    return argument in tool.schema["function"]["parameters"].get("required", ())


def _changes_no_field(call: ToolCall) -> bool:
    return call.name == "update_segment" and isinstance(call.arguments, dict) and call.arguments.keys() == {"segment"}


def _without_repeats(calls: Sequence[ToolCall], earlier: Sequence[ToolCall]) -> list[ToolCall]:
    kept: list[ToolCall] = []
    for call in calls:
        if all((call.name, call.arguments) != (other.name, other.arguments) for other in [*earlier, *kept]):
            kept.append(call)
    return kept


def _held(call: ToolCall, scene: Scene, said: Said, *, alone: bool) -> ToolCall:
    if call.name not in TOOLS or not isinstance(call.arguments, dict):
        return call
    if call.name == "create_trip" and _is_only_a_wish(str(call.arguments.get("destination")), scene):
        return replace(call, name="discover_destinations", arguments={"wish": scene.message})
    name, given = _add_or_change(call.name, call.arguments, scene)
    tool = TOOLS[name]
    arguments = {
        key: value
        for key, value in given.items()
        if _is_required(tool, key)
        or (_admits(tool, key, said) and (key not in _COPIED or _was_said(str(value), scene)))
    }
    if "segment" in arguments:
        arguments["segment"] = _told_apart(_as_named(str(arguments["segment"]), scene), scene, said)
    accepted = [key for key in _accepted(name, arguments, scene) if _has_its_sign(tool, key, said)]
    arguments = said.held_to(arguments, accepted, alone=alone)
    if (
        name == "create_trip"
        and (route := _ROUTE.search(scene.message))
        and f"from {fold(route[1])}" in said.other_words
    ):
        arguments.setdefault("origin", route[1])
    if name == "update_trip" and "start_date" in arguments and scene.trip and given.get("days") == scene.trip.span.days:
        arguments.setdefault("days", given["days"])  # How a whole trip is moved.
    return replace(call, name=name, arguments=arguments)


def _is_only_a_wish(destination: str, scene: Scene) -> bool:
    """Asked for a beach holiday, a small model books Bora Bora."""
    return not (scene.history or _was_said(destination, scene) or _NAMES_A_PLACE.search(scene.message))


def _add_or_change(name: str, arguments: Arguments, scene: Scene) -> tuple[str, Arguments]:
    """An add of what is already there, when the message says "change", is an update; and the other way round."""
    words = fold(scene.message)
    changing, new = _CHANGING.search(words), _NEW.search(words)
    if name in ADDING and changing and not new:
        subject = str(arguments.get("name") or arguments.get("mode") or "")
        if len(_segments(subject, scene)) == 1:
            return "update_segment", {k: v for k, v in arguments.items() if k != "name"} | {"segment": subject}
    if name == "update_segment" and not changing and arguments.keys() <= {"segment", "day", "time", "cost"}:
        subject = str(arguments.get("segment", ""))
        if new and _appears(subject, words) and not _segments(subject, scene):
            return "add_activity", {k: v for k, v in arguments.items() if k != "segment"} | {"name": subject}
    return name, arguments


def _accepted(name: str, arguments: Arguments, scene: Scene) -> list[str]:
    """The arguments that a passed-over mention may fill."""
    if name == "update_segment":
        kinds = {segment.kind for segment in _segments(arguments.get("segment", ""), scene)}
        name = f"add_{kinds.pop()}" if len(kinds) == 1 else "add_activity"
    return list(TOOLS[name].arguments.model_fields)


def _was_said(phrase: str, scene: Scene) -> bool:
    words = fold(scene.message)
    known = [words, *(fold(turn.message) for turn in scene.history), *map(fold, scene.memory.places)]
    if scene.trip and re.search(r"\b(?:home|back|return|there|hotel)\b", words):
        known += map(fold, [scene.trip.origin or "", scene.trip.destination, *(s.name for s in scene.trip.segments)])
    return _appears(phrase, " ".join(known))


def _appears(phrase: str, words: str) -> bool:
    """Whether half of the phrase's words are there, typos allowed."""
    wanted, there = fold(phrase).split()[:20], set(words.split())
    return 2 * sum(any(fuzz.ratio(word, other) >= _ALIKE for other in there) for word in wanted) >= len(wanted)


def _as_named(phrase: str, scene: Scene) -> str:
    """The one segment that the message names in full, if the model picked a name that the message lacks."""
    words = fold(scene.message)
    named = {s.name for s in (scene.trip.segments if scene.trip else ()) if f" {fold(s.name)} " in f" {words} "}
    is_a_name = scene.trip and not scene.trip.segment(phrase)
    pointed_at = re.search(r"\b(?:it|that|this|one|after|before)\b", words)
    return named.pop() if len(named) == 1 and is_a_name and not (pointed_at or _appears(phrase, words)) else phrase


def _told_apart(phrase: str, scene: Scene, said: Said) -> str:
    """Of several dinners, the one on the first day that the message names, unless it is the day to move to."""
    days = [m.text for m in said.mentions if m.kind == "day" and not m.lead.endswith("to ")]
    if len(_segments(phrase, scene)) > 1 and days and len(_segments(f"{phrase} on {days[0]}", scene)) == 1:
        return f"{phrase} on {days[0]}"
    return phrase


def _segments(phrase: str, scene: Scene) -> list[Segment]:
    return matching(scene.trip, phrase[:200], scene.today, scene.memory.focus) if scene.trip else []
