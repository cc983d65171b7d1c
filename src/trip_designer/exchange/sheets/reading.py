"""An itinerary from a CSV file or an Excel workbook."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from trip_designer.exchange.items import Item, ItemError, Reading, Skip, as_name, as_notes, as_point, or_skipped
from trip_designer.exchange.recognising import mode_named, recognised, route_in
from trip_designer.exchange.sheets.columns import ALL_DAY, COLUMNS, kind_named, status_named
from trip_designer.exchange.sheets.costs import Costs, stated_rates
from trip_designer.exchange.sheets.dates import Cell, DateOrder, Dates, day_number
from trip_designer.exchange.sheets.layouts import item_rows
from trip_designer.exchange.sheets.tables import Row, Table, is_a_sum, no_such_column, plain_number, read_tables
from trip_designer.exchange.sheets.times import Lengths, Times
from trip_designer.exchange.zones import zone_named
from trip_designer.phrases.days import DateSpan
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_nights
from trip_designer.text import fold

_UNDATED_TRIP_STARTS_IN = timedelta(30)
_MIDNIGHT = re.compile(r"0?0:00(?::00)?|12:00(?::00)? ?am", re.IGNORECASE)
_DATE_COLUMNS = {"date", "day", "check in", "start", "end date", "check out", "end"}


def read_sheet(data: bytes, reading: Reading, today: date, trip: DateSpan | None, order: DateOrder | None) -> None:
    sheets = [_Sheet(table, rows, today, trip, order) for table, rows in _itineraries(data, reading)]
    if not (trip or any(sheet.has_dates for sheet in sheets)):
        reading.provisional_start = today + _UNDATED_TRIP_STARTS_IN
    day_one = trip.first if trip else reading.provisional_start or next(filter(None, map(_Sheet.day_one, sheets)), None)
    for sheet in sheets:
        for row in sheet.rows:
            with or_skipped(reading.skipped, as_name(row["name"]) or f"Line {row.line}", row.line):
                reading.add(sheet.item(row, day_one))


def _itineraries(data: bytes, reading: Reading) -> list[tuple[Table, list[Row]]]:
    """A workbook may keep flights, hotels and sights on a sheet each, beside others that are no itinerary."""
    tables, found, lacks = read_tables(data, reading.filename, COLUMNS), [], set()
    reading.check_count(sum(len(table.rows) for table in tables if table.headings.keys() & _DATE_COLUMNS))
    for table in tables:
        is_dated = table.headings.keys() & _DATE_COLUMNS
        rows = item_rows(table) if is_dated else []
        if is_dated and ("name" in table.headings or any(row["name"] for row in rows)):
            found.append((table, rows))
            reading.skipped += [Skip(name=f"Line {line}", line=line, reason=reason) for line, reason in table.skipped]
            reading.unread_columns += table.unread
        else:
            lacks.add(lack := "name" if is_dated else "date")
            reading.skipped.append(Skip(name=f"Sheet {table.title}", reason=f'It has no column headed "{lack}".'))
    if not found:
        raise no_such_column(reading.filename, max(lacks))
    return found


class _Sheet:
    def __init__(self, table: Table, rows: list[Row], today: date, trip: DateSpan | None, order: DateOrder | None):
        texts = [(row.line, text) for row in rows for text in (row["date"] or row["day"], row["end date"]) if text]
        self._cells = {text: Cell.of(text) for text in {text for _, text in texts}}
        dated = [(line, day) for line, text in texts if day_number(day := self._cells[text].day) is None]
        self.rows, self.has_dates = rows, bool(dated)
        self._dates = Dates(dated, today, trip, order)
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
        cost = self._costs.read(row)
        item = Item(
            line=row.line,
            name=name,
            start=None,
            kind_stated=kind_named(row["kind"]) is not None,
            status=status_named(row["status"], has_confirmation=bool(row["confirmation"])),
            cancelled=fold(row["status"]) in ("cancelled", "canceled"),
            cost=cost.amount,
            currency=cost.currency,
            rates=stated_rates(row),
            notes=as_notes("\n".join([row["notes"], cost.remark or ""])),
            point=as_point(plain_number(row["latitude"]), plain_number(row["longitude"])),
            exact_zones=True,
            confirmation=as_name(row["confirmation"]),
            location=as_name(row["location"]),
            category=as_name(row["category"]),
        )
        return _classified(self._timed(item, row, day_one), row)

    def _timed(self, item: Item, row: Row, day_one: date | None) -> Item:
        if not (text := row["date"] or row["day"]):
            raise ItemError("It has no date or day.")
        first, last = self._cells[text], self._cells.get(row["end date"])
        days = self._days(first.day, day_one)
        day, end_day = days.first, self._days(last.day, day_one).last if last else _end_of(days, row)
        end_clock = row["end time"] or (last and last.clock) or ""
        if fold(row["time"]) in ALL_DAY or fold(row["all day"]) in ("true", "yes", "x", "1"):
            return replace(item, start=day, end=_day_after(day, end_day or day, end_clock), all_day=True)
        start_clock = row["time"] or first.clock or ""
        is_a_journey = bool(row["from"] or row["mode"] or mode_named(f"{row['kind']} {item.name}"))
        starts, ends = self._times.read(start_clock, end_clock, item.name, is_a_journey=is_a_journey)
        start = _joined(day, starts, first, row["time zone"])
        end = _joined(end_day or day, ends, last or first, row["end time zone"] or row["time zone"])
        length = self._lengths.read(row["duration"]) if row["duration"] else None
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
