"""A confirmation's dates, times and amounts, each with the role that its label or its sentence gives it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, Generic, TypeVar

from trip_designer.exchange.confirmations.layout import Field, fields_in
from trip_designer.exchange.confirmations.messages import Message
from trip_designer.exchange.confirmations.values import Clock, Scan, WrittenDate
from trip_designer.exchange.confirmations.vocabulary import cues, pattern
from trip_designer.exchange.surroundings import Surroundings

T = TypeVar("T")

ASIDE = {"old", "clerical", "opening", "duration", "deadline"}
"""The roles of dates and times at which nothing that was booked starts or ends."""
_TIMED = {"depart", "arrive", "check_in", "check_out", "pick_up", "drop_off", "return", "start", "end", "when"}
_JOINT = re.compile(r"[\s,·|@()–—-]*(?:(?:at|on|from|to|until|and)\b[\s,]*)?", re.IGNORECASE)
_LOOK_BACK = 90
_LONGEST_BOOKING = timedelta(45)


@dataclass(frozen=True, eq=False)
class Found(Generic[T]):
    value: T
    field: Field
    start: int
    end: int
    role: str | None = None
    is_first: bool = True
    """No other value of its type stands between it and the label or word that gave it its role."""

    @property
    def at(self) -> float:
        """Its line, and as a fraction its place in the line."""
        return self.field.line + min(self.field.column + self.start, 399) / 400


@dataclass(frozen=True)
class Document:
    fields: list[Field]
    rest: dict[Field, str]
    """Each field's text with its values masked."""
    dates: list[Found[date]]
    times: list[Found[Clock]]
    amounts: list[Found[str]]
    doubts: dict[date, str]
    sender: str = ""

    @classmethod
    def of(cls, message: Message, around: Surroundings) -> "Document":
        fields = [_without_old_words(field) for field in fields_in([message.subject, "", *message.lines])]
        rest, dates, times, amounts = {}, list[Found[WrittenDate]](), list[Found[Clock]](), []
        dotted = not any(re.search(r"\d:\d\d|\d ?[ap]m", field.text) for field in fields)
        for field in fields:
            scan, expected = Scan(field.text), field.role in _TIMED
            days = [Found(value, field, start, end) for start, end, value in scan.dates(expected=expected)]
            amounts += [Found(value, field, start, end) for start, end, value in scan.amounts()]
            clocks = [
                Found(value, field, start, end) for start, end, value in scan.times(expected=expected, dotted=dotted)
            ]
            rest[field] = scan.rest
            for found in _with_roles([*days, *clocks], scan.rest):
                (times if isinstance(found.value, Clock) else dates).append(found)
        sent = message.headers.get("date") or message.headers.get("sent") or ""
        today = next((day for *_, written in Scan(sent).dates() if (day := written.near(around.today))), around.today)
        known, doubts = _resolved(dates, "\n".join(field.text for field in fields), min(today, around.today), around)
        return cls(fields, rest, known, times, amounts, doubts, message.sender)

    @classmethod
    def bare(cls, message: Message) -> "Document":
        """Its fields alone, for a quick look."""
        fields = fields_in([message.subject, "", *message.lines])
        return cls(fields, {field: field.text for field in fields}, [], [], [], {})

    @property
    def text(self) -> str:
        return "\n".join(f"{field.label} {field.text}".strip() for field in self.fields)

    def labelled(self, *roles: str) -> list[Field]:
        """In the order of the roles."""
        return [field for role in roles for field in self.fields if field.role == role and field.text]

    def before(self, found: Found[Any]) -> str:
        return self.rest[found.field][: found.start][-_LOOK_BACK:]

    def after(self, found: Found[Any]) -> str:
        return self.rest[found.field][found.end :]

    def part(self, fields: Sequence[Field]) -> "Document":
        kept = set(fields)
        values: dict[str, Any] = {
            name: [found for found in getattr(self, name) if found.field in kept]
            for name in ("dates", "times", "amounts")
        }
        return replace(self, fields=list(fields), **values)


def in_use(values: Iterable[Found[T]]) -> list[Found[T]]:
    return [found for found in values if found.role not in ASIDE]


