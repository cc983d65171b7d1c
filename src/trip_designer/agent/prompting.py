"""What a language model is sent: instructions, tools, as much of the conversation as fits, and the trip last.

Providers charge less for a prefix that they have seen before. So earlier turns are always written the same way, and
when they outgrow the context many are abridged at once.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from trip_designer import resources
from trip_designer.agent.doubts import narrowed
from trip_designer.agent.memory import ANSWER, SET_LANGUAGE, Memory
from trip_designer.agent.records import RememberedTurn
from trip_designer.agent.situation import as_data, cut, situation
from trip_designer.agent.turn import Turn
from trip_designer.models.base import (
    AssistantMessage,
    ContextTooSmallError,
    LanguageModel,
    Message,
    NoToolCallingError,
    Prompt,
    Reply,
    TextSink,
    UserMessage,
)
from trip_designer.tools.registry import TOOLS

MOST_TURNS_SHOWN = 150
APP_ANSWERED = "[The app answered]"

# Sizes are in bytes of UTF-8. Three to a token errs on the safe side for JSON, and is about right for Japanese.
_BYTES_PER_TOKEN = 3
_BYTES_AROUND_A_MESSAGE = 40
_BYTES_OF_A_SIGNATURE = 170
_LONGEST_ANSWER_TOKENS = 2_000
_MOST_RETRIES = 3


def _chat_tool(name: str, description: str, **arguments: dict[str, str]) -> dict[str, object]:
    parameters = {"type": "object", "properties": arguments, "required": list(arguments)}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


_ANSWER_SCHEMA = _chat_tool(
    ANSWER,
    "Pass on the traveller's answer to the open question, in whatever words or language they gave it. Call it first,"
    " and only if their message does answer it. The option's changes are then saved.",
    option={"type": "integer", "description": "Its number, from 1; 0 declines"},
)
_LANGUAGE_SCHEMA = _chat_tool(
    SET_LANGUAGE,
    "Make the app ask its own questions in the traveller's language. Call it along with your other calls whenever"
    " the app's language is not theirs.",
    language={"type": "string", "description": "Its English name"},
)


class Prompter:
    def __init__(self, model: LanguageModel) -> None:
        self.model = model
        self._context_tokens = model.context_tokens
        self._tools = [*(tool.schema for tool in TOOLS.values()), _ANSWER_SCHEMA]
        self._size_of_schemas = len(json.dumps(self._tools))

    @property
    def _instructions(self) -> str:
        return resources.prompt("json_mode" if self.model.in_json_mode else "system")

    @property
    def _fixed_size(self) -> int:
        tools = _BYTES_OF_A_SIGNATURE * len(self._tools) if self.model.in_json_mode else self._size_of_schemas
        return len(self._instructions) + tools * 3 // 4  # Schemas are plain words, and tokenise well.

    @property
    def trip_room(self) -> int:
        """What one description of the trip may take."""
        return max(self._room // 6, 900)

    @property
    def _room(self) -> int:
        answer = min(self._context_tokens // 8, _LONGEST_ANSWER_TOKENS)
        return (self._context_tokens - answer) * _BYTES_PER_TOKEN - self._fixed_size

    def respond(
        self, turn: Turn, past: Sequence[RememberedTurn], so_far: Sequence[Message], on_text: TextSink
    ) -> Reply:
        """The model's next step. `so_far` holds this turn's calls and their results."""
        known, retries = self._context_tokens, _MOST_RETRIES
        while True:
            in_json_mode, prompt = self.model.in_json_mode, self._prompt(turn, past, so_far)
            try:
                return self.model.respond(prompt, turn.usage, on_text)
            except NoToolCallingError:
                if in_json_mode == self.model.in_json_mode:
                    raise
            except ContextTooSmallError as error:
                if (retries := retries - 1) < 0:  # Trimming was no cure, so our guesses at the size taught nothing.
                    self._context_tokens = min(known, error.tokens or known)
                    raise
                sent = (self._fixed_size + len(prompt.situation) + _size(prompt.messages)) // _BYTES_PER_TOKEN
                is_news = error.tokens and error.tokens < self._context_tokens
                guess = min(sent, self._context_tokens) * 3 // 4
                self._context_tokens = error.tokens if error.tokens and is_news else guess

    def _prompt(self, turn: Turn, past: Sequence[RememberedTurn], so_far: Sequence[Message]) -> Prompt:
        room = self.trip_room
        state = turn.situations.get(room) or turn.situations.setdefault(room, situation(turn.scene, room))
        current = [UserMessage(turn.scene.message), *so_far]
        history = self._history(past, turn.memory, self._room - len(state.encode()) - _size(current))
        prompt = Prompt(self._instructions, state, [*history, *current], self._tools)
        if self.model.in_json_mode:  # A small model is not trusted to translate.
            return narrowed(prompt, turn)
        return replace(prompt, tools=[*self._tools, _LANGUAGE_SCHEMA])

    def _history(self, past: Sequence[RememberedTurn], memory: Memory, room: int) -> list[Message]:
        """Whole turns, so that no result loses its call. `memory` keeps the cut where it is until the next overflow."""
        latest_first = past[::-1]

        def shown() -> list[Message]:
            whole = map(self._whole, latest_first[: memory.whole_turns])
            abridged = map(_abridged, latest_first[memory.whole_turns :][: memory.abridged_turns])
            return [message for each in reversed([*whole, *abridged]) for message in each]

        messages = shown()
        if _size(messages) <= room and memory.whole_turns + memory.abridged_turns < MOST_TURNS_SHOWN:
            return messages
        memory.whole_turns = _how_many_fit(list(map(self._whole, latest_first)), room // 3)
        memory.abridged_turns = _how_many_fit(list(map(_abridged, latest_first[memory.whole_turns :])), room // 3)
        return shown()

    def _whole(self, turn: RememberedTurn) -> list[Message]:
        if not turn.steps:  # Code answered it: a click, a discovery, a pasted booking.
            return [_said(turn, 4_000), AssistantMessage(f"{APP_ANSWERED} {cut(turn.reply, 1_500)}")]
        messages: list[Message] = [UserMessage(turn.message)]
        for step in turn.steps:
            # One provider's private fields would be refused by another.
            extras = step.message.extras if turn.usage.model == self.model.name else None
            messages += [AssistantMessage(step.message.text, step.message.calls, extras), *step.results]
        return messages


def _abridged(turn: RememberedTurn) -> list[Message]:
    """Mostly the traveller's words: what was done about them is in the trip."""
    return [_said(turn, 500), AssistantMessage(f"[Abridged] {cut(turn.reply, 100)}")]


def _said(turn: RememberedTurn, room: int) -> UserMessage:
    text, was_pasted = cut(turn.message, room), turn.read_outside_text and not turn.steps
    return UserMessage(as_data([text]) if was_pasted else text)


def _how_many_fit(turns: Sequence[Sequence[Message]], room: int) -> int:
    return min(sum(total <= room for total in accumulate(map(_size, turns))), MOST_TURNS_SHOWN // 3)


def _size(messages: Sequence[Message]) -> int:
    size = 0
    for message in messages:
        size += _BYTES_AROUND_A_MESSAGE + len(message.text.encode(errors="replace"))
        if isinstance(message, AssistantMessage):
            parts = [message.extras or "", *(vars(call) for call in message.calls)]
            size += len(str(parts).encode(errors="replace"))
    return size
