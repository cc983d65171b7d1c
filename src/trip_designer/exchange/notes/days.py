"""The days that a plan names, and the dates that they mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date, timedelta
from functools import lru_cache

from trip_designer.exchange.confirmations.values import MASK, Scan, WrittenDate
from trip_designer.exchange.items import ItemError
from trip_designer.exchange.sheets.dates import UNDATED_TRIP_STARTS_IN, Dates
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.phrases.calendars import WEEKDAYS
from trip_designer.phrases.day_words import WEEKDAY
from trip_designer.phrases.days import DateSpan
from trip_designer.phrases.words import tidy

_COUNT = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen"
_RANK = r"first|second|third|fourth|fifth|sixth|seventh|\d\d?(?:st|nd|rd|th)"
_NO_CLOCK = r"(?![:.]\d| ?[ap]\.?m\b| ?ish| ?o['’]?clock|\w)"
_DAY_NUMBER = re.compile(
    rf"(?<!all )(?<!full )(?<!-)\b(?:days? ?#?|^d|^(?:tag|jour|d[ií]a) )(?P<number>\d{{1,3}}|{_COUNT}){_NO_CLOCK}"
    rf"(?:(?:[-–—]| ?(?:&|\+|and|to) ?| [-–] (?=\d+(?:$|:\D)))(?P<until>\d{{1,3}}){_NO_CLOCK})?"
    rf"|(?:^|\b(?:on )?(?:the|our|your) )(?:(?P<rank>{_RANK})|(?P<last>last|final)) (?:day|(?=night|morning|evening))\b"
    r"|\b(?P<next>(?:the )?(?:next|following) (?:day|(?=morning))|the day after)\b",
    re.IGNORECASE,
)
_WEEKDAY = re.compile(
    rf"\b{WEEKDAY}\b(?:['’]s(?= (?:just|the|an?|for|all|our)\b)|(?!['’]s))\.?(?:,? (?:the )?(?P<day>[0-3]?\d)(?:st"
    rf"|nd|rd|th|{_NO_CLOCK}(?! ?[-–] ?\d\d?(?:[ap]m"
    rf"| \w)|/)))?"
    r"|(?:\bthe |^|(?<=[-–(])|(?<=[-–] )|(?<=to )|(?<=on )|(?<=out )|(?<=in )|(?<=til )|(?<=till ))"
    r"(?P<ordinal>[0-3]?\d)(?:st|nd|rd|th|(?= ?[-–] ?\d\d?(?:st|nd|rd|th)))\b"
    r"(?! (?:av|st\b|street|floor|arr|cent|district|birthday|anniv|class|time|stop|row))",
    re.IGNORECASE,
)
_NOT_THE_DAY = re.compile(r"(?i)\b(?:closed|shut|open|every|except|only|not|than|of|free|last)(?: on)? $")
_BEFORE_AN_END = re.compile(
    r"(?i)(?:\b(?:until|till?|through|thru|(?:check(?:ing)?.?)out|leav(?:e|ing))\W*(?:on |is )?|(?:\0.*\b|, )out:? |"
    r"\0\)? ?(?:[-–—→>]+|to|&|and|[+,/]) ?)(?:the )?$"
)
_NO_DATE = re.compile(
    r"24/7|9/11(?= M)|\b[13]/[24](?= ?(?:day|h|price|board|mile))|(?<=[a-z] )\d\d?/(?:5|10)(?=$|\))|\d\.\d/\d+"
)
_RESPELLINGS = [
    (re.compile(r"(?i)\b(wed)s\b"), r"\1."),
    (re.compile(r"(?:(?<=\d )|(?<=\d[a-z]{2} )|(?<=of ))may\b(?! be)|\bmay(?= \d)"), "May"),
    (re.compile(r"(?i)^([a-z]{3,9},? [0-3]?\d)\.(0?[1-46-9]|1[12]|(?:05|10)$)\b(?!\.| ?[ap]m)"), r"\1/\2"),
]
"""Each keeps the text's length."""


@dataclass(frozen=True)
class Day:
    """A day as a plan names it, in one or more of these ways."""

    start: int
    end: int
    number: int | None = None
    """Of the trip's days; -1 for its last."""
    written: WrittenDate | None = None
    weekday: int | None = None
    of_month: int | None = None
    is_the_next: bool | None = None
    is_an_end: bool = False
    """It follows `until`, or closes a range."""

    def ways(self) -> dict[str, object]:
        return {way.name: value for way in fields(self)[2:-1] if (value := getattr(self, way.name)) is not None}


@lru_cache(maxsize=4096)
def days_in(text: str) -> tuple[Day, ...]:
    """`Day 2 (Sat 9 Jan)` is one day, and `Sat 9 - Mon 11` is two."""
    days: list[Day] = []
    for day in sorted(_mentions(text), key=lambda day: day.start):
        between = text[days[-1].end : day.start] if days else "?"
        is_apart = not days or days[-1].ways().keys() & day.ways().keys() or (days[-1].written and day.of_month)
        if not is_apart and re.fullmatch(r"[\W_]{0,5}", between):
            end = day.end + ("(" in text[days[-1].start : day.end] and text.startswith(")", day.end))
            days[-1] = replace(days[-1], end=end, **day.ways())  # type: ignore[arg-type]
        else:
            before = MASK + between if days else text[: day.start]
            days.append(replace(day, is_an_end=day.is_an_end or bool(_BEFORE_AN_END.search(before[-25:]))))
    return tuple(days)


