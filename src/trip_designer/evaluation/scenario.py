"""A scripted conversation and what it must lead to."""

import hashlib
import re
from collections.abc import Collection
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from trip_designer.agent.records import MAX_MESSAGE_LENGTH, Stage, Today
from trip_designer.evaluation.facts import ANSWER_FIELDS, BRIEF_FIELDS, FORMS, SEGMENT_FIELDS, TRIP_FIELDS
from trip_designer.evaluation.patterns import ANY, NONE
from trip_designer.text import fold, listed
from trip_designer.tools.registry import TOOLS

HELD_OUT = "held-out"

Wanted = dict[str, str]


class FieldError(ValueError):
    """A fault under one key of a mapping, so that its own line can be named."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def _with_fields(fields: Collection[str]) -> AfterValidator:
    def check(wanted: Wanted) -> Wanted:
        for field, pattern in wanted.items():
            if field not in fields:
                raise FieldError(field, f"no such field. The fields are {listed(fields)}")
            _check_form(field, pattern)
        return wanted

    return AfterValidator(check)


def _check_form(field: str, pattern: str) -> None:
    if not all(map(fold, pattern.split("|"))):
        raise FieldError(field, f"needs a value, or `{NONE}` or `{ANY}`")
    if field == "count" and not re.fullmatch(r"\d{1,3}(\.\.\d{1,3})?", pattern):
        raise FieldError(field, "must be a number or a range such as 2..4")
    values = {value.strip() for value in re.split(r"\||\.\.", pattern)} - {"", ANY, NONE}
    for description, (form, fields) in FORMS.items():
        if field in fields and not all(re.fullmatch(form, value, re.IGNORECASE) for value in values):
            raise FieldError(field, f"must be {description}, not {pattern!r}")


def _one_known_tool(call: dict[str, Any]) -> dict[str, Any]:
    if len(call) != 1 or not call.keys() <= TOOLS.keys():
        raise ValueError(f"must be one tool with its arguments. The tools are {listed(TOOLS)}")
    return call


def _has_words(fact: str) -> str:
    if not all(map(fold, fact.split("|"))):
        raise ValueError("needs a word or a number")
    return fact


def as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


_OneOrMore = BeforeValidator(as_list)
_Phrases = Annotated[list[Annotated[str, AfterValidator(_has_words)]], _OneOrMore]
_TripFacts = Annotated[Wanted, _with_fields(TRIP_FIELDS)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Say(_Strict):
    message: str = Field(max_length=MAX_MESSAGE_LENGTH, pattern=r"\S")
    during: Stage | None = None
    """Sent again and again for as long as the conversation is at this stage."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: object) -> object:
        if isinstance(value, dict) and "message" not in value:
            raise ValueError("a message that contains ': ' needs quotes")
        return {"message": value} if isinstance(value, str) else value


class Expectation(_Strict):
    """Whatever is not named here must stay as it was."""

    created: _TripFacts | None = None
    trip: _TripFacts = {}
    brief: Annotated[Wanted, _with_fields(BRIEF_FIELDS)] = {}
    """Of the new trip if there is one, else of the starting trip."""
    added: Annotated[list[Annotated[Wanted, _with_fields((*SEGMENT_FIELDS, "count"))]], _OneOrMore] = []
    changed: dict[str, Annotated[Wanted, _with_fields(SEGMENT_FIELDS)]] = {}
    removed: _Phrases = []
    reply: _Phrases = []
    never: _Phrases = []
    answer: Annotated[Wanted, _with_fields(ANSWER_FIELDS)] = {}


class Scenario(_Strict):
    name: str = Field(pattern=r"\S")
    source: str = Field(exclude=True)
    """Its file and line."""
    tags: _Phrases = []
    needs_model: bool = False
    today: Today
    trip: dict[str, Any] | None = None
    setup: Annotated[list[Annotated[dict[str, dict[str, Any]], AfterValidator(_one_known_tool)]], _OneOrMore] = []
    say: Annotated[list[Say], _OneOrMore, Field(min_length=1)]
    halfway: Expectation | None = None
    """What the traveller wanted before a change of mind. Ending there is unfinished work, not a wrong change."""
    expect: Expectation

    @model_validator(mode="after")
    def _has_a_trip_to_edit(self) -> Self:
        expect = self.expect
        if self.trip is None and self.setup:
            raise FieldError("setup", "needs a starting `trip`")
        if (self.trip is None or expect.created is not None) and (expect.trip or expect.changed or expect.removed):
            raise FieldError("expect", "`trip`, `changed` and `removed` need a starting trip and no `created`")
        if self.trip is None and expect.created is None and (expect.added or expect.brief):
            raise FieldError("expect", f"`{'added' if expect.added else 'brief'}` needs a starting trip or `created`")
        return self

    @property
    def fingerprint(self) -> str:
        """Changes when the scenario is edited, so that a resumed run does not keep a stale result."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:16]
