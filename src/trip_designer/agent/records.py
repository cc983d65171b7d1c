"""What goes into a chat turn, what comes out, and what a conversation keeps."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from trip_designer.models.base import Step, Usage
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
    question_id: str | None = Field(
        default=None, examples=[None], description="With an option: its question's id. A stale one changes nothing."
    )
    one_trip: bool = Field(default=False, description="A turn that leaves the trip starts another conversation.")


class CallRecord(BaseModel):
    name: str
    arguments: dict[str, Any] | str
    ok: bool
    error: dict[str, Any] | None = None


class Proposal(BaseModel):
    """Changes that are shown and not saved. The turn's first option saves them."""

    summaries: list[str]


class TurnResult(BaseModel):
    conversation_id: str
    trip_id: str | None
    reply: str = Field(description="Markdown, with the receipts.")
    commentary: str = Field(description="The reply without what `changes`, `proposal`, `places` and `passages` hold.")
    stage: Stage = "designing"
    changes: list[Change] = []
    change_id: str | None = Field(default=None, description="The id of these changes in the trip's history.")
    warnings: list[TripWarning] = []
    tool_calls: list[CallRecord] = []
    options: list[str] = Field(
        default=[], description="Short answers to offer as buttons and send as the next message."
    )
    question_id: str | None = Field(default=None, description="Names the question that is open after this turn.")
    proposal: Proposal | None = None
    metadata: dict[str, Any] = {}
    destinations: list[dict[str, Any]] = []
    places: list[dict[str, Any]] = []
    passages: list[dict[str, Any]] = []
    usage: Usage


class StoredTurn(TurnResult):
    message: str
    read_outside_text: bool = False
    error: dict[str, Any] | None = None


class RememberedTurn(StoredTurn):
    """A turn as the database holds it. Clients never get the steps, which may carry a model's private reasoning."""

    steps: list[Step] = []
    shown_as: str = ""


class ConversationView(BaseModel):
    id: str
    conversation_id: str = Field(description="The same id, under the name that a chat turn takes.")
    trip_id: str | None
    turns: list[StoredTurn]
    messages: list[dict[str, str]] = Field(description="The same turns as `role` and `content`.")
    stage: Stage
    options: list[str]
    question_id: str | None
    proposal: Proposal | None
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
            question_id=last.question_id if last else None,
            proposal=last.proposal if last else None,
            metadata=last.metadata if last else {},
            destinations=last.destinations if last else [],
        )
