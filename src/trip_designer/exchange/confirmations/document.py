"""A confirmation's dates, times and amounts, each with the role that its label or its sentence gives it."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from itertools import groupby
from typing import Any, Generic, TypeVar

from trip_designer.exchange.confirmations.layout import Field, fields_in
from trip_designer.exchange.confirmations.messages import Message
from trip_designer.exchange.confirmations.values import MASK, Clock, Scan, WrittenDate
from trip_designer.exchange.confirmations.vocabulary import pattern, roles
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.geo import distance_km
from trip_designer.trip.segment import Area

T = TypeVar("T")

ASIDE = {"old", "clerical", "advert", "opening", "duration", "deadline"}
"""The roles of dates and times at which nothing that was booked starts or ends."""
PAIRS = (("check_in", "check_out"), ("depart", "arrive"), ("pick_up", "drop_off"), ("pick_up", "return"))
"""The roles at which one booking starts and ends."""
_TIMED = {"depart", "arrive", "check_in", "check_out", "pick_up", "drop_off", "return", "start", "end", "when"}
_JOINT = re.compile(r"[\s,·|@()–—-]*(?:(?:at|on|from|to|until|and|hours)\b[\s,]*)?", re.IGNORECASE)
_LOOK_BACK = 90
_LONGEST_CHECK_IN = 180
"""In minutes."""
_DAY_TRIP_KM = 150
_SAME_COLUMN = 60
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

    def has_role(self, roles: Collection[str]) -> bool:
        """A value with a general label, or none, has the role of the heading above it."""
        return self.role in roles or (self.field.heading in roles and self.role in (None, "when", "address"))


@dataclass(frozen=True)
class Document:
    message: Message
    around: Surroundings
    fields: list[Field]
    rest: dict[Field, str]
    """Each field's text with its values masked."""
    dates: list[Found[date]]
    times: list[Found[Clock]]
    amounts: list[Found[str]]
    doubts: dict[date, str]

    @classmethod
    def of(cls, message: Message, around: Surroundings) -> "Document":
        fields = [_without_old_words(field) for field in fields_in([message.subject, "", *message.lines])]
        rest, dates, times, amounts = {}, list[Found[WrittenDate]](), list[Found[Clock]](), []
        dotted = sum(len(re.findall(r"\d:\d\d|\d ?[ap]m", field.text)) for field in fields) < 2
        for field in fields:
            scan, expected = Scan(field.text), field.role in _TIMED
            found_dates = [*scan.dates(expected=expected), *scan.days()]
            days = [Found(value, field, start, end) for start, end, value in found_dates]
            amounts += [Found(value, field, start, end) for start, end, value in scan.amounts()]
            follows_a_date = bool(dates) and dates[-1].field.line == field.line and field.text.isdigit()
            found_times = scan.times(expected=expected or follows_a_date, dotted=dotted)
            clocks = [Found(value, field, start, end) for start, end, value in found_times]
            rest[field] = scan.rest
            for found in _with_roles([*days, *clocks], scan.rest):
                (times if isinstance(found.value, Clock) else dates).append(found)
        sent = message.headers.get("date") or message.headers.get("sent") or ""
        today = next((day for *_, written in Scan(sent).dates() if (day := written.near(around.today))), around.today)
        known, doubts = _resolved(dates, "\n".join(field.text for field in fields), min(today, around.today), around)
        document = cls(message, around, fields, rest, known, times, amounts, doubts)
        document = document.with_roles(set(_paperwork(document)), "clerical")
        return document.with_roles(_misfiled(document), "when").with_roles(set(_check_ins(document)), "opening")

    @cached_property
    def text(self) -> str:
        return "\n".join(field.whole for field in self.fields)

    @cached_property
    def rows(self) -> dict[int, list[Field]]:
        return {line: list(row) for line, row in groupby(self.fields, key=lambda field: field.line)}

    def labelled(self, *roles: str) -> list[Field]:
        """In the order of the roles."""
        return [field for role in roles for field in self.fields if field.role == role and field.text]

    def before(self, found: Found[Any]) -> str:
        return self.rest[found.field][max(0, found.start - _LOOK_BACK) : found.start]

    def after(self, found: Found[Any]) -> str:
        return self.rest[found.field][found.end :]

    def neighbour(self, field: Field, step: int) -> Field | None:
        """The field under this one, or with a step of -1 over it, across one blank line at most."""
        own = self.rows[field.line]
        for row in filter(None, (self.rows.get(field.line + step * apart) for apart in (1, 2, 3))):
            nearest = min(row, key=lambda other: abs(other.column - field.column))
            if len(row) == len(own) > 1:
                return row[own.index(field)]
            if abs(nearest.column - field.column) < _SAME_COLUMN:
                return nearest
        return None

    def is_a_sentence(self, field: Field) -> bool:
        return bool(pattern("sentence").search(self.rest[field]))

    def saying(self, what: str) -> list[Field]:
        """The fields that state it as a fact. `If your flight is cancelled` does not."""
        return [
            field
            for field in self.fields
            if (found := pattern(what).search(field.whole))
            and not {field.role, field.heading} & {"deadline", "advert"}
            and not pattern("supposing").search(field.whole[: found.start()].rpartition(" but ")[2])
        ]

    def is_in_the_trip(self, day: date) -> bool:
        return self.around.span.holds(day) if self.around.span else day >= self.around.today

    def is_on_the_trip(self, town: Area) -> bool:
        area = self.around.area
        return area is None or distance_km(area.point, town.point) < _DAY_TRIP_KM

    def with_roles(self, values: Collection[Found[Any]], role: str) -> "Document":
        dates: Any = [replace(found, role=role) if found in values else found for found in self.dates]
        times: Any = [replace(found, role=role) if found in values else found for found in self.times]
        return replace(self, dates=dates, times=times)

    def part(self, fields: Sequence[Field]) -> "Document":
        kept = set(fields)
        values: dict[str, Any] = {
            name: [found for found in getattr(self, name) if found.field in kept]
            for name in ("dates", "times", "amounts")
        }
        return replace(self, fields=list(fields), **values)


