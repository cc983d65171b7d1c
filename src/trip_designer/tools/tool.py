"""What a tool is, what it is given and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Flag, auto
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, Field

from trip_designer.discovery import DiscoveryTurn
from trip_designer.errors import UserError
from trip_designer.models.base import Usage
from trip_designer.passages.passage import Passage
from trip_designer.planning.days.schedule import PlannedStop
from trip_designer.planning.ranking import RankedPlace
from trip_designer.store.history import Rewind
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.tools.arguments import Arguments, compact_schema
from trip_designer.tools.call import Option
from trip_designer.tools.toolkit import Toolkit
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.views import TripView
from trip_designer.trip.warnings import TripWarning


class Change(BaseModel):
    """A receipt for one thing that was saved."""

    action: Literal["created", "added", "updated", "removed", "undone", "redone"]
    segment_id: str | None = Field(default=None, description="Of a segment, an expense or a list item.")
    summary: str


class NoTripError(UserError):
    def __init__(self) -> None:
        super().__init__("invalid_arguments", "There is no trip yet. Create one first, or give its trip_id.")


@dataclass(frozen=True)
class Context:
    kit: Toolkit
    today: date
    open_trip: Trip | None
    focus: str | None = None
    """The id of the segment that "it" stands for."""
    usage: Usage = field(default_factory=lambda: Usage("none"))
    """Where a tool that asks a model counts the cost."""
    unsaved_rewind: Rewind | None = None
    """An undo or redo that `open_trip` shows and the stored history does not yet."""
    user: str = LOCAL_OWNER

    @property
    def trip(self) -> Trip:
        if self.open_trip is None:
            raise NoTripError
        return self.open_trip


@dataclass(frozen=True)
class Outcome:
    trip: Trip | None
    changes: list[Change] = field(default_factory=list)
    """With none, nothing is saved."""
    text: str = ""
    """An answer for the traveller, written by code."""
    short_text: str = ""
    """What chat shows instead, where the text has ids and details that only a program wants."""
    data: dict[str, Any] = field(default_factory=dict)
    """The tool's own fields in the result of the API and MCP."""
    places: list[RankedPlace] | None = None
    """Those that a search found, which may be none."""
    ruled_out: Sequence[str] = ()
    """Why a place that was asked about by name does not suit the party."""
    passages: list[Passage] | None = None
    stops: dict[str, PlannedStop] = field(default_factory=dict)
    """Those of a new plan, by segment id."""
    days_shown: list[date] = field(default_factory=list)
    """Given when the text only shows the trip, which a model may have read on its way to something else."""
    discovery: DiscoveryTurn | None = None
    was_there: bool = False
    """Nothing was added, because the `focus` is that very thing."""
    warnings: list[TripWarning] = field(default_factory=list)
    focus: str | None = None
    """The id of the segment that the call was about."""
    may_overspend: bool = False
    """Saved even when it overspends the budget."""
    retell: Callable[[Trip, set[str]], str] | None = None
    """Given when the text tells the changes, so that a reply need not list them. It writes the text again for a
    later trip, with the segments of these ids besides."""
    options: list[Option] = field(default_factory=list)
    """Further changes to offer, now that this one is made."""
    rewind: Rewind | None = None
    took_back: dict[str, int] = field(default_factory=dict)
    """For an undo of one thing: its id, and the revision that had changed it."""

    @property
    def shown_segments(self) -> list[Segment]:
        days = set(self.days_shown)
        return [segment for segment in self.trip.segments if segment.start.day in days] if self.trip and days else []

    def body(self) -> dict[str, Any]:
        """The result that the API and MCP return."""
        return {
            "changes": [change.model_dump() for change in self.changes],
            "warnings": [warning.model_dump(mode="json") for warning in self.warnings],
            "trip": TripView.of(self.trip).plain() if self.trip else None,
            **({"text": self.text} if self.text else {}),
            **({"options": [option.model_dump() for option in self.options]} if self.options else {}),
            **self.data,
        }


class Effect(Flag):
    """What the guards need to know about a tool."""

    NONE = 0
    ONLY_ADDS = auto()
    """It leaves what is in the trip as it is."""
    REMOVES = auto()
    """Removing is its purpose, so in a batch it waits until the other calls have gone through."""
    AMENDS = auto()
    """It changes the time or the cost of one thing that is in the trip."""
    RESIZES = auto()
    """It can change the trip's length."""
    REARRANGES = auto()
    """It lays days out afresh, so asking for it is asking to lose whatever has no place left."""
    PLANS = auto()
    """It fills days with suggestions, which a model may go on to repair."""
    CREATES_TRIP = auto()
    REWINDS = auto()
    """It walks the history, and so brings back states that the traveller has had before."""
    QUOTES_OUTSIDE_TEXT = auto()
    """Its result holds words that neither we nor the traveller wrote."""


@dataclass(frozen=True)
class Tool:
    """A tool and its policy. Other code asks these fields, and never goes by the name."""

    name: str
    description: str
    arguments: type[Arguments]
    run: Callable[[Any, Context], Outcome]
    writes: bool
    effects: Effect = Effect.NONE
    needs_approval: tuple[str, ...] = ()
    """The arguments that a model may not set: only an option that the traveller accepts does."""
    hidden: bool = False
    """Chat calls it for the traveller, and no model or client is shown it."""
    example: dict[str, Any] = field(default_factory=dict)

    @property
    def destructive(self) -> bool:
        return self.writes and not self.effects & (Effect.ONLY_ADDS | Effect.CREATES_TRIP)

    @cached_property
    def schema(self) -> dict[str, Any]:
        """In OpenAI's form."""
        function = {"name": self.name, "description": self.description, "parameters": compact_schema(self.arguments)}
        return {"type": "function", "function": function}


def tool(
    *,
    writes: bool,
    effects: Effect = Effect.NONE,
    needs_approval: tuple[str, ...] = (),
    hidden: bool = False,
    example: dict[str, Any] | None = None,
) -> Callable[[Callable[[Any, Context], Outcome]], Tool]:
    """Declares a tool from a function's name, its docstring and the model of its `args`. The registry finds it."""

    def declare(run: Callable[[Any, Context], Outcome]) -> Tool:
        description, arguments = " ".join((run.__doc__ or "").split()), run.__annotations__["args"]
        return Tool(run.__name__, description, arguments, run, writes, effects, needs_approval, hidden, example or {})

    return declare
