"""An itinerary from a CSV file or an Excel workbook."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from trip_designer.exchange.items import Item, ItemError, Reading, Skip, as_name, as_notes, as_point, or_skipped
from trip_designer.exchange.recognising import mode_named, recognised, route_in
from trip_designer.exchange.sheet_columns import COLUMNS, kind_named, status_named
from trip_designer.exchange.sheet_dates import Cell, DateOrder, Dates, day_number, read_clock
from trip_designer.exchange.sheet_writing import unguarded
from trip_designer.exchange.tables import Row, Table, plain_number, read_table
from trip_designer.exchange.unpacking import unreadable
from trip_designer.exchange.zones import zone_named
from trip_designer.phrases.amounts import read_currency
from trip_designer.phrases.days import DateSpan
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_minutes, read_nights
from trip_designer.phrases.times import read_time_range
from trip_designer.text import fold
from trip_designer.trip.segment import MEAL_TIMES, meal_in

_UNDATED_TRIP_STARTS_IN = timedelta(30)
_DATE_COLUMNS = ("date", "day", "check in", "start", "end date", "check out", "end")
_SUMS = {"total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt"}
_ALL_DAY = {"all day", "whole day", "full day"}
_NO_TIME = {"tbd", "tba", "tbc", "any", "anytime", "flexible"}
_BARE_TIME = re.compile(r"[0-2]?\d[:.h][0-5]\d|\d{1,4}|0[.,]\d+")


def read_sheet(data: bytes, reading: Reading, today: date, trip: DateSpan | None, order: DateOrder | None) -> None:
    table = read_table(data, reading.filename, COLUMNS, required=["name"])
    if not table.headings.keys() & set(_DATE_COLUMNS):
        raise unreadable(reading.filename, 'no column is headed "date" or "day". Add one.')
    reading.check_count(len(table.rows))
    reading.skipped += [Skip(name=f"Line {line}", line=line, reason=reason) for line, reason in table.skipped]
    rows = _filled_down([_sorted_out(row) for row in table.rows])
    sheet = _Sheet(table, rows, today, trip, order)
    reading.provisional_start = sheet.provisional_start
    for row in rows:
        with or_skipped(reading.skipped, as_name(row["name"]) or f"Line {row.line}", row.line):
            reading.add(sheet.item(row))


def _sorted_out(row: Row) -> Row:
    """`Start` and `End` may hold a time, a date or both; `Check-in` is a hotel's date."""
    cells = {name: unguarded(cell) for name, cell in row.cells.items()}
    for column, day, clock in (
        *(("check in", "date", "time"), ("check out", "end date", "end time")),
        *(("start", "date", "time"), ("end", "end date", "end time")),
    ):
        if text := cells.get(column):
            is_time = _BARE_TIME.fullmatch(text) or not Cell.of(text).day or fold(text) in _ALL_DAY
            cells.setdefault(clock if is_time else day, text)
    for day, clock in (("date", "time"), ("end date", "end time")):
        if len(text := cells.get(clock, "")) > len("12:00:00 a.m.") and Cell.of(text).day and Cell.of(text).clock:
            cells.setdefault(day, text)
            cells[clock] = Cell.of(text).clock or ""
    return Row(row.line, cells)


def _filled_down(rows: list[Row]) -> list[Row]:
    """Some sheets name each day once, in a merged cell or a row of its own, and leave it out of the rows below."""
    days = [{name: row[name] for name in ("date", "day") if row[name]} for row in rows]
    has_headings = any(day and row.cells.keys() == day.keys() for row, day in zip(rows, days, strict=True))
    if any(day and day == following for day, following in pairwise(days)) or (days.count({}) < 2 and not has_headings):
        return rows
    filled, current = [], dict[str, str]()
    for row, day, following in zip(rows, days, [*days[1:], None], strict=True):
        current = day or current
        if row.cells.keys() != day.keys() or following != {}:
            filled.append(Row(row.line, {**current, **row.cells}))
    return filled


