"""What a conversation carries from one turn to the next, besides the trip and the words."""

import secrets
from typing import Any, Literal

from pydantic import BaseModel, Field, model_validator

from trip_designer.tools.call import Call, Option
from trip_designer.tools.refusals import Matter

DECLINE = "No, leave it"
ANSWER = "answer_question"
"""The call that answers the open question. It exists only in chat."""
SET_LANGUAGE = "set_language"
"""The call by which a language model names the traveller's language. It too exists only in chat."""


def new_question_id() -> str:
    return secrets.token_hex(6)


class Topic(BaseModel):
    """What was last spoken of, and so what "it", "that" and "no, I meant Friday" refer to."""

    kind: Literal["refused", "question", "places", "saved"]
    calls: list[Call] = []
    """The request that was refused, proposed or unfinished; the lookup; or the calls just saved."""
    segment_ids: list[str] = []
    """Those shown, asked about or changed."""


class Consent(BaseModel):
    """What the traveller has allowed: by a message, or by accepting an option."""

    message: str = ""
    granted: frozenset[Matter] = frozenset()
    reading: list[Call] = []
    """The changes that the reader found in the message."""
    sure: bool = False
    """Whether the reader is sure that there are no others."""
    topic: list[str] = []
    """The ids of the segments that were last spoken of."""
    outside_text: Literal["none", "earlier", "this turn"] = "none"
    """When the model last read a guide or a file."""
    disposable: frozenset[str] = frozenset()
    """The ids of what a paste has just added."""
    own_notes: frozenset[str] = frozenset()
    """Notes that the model lately wrote in its own words."""

    def granting(self, *matters: Matter) -> "Consent":
        return self.model_copy(update={"granted": self.granted.union(matters)})


class Question(BaseModel):
    """What the last turn asked the traveller. It lapses unless the next message answers it."""

    id: str = Field(default_factory=new_question_id)
    kind: Literal["refusal", "proposal", "missing", "offer"] = "refusal"
    """An offer follows a saved change, as moving the booked things follows moving the trip."""
    code: str = ""
    """A refusal's error code."""
    text: str = ""
    trip_id: str | None = None
    calls: list[Call] = []
    """The request that raised it."""
    preface: str = ""
    """Why a proposal is one."""
    missing: str | None = None
    """The argument that an unfinished request lacks."""
    options: list[Option] = []
    consent: Consent = Consent()
    """What the request itself allowed."""
    grants: frozenset[Matter] = frozenset()
    """What accepting an option allows besides."""
    stakes: str = ""
    """The state of the trip that the options were worked out for."""
    in_models_words: bool = False
    """A language model asked, and only it can tell whether a yes is to this or to something else that it asked."""
    translated_labels: list[str] = []

    @property
    def labels(self) -> list[str]:
        """A lone option gets its opposite."""
        labels = [option.label for option in self.options]
        return [*labels, DECLINE] if len(labels) == 1 else labels

    @property
    def buttons(self) -> list[str]:
        return self.translated_labels or self.labels


class Memory(BaseModel):
    question: Question | None = None
    topic: Topic | None = None
    places: list[str] = []
    """The names last recommended, in order."""
    discovery: dict[str, Any] | None = None
    early_brief: list[Call] = []
    """What a language model noted before there was a trip, for the trip that the discovery ends in."""
    speaker: str | None = None
    """The traveller's own name, once they have said it."""
    language: str | None = None
    """The traveller's, by its English name, unless it is English."""
    told_notice: bool = False
    """Whether the traveller has seen the reader's notice."""
    whole_turns: int = 0
    """How many of the latest turns a language model is shown whole."""
    abridged_turns: int = 0
    """How many before those it is shown in short."""

    @property
    def focus(self) -> str | None:
        """The id of the segment that "it" stands for."""
        topic = self.topic
        return topic.segment_ids[0] if topic and topic.kind != "refused" and len(topic.segment_ids) == 1 else None

    @model_validator(mode="before")
    @classmethod
    def _from_first_release(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """Release 0.1 stored `focus` and `pending`."""
        if "pending" not in stored:
            return stored
        stored = stored | {"whole_turns": 6}
        if focus := stored.get("focus"):
            stored["topic"] = {"kind": "saved", "segment_ids": [focus]}
        if pending := stored["pending"]:
            then = pending.get("then", [])
            calls = pending.get("refused", []) + then
            options = [option | {"calls": option["calls"] + then} for option in pending["options"]]
            grants = [pending["grants"]] if pending.get("grants") else []
            stored["question"] = pending | {"calls": calls, "options": options, "grants": grants}
            # Its calls may still say "it", and then they need the focus.
            if not any(isinstance(call["arguments"], dict) and "segment" in call["arguments"] for call in calls):
                stored["topic"] = {"kind": "refused", "calls": calls}
        return stored
