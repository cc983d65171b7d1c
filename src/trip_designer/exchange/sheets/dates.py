"""The dates and times in a sheet's cells. The order of day and month is settled once, for the whole file."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple
from unicodedata import normalize

from trip_designer.errors import UserError
from trip_designer.exchange.items import ItemError
from trip_designer.exchange.sheets.foreign_dates import in_english
from trip_designer.exchange.surroundings import DateOrder
from trip_designer.exchange.zones import zone_named
from trip_designer.phrases.day_words import MONTH
from trip_designer.phrases.days import DateSpan, read_date, read_date_range, read_day, read_day_range
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.times import split_day_and_time

UNDATED_TRIP_STARTS_IN = timedelta(30)
_ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy")

_NUMERIC = re.compile(r"(?<![\d:./-])(\d\d?)([./-]) ?(\d\d?)(?:\2 ?(\d{4}|\d\d))?(?![\d:/-]|\.\d| ?[A-Za-z]{3})\.?")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)日?|((?:19|20)\d\d)(\d\d)(\d\d)")
_WITH_A_CLOCK = re.compile(
    r"(.*\d\.?)(?:T|,? (?:at )?)(\d\d?:\d\d(?::\d\d)?)(?:\.\d+)? ?([ap]\.?m\.?)? ?(\S*)", re.IGNORECASE
)
_SERIAL = re.compile(r"[3-7]\d{4}(?:[.,]\d+)?")
_DAY_NUMBER = re.compile(r"(?:day|d|tag|jour|d[ií]a)? ?(\d{1,3})(?:\.0)?", re.IGNORECASE)
_MONTH_NAME = re.compile(rf"\b{MONTH}\b", re.IGNORECASE)
_RANGE_JOINT = re.compile("[-–]| to ")
_EXCEL_EPOCH = datetime(1899, 12, 30)
_LONGEST_CELL = 80


class DateOrderError(UserError):
    """A date such as 03/04 can be read both ways."""

    def __init__(self, cause: str, line: int, value: str) -> None:
        fix = (
            "Give the date order, dmy or mdy (date_order in the API, --date-order in the terminal),"
            " or write 2027-01-31."
        )
        super().__init__("ambiguous", f"{cause} {fix}", line=line, value=value, date_orders=list(_ORDERS))
        self.cause = cause


class Cell(NamedTuple):
    """A date cell taken apart."""

    day: str
    clock: str | None = None
    zone: tzinfo | None = None

    @classmethod
    def of(cls, cell: str) -> "Cell":
        text = in_english(" ".join(normalize("NFKC", cell[:_LONGEST_CELL]).removeprefix("'").split()))
        if _SERIAL.fullmatch(text):
            when = _EXCEL_EPOCH + timedelta(minutes=round(float(text.replace(",", ".")) * 1440))
            return cls(str(when.date()), f"{when:%H:%M}" if when.time() != time() else None)
        if parts := _WITH_A_CLOCK.fullmatch(text):
            name = parts[4].strip("()")
            zone = zone_named("+00:00" if name.upper() in ("Z", "UTC", "GMT") else name)
            if zone or not parts[4]:
                return cls(parts[1], f"{parts[2]} {parts[3] or ''}".strip(), zone)
        if _YEAR_FIRST.fullmatch(text) or _NUMERIC.fullmatch(text):
            return cls(text)
        day, clock = split_day_and_time(text)
        return cls(day or "", clock)


def day_number(text: str) -> int | None:
    return int(found[1]) if (found := _DAY_NUMBER.fullmatch(text)) else None


class Dates:
    def __init__(self, cells: Sequence[tuple[int, str]], today: date, trip: DateSpan | None, order: DateOrder | None):
        """`cells` are the file's dates, without their times, each with its line."""
        self._today, self._trip = today, trip
        self._known: dict[str, DateSpan] = {}
        self._near = trip
        self.order = order or self._settled(cells)
        for _, text in sorted(cells, key=lambda cell: not re.search(r"\d{4}", cell[1]))[:20]:
            with suppress(ItemError, PhraseError):
                span = self.read(text)
                self._near = self._near or span

    def read(self, text: str) -> DateSpan:
        """One day, or a range such as `8-11 Jan`."""
        if text not in self._known:
            self._known[text] = self._in_order(text, self.order)
        return self._known[text]

    def _in_order(self, text: str, order: DateOrder) -> DateSpan:
        try:
            if parts := _YEAR_FIRST.fullmatch(text):
                day = date(*map(int, filter(None, parts.groups())))
                return DateSpan(day, day)
            spelled = _NUMERIC.sub(lambda found: _spelled(found, order), text) if _needs_an_order(text) else text
        except ValueError:
            raise ItemError(f'There is no such date as "{text}".') from None
        today, near = self._today, self._near
        try:
            day = read_day(spelled, today, near) if near else read_date(spelled, today)
        except PhraseError:
            if _RANGE_JOINT.search(spelled):
                with suppress(PhraseError):
                    return read_day_range(spelled, today, near) if near else read_date_range(spelled, today)
            raise
        return DateSpan(day, day)

    def _settled(self, cells: Sequence[tuple[int, str]]) -> DateOrder:
        numeric = {text: line for line, text in reversed(cells) if _needs_an_order(text)}
        readings = {text: self._readings(text) for text in reversed(numeric)}
        telling = {next(iter(days)): text for text, days in readings.items() if len(days) == 1}
        doubtful = [text for text, days in readings.items() if len(set(days.values())) > 1]
        if len(telling) == 1 or not (doubtful or telling):
            return next(iter(telling), "dmy")
        if telling:
            one, other = (f'line {numeric[telling[order]]} has "{telling[order]}"' for order in _ORDERS)
            cause = f"The dates disagree: {one}, with the day first, and {other}, with the month first."
            raise DateOrderError(cause, numeric[telling["mdy"]], telling["mdy"])
        if self._trip:
            fitting = [order for order in _ORDERS if all(self._trip.holds(readings[text][order]) for text in doubtful)]
            if len(fitting) == 1:
                return fitting[0]
        if all("." in text for text in doubtful):  # No country writes the month first with dots.
            return "dmy"
        text = doubtful[0]
        one, other = (f"{day.day} {day:%B}" for day in readings[text].values())
        cause = f'Line {numeric[text]}: "{text}" could be {one} or {other}, and no other date in the file settles it.'
        raise DateOrderError(cause, numeric[text], text)

    def _readings(self, text: str) -> dict[DateOrder, date]:
        readings = {}
        for order in _ORDERS:
            with suppress(ItemError, PhraseError):
                readings[order] = self._in_order(text, order).first
        return readings


def _needs_an_order(text: str) -> bool:
    return bool(_NUMERIC.search(text)) and not (_YEAR_FIRST.search(text) or _MONTH_NAME.search(text))


def _spelled(found: re.Match[str], order: DateOrder) -> str:
    first, second, year = int(found[1]), int(found[3]), found[4] or ""
    day, month = (first, second) if order == "dmy" else (second, first)
    return f"{day} {date(2000, month, day):%B} {'20' + year if len(year) == 2 else year}".strip()