def in_use(values: Iterable[Found[T]]) -> list[Found[T]]:
    return [found for found in values if found.role not in ASIDE]


def with_role(values: Sequence[Found[T]], roles: Collection[str]) -> list[Found[T]]:
    """In the order of the roles."""
    return [found for role in roles for found in in_use(values) if found.has_role([role])]


def _without_old_words(field: Field) -> Field:
    text = pattern("changed_from").sub(r"\g<kept>", pattern("old_words").sub("", field.text))
    return field if text == field.text else replace(field, text=text)


def _paperwork(document: Document) -> Iterator[Found[Any]]:
    """In a text about days to come, a date that has passed is that of the letter or a payment, and so is its time."""
    around = document.around
    coming = [found.value for found in in_use(document.dates) if found.value > around.today]
    until = min(around.today, (around.span.first if around.span else min(coming, default=date.max) - timedelta(7)))
    past = [
        found
        for found in document.dates
        if coming and found.value <= until and found.role != "deadline" and not document.is_in_the_trip(found.value)
        if found.role not in _TIMED - {"when"}
    ]
    yield from past
    days = {found.field: found for found in past}
    for clock in document.times:
        if (day := days.get(clock.field)) and max(clock.start - day.end, day.start - clock.end) <= len(", at "):
            yield clock


def _check_ins(document: Document) -> Iterator[Found[Clock]]:
    """In a table that has lost its columns, the one of a row's three times that is shortly before the departure."""
    for _, run in groupby(document.times, key=lambda found: found.field.line):
        row = list(run)
        if len(row) == 3 and not any(found.role for found in row) and pattern("checking_in").search(document.text):
            first, second, third = (found.value.time.hour * 60 + found.value.time.minute for found in row)
            if 0 < first - third <= _LONGEST_CHECK_IN:
                yield row[2]
            elif 0 < second - first <= _LONGEST_CHECK_IN:
                yield row[0]


