"""What a language model is sent: instructions, tools, as much of the conversation as fits, and the trip last."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace

from trip_designer import resources
from trip_designer.agent.memory import ANSWER, SET_LANGUAGE
from trip_designer.agent.model.history import History, size_of
from trip_designer.agent.model.narrowing import narrowed
from trip_designer.agent.turn import Turn
from trip_designer.models.base import (
    AssistantMessage,
    ContextTooSmallError,
    LanguageModel,
    Message,
    NoToolCallingError,
    Prompt,
    TextSink,
    UserMessage,
)
from trip_designer.tools.registry import TOOLS

# Sizes are in bytes of UTF-8. Three to a token errs on the safe side for JSON, and is about right for Japanese.
_BYTES_PER_TOKEN = 3
_BYTES_OF_A_SIGNATURE = 170
_LONGEST_ANSWER_TOKENS = 2_000
_MOST_RETRIES = 3

Situation = Callable[[int, bool], str]
"""Writes the scene, given the room for it and whether the model is in json mode."""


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
        self, turn: Turn, situation: Situation, past: History, so_far: Sequence[Message], on_text: TextSink
    ) -> AssistantMessage:
        """The model's next step. `so_far` holds this turn's calls and their results."""
        known, retries = self._context_tokens, _MOST_RETRIES
        while True:
            in_json_mode, prompt = self.model.in_json_mode, self._prompt(turn, situation, past, so_far)
            try:
                return self.model.respond(prompt, turn.usage, on_text)
            except NoToolCallingError:
                if in_json_mode == self.model.in_json_mode:
                    raise
            except ContextTooSmallError as error:
                if (retries := retries - 1) < 0:  # Trimming was no cure, so our guesses at the size taught nothing.
                    self._context_tokens = min(known, error.tokens or known)
                    raise
                sent = (self._fixed_size + len(prompt.situation) + size_of(prompt.messages)) // _BYTES_PER_TOKEN
                is_news = error.tokens and error.tokens < self._context_tokens
                guess = min(sent, self._context_tokens) * 3 // 4
                self._context_tokens = error.tokens if error.tokens and is_news else guess

    def _prompt(self, turn: Turn, situation: Situation, past: History, so_far: Sequence[Message]) -> Prompt:
        state = situation(self.trip_room, self.model.in_json_mode)
        current = [UserMessage(turn.shown_as or turn.scene.message), *so_far]
        history = past.within(self._room - len(state.encode()) - size_of(current))
        prompt = Prompt(self._instructions, state, [*history, *current], self._tools)
        if self.model.in_json_mode:  # A small model is not trusted to translate.
            return narrowed(prompt, turn)
        return replace(prompt, tools=[*self._tools, _LANGUAGE_SCHEMA])
