"""An itinerary from a CSV file or an Excel workbook."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo

from trip_designer.exchange.items import (
    MAX_ITEMS,
    FileContents,
    Item,
    ItemError,
    Skip,
    as_name,
    as_notes,
    or_skipped,
)
from trip_designer.exchange.maps.rows import point_in
from trip_designer.exchange.recognising import day_of, list_headed, mode_named, recognised, route_in
from trip_designer.exchange.sheets.columns import ALL_DAY, YES, kind_named, known_columns, status_named, synonyms
from trip_designer.exchange.sheets.costs import Costs, stated_rates
from trip_designer.exchange.sheets.dates import UNDATED_TRIP_STARTS_IN, Cell, Dates, day_number
from trip_designer.exchange.sheets.layouts import item_rows
from trip_designer.exchange.sheets.tables import Row, Table, is_a_sum, no_such_column, read_tables
from trip_designer.exchange.sheets.times import Lengths, Times
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.exchange.unpacking import unreadable
from trip_designer.exchange.words import words
from trip_designer.exchange.zones import zone_named
from trip_designer.phrases.days import DateSpan
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_nights
from trip_designer.text import fold

_MIDNIGHT = re.compile(r"0?0:00(?::00)?|12:00(?::00)? ?am", re.IGNORECASE)
_DATE_COLUMNS = {"date", "day", "check in", "start", "end date", "check out", "end"}
_OPENING = 20_000


def text_around_table(text: str) -> str | None:
    """The lines above a delimited table and below it; `None` when the text has no row of column names."""
    lines = [line for line in text[:_OPENING].split("\n") if line.strip()]
    for at, line in enumerate(lines[:50]):
        for delimiter in (mark for mark in ",;\t|" if mark in line):
            cells = [cell for cell in line.split(delimiter) if cell.strip()]
            found = known_columns("itinerary").positions(cells).keys()
            if (
                len(found) > 1
                and found & {*_DATE_COLUMNS, "url", "latitude", "notes"}
                and not re.search(r"\d{2}|: \w", line)
            ):
                below = [line for line in lines[at:] if delimiter not in line and '"' not in line]
                is_mostly_table = len(lines) > 20 and len(below) < len(lines) / 2 and at < 5
                return "" if is_mostly_table or (not at and delimiter in ",;") else "\n".join([*lines[:at], *below])
    return None


def read_sheet(data: bytes | str, contents: FileContents, around: Surroundings) -> None:
    trip = around.span
    sheets = [_Sheet(table, rows, around) for table, rows in _itineraries(data, contents)]
    if not (trip or any(sheet.has_dates for sheet in sheets)):
        contents.provisional_start = around.today + UNDATED_TRIP_STARTS_IN
    day_one = (
        trip.first if trip else contents.provisional_start or next(filter(None, map(_Sheet.day_one, sheets)), None)
    )
    for sheet in sheets:
        for row in sheet.rows:
            with or_skipped(contents.skipped, as_name(row["name"]) or f"Line {row.line}", row.line):
                contents.add(sheet.item(row, day_one))


def _itineraries(data: bytes | str, contents: FileContents) -> list[tuple[Table, list[Row]]]:
    """A workbook may keep flights, hotels and ideas on a sheet each, beside others that are no itinerary."""
    tables, found, lacks = read_tables(data, contents.filename, synonyms("itinerary"), most_rows=MAX_ITEMS), [], set()
    has_dates = any(table.headings.keys() & _DATE_COLUMNS for table in tables)
    for table in tables:
        is_dated, listed = table.headings.keys() & _DATE_COLUMNS, list_headed(table.title)
        is_wanted = is_dated or listed or not (has_dates or table.headings.keys() & {"time", "end time"})
        rows = item_rows(table) if is_wanted else []
        if is_wanted and ("name" in table.headings or any(row["name"] for row in rows)):
            found.append((table, [Row(row.line, {"list": listed, **row.cells}) for row in rows] if listed else rows))
            contents.skipped += [Skip(name=f"Line {line}", line=line, reason=reason) for line, reason in table.skipped]
            contents.unread_columns += table.unread
        else:
            lacks.add(lack := "name" if is_dated else "date")
            contents.skipped.append(Skip(name=f"Sheet {table.title}", reason=f'It has no column headed "{lack}".'))
    if not found:
        raise no_such_column(contents.filename, max(lacks))
    is_ours = any("converted cost" in table.headings for table in tables)  # An empty trip exports as that.
    if not (is_ours or contents.skipped or any(rows for _, rows in found)):
        raise unreadable(contents.filename, "it has no rows below its header.")
    return found


class _OddCells:
    """The cells of a row that could not be read. Each is kept as a note, and the rest of the row stands."""

    def __init__(self, row: Row) -> None:
        self._row = row
        self.notes: list[str] = []
        self.guesses: list[str] = []

    @contextmanager
    def reading(self, *columns: str) -> Iterator[None]:
        try:
            yield
        except (ItemError, PhraseError, OverflowError) as error:
            if column := next((column for column in columns if self._row[column]), None):
                self.notes.append(f"{column.capitalize()}: {self._row[column]}")
                self.guesses.append(f"Its {column} was kept as a note. {error}")


class _Sheet:
    def __init__(self, table: Table, rows: list[Row], around: Surroundings) -> None:
        texts = [(row.line, text) for row in rows for text in (row["date"] or row["day"], row["end date"]) if text]
        self._cells = {text: Cell.of(text) for text in {text for _, text in texts}}
        dated = [(line, day) for line, text in texts if day_number(day := self._cells[text].day) is None]
        self.rows, self.has_dates = rows, bool(dated)
        self._dates = Dates(dated, around.today, around.span, around.order)
        clocks = [cell.clock or "" for cell in self._cells.values()]
        self._times = Times([*clocks, *(row[column] for row in rows for column in ("time", "end time"))])
        self._lengths = Lengths(table.headings.get("duration", ""), (row["duration"] for row in rows))
        self._costs = Costs(table.headings, rows)

    def day_one(self) -> date | None:
        """From a row that gives both a date and a Day number."""
        for row in self.rows:
            if row["date"] and (number := day_number(row["day"])):
                with suppress(ItemError, PhraseError, OverflowError):
                    return self._dates.read(self._cells[row["date"]].day).first - timedelta(number - 1)
        return None

    def item(self, row: Row, day_one: date | None) -> Item:
        name = as_name(row["name"])
        if name is None or (is_a_sum(name) and not row["time"]):
            raise ItemError("It is a sum of other rows." if name else "It has no name.")
        cost, odd, rates = self._costs.read(row), _OddCells(row), {}
        with odd.reading("exchange rate"):
            rates = stated_rates(row)
        item = Item(
            line=row.line,
            name=name,
            start=None,
            kind_stated=kind_named(row["kind"]) is not None,
            status=status_named(row["status"], has_confirmation=bool(row["confirmation"])),
            cancelled=fold(row["status"]) in ("cancelled", "canceled") or fold(row["cancelled"]) in YES,
            cost=cost.amount,
            currency=cost.currency,
            rates=rates,
            point=point_in(Row(row.line, {"lat": row["latitude"], "lon": row["longitude"], "url": row["url"]})),
            exact_zones=True,
            confirmation=as_name(row["confirmation"]),
            location=as_name(row["location"]),
            category=as_name(row["category"]),
        )
        with odd.reading("date", "day"):
            item = self._timed(item, row, day_one, odd)
        details = [f"{column.capitalize()}: {row[column]}" for column in ("seat",) if row[column]]
        notes = as_notes("\n".join(filter(None, [row["notes"], cost.remark, *details, *odd.notes, row["url"]])))
        item = replace(item, notes=notes, guesses=tuple(odd.guesses))
        return _outside_the_days(item, row) or _classified(item, row)

    def _timed(self, item: Item, row: Row, day_one: date | None, odd: _OddCells) -> Item:
        if not (text := row["date"] or row["day"]):
            return item
        first, last = self._cells[text], self._cells.get(row["end date"])
        days, end_day, length = self._days(first.day, day_one), None, None
        with odd.reading("end date", "nights"):
            end_day = self._days(last.day, day_one).last if last else _end_of(days, row)
        day, end_clock = days.first, row["end time"] or (last and last.clock) or ""
        if fold(row["time"]) in ALL_DAY or fold(row["all day"]) in YES:
            return replace(item, start=day, end=_day_after(day, end_day or day, end_clock), all_day=True)
        is_a_journey = bool(row["from"] or row["mode"] or mode_named(f"{row['kind']} {item.name}"))
        starts = ends = zone = end_zone = None
        with odd.reading("time"):
            starts, ends = self._times.read(row["time"] or first.clock or "", "", item.name, is_a_journey=is_a_journey)
        with odd.reading("end time"):
            ends = self._times.read("", end_clock, item.name, is_a_journey=is_a_journey)[1] or ends
        with odd.reading("time zone"):
            zone = _zone(row["time zone"])
        with odd.reading("end time zone"):
            end_zone = _zone(row["end time zone"])
        with odd.reading("duration"):
            length = self._lengths.read(row["duration"]) if row["duration"] else None
        start, end = _joined(day, starts, first, zone), _joined(end_day or day, ends, last or first, end_zone or zone)
        return replace(
            item, start=start, end=end if end_day or ends else None, length=length, ends_by_the_clock=not end_day
        )

    def _days(self, text: str, day_one: date | None) -> DateSpan:
        if (number := day_number(text)) is None:
            return self._dates.read(text)
        if day_one is None:
            raise ItemError(f'Nothing says which date "{text}" is. Import the file into a trip, or give the date.')
        day = day_one + timedelta(number - 1)
        return DateSpan(day, day)


def _end_of(days: DateSpan, row: Row) -> date | None:
    """For a row with no end date."""
    if days.days > 1:
        return days.last
    if row["nights"]:
        return days.first + timedelta(read_nights(row["nights"]))
    return days.first + timedelta(int(row["days later"])) if row["days later"] else None


def _day_after(first: date, end: date, end_clock: str) -> date:
    """Outlook ends an all-day event at the midnight after it; people and Google name its last day."""
    return end if end > first and _MIDNIGHT.fullmatch(end_clock) else end + timedelta(1)


def _zone(name: str) -> tzinfo | None:
    if name and zone_named(name[:200]) is None:
        raise ItemError(f'"{name[:60]}" is not a time zone that I know. Use a name such as Europe/Lisbon.')
    return zone_named(name[:200]) if name else None


def _joined(day: date, clock: time | None, cell: Cell, zone: tzinfo | None) -> date:
    if clock is None:
        return day
    when = datetime.combine(day, clock, cell.zone or zone)
    return when.astimezone(zone) if zone else when


def _outside_the_days(item: Item, row: Row) -> Item | None:
    """A refund, a cost that takes no time, or a row with no date."""
    said = list_headed(row["kind"]) or ("expense" if fold(row["kind"]) in ("expense", "refund") else None)
    listed = said or (list_headed(row["list"]) if item.start is None else None)
    spans_days = item.start and item.end and day_of(item.end) - day_of(item.start) > timedelta(1)
    takes_no_time = words("takes_no_time").search(item.name) and not item.kind_stated and (spans_days or not item.start)
    if item.cost and (item.cost.startswith("-") or takes_no_time or listed == "expense"):
        return replace(item, kind="expense")
    if listed or item.start is None:
        return replace(item, kind="idea" if listed in (None, "expense") else listed, done=fold(row["status"]) == "done")
    return None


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
        days = day_of(item.end) - day_of(item.start)
        if (days > timedelta(has_a_time) and not item.kind_stated) or (days and not has_a_time):
            return replace(item, all_day=True, start=day_of(item.start), end=day_of(item.end) + timedelta(1))
    return item
