"""What the agent needs from the reader, the one part that understands chat English without a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, Protocol

from trip_designer.agent.memory import Memory
from trip_designer.agent.records import StoredTurn
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.tools.call import Call, Option
from trip_designer.trip.trip import Trip


@dataclass(frozen=True)
class Scene:
    """Everything that is known when the traveller speaks."""

    message: str
    today: date
    trip: Trip | None
    memory: Memory
    history: Sequence[StoredTurn] = ()
    """The latest turns, oldest first."""
    owner: str = LOCAL_OWNER

    @property
    def follows_outside_text(self) -> bool:
        """Whether a guide or a file was read lately, or the trip holds notes from one."""
        has_imported_notes = self.trip and any(each.source_id and each.notes for each in self.trip.purchases)
        return has_imported_notes or any(each.read_outside_text for each in self.history)


@dataclass(frozen=True)
class Reading:
    """What a message asks for. Its calls are saved whole or not at all.

    A first call of `answer_question(option=n)` answers the open question, 0 declines it, and with no `option` it
    is asked again. Any other reading closes the question.
    """

    calls: Sequence[Call] = ()
    sure: bool = True
    """Otherwise the calls are tried without saving, and shown as a proposal."""
    text: str = ""
    """An answer or a question, shown as it is."""
    missing: str | None = None
    """The calls lack this argument, and `text` asks for it. They are kept in the open question, and not run."""
    options: Sequence[Option] = ()
    """`text` asks which of several things was meant. Nothing runs until one is chosen."""
    about: Sequence[str] = ()
    """The ids of the segments that `text` speaks of. They become the topic."""
    suggestions: Sequence[str] = ()
    """Messages that the traveller might send next."""
    opens: str | None = None
    """The id of a saved trip to turn to, before the calls run."""
    afterwards: Callable[[Trip], str] | None = None
    """Answers the message's questions, from the trip as its changes leave it."""
    speaker: str | None = None
    """The traveller's own name, if the message gives it."""
    values: Sequence["Said"] = ()
    """Those that the message's requests contain."""


@dataclass(frozen=True)
class Said:
    """A value that a request contains, in the traveller's words."""

    kind: Literal["day", "time", "amount", "length", "count"]
    text: str


class Reader(Protocol):
    @property
    def notice(self) -> str | None:
        """Shown once in a conversation, when the reader runs without its encoder."""

    def read(self, scene: Scene) -> Reading: ...

    def claims_change(self, sentence: str) -> bool:
        """Whether an assistant's sentence claims that a change was just saved."""

    def warm_up(self) -> None:
        """Loads now whatever the first message would otherwise wait for."""
