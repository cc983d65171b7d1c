"""The raw rows of delimited text and of Excel sheets, each with its line number."""

import csv
import re
import warnings
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from io import BytesIO
from itertools import islice
from typing import Any, NamedTuple
from zipfile import ZipFile

from trip_designer.errors import UserError
from trip_designer.exchange.unpacking import too_large, unreadable

MAX_ROWS = 200_000
MAX_COLUMNS = 200
_LINES_TO_A_ROW = 3
_MAX_SHEETS = 50
_EXCEL_ROWS = 2**20
_MAX_LINES_IN_A_ROW = 100
_DELIMITERS = ",;\t|"
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_CURRENCY_FORMAT = re.compile(r'\[\$([^\]-]+)|"\s*([A-Z]{3})\s*"|(?<!\[)([$€£¥₹])')


class Record(NamedTuple):
    line: int
    cells: list[str]
    fault: str | None = None
    follows_a_gap: bool = False


def too_many_rows(filename: str, most_rows: int) -> UserError:
    return too_large(filename, f"has over {most_rows:,} rows")


def text_readings(text: str, filename: str, most_rows: int) -> Iterator[Iterator[Record]]:
    """The text as split by each delimiter that it might use."""
    # Excel pads a sheet's unused rows with delimiters. Some lines are blank, and some are a cell's further lines.
    most_lines = min(MAX_ROWS, _LINES_TO_A_ROW * most_rows)
    if text.rstrip("\n,;").count("\n") > most_lines:
        raise too_many_rows(filename, most_rows)
    lines = text.split("\n", most_lines + 1)[: most_lines + 1]
    declared = _DECLARED_DELIMITER.fullmatch(lines[0])
    for delimiter in declared[1] if declared and declared[1] not in '" ' else _DELIMITERS:
        yield _split(lines, delimiter)


def sheet_readings(members: dict[str, bytes], filename: str, most_rows: int) -> Iterator[tuple[str, Iterator[Record]]]:
    """Each visible sheet's title and rows, with dates and times in ISO form."""
    from openpyxl import load_workbook

    if sum(content.count(b"</row>") for content in members.values()) > min(MAX_ROWS, _LINES_TO_A_ROW * most_rows):
        raise too_many_rows(filename, most_rows)
    # Repacked, so that openpyxl meets only bytes whose size has been checked.
    packed = BytesIO()
    try:
        with ZipFile(packed, "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(packed, read_only=True, data_only=True, keep_links=False)
    except Exception as error:  # openpyxl lets every kind of parsing error through
        raise unreadable(filename, "it is not a sound Excel workbook. Save it as .xlsx or as CSV.") from error
    for sheet in book.worksheets[:_MAX_SHEETS]:
        if sheet.sheet_state == "visible":
            yield sheet.title, _sheet_records(sheet, filename)


def _split(lines: list[str], delimiter: str) -> Iterator[Record]:
    start = 0
    while start < len(lines):
        record, length = _record_at(start, lines, delimiter)
        yield record
        start += length


def _record_at(start: int, lines: list[str], delimiter: str) -> tuple[Record, int]:
    """A row and the lines that it takes. A quote that never closes spoils its own line, not the rest of the file."""
    line = lines[start]
    if '"' not in line:
        return Record(start + 1, line.split(delimiter)), 1
    runs_on = line.count('"') % 2 == 1
    ahead = (text + "\n" for text in lines[start : start + _MAX_LINES_IN_A_ROW]) if runs_on else [line]
    reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=runs_on)
    try:
        return Record(start + 1, next(reader)), reader.line_num
    except csv.Error:
        return Record(start + 1, [line], 'A quotation mark (") is never closed, or a cell is too long.'), 1


def _sheet_records(sheet: Any, filename: str) -> Iterator[Record]:
    sheet.reset_dimensions()  # the size that a sheet declares is often wrong
    try:
        for number, row in enumerate(islice(sheet.iter_rows(), _EXCEL_ROWS), start=1):
            yield Record(number, [_shown(cell) for cell in row[:MAX_COLUMNS]])
    except Exception as error:
        raise unreadable(filename, f'the sheet "{sheet.title}" is damaged. Save it again.') from error


def _shown(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case date():
            return value.isoformat()
        case time():
            return value.isoformat("minutes")
        case timedelta():
            return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
        case int() | float() if not isinstance(value, bool):
            sign = _CURRENCY_FORMAT.search(cell.number_format or "")
            number = re.sub(r"\.\d{3}$", r"\g<0>0", f"{value:.15g}")  # 12.345 must not pass for thousands
            return f"{number} {''.join(sign.groups(''))}" if sign else number
    return str(value)
