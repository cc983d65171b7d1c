"""The calls and answers that a message's requests come to, and the table of who handles each act."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from trip_designer.agent.reading import Scene
from trip_designer.embeddings import Encoder
from trip_designer.phrases.days import read_day
from trip_designer.phrases.errors import AmbiguousDayError
from trip_designer.phrases.times import split_day_and_time
from trip_designer.reader.request import Request, UnclearError
from trip_designer.tools.call import Call
from trip_designer.tools.toolkit import Toolkit
from trip_designer.trip.trip import Part, Trip

NO_TRIP = "There is no trip yet. Tell me where you are going, and when."


@dataclass
class Interpreter:
    scene: Scene
    kit: Toolkit
    encoder: Encoder
    requests: list[Request]
    calls: list[Call] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    about: list[str] = field(default_factory=list)
    """The ids of what the message has spoken of so far."""
    deferred: list[Request] = field(default_factory=list)
    """Questions that follow a change, and so are answered once it is made."""
    options: list[str] = field(default_factory=list)
    candidates: dict[str, Call] = field(default_factory=dict)
    """Where a request fits several things: each one's label, and the call that would be made for it."""
    sure: bool = True
    missing: str | None = None
    opens: str | None = None
    speaker: str | None = None
    """The traveller's own name, if they have said it."""

    @property
    def trip(self) -> Trip:
        if self.scene.trip is None:
            raise UnclearError(NO_TRIP)
        return self.scene.trip

    @property
    def has_trip(self) -> bool:
        """Whether `trip` is the one that the calls will change, and not one that they are about to replace."""
        return self.scene.trip is not None and not self.made("create_trip")

    @property
    def now(self) -> datetime:
        """The wall time at the destination; midnight, when the caller's date is not the real one."""
        now = datetime.now(ZoneInfo(self.trip.timezone)).replace(tzinfo=None)
        return now if now.date() == self.scene.today else datetime.combine(self.scene.today, time())

    def call(self, tool: str, **arguments: Any) -> None:
        """A thing that is asked for twice is done once."""
        if (call := Call(name=tool, arguments=given(arguments))) not in self.calls:
            self.calls.append(call)

    def made(self, tool: str) -> list[dict[str, Any]]:
        """The arguments of the message's calls of a tool so far, which may still be changed."""
        return [call.given for call in self.calls if call.name == tool]

    def answer(self, text: str, *about: Part) -> None:
        self.answers.append(text)
        self.about += [part.id for part in about]

    def ask_for(self, argument: str, question: str) -> None:
        if self.missing is None:
            self.missing, self.answers = argument, [question]

    def doubt(self) -> None:
        """The reading is likely but not sure, so it will be proposed."""
        self.sure = False

    def dates(self, phrase: str) -> tuple[date, ...]:
        """More than one where the trip has two Fridays."""
        try:
            return (read_day(split_day_and_time(phrase)[0] or phrase, self.scene.today, self.trip.span),)
        except AmbiguousDayError as error:
            return error.readings


Handler = Callable[[Request, Interpreter], None]
HANDLERS: dict[str, Handler] = {}


def act(handler: Handler) -> Handler:
    """Declares the function to be the handler of the act that it is named after."""
    HANDLERS[handler.__name__] = handler
    return handler


def given(arguments: dict[str, Any]) -> dict[str, Any]:
    """Without those that are empty, and with dates and amounts as text."""
    kept = {name: value for name, value in arguments.items() if value is not None and value != []}
    return {name: value if isinstance(value, int | list) else str(value) for name, value in kept.items()}
