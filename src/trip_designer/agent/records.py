"""What goes into a chat turn, what comes out, and what a conversation keeps."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from trip_designer.models.base import Usage
from trip_designer.tools.refusals import Call, Matter, Option
from trip_designer.tools.tool import Change
from trip_designer.trip.warnings import TripWarning

MAX_MESSAGE_LENGTH = 20_000

Today = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2199, 1, 1))]
"""A caller's own date."""
Stage = Literal["designing", "asking_clarifications", "destinations_ready"]


class ChatRequest(BaseModel):
    message: str = Field(max_length=MAX_MESSAGE_LENGTH, pattern=r"\S", examples=["Plan a trip to Lisbon, 8-15 January"])
    conversation_id: str | None = Field(default=None, examples=[None])
    trip_id: str | None = Field(default=None, examples=[None])
    today: Today | None = Field(default=None, examples=[None])


class CallRecord(BaseModel):
    name: str
    arguments: dict[str, Any] | str
    ok: bool
    error: dict[str, Any] | None = None


class TurnResult(BaseModel):
    conversation_id: str
    trip_id: str | None
    reply: str = Field(description="Markdown, with the receipts.")
    commentary: str = Field(description="The reply without what `changes`, `places` and `passages` hold.")
    stage: Stage = "designing"
    changes: list[Change] = []
    warnings: list[TripWarning] = []
    tool_calls: list[CallRecord] = []
    options: list[str] = Field(
        default=[], description="Short answers to offer as buttons and send as the next message."
    )
    metadata: dict[str, Any] = {}
    destinations: list[dict[str, Any]] = []
    places: list[dict[str, Any]] = []
    passages: list[dict[str, Any]] = []
    usage: Usage


class StoredTurn(TurnResult):
    message: str
    read_outside_text: bool = False
    error: dict[str, Any] | None = None


class Consent(BaseModel):
    """What the traveller has allowed: by the words of a message, or by accepting an option."""

    message: str
    granted: frozenset[Matter] = frozenset()
    outside_text: Literal["none", "earlier", "this turn"] = "none"
    """When the model last read a guide or a file."""

    def granting(self, matter: Matter | None) -> "Consent":
        return self.model_copy(update={"granted": self.granted | {matter}}) if matter else self


class Pending(BaseModel):
    """A refusal that waits for the traveller's answer."""

    code: str
    trip_id: str | None
    options: list[Option]
    then: list[Call] = []
    """The rest of the batch, which was refused or held back, and follows an accepted option."""
    consent: Consent
    grants: Matter | None = None
    """What accepting allows besides."""
    refused: list[Call] = []
    stakes: str = ""
    """The state of the trip that the options were worked out for."""


class Memory(BaseModel):
    """What the next turn needs besides the trip and the words."""

    pending: Pending | None = None
    focus: str | None = None
    """The id of the segment that "it" stands for."""
    places: list[str] = []
    """The names last recommended, in order."""
    discovery: dict[str, Any] | None = None


class ConversationView(BaseModel):
    id: str
    conversation_id: str = Field(description="The same id, under the name that a chat turn takes.")
    trip_id: str | None
    turns: list[StoredTurn]
    messages: list[dict[str, str]] = Field(description="The same turns as `role` and `content`.")
    stage: Stage
    options: list[str]
    metadata: dict[str, Any]
    destinations: list[dict[str, Any]]

    @classmethod
    def of(cls, conversation_id: str, trip_id: str | None, turns: list[StoredTurn]) -> "ConversationView":
        said = [(("user", turn.message), ("assistant", turn.reply)) for turn in turns]
        last = turns[-1] if turns else None
        return cls(
            id=conversation_id,
            conversation_id=conversation_id,
            trip_id=trip_id,
            turns=turns,
            messages=[{"role": role, "content": content} for pair in said for role, content in pair],
            stage=last.stage if last else "designing",
            options=last.options if last else [],
            metadata=last.metadata if last else {},
            destinations=last.destinations if last else [],
        )