class _Sheet:
    def __init__(self, table: Table, rows: list[Row], today: date, trip: DateSpan | None, order: DateOrder | None):
        self._headings = table.headings
        self._decimal_marks = {mark for row in rows for mark in re.findall(r"\d([.,])\d\d?\b", row["cost"])}
        texts = [(row.line, text) for row in rows for text in (row["date"] or row["day"], row["end date"]) if text]
        self._cells = {text: Cell.of(text) for text in {text for _, text in texts}}
        dated = [(line, day) for line, text in texts if day_number(day := self._cells[text].day) is None]
        self._dates = Dates(dated, today, trip, order)
        self.provisional_start = None if trip or dated else today + _UNDATED_TRIP_STARTS_IN
        self._day_one = trip.first if trip else self.provisional_start or self._day_one_in(rows)

    def item(self, row: Row) -> Item:
        name = as_name(row["name"])
        if name is None or (fold(name) in _SUMS and not row["time"]):
            raise ItemError("It is a sum of other rows." if name else "It has no name.")
        cost, currency = self._cost(row)
        item = Item(
            line=row.line,
            name=name,
            start=None,
            status=status_named(row["status"], has_confirmation=bool(row["confirmation"])),
            cancelled=fold(row["status"]) in ("cancelled", "canceled"),
            cost=cost,
            currency=currency,
            notes=as_notes(row["notes"]),
            point=as_point(plain_number(row["latitude"]), plain_number(row["longitude"])),
            exact_zones=True,
            confirmation=as_name(row["confirmation"]),
            location=as_name(row["location"]),
            category=as_name(row["category"]),
        )
        return _classified(self._timed(item, row), row)

    def _timed(self, item: Item, row: Row) -> Item:
        if not (text := row["date"] or row["day"]):
            raise ItemError("It has no date or day.")
        first, last = self._cells[text], self._cells.get(row["end date"])
        day, end_day = self._day(first.day), self._day(last.day) if last else None
        if row["nights"] and not end_day:
            end_day = day + timedelta(read_nights(row["nights"]))
        if fold(row["time"]) in _ALL_DAY or fold(row["all day"]) in ("true", "yes", "x", "1"):
            return replace(item, start=day, end=(end_day or day) + timedelta(1), all_day=True)
        starts, ends = _clocks(row["time"] or first.clock, row["end time"] or (last and last.clock), item.name)
        start = _joined(day, starts, first, row["time zone"])
        end = _joined(end_day or day, ends, last or first, row["end time zone"] or row["time zone"])
        length = self._length(row["duration"]) if row["duration"] else None
        return replace(
            item, start=start, end=end if end_day or ends else None, length=length, ends_by_the_clock=not end_day
        )

    def _day(self, text: str) -> date:
        if (number := day_number(text)) is None:
            return self._dates.read(text)
        if self._day_one is None:
            raise ItemError(f'Nothing says which date "{text}" is. Import the file into a trip, or give the date.')
        return self._day_one + timedelta(number - 1)

    def _day_one_in(self, rows: list[Row]) -> date | None:
        for row in rows:
            if row["date"] and (number := day_number(row["day"])):
                with suppress(ItemError, PhraseError, OverflowError):
                    return self._dates.read(self._cells[row["date"]].day) - timedelta(number - 1)
        return None

    def _length(self, cell: str) -> timedelta:
        if parts := re.fullmatch(r"(\d{1,3}):([0-5]\d)(?::00)?", cell):
            return timedelta(hours=int(parts[1]), minutes=int(parts[2]))
        if (number := plain_number(cell)) is None:
            return timedelta(minutes=read_minutes(cell))
        in_hours = {"h", "hr", "hrs", "hours"} & set(fold(self._headings["duration"]).split())
        return timedelta(hours=number) if in_hours else timedelta(minutes=number)

    def _cost(self, row: Row) -> tuple[str | None, str | None]:
        """A heading such as `Price (EUR)` names the currency of the cells below it."""
        column = next((name for name in ("cost", "cost per night", "cost per person") if row[name]), None)
        if column is None:
            return None, None
        cell = row[column].removeprefix("'")
        has_three_decimals = re.fullmatch(r"\d+([.,])\d{3}", cell)
        is_unrounded = re.search(r"[.,]\d{4}|[eE]", cell) or (
            has_three_decimals and {has_three_decimals[1]} == self._decimal_marks
        )
        if is_unrounded and (number := plain_number(cell)) is not None:
            cell = f"{number:.4f}"
        cost, currency = cell + column.removeprefix("cost"), row["currency"] or None
        if (
            currency is None
            and not re.search(r"[^\d\s.,']", cell)
            and (note := re.search(r"[(\[](.+)[)\]]", self._headings[column]))
        ):
            with suppress(PhraseError):
                read_currency(note[1])
                currency = note[1]
        return cost, currency


def _clocks(start: str | None, end: str | None, name: str) -> tuple[time | None, time | None]:
    near = MEAL_TIMES.get(meal_in(name) or "")
    start, end = (None if fold(text or "") in _NO_TIME else text for text in (start, end))
    if start and not end and re.search(r"[-–]| to ", start):
        return read_time_range(start, near)
    return read_clock(start, near) if start else None, read_clock(end, near) if end else None


def _joined(day: date, clock: time | None, cell: Cell, zone_name: str) -> date:
    zone = zone_named(zone_name[:200]) if zone_name else None
    if zone_name and zone is None:
        raise ItemError(f'"{zone_name[:60]}" is not a time zone that I know. Use a name such as Europe/Lisbon.')
    if clock is None:
        return day
    when = datetime.combine(day, clock, cell.zone or zone)
    return when.astimezone(zone) if zone else when


def _classified(item: Item, row: Row) -> Item:
    origin, destination = as_name(row["from"]), as_name(row["to"])
    said = row["kind"] or row["category"]
    kind = kind_named(said) or ("transport" if row["mode"] or (origin and destination) else None)
    if kind == "hotel" or (kind is None and (row["check out"] or row["nights"])):
        check_out = item.end - timedelta(1) if item.all_day and item.end and row["end date"] else item.end
        return replace(
            item, kind="hotel", end=check_out, all_day=False, category=item.category if row["kind"] else None
        )
    if kind == "transport":
        if not (origin or destination or row["end time zone"]):
            origin, destination = route_in(item.name)
        mode = mode_named(row["mode"]) or mode_named(said) or mode_named(item.name)
        if mode is None and re.fullmatch("[A-Z]{3} [A-Z]{3}", f"{origin} {destination}"):
            mode = "flight"
        journey = replace(item, kind="transport", mode=mode, origin=origin, destination=destination)
        return replace(journey, all_day=False, end=None) if item.all_day else journey
    item = item if kind else recognised(replace(item, category=item.category or as_name(said)))
    if item.kind == "activity" and not item.all_day and item.start and item.end:
        has_a_time = isinstance(item.start, datetime) or isinstance(item.end, datetime)
        if not has_a_time and item.end > item.start:
            return replace(item, all_day=True, end=item.end + timedelta(1))
    return item