def _mentions(text: str) -> Iterator[Day]:
    for pattern, spelling in _RESPELLINGS:
        text = pattern.sub(spelling, text)
    for found in _DAY_NUMBER.finditer(text):
        count = re.sub(r"\D", "", tidy(found["number"] or found["rank"] or ""))
        number = int(count) if count else -1 if found["last"] else None
        is_a_range = found["until"] and int(found["until"]) > int(count)
        end = found.end() if is_a_range or not found["until"] else found.end("number")
        yield Day(found.start(), end, number, is_the_next=bool(found["next"]) or None)
        if is_a_range:
            yield Day(end, end, int(found["until"]), is_an_end=True)
        text = text[: found.start()] + " " * (end - found.start()) + text[end:]
    scan, since = Scan(_NO_DATE.sub(lambda found: " " * len(found[0]), text)), -1
    for start, end, written in scan.dates(expected=True):
        if written.near(date(2000, 1, 1)) or written.swapped().near(date(2000, 1, 1)) or not written.either_way:
            yield Day(start, end, written=written, is_an_end=start == since)
            since = end
    for found in _WEEKDAY.finditer(scan.rest):
        figure, name = found["day"] or found["ordinal"], (found["weekday"] or "").lower()
        if figure or _is_meant(name, text[: found.start()][-20:], text[found.end() :]):
            weekday = [day[:3] for day in WEEKDAYS].index(name[:3]) if name else None
            yield Day(*found.span(), weekday=weekday, of_month=int(figure) if figure else None)


def _is_meant(weekday: str, before: str, after: str) -> bool:
    """`Sunday market`, `closed Monday` and `we sat down` name no day of the trip."""
    if _NOT_THE_DAY.search(before) or re.match(r"(?i) (?:(?:flea |night )?market|roast|mass|times)\b", after):
        return False
    is_announced = re.search(r"(?i)(?:^\W*|\b(?:on|until|till?|to|from|then|and|out|back) |[-–(,|] ?)$", before)
    is_followed = re.match(r"(?i) ?(?:\d|[ap]m\b|morning|afternoon|eve|night|at \d|we\b|is\b)", after)
    is_a_word_too = weekday in ("sun", "sat", "mon") and re.match(r" ?[^\W\d]", after)
    is_a_name = is_a_word_too and (weekday == "sun" or before.strip()) and re.match(r" (?:[A-Z]|cream|hat|down)", after)
    return weekday not in ("sun", "sat", "mon", "wed") or bool(is_followed or (is_announced and not is_a_name))


class Calendar:
    """Gives each day its date. A weekday alone is the next such day of the trip."""

    def __init__(self, days: Sequence[tuple[int, Day]], around: Surroundings, span: DateSpan | None) -> None:
        """`days` are all that the plan names, each with its line."""
        written = [(line, day.written) for line, day in days if day.written]
        self._span, self._anchor = span, span.first if span else around.today + timedelta(170)
        self._anchor = next((w.near(self._anchor) for _, w in written if w.year and not span), None) or self._anchor
        self._is_month_first = self._order([pair for pair in written if pair[1].either_way], around) == "mdy"
        dated = [(self._date(day.written), day.number) for _, day in days if day.written]
        firsts = [found - timedelta(number - 1) for found, number in dated if found and number and number > 0]
        known = firsts[0] if firsts else span.first if span else min((d for d, _ in dated if d), default=None)
        self.is_provisional = known is None
        self.first: date = known or around.today + UNDATED_TRIP_STARTS_IN
        self._anchor = self.first

    def date_of(self, day: Day, latest: date | None, *, is_later: bool) -> date:
        """`latest` is the day named before it. A heading or the end of a stay `is_later` than that."""
        if day.written:
            if found := self._date(day.written):
                return found
            raise ItemError("There is no such date.")
        if day.number is not None and (day.number >= 0 or self._span):
            return self._span.last if self._span and day.number < 0 else self.first + timedelta(day.number - 1)
        since = latest + timedelta(is_later) if latest else self.first
        if day.weekday is None and day.of_month is None:
            return (latest or self.first) + timedelta(1)
        coming = [since + timedelta(offset) for offset in range(62 if day.of_month else 7)]
        earlier = [since - timedelta(offset) for offset in range(1, 32 if day.of_month else 8)]
        fitting = [d for d in (*coming, *earlier) if day.of_month == d.day] or [
            d for d in (*coming, *earlier) if d.weekday() == day.weekday
        ]
        if not fitting:
            raise ItemError("There is no such date.")
        in_the_trip = [d for d in fitting if self._span and self._span.holds(d)]
        return next(
            (d for d in in_the_trip or fitting if day.weekday in (None, d.weekday())), (in_the_trip or fitting)[0]
        )

    def _date(self, written: WrittenDate) -> date | None:
        written = written.swapped() if self._is_month_first else written
        return (written._replace(weekday=None) if self._span else written).near(self._anchor)

    def _order(self, numeric: list[tuple[int, WrittenDate]], around: Surroundings) -> str:
        def fit(written: WrittenDate) -> int:
            day = written._replace(weekday=None).near(self._anchor)
            return bool(day) + bool(day and written.falls_on(day)) + bool(day and self._span and self._span.holds(day))

        lead = sum(fit(written) - fit(written.swapped()) for _, written in numeric)
        if around.order or lead:
            return around.order or ("dmy" if lead > 0 else "mdy")
        cells = [(line, w.either_way.join(str(n) for n in w[:3] if n)) for line, w in numeric]
        return Dates(cells, around.today, self._span, None).order


def doubt_about(day: Day, found: date) -> str | None:
    weekday = day.written.weekday if day.written and day.weekday is None else day.weekday
    if weekday in (None, found.weekday()):
        return None
    return f"The plan says {WEEKDAYS[weekday or 0].title()}, but {found.day} {found:%B} is a {found:%A}."