def _without_old_words(field: Field) -> Field:
    text = pattern("changed_from").sub(r"\g<kept>", pattern("old_words").sub("", field.text))
    return field if text == field.text else replace(field, text=text)


def _with_roles(values: list[Found[Any]], rest: str) -> list[Found[Any]]:
    values, done = sorted(values, key=lambda found: found.start), list[Found[Any]]()
    change = pattern("changed_to").search(rest) if values else None
    superseded = {type(found.value) for found in values if change and found.start > change.start()}
    for found in values:
        role, since = _role(found, rest)
        last = done[-1] if done else None
        # `Issued 1 Dec 14:32` and `open 9:00-17:00` are aside as a whole.
        if last and last.role in ASIDE and _JOINT.fullmatch(rest, last.end, found.start):
            role = last.role
        if role == "opening" and not isinstance(found.value, Clock):
            role = "opening_day"
        if change and found.start < change.start() and type(found.value) in superseded:
            role = "old"
        is_first = not any(type(other.value) is type(found.value) and other.start >= since for other in done[-4:])
        done.append(replace(found, role=role, is_first=is_first))
    return done


def _role(found: Found[Any], rest: str) -> tuple[str | None, int]:
    """With the place in the text where it was given."""
    field, offset = found.field, max(0, found.start - _LOOK_BACK)
    before, is_a_time = rest[offset : found.start], isinstance(found.value, Clock)
    if field.role in ASIDE - {"deadline", "opening"}:
        return field.role, 0
    cue = next(reversed(list(cues().finditer(before))), None)
    if "deadline" in (field.role, field.heading) or pattern("free_cancellation").search(before):
        is_a_limit = pattern("deadline_before").search(before) or pattern("fee_starts_before").search(before)
        if is_a_limit or (field.role == "deadline" and not cue):
            return "deadline", 0
    for role in ("opening", "duration") if is_a_time else ("clerical",):
        words = pattern(f"{role}_before").search(before)
        if words and not (cue and cue.start() > words.start() and cue.lastgroup in ("start", "depart")):
            return role, 0
    if cue and (field.role not in _TIMED - {"when"} or "\0" in before[: cue.start()]):
        return cue.lastgroup, offset + cue.end()
    return field.role, 0


def _resolved(
    written: list[Found[WrittenDate]], text: str, today: date, around: Surroundings
) -> tuple[list[Found[date]], dict[date, str]]:
    """Settles the missing years, and the order of day and month for the whole text."""
    trip = around.span
    dated = (day for found in in_use(written) if found.value.year and (day := found.value.near(today)))
    anchor = max(dated, default=trip.first if trip else today + timedelta(180))
    readings = {
        "dmy": [found.value.near(anchor) for found in written],
        "mdy": [found.value.swapped().near(anchor) for found in written],
    }

    def faults(order: str) -> tuple[int, ...]:
        pairs = [(found, day) for found, day in zip(written, readings[order], strict=True) if day]
        days = [day for found, day in pairs if found.role not in ASIDE] or [today]
        return (
            -sum(found.value.falls_on(day) for found, day in pairs),
            order != (around.order or order),
            not (trip and any(map(trip.holds, days))),
            max(days) - min(days) > _LONGEST_BOOKING,
            order == "mdy" and all(found.value.either_way in ("", ".") for found in written),
        )

    usual = ["mdy", "dmy"] if pattern("american").search(text) else ["dmy", "mdy"]
    order, other = sorted(usual, key=faults)
    is_a_guess = faults(order) == faults(other)
    known, doubts = [], {}
    for found, day, rival in zip(written, readings[order], readings[other], strict=True):
        if day:
            known.append(Found(day, found.field, found.start, found.end, found.role, found.is_first))
            as_written = found.field.text[found.start : found.end]
            if is_a_guess and rival and rival != day:
                doubts[day] = f'"{as_written}" was read as {day.day} {day:%B}, but could be {rival.day} {rival:%B}.'
            elif not found.value.falls_on(day):
                doubts[day] = f'"{as_written}" was read as {day.day} {day:%B %Y}, which is a {day:%A}.'
    return known, doubts
