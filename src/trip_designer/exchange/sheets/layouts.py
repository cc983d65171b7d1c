"""Brings the layouts that people give an itinerary to one: an item a row, with its date and time apart."""

import re
from collections.abc import Iterator
from itertools import pairwise

from trip_designer.exchange.items import LONGEST_NAME
from trip_designer.exchange.recognising import list_headed, route_in
from trip_designer.exchange.sheets.columns import ALL_DAY, MEALS, PARTS_OF_THE_DAY
from trip_designer.exchange.sheets.dates import Cell
from trip_designer.exchange.sheets.tables import Row, Table
from trip_designer.exchange.sheets.writing import unguarded
from trip_designer.phrases.day_words import MONTH
from trip_designer.text import fold

Cells = dict[str, str]

_BARE_TIME = re.compile(r"[0-2]?\d[:.h][0-5]\d|\d{1,4}|0[.,]\d+")
_CLEARLY_A_TIME = re.compile(r"\d\d?(?:[:.h]\d\d(?::\d\d)?(?: ?[ap]m| Uhr)?| ?[ap]m| Uhr)", re.IGNORECASE)
_DAY_WITH_A_CAPTION = re.compile(r"(day ?\d{1,3}) ?[-–—:,(] ?(\D.*?|\d+[^\d)].*?)\)?", re.IGNORECASE)
_HOLDS_A_DATE = re.compile(rf"\d[./-]\d|^(?=.*\d).*\b{MONTH}\b", re.IGNORECASE)
_DAYS_LATER = re.compile(r"(.*(?:\d|[ap]m)) ?\(?\+ ?(\d)(?: ?d(?:ays?)?)?\)?", re.IGNORECASE)
_DATE_AND_TIME_COLUMNS = {
    "check in": ("date", "time"),
    "check out": ("end date", "end time"),
    "start": ("date", "time"),
    "end": ("end date", "end time"),
}
_TICKS = {"", "yes", "no", "y", "n", "x", "true", "false", "included"}
_LONGEST_TIME = len("12:00:00 a.m.")


def item_rows(table: Table) -> list[Row]:
    rows = [Row(row.line, _sorted_out(row, table), row.follows_a_gap) for row in table.rows]
    return [Row(row.line, cells) for row in _filled_down(rows) for cells in _items_in(row)]


def _sorted_out(row: Row, table: Table) -> Cells:
    """Moves each cell to the column that its content belongs in."""
    cells = {name: unguarded(cell) for name, cell in row.cells.items()}
    for place, clock in (("from", "time"), ("to", "end time")):
        if _CLEARLY_A_TIME.fullmatch(row[place]):
            cells.setdefault(clock, cells.pop(place))
    if row["to"] and not table.headings.keys() & {"from", "mode"} and "to" in cells:
        cells.setdefault("location", cells.pop("to"))
    for column in ("day", "date"):
        if captioned := _DAY_WITH_A_CAPTION.fullmatch(row[column][:LONGEST_NAME]):
            del cells[column]
            cells["day"] = captioned[1]
            if _HOLDS_A_DATE.search(captioned[2]):
                cells.setdefault("date", captioned[2])
    if "→" in row["date"]:
        cells["date"], _, cells["end"] = (half.strip() for half in row["date"].partition("→"))
    for column in ("end", "end time"):
        if later := _DAYS_LATER.fullmatch(row[column][:LONGEST_NAME]):
            cells[column], cells["days later"] = later.groups()
    return _with_dates_and_times_apart(cells)


def _with_dates_and_times_apart(cells: Cells) -> Cells:
    """`Start` and `End` may hold a time, a date or both; `Check-in` is a hotel's date."""
    for column, (day, clock) in _DATE_AND_TIME_COLUMNS.items():
        if text := cells.get(column):
            is_time = _BARE_TIME.fullmatch(text) or not Cell.of(text).day or fold(text) in ALL_DAY
            if not is_time and Cell.of(text).clock and clock not in cells:
                cells[day] = text  # It says more than a date alone.
            cells.setdefault(clock if is_time else day, text)
    if cells.get("end time") == "00:00:00" and "duration" in cells:  # A flight logger's way to say that it is unknown.
        del cells["end time"]
    for day, clock in (("date", "time"), ("end date", "end time")):
        if len(text := cells.get(clock, "")) > _LONGEST_TIME and (both := Cell.of(text)).day and both.clock:
            cells.setdefault(day, text)
            cells[clock] = both.clock
    return cells


def _filled_down(rows: list[Row]) -> list[Row]:
    """A day named once holds for the rows below it, until a heading such as `Ideas` or a gap before untimed rows.

    In a sheet that repeats its dates, only a row with a time can have lost its date.
    """
    days = [{name: row[name] for name in ("date", "day") if row[name]} for row in rows]
    repeats_dates = any(day and day == following for day, following in pairwise(days))
    filled, current, is_begun = [], Cells(), False
    for row, day, following in zip(rows, days, [*days[1:], None], strict=False):
        alone = next(iter(row.cells.values())) if len(row.cells) == 1 else ""
        if kind := list_headed(alone) or (alone.endswith(":") and not day and row.follows_a_gap and "idea"):
            current = {"list": kind}
        elif day and row.cells.keys() == day.keys():
            current, is_begun = day, False
            filled += [] if following == {} else [row]
        else:
            is_adrift = not row["time"] and (repeats_dates or (row.follows_a_gap and is_begun))
            current, is_begun = day or (current if "list" in current or not is_adrift else {}), True
            filled.append(Row(row.line, {**current, **row.cells}))
    return filled


def _items_in(row: Row) -> Iterator[Cells]:
    """A row may hold a whole day, with a column for each part of it and one for the night. Its cost counts once."""
    parts = [{"name": row[part], "time": part} for part in PARTS_OF_THE_DAY if row[part]]
    parts += [{"name": f"{meal.capitalize()}: {row[meal]}"} for meal in MEALS if fold(row[meal]) not in _TICKS]
    if row["hotel"] and (row["check in"] or (row["end date"] and not row["name"])):
        yield {**row.cells, "name": row["hotel"], "kind": "hotel", "notes": f"{row['notes']}\n{row['name']}"}
        return
    cells = _with_its_journey(row)
    if row["hotel"]:
        parts.append({"name": row["hotel"], "kind": "hotel", "nights": cells.pop("nights", "1")})
    yield cells if "name" in cells or not parts else cells | parts.pop(0)
    whole_day = {name: row[name] for name in ("date", "day", "location", "time zone") if row[name]}
    yield from (whole_day | part for part in parts)


def _with_its_journey(row: Row) -> Cells:
    """Beside a sight, `Transport` only says how to get there. A list of journeys may give them no names."""
    cells = dict(row.cells)
    if row["flight"] and (row["from"] or row["to"] or not row["name"]):
        cells.setdefault("mode", "flight")
    if row["transport"] and (row["from"] or route_in(row["name"][:LONGEST_NAME])[1]):
        cells.setdefault("mode", row["transport"])
    elif row["transport"] or (row["flight"] and "mode" not in cells):
        getting_there = f"Transport: {row['transport'] or row['flight']}"
        cells["notes"] = f"{row['notes']}\n{getting_there}"
    if not row["name"] and (row["flight"] or (row["from"] and row["to"])):
        service = (cells.get("mode") or row["kind"] or "journey").capitalize()
        ends = [f"{end} {row[end].partition(' / ')[0]}" for end in ("from", "to") if row[end]]
        cells["name"] = " ".join(
            filter(None, [service, row["airline"] * row["flight"].isdigit(), row["flight"], *ends])
        )
    return cells
