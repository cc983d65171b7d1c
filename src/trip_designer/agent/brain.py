"""Whatever turns the traveller's words into tool calls: a language model or the `builtin` reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from trip_designer.agent.records import Memory, StoredTurn
from trip_designer.models.base import Message, Reply, TextSink, Usage
from trip_designer.trip.trip import Trip


@dataclass(frozen=True)
class Scene:
    """Everything that is known when the traveller speaks."""

    message: str
    today: date
    trip: Trip | None
    memory: Memory
    history: Sequence[StoredTurn]
    """The last few turns, oldest first."""


class Brain(Protocol):
    name: str
    is_language_model: bool
    """Its prose comes through `on_text` and is checked; otherwise a reply's text is code's own, and shown as it is."""

    def respond(self, scene: Scene, so_far: Sequence[Message], usage: Usage, on_text: TextSink) -> Reply:
        """The next step. `so_far` holds this turn's calls and their results."""
