"""The earlier turns that a language model is shown.

Providers charge less for a prefix that they have seen before. So a turn is always written the same way, and when the
turns outgrow the context many are abridged at once.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from pydantic import BaseModel

from trip_designer.agent.memory import Memory
from trip_designer.agent.model.situation import as_data
from trip_designer.models.base import AssistantMessage, Message, Step, Usage, UserMessage
from trip_designer.text import clipped

MOST_TURNS_SHOWN = 150
APP_ANSWERED = "[The app answered]"
_BYTES_AROUND_A_MESSAGE = 40


class PastTurn(BaseModel):
    """As much of a stored turn as a model is shown."""

    message: str
    reply: str
    usage: Usage
    steps: list[Step] = []
    shown_as: str = ""
    """For a message with a paste in it, which was sent marked as data."""
    read_outside_text: bool = False

    def whole(self, model: str) -> list[Message]:
        if not self.steps:  # Code answered it: a click, a discovery, a pasted booking.
            return [self._said(4_000), AssistantMessage(f"{APP_ANSWERED} {clipped(self.reply, 1_500)}")]
        messages: list[Message] = [UserMessage(self.shown_as or self.message)]
        for step in self.steps:  # One provider's private fields would be refused by another.
            said = step.message if self.usage.model == model else replace(step.message, extras=None)
            messages += [said, *step.results]
        return messages

    def abridged(self) -> list[Message]:
        """Mostly the traveller's words: what was done about them is in the trip."""
        return [self._said(500), AssistantMessage(f"[Abridged] {clipped(self.reply, 100)}")]

    def _said(self, room: int) -> UserMessage:
        text, was_pasted = clipped(self.message, room), self.shown_as or (self.read_outside_text and not self.steps)
        return UserMessage(as_data([text]) if was_pasted else text)


class History:
    """Whole turns, so that no result loses its call. `memory` keeps the cut where it is until the next overflow."""

    def __init__(self, turns: Sequence[PastTurn], memory: Memory, model: str) -> None:
        self.call_ids = {call.id for turn in turns for step in turn.steps for call in step.message.calls}
        self._latest_first, self._memory, self._model = turns[::-1], memory, model
        self._write()

    def within(self, room: int) -> list[Message]:
        memory, turns = self._memory, self._latest_first
        if self._size > room or memory.whole_turns + memory.abridged_turns >= MOST_TURNS_SHOWN:
            memory.whole_turns = _how_many_fit((turn.whole(self._model) for turn in turns), room // 3)
            memory.abridged_turns = _how_many_fit(map(PastTurn.abridged, turns[memory.whole_turns :]), room // 3)
            self._write()
        return self._messages

    def _write(self) -> None:
        whole, abridged = self._memory.whole_turns, self._memory.abridged_turns
        turns = [turn.whole(self._model) for turn in self._latest_first[:whole]]
        turns += map(PastTurn.abridged, self._latest_first[whole : whole + abridged])
        self._messages = [message for turn in reversed(turns) for message in turn]
        self._size = size_of(self._messages)


def size_of(messages: Sequence[Message]) -> int:
    """In bytes of UTF-8."""
    texts = [message.text for message in messages]
    texts += [
        str([message.extras or "", *map(vars, message.calls)])
        for message in messages
        if isinstance(message, AssistantMessage) and (message.calls or message.extras)
    ]
    return _BYTES_AROUND_A_MESSAGE * len(messages) + len("".join(texts).encode(errors="replace"))


def _how_many_fit(turns: Iterable[Sequence[Message]], room: int) -> int:
    return min(sum(total <= room for total in accumulate(map(size_of, turns))), MOST_TURNS_SHOWN // 3)
