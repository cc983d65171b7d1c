"""Keeps a model's thinking, and tool calls that it prints as text, away from the traveller."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

from trip_designer.models.base import TextSink, ToolCall
from trip_designer.models.completion import new_call_id, read_arguments

_THOUGHT = re.compile(r"<(think(?:ing)?)>.*?</\1>|\A(?:(?!<think).)*?</think>", re.DOTALL)
_OPEN_THOUGHT = re.compile(r"<think(?:ing)?>")
_WRAPPER = r"</?tool_calls?>|\[TOOL_CALLS\]|<\|python_tag\|>|</function>"
CALL_MARKUP = re.compile(_WRAPPER)
"""Marks that a server with tool calling would have turned into calls."""
_NAMED = r"<function=\w+>|\b[a-z]+(?:_[a-z]+)+(?:\(|\[ARGS\])?"
_MAYBE_CALL = re.compile(rf"```|\[?\s*\{{|{_WRAPPER}|{_NAMED}")
_JSON_START = re.compile(rf"(?:(?P<named>{_NAMED})\s*)?(?P<json>(?:\[\s*)?\{{)")
_CALL_KEY = re.compile(r"""[\[\s]*\{\s*["']?(?:name|tool|function|type|calls|tool_calls|arguments|parameters)\b""")
_LEFTOVERS = re.compile(rf"{_WRAPPER}|```\w*[\s,;]*(?:```|\Z)")
_UNREAD_CALL = re.compile(rf"<tool_call>.*?(?:</tool_call>|\Z)|{_WRAPPER}", re.DOTALL)
_UNFINISHED_WORD = re.compile(r"\s*(?:\[\s*|[!-~]*)\Z")
_LONGEST_MARKER = 40


def without_thoughts(text: str) -> str:
    return _OPEN_THOUGHT.split(_THOUGHT.sub("", text))[0]


class ProseFilter:
    """Passes prose on as it arrives. From the first thing that may be a call, it holds the rest until `finish`."""

    def __init__(self, on_text: TextSink) -> None:
        self.shown = ""
        self.hid_markup = False
        self._on_text = on_text
        self._pending = ""
        self._holding = False

    def feed(self, text: str) -> None:
        self._pending += text
        if self._holding:
            return
        if ">" in text:
            self._pending = _THOUGHT.sub("", self._pending)
        if thought := _OPEN_THOUGHT.search(self._pending):
            self._release(thought.start())
        elif word := _UNFINISHED_WORD.search(self._pending, max(0, len(self._pending) - _LONGEST_MARKER)):
            self._release(word.start())

    def finish(self, tool_names: Collection[str]) -> tuple[ToolCall, ...]:
        """Show what is left, and return printed calls that were clearly meant: known tools, ending the answer."""
        rest = without_thoughts(self._pending)
        self.hid_markup = bool(CALL_MARKUP.search(rest))
        prose, calls = _split(rest)
        self._show(prose.rstrip())
        return tuple(calls) if all(call.name in tool_names for call in calls) else ()

    def _release(self, end: int) -> None:
        if suspect := _MAYBE_CALL.search(self._pending, 0, end):
            self._holding, end = True, suspect.start()
        ready = self._pending[:end].rstrip()
        self._pending = self._pending[len(ready) :]
        self._show(ready)

    def _show(self, text: str) -> None:
        if text := text if self.shown else text.lstrip():
            self.shown += text
            self._on_text(text)


def calls_in(value: Any) -> Iterator[ToolCall]:
    """The tool calls in a JSON value, in any of the forms that models write."""
    match value:
        case list():
            for item in value:
                yield from calls_in(item)
        case {"calls": inner} | {"tool_calls": inner} | {"function": dict(inner)} | {"function_call": inner}:
            yield from calls_in(inner)
        case {"name": str(name)} | {"tool": str(name)} | {"function": str(name)}:
            if keys := [key for key in ("arguments", "parameters", "args", "input") if key in value]:
                yield ToolCall(name, read_arguments(value[keys[0]]), new_call_id())


def _split(text: str) -> tuple[str, list[ToolCall]]:
    """The text without its printed calls, and those calls unless prose follows them."""
    before, after, at = "", "", 0
    calls: list[ToolCall] = []
    while start := _JSON_START.search(text, at):
        found, end = _read_calls(text, start)
        kept = text[at : end if found is None else start.start()]
        before, after = (before, after + kept) if calls else (before + kept, after)
        calls += found or ()
        at = end
    after += text[at:]
    if not calls and before + after == text:
        return _UNREAD_CALL.sub("", text), []
    explained = re.search(r"\w", _LEFTOVERS.sub("", re.sub(r"```\w*", "", after)))
    return _LEFTOVERS.sub("", before + after), [] if explained else calls


def _read_calls(text: str, start: re.Match[str]) -> tuple[list[ToolCall] | None, int]:
    """The calls written at `start` (`None` for other text, none for a broken call), and where they end."""
    try:
        value, end = json.JSONDecoder().raw_decode(text, start.start("json"))
    except (ValueError, RecursionError):
        broken = start["named"] or _CALL_KEY.match(text, start.start("json"))
        return ([], len(text)) if broken else (None, start.end())
    calls = list(calls_in(value))
    if start["named"] and not calls:
        name = re.sub(r"<function=|\[ARGS\]|\W", "", start["named"])
        return [ToolCall(name, read_arguments(value), new_call_id())], end + text.startswith(")", end)
    return calls or None, end