def _misfiled(document: Document) -> list[Found[Any]]:
    """For want of any other, a `Booking date` in the trip is the day that was booked, and a `Flight time` its start."""
    values: list[Found[Any]] = [*document.dates, *document.times]
    labelled = [found for found in values if pattern("booking_date").match(found.field.label)]
    coming = [f for f in document.dates if f.value > document.around.today and document.is_in_the_trip(f.value)]
    flight_times = [found for found in document.times if found.field.label.lower() == "flight time"]
    return [
        *(labelled if set(coming) & set(labelled) and not in_use(coming) else ()),
        *(flight_times if all(found.role == "arrive" for found in in_use(document.times)) else ()),
    ]


def _with_roles(values: list[Found[Any]], rest: str) -> list[Found[Any]]:
    values, done = sorted(values, key=lambda found: found.start), list[Found[Any]]()
    change = pattern("changed_to").search(rest) if values else None
    superseded = {type(found.value) for found in values if change and found.start > change.start()}
    for found in values:
        role, since = _role(found, rest)
        last = done[-1] if done else None
        # `Issued 1 Dec 14:32` and `open 9:00-17:00` are aside as a whole.
        if last and last.role in ASIDE | {"opening_day"} and _JOINT.fullmatch(rest, last.end, found.start):
            role = "opening" if last.role == "opening_day" else last.role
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
    cue = next(reversed(list(roles("cues").finditer(before))), None)
    if "deadline" in (field.role, field.heading) or pattern("free_cancellation").search(rest):
        is_a_limit = pattern("deadline_before").search(before) or pattern("fee_starts_before").search(before)
        is_about_it = pattern("free_cancellation").search(before) or not cue or field.role == "deadline"
        if (is_a_limit and is_about_it) or (field.role == "deadline" and not cue):
            return "deadline", 0
    if not is_a_time and pattern("opens_on").search(before):
        return "opening", 0
    for role in ("opening", "duration") if is_a_time else ("clerical",):
        words = pattern(f"{role}_before").search(before)
        if words and not (cue and cue.start() > words.start() and cue.lastgroup in ("start", "depart")):
            return role, 0
    if named := roles("cues_after").match(rest[found.end :].lstrip()):
        return named.lastgroup, found.start
    is_a_step = is_a_time and not found.start and MASK not in rest[found.end :] and field.role in (None, "route")
    if is_a_step and (step := roles("cues").match(rest[found.end :].lstrip(" -–"))):
        return step.lastgroup, 0
    if cue and (field.role not in _TIMED - {"when"} or MASK in before[: cue.start()]):
        return cue.lastgroup, offset + cue.end()
    return field.role, 0


def _resolved(
    written: list[Found[WrittenDate]], text: str, today: date, around: Surroundings
) -> tuple[list[Found[date]], dict[date, str]]:
    """Settles the missing years and months, and the order of day and month for the whole text."""
    trip = around.span
    dated = (day for found in in_use(written) if found.value.year and (day := found.value.near(today)))
    anchor = max((day for day in dated if day > today or not trip), default=trip.first if trip else None)

    def days(dates: Iterable[WrittenDate]) -> Iterator[date | None]:
        last = anchor or today + timedelta(180)
        for each in dates:
            day = each.near(last if not each.month else anchor or today + timedelta(180))
            last = day if day and day > today else last
            yield day

    readings = {"dmy": list(days(f.value for f in written)), "mdy": list(days(f.value.swapped() for f in written))}

    def faults(order: str) -> tuple[int, ...]:
        pairs = [(found, day) for found, day in zip(written, readings[order], strict=True) if day]
        days = [day for found, day in pairs if found.role not in ASIDE] or [today]
        return (
            -sum(found.value.falls_on(day) for found, day in pairs),
            order != (around.order or order),
            -sum(map(trip.holds, days)) if trip else 0,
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
