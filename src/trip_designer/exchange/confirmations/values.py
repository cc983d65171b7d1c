"""Finds the dates, times and amounts in a piece of text, however they are written."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, time
from itertools import product
from typing import NamedTuple

from trip_designer.phrases.currencies import possible_currency
from trip_designer.phrases.day_words import MONTH, MONTHS, WEEKDAY

MASK = "\0"
"""Stands in a text for each character of a value that has been taken from it."""

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTH = MONTH.replace("?P<month>", "?:") + r"(?![a-z])\.?"
_WEEKDAY = WEEKDAY.replace("?P<weekday>", "?:") + r"\b\.?,? ?(?:the )?"
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
_YEAR = (
    r"(?:,? ?|[-/])(?P<year>20[1-4]\d(?![:.]?\d)|['’]?[23]\d(?![:.h]\d"
    r"|\d| ?[ap]\.?m\b|[a-z]| (?:nights|guests|people)))"
)
_TO = r" ?(?:[-–—]|to|until|till|through) ?"
_THROUGH = rf"(?:{_TO}|(?:, {_DAY}){{0,6}} (?:and|&) )"
_DATES = [
    re.compile(rf"(?<![\w:./])(?<![A-Z]-)(?P<weekday>{_WEEKDAY})?{form}", re.IGNORECASE)
    for form in (
        r"(?P<year>20\d\d)(?:[-/]|\. ?)(?P<month>\d\d?)(?:[-/]|\. ?)(?P<day>\d\d?)(?:T(?=\d)|(?!\d))",
        r"(?:(?P<since>\d\d?)\.? ?[-–] ?(?=\d\d?[/.]))?(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)"
        r"(?P<year>20\d\d|[1-4]\d(?!(?<=-..),? (?-i:[A-Z][a-z]{3})))(?![-/.]?\d)",
        rf"(?:(?P<since>{_DAY}){_THROUGH}(?:the )?(?:{_WEEKDAY})?)?(?P<day>{_DAY})(?:\.? | of |[-/.])?"
        rf"(?P<month>{_MONTH})(?! \d\d?(?:st|nd|rd|th)?,? 20[1-4]\d)(?:{_YEAR})?",
        rf"(?P<month>{_MONTH})[ -]?(?:the )?(?:(?P<since>{_DAY}){_THROUGH}(?!\d+(?:[:.]\d| ?[ap]m)))?(?P<day>{_DAY})"
        rf"(?![:.]?\d| ?[ap]m\b)(?:(?!,? \d\d\b){_YEAR})?",
        r"(?P<first>\d\d?)(?P<mark>\.) (?P<second>\d\d?)\. (?P<year>20\d\d)\b",
        r"(?<=[a-z] )(?P<first>\d\d?)(?P<mark>\.)(?P<second>\d\d?)\.(?= \d)",
        r"(?P<first>\d\d?)(?P<mark>/)(?P<second>\d\d?)(?![\w/])",
        r"(?P<first>[0-3]\d)(?P<mark>\.)(?P<second>0[1-9]|1[0-2])\.(?P<year>)(?= |$)",
        rf"(?P<first>\d\d?)(?P<mark>[./])(?P<second>\d\d?)\.?(?P<year>)(?={_TO}\0)",
        r"(?P<first>[0-3]\d)(?P<mark>\.)(?P<second>0[1-9]|1[0-2])(?P<year>)(?=,? \d\d:\d\d)",
    )
]
_WEEKDAY_AFTER = re.compile(
    rf"(?:,| -)? ?\(?{WEEKDAY}\b\.?\)?(?=,? ?(?:$|at |[-–|(]|\d\d?[:.]\d\d(?!\.)))", re.IGNORECASE
)
_DAY_ALONE = re.compile(
    rf"\b(?:(?P<weekday>{_WEEKDAY})|(?:on|until|till|to|from|by) the )"
    r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)\b(?! (?:floor|day))",
    re.IGNORECASE,
)
_HALF = r"(?: ?(?P<half>[ap])\.?m\b\.?|(?P<letter>[ap])\b)"
_CLOCK = re.compile(
    rf"(?<![\w:.,+])(?:(?P<hour>[0-2]?\d)(?:(?P<mark>[:.h])?(?P<minute>[0-5]\d)(?::\d\d(?:Z|[+-]\d\d:00)?)?)?{_HALF}?"
    r"(?P<clock> o['’]clock)?(?P<unit> ?(?:hrs|hours|h|uhr)\b)?(?![\w%]|[.,:/]\d)"
    r"|(?P<word>(?:12 )?(?:noon|midday|midnight))\b(?! (?-i:[A-Z][a-z]{3})))"
    r"(?: ?\(?(?:\+ ?(?P<later>[12])(?![\d:])(?: ?days?)?|(?P<next>next day))\)?)?",
    re.IGNORECASE,
)
_RANGE_END = re.compile(rf"{_TO}(?P<hour>[01]?\d)(?:[:.]\d\d)? ?(?P<half>[ap])\.?m\b", re.IGNORECASE)
_BEFORE_A_CLOCK = re.compile(r"\b(?:at|from|until|by|dep\w*|arr\w*|time)\W{1,2}$|\0\W{1,3}$", re.IGNORECASE)
_BEFORE_AN_HOUR = re.compile(
    r"(?:\b(?:start|begin|meet|see you)s?|\0,?) at $|check.{,15} (?:after|from|by) $", re.IGNORECASE
)
_BEFORE_A_FULL_HOUR = re.compile(r"\b(?:at|from|before|until|by|in after|check.?out) $")
_AFTER_AN_HOUR = re.compile(r"[.,!]|$| (?:and|sharp|on|for|in)\b")
_BEFORE_A_DATE = re.compile(r"\b(?:on|for|by|until|before|from) $|\0" + _TO + "$", re.IGNORECASE)
_AFTER_A_DATE = re.compile(rf",? (?:at )?\d+:|{_TO}\d\d?/\d")
_TWO_CLOCKS = re.compile(r"\b[0-2]\d[0-5]\d\W{1,3}[0-2]\d[0-5]\d\b")
_SIGN = (
    r"U\$S|GH₵|E£|(?:[A-Z]{3} ?)?[$£¥₠-₿฿֏円元]|[A-Z]{1,2}\$|(?:US|CA|AU|NZ) \$|[A-Z]{3}"
    r"|S/\.?|[KT][Ss]hs?|Rs\.?|[kK]r\.?|zł|Kč|Ft|Rp\.?|RM|(?<!\d)TL|lei|D[Hh][Ss]?|[JKB]D|Php|Eur(?:os?)?|Usd"
)
_NUMBER = r"\d{1,3}(?:[.,' ]\d{3}|,\d\d(?=,)){1,4}(?:[.,]\d\d?)?(?![\d:])|\d{1,9}(?:[.,]\d{1,3})?"
_RAND = r"R(?= ?[\d ,]+[.,]\d\d\b| ?\d+[ ,]\d{3}\b|\d+ (?:per|each|in total|pp))|(?<=otal: )R|(?<=otal )R"
_AMOUNT = re.compile(
    rf"(?<!\w)(?P<before>{_SIGN}|{_RAND}) ?(?:{_NUMBER})(?![\w:])(?: (?P<code>[A-Z]{{3}})\b(?! ?\d))?"
    rf"|(?<![\w:.,])(?:{_NUMBER})(?:,-)? ?(?P<after>{_SIGN}|(?i:eur|usd|gbp|euros?"
    rf"|pounds|dollars|yen|rupees|baht|francs"
    r"|pesos|dirhams?|kroner|kronor|rand|soles|won|dong|lira|quid|lari|ringgit|rupiah|yuan|zloty))(?!\w| ?\d+[.,]\d)"
)


class WrittenDate(NamedTuple):
    """With `either_way`, the day and the month are figures that may stand in the other order."""

    day: int
    month: int
    year: int | None
    weekday: int | None = None
    either_way: str = ""
    """The mark between the figures."""

    def swapped(self) -> "WrittenDate":
        return self._replace(day=self.month, month=self.day) if self.either_way else self

    def near(self, anchor: date) -> date | None:
        """In its own year; with none, in the nearest year, and by choice one in which it falls on its weekday."""
        days = []
        years = [self.year] if self.year else range(anchor.year - 1, anchor.year + 2)
        for year, month in product(years, [self.month] if self.month else range(1, 13)):
            with suppress(ValueError):
                days.append(date(year, month, self.day))
        days = [day for day in days if self.month or abs(day - anchor).days < 31]
        return min(days, key=lambda day: (not self.falls_on(day), abs(day - anchor)), default=None)

    def falls_on(self, day: date) -> bool:
        return self.weekday in (None, day.weekday())


class Clock(NamedTuple):
    time: time
    days_later: int = 0
    is_bare: bool = False
    """It has no am or pm, and could be in either half of the day."""


class Scan:
    """Takes values out of a text, so that no figure is read twice."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def dates(self, *, expected: bool = False) -> Iterator[tuple[int, int, WrittenDate]]:
        """`8/1` is a date only beside a weekday, a time or a word such as `on`, or where one is `expected`.

        `8-11 Jan` is two.
        """
        for form in _DATES if re.search(r"\d", self.rest) else ():
            for found in form.finditer(self.rest):
                parts = found.groupdict()
                day, month = parts.get("day") or parts["first"], parts.get("month") or parts["second"]
                is_unlikely = "year" not in parts and not (expected or parts["weekday"] or self._announces(found))
                if is_unlikely or month == "may":
                    continue
                year = int((parts.get("year") or "0").lstrip("'’"))
                after = None if parts["weekday"] else _WEEKDAY_AFTER.match(self.rest, found.end())
                weekday = after["weekday"] if after else parts["weekday"]
                written = WrittenDate(
                    _number(day),
                    int(month) if month.isdigit() else MONTHS.index(month[:3].lower()) + 1,
                    (year + 2000 if year < 100 else year) if year else None,
                    _WEEKDAYS.index(weekday[:3].lower()) if weekday else None,
                    parts.get("mark") or "",
                )
                start, end = self._take(found)
                end = self._take(after)[1] if after else end
                if parts.get("since") and _number(parts["since"]) < written.day:
                    yield start, start + 1, written._replace(day=_number(parts["since"]))
                    start, written = start + 1, written._replace(weekday=None)
                yield start, end, written

    def _announces(self, day: re.Match[str]) -> bool:
        return bool(_BEFORE_A_DATE.search(self.rest[: day.start()][-8:]) or _AFTER_A_DATE.match(self.rest, day.end()))

    def days(self) -> Iterator[tuple[int, int, WrittenDate]]:
        """Days with no month, such as `on the 18th`, for which the month is 0."""
        for found in _DAY_ALONE.finditer(self.rest):
            weekday = _WEEKDAYS.index(found["weekday"][:3].lower()) if found["weekday"] else None
            yield *self._take(found, 0 if found["weekday"] else "day"), WrittenDate(int(found["day"]), 0, None, weekday)

    def amounts(self) -> Iterator[tuple[int, int, str]]:
        at = 0
        while found := _AMOUNT.search(self.rest, at):
            sign = found["before"] or found["after"]
            if not (possible_currency(sign) or (possible_currency(sign[:3]) and possible_currency(sign[-1]))):
                at = found.start() + 1
                continue
            has_a_stray_word = found["code"] and not possible_currency(found["code"])
            start, at = self._take(found)
            yield start, at, found[0][:-4] if has_a_stray_word else found[0]

    def times(self, *, expected: bool = False, dotted: bool = False) -> Iterator[tuple[int, int, Clock]]:
        """`0815`, `8.15` and `8h15` could be other things, so they count where a time is `expected` or announced.

        In a text that writes all of its times `dotted`, the last two always count.
        """
        for found in _CLOCK.finditer(self.rest):
            range_end = _RANGE_END.match(self.rest, found.end())
            is_plain = (
                found["word"]
                or found["half"]
                or found["mark"] == ":"
                or range_end
                or found["clock"]
                or (
                    _BEFORE_AN_HOUR.search(self.rest[: found.start()][-30:])
                    and _AFTER_AN_HOUR.match(self.rest, found.end())
                )
                or (dotted and found["letter"] and found["minute"])
                or (dotted and found["mark"] and len(found["hour"]) == 2)
            )
            is_announced = expected or found["unit"] or _BEFORE_A_CLOCK.search(self.rest[: found.start()][-12:])
            if found["minute"] and not (found["mark"] or found["half"] or found["letter"]):
                is_paired = _TWO_CLOCKS.match(self.rest, found.start())
                is_announced = len(found["hour"]) == 2 and (found["unit"] or (dotted and (is_announced or is_paired)))
            if (
                found["unit"]
                and len(found["hour"]) == 1
                and not _BEFORE_A_CLOCK.search(self.rest[: found.start()][-12:])
            ):
                continue  # `4:25 hrs` is how long it takes.
            is_an_hour = (
                found["unit"] == "h"
                and int(found["hour"]) < 23
                and _BEFORE_A_FULL_HOUR.search(self.rest[: found.start()][-12:])
            )
            if (is_plain or is_an_hour or (found["minute"] and is_announced)) and (clock := _clock(found, range_end)):
                yield *self._take(found), clock

    def _take(self, found: re.Match[str], since: int | str = 0) -> tuple[int, int]:
        start, end = found.start(since), found.end()
        self.rest = self.rest[:start] + MASK * (end - start) + self.rest[end:]
        return start, end


def _number(text: str) -> int:
    return int(text.lower().rstrip("stndrh"))


def _clock(found: re.Match[str], range_end: re.Match[str] | None) -> Clock | None:
    later = int(found["later"] or bool(found["next"]))
    if found["word"]:
        return Clock(time(0 if "night" in found["word"].lower() else 12), later)
    hour, half = int(found["hour"]), (found["half"] or found["letter"] or "").lower()
    if range_end and not half:  # `2-4pm` starts in the afternoon, and `11-1pm` in the morning.
        half = range_end["half"].lower() if hour % 12 <= int(range_end["hour"]) % 12 else "a"
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    is_bare = not half and len(found["hour"]) == 1
    return Clock(time(hour, int(found["minute"] or 0)), later, is_bare) if hour < 24 else None
