"""The kinds of argument that tools take, checked so that one answer can list every fault."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from trip_designer.errors import UserError
from trip_designer.phrases.amounts import read_amount, read_currency
from trip_designer.phrases.days import DateSpan, read_day
from trip_designer.phrases.errors import AmbiguousDayError, NoSuchDayError, PhraseError
from trip_designer.phrases.quantities import read_day_count, read_minutes, read_nights, read_party
from trip_designer.phrases.sun import read_sun
from trip_designer.phrases.times import read_time, split_day_and_time
from trip_designer.text import printable
from trip_designer.tools.pricing import on_some_trip, unsigned
from trip_designer.validation import cause_of

_LONGEST_PHRASE = 200
_BLANKS = ("", "null", "none", "n/a", "undefined")
_LEAP_YEAR = DateSpan(date(2028, 1, 1), date(2028, 12, 31))


def _said(value: object) -> str | int | float:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError("should be text or a number")
    if len(str(value)) > _LONGEST_PHRASE:
        raise ValueError(f"should be at most {_LONGEST_PHRASE} characters")
    if isinstance(value, str):
        return _one_line(value)
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _readable_by(read: Callable[[Any], object]) -> PlainValidator:
    """Keeps the phrase as said, once it is known that `read` understands it."""

    def check(value: object) -> object:
        read(phrase := _said(value))
        return phrase

    return PlainValidator(check)


def _any_count(value: object, read: Callable[[str], int]) -> int:
    """Any whole number passes, so that the rule that limits it can name the limit."""
    phrase = str(_said(value))
    return int(phrase) if re.fullmatch(r"-?[0-9]{1,9}", phrase) else read(phrase)


def _signed_minutes(value: object) -> int:
    phrase, sign = unsigned(_said(value))
    length, earlier = re.subn(r" earl(?:y|ier)$", "", re.sub(r"^\+| later?$", "", str(phrase)))
    return read_minutes(length) * (-1 if earlier else sign)


def _read_any_day(phrase: str | int) -> None:
    """Which day it is depends on the trip; whether it is a day at all does not."""
    with suppress(AmbiguousDayError, NoSuchDayError):
        if not isinstance(phrase, str | int):
            raise PhraseError("A day is a whole number or a phrase such as 'Day 3'.")
        read_day(phrase, _LEAP_YEAR.first, _LEAP_YEAR)


_any_amount: Callable[[Any], object] = on_some_trip(read_amount)
_TEXT, _INTEGER = WithJsonSchema({"type": "string"}), WithJsonSchema({"type": "integer"})

Name = Annotated[str, PlainValidator(lambda value: str(_said(value))), _TEXT]
Notes = Annotated[str, Field(max_length=5_000, coerce_numbers_to_str=True), AfterValidator(printable)]
Day = Annotated[str | int, _readable_by(_read_any_day), _TEXT]
Time = Annotated[str | int | float, _readable_by(read_time), _TEXT]
TimeOrSun = Annotated[str | int | float, _readable_by(lambda said: read_sun(said) or read_time(said)), _TEXT]
Amount = Annotated[str | int | float, _readable_by(_any_amount), _TEXT]
SignedAmount = Annotated[str | int | float, _readable_by(lambda said: _any_amount(unsigned(said)[0])), _TEXT]
Currency = Annotated[str, _readable_by(on_some_trip(lambda phrase, home: read_currency(str(phrase), home))), _TEXT]
Minutes = Annotated[int, PlainValidator(lambda value: read_minutes(_said(value))), _INTEGER]
SignedMinutes = Annotated[int, PlainValidator(_signed_minutes), _INTEGER]
Nights = Annotated[int, PlainValidator(lambda value: _any_count(value, read_nights)), _INTEGER]
DayCount = Annotated[int, PlainValidator(lambda value: _any_count(value, read_day_count)), _INTEGER]
Party = Annotated[int, PlainValidator(lambda value: _any_count(value, read_party)), _INTEGER]


def _as_a_list(value: object) -> object:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",")]
    return [value] if isinstance(value, int | dict) else value


OneOrMany = BeforeValidator(_as_a_list)
Names = Annotated[list[Name], Field(max_length=100), OneOrMany, AfterValidator(lambda names: list(filter(None, names)))]
Unlisted = SkipJsonSchema[bool]
"""A switch that only an option sets, and that the schema therefore does not spend tokens on."""


def one_of(choices: Sequence[str]) -> tuple[AfterValidator, WithJsonSchema]:
    """What `Literal` does, for choices that are worked out."""

    def check(value: str) -> str:
        if value not in choices:
            raise ValueError(f"should be one of {', '.join(choices)}")
        return value

    return AfterValidator(check), WithJsonSchema({"type": "string", "enum": list(choices)})


def also_called(**synonyms: str) -> BeforeValidator:
    """Lets a choice be given in any letter case, or by another word for it."""

    def usual_word(value: object) -> object:
        return synonyms.get(word := value.strip().lower(), word) if isinstance(value, str) else value

    return BeforeValidator(usual_word)


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    synonyms: ClassVar[dict[str, str]] = {}
    """Names that models reach for, and the arguments that they mean."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        tidy = {name: value for name, value in given.items() if not _is_blank(value)}
        for synonym, name in cls.synonyms.items():
            if synonym in tidy and name not in tidy and name in cls.model_fields:
                tidy[name] = tidy.pop(synonym)
        for day, time in _DAYS_WITH_TIMES:
            if day in cls.model_fields and time in cls.model_fields:
                tidy |= _day_and_time_apart(tidy, day, time)
        return cls.normalised(tidy)

    @classmethod
    def normalised(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A tool's own forgiveness, before the fields are checked."""
        return given

    @classmethod
    def read(cls, given: dict[str, Any] | str) -> Self:
        if isinstance(given, str):
            raise UserError("invalid_arguments", "The arguments are not a complete JSON object. Send the call again.")
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            faults = [_fault(fault) for fault in error.errors()[:20]]
            raise UserError("invalid_arguments", " ".join(faults), faults=faults) from None


_DAYS_WITH_TIMES = (
    ("day", "time"),
    ("arrival_day", "arrival_time"),
    ("check_in", "check_in_time"),
    ("check_out", "check_out_time"),
)


def _day_and_time_apart(given: dict[str, Any], day: str, time: str) -> dict[str, Any]:
    """`Day 3 evening` or `2027-01-10T19:30`, in either argument, becomes both."""
    for whole in (day, time):
        phrase = given.get(whole)
        if isinstance(phrase, str) and len(phrase) <= _LONGEST_PHRASE:
            with suppress(PhraseError):
                on, at = split_day_and_time(phrase)
                if on and at:
                    return {day: on, time: given.get(time, at)} if whole == day else {day: given.get(day, on), time: at}
    return {}


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and _one_line(value).lower() in _BLANKS)


def _fault(fault: Mapping[str, Any]) -> str:
    name = _one_line(str(fault["loc"][0]))[:40] if fault["loc"] else "arguments"
    return f"{name}: {'not an argument of this tool' if fault['type'] == 'extra_forbidden' else cause_of(fault)}."


def compact_schema(arguments: type[Arguments]) -> dict[str, Any]:
    """The JSON Schema without the titles, bounds and nulls that only cost a model tokens."""
    full = arguments.model_json_schema()

    def compact(schema: dict[str, Any]) -> dict[str, Any]:
        schema = schema.get("anyOf", [{}])[0] | schema
        if "$ref" in schema:
            return compact(full["$defs"][schema["$ref"].rpartition("/")[2]])
        if "properties" not in schema:
            items = {"items": compact(schema["items"])} if "items" in schema else {}
            return {key: schema[key] for key in ("type", "enum", "items", "description") if key in schema} | items
        required = schema.get("required", [])
        ordered = {name: compact(schema["properties"][name]) for name in [*required, *schema["properties"]]}
        return {"type": "object", "properties": ordered, **({"required": required} if required else {})}

    return compact(full)
