"""What a conversation carries from one turn to the next, besides the trip and the words."""

import secrets
from typing import Any, Literal

from pydantic import BaseModel, Field, model_validator

from trip_designer.tools.refusals import Call, Matter, Option

DECLINE = "No, leave it"
ANSWER = "answer_question"
"""The call that answers the open question. It exists only in chat."""


class Topic(BaseModel):
    """What was last spoken of, and so what "it", "that" and "no, I meant Friday" refer to."""

    kind: Literal["refused", "question", "places", "saved"]
    calls: list[Call] = []
    """The request that was refused, proposed or unfinished; the lookup; or the calls just saved."""
    segment_ids: list[str] = []
    """Those shown, asked about or changed."""


class Question(BaseModel):
    """What the last turn asked the traveller. It lapses unless the next message answers it."""

    id: str = Field(default_factory=lambda: secrets.token_hex(6))
    kind: Literal["refusal", "proposal", "missing"] = "refusal"
    code: str = ""
    """A refusal's error code."""
    text: str = ""
    trip_id: str | None = None
    calls: list[Call] = []
    """The request that raised it."""
    missing: str | None = None
    """The argument that an unfinished request lacks."""
    options: list[Option] = []
    then: list[Call] = []
    """The rest of a model's calls, which were held back and follow an accepted option."""
    grants: frozenset[Matter] = frozenset()
    """What accepting an option allows."""
    stakes: str = ""
    """The state of the trip that the options were worked out for."""

    @property
    def labels(self) -> list[str]:
        """The buttons. A lone option gets its opposite."""
        labels = [option.label for option in self.options]
        return [*labels, DECLINE] if len(labels) == 1 else labels


class Memory(BaseModel):
    question: Question | None = None
    topic: Topic | None = None
    places: list[str] = []
    """The names last recommended, in order."""
    discovery: dict[str, Any] | None = None
    told_notice: bool = False
    """Whether the traveller has seen the reader's notice."""
    forgotten_turns: int = 0
    """How many of the first turns no longer fit in a language model's context."""

    @property
    def focus(self) -> str | None:
        """The id of the segment that "it" stands for."""
        topic = self.topic
        return topic.segment_ids[0] if topic and topic.kind != "refused" and len(topic.segment_ids) == 1 else None

    @model_validator(mode="before")
    @classmethod
    def _from_first_release(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """Release 0.1 stored `focus` and `pending`."""
        if focus := stored.get("focus"):
            stored = stored | {"topic": {"kind": "saved", "segment_ids": [focus]}}
        if pending := stored.get("pending"):
            grants = filter(None, [pending.get("grants"), *pending["consent"].get("granted", ())])
            calls = pending.get("refused", [])
            question = pending | {"id": "first", "calls": calls, "grants": list(grants)}
            stored = stored | {"question": question, "topic": {"kind": "refused", "calls": calls}}
        return stored
