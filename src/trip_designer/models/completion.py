"""Puts one answer together from chat-completion chunks, however the provider cuts them."""

import json
import secrets
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Protocol

from trip_designer.models.base import ModelUnavailableError, TextSink, ToolCall, Usage

Json = dict[str, Any]


class Backend(Protocol):
    """Whatever answers a chat-completion request: a server, or llama.cpp in this process."""

    def stream(self, request: Json) -> Generator[Json, None, None]:
        """The chunks of a whole answer, or `ModelUnavailableError`."""


@dataclass(frozen=True)
class Completion:
    calls: tuple[ToolCall, ...]
    finish_reason: str
    extras: Json | None


def complete(
    backend: Backend, request: Json, usage: Usage, on_text: TextSink, until: Callable[[], bool] = lambda: False
) -> Completion:
    """Make one model call. Its raw text goes to `on_text`."""
    usage.model_calls += 1
    answer = _Answer()
    with closing(backend.stream(request)) as chunks:
        for chunk in chunks:
            try:
                text = answer.take(chunk)
            except (AttributeError, LookupError, TypeError, ValueError):
                raise ModelUnavailableError(
                    "The model's answer is not in OpenAI's chat format. Check OPENAI_BASE_URL."
                ) from None
            if text:
                on_text(text)
                if until():
                    break
    usage.input_tokens += answer.input_tokens
    usage.output_tokens += answer.output_tokens
    return Completion(answer.calls(), answer.finish_reason, answer.extras or None)


def new_call_id() -> str:
    """Nine letters or digits: Mistral accepts no other id."""
    return secrets.token_hex(5)[:9]


def read_arguments(given: Any) -> Json | str:
    """An object, or the text as it came when it is not one."""
    value = given
    try:
        while isinstance(value, str):  # some models encode them twice
            value = json.loads(value) if value.strip() else None
    except (ValueError, RecursionError):
        return str(given)
    if value is None:
        return {}
    return value if isinstance(value, dict) else json.dumps(value)


@dataclass
class _PartialCall:
    index: int | None
    id: str
    name: str = ""
    arguments: str = ""
    extra_content: Json | None = None

    def is_whole(self) -> bool:
        return bool(self.arguments) and isinstance(read_arguments(self.arguments), dict)


class _Answer:
    def __init__(self) -> None:
        self.input_tokens = self.output_tokens = 0
        self.finish_reason = ""
        self.extras: Json = {}
        self._drafts: list[_PartialCall] = []

    def take(self, chunk: Json) -> str:
        """Absorb a chunk, or a whole unstreamed completion, and return its text."""
        if spent := chunk.get("usage"):
            self.input_tokens = int(spent.get("prompt_tokens") or 0)
            self.output_tokens = int(spent.get("completion_tokens") or 0)
        if not chunk.get("choices"):
            return ""
        choice = chunk["choices"][0]
        delta = choice.get("delta") or choice.get("message") or {}
        self.finish_reason = str(choice.get("finish_reason") or self.finish_reason)
        self._keep_reasoning(delta)
        for position, piece in enumerate(delta.get("tool_calls") or ()):
            self._add(piece if "delta" in choice else {**piece, "index": position})
        content = delta.get("content") or delta.get("refusal") or ""
        return content if isinstance(content, str) else "".join(part.get("text") or "" for part in content)

    def calls(self) -> tuple[ToolCall, ...]:
        calls: dict[str, ToolCall] = {}
        for draft in self._drafts:
            if draft.name:
                call_id = draft.id if draft.id and draft.id not in calls else new_call_id()
                calls[call_id] = ToolCall(draft.name, read_arguments(draft.arguments), call_id, draft.extra_content)
        return tuple(calls.values())

    def _keep_reasoning(self, delta: Json) -> None:
        """DeepSeek, OpenRouter and the Responses API each want theirs back with the calls that it led to."""
        if thought := delta.get("reasoning_content"):
            self.extras["reasoning_content"] = self.extras.get("reasoning_content", "") + thought
        for fragment in delta.get("reasoning_details") or ():
            _join(self.extras.setdefault("reasoning_details", []), fragment)
        if items := delta.get("reasoning_items"):
            self.extras.setdefault("reasoning_items", []).extend(items)

    def _add(self, piece: Json) -> None:
        function = piece.get("function") or {}
        index, call_id, name = piece.get("index"), str(piece.get("id") or ""), str(function.get("name") or "")
        arguments = function.get("arguments")
        text = arguments or "" if isinstance(arguments, str | None) else json.dumps(arguments)
        draft = self._continued(index, call_id, name, text)
        if draft is None:
            draft = _PartialCall(index, call_id)
            self._drafts.append(draft)
        draft.id = draft.id or call_id
        draft.name = draft.name or name
        draft.arguments += text
        draft.extra_content = piece.get("extra_content") or draft.extra_content

    def _continued(self, index: int | None, call_id: str, name: str, text: str) -> _PartialCall | None:
        """The call that a piece belongs to. Indexes and ids may each be missing or shared."""
        candidates = [draft for draft in reversed(self._drafts) if index is None or draft.index == index]
        if not candidates:
            return None
        draft = next((draft for draft in candidates if call_id and draft.id == call_id), candidates[0])
        if not (name and draft.name):
            return draft
        another_id = bool(call_id) and call_id != draft.id
        starts_again = draft.is_whole() and (bool(text) or not call_id)
        return None if another_id or name != draft.name or starts_again else draft


def _join(blocks: list[Json], fragment: Json) -> None:
    """A block of reasoning is streamed in fragments, but its signature, which comes last, signs the whole."""
    field = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(fragment.get("type", ""))
    last = blocks[-1] if blocks else {}
    if not field or last.get("signature") or any(last.get(key) != fragment.get(key) for key in ("type", "index")):
        blocks.append(fragment)
        return
    text = (last.get(field) or "") + (fragment.get(field) or "")
    last |= {key: value for key, value in fragment.items() if value} | {field: text}
