"""Reads CSV files and Excel workbooks as people really save them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple
from unicodedata import normalize

from babel.numbers import is_currency

from trip_designer.errors import UserError
from trip_designer.exchange.sheets.records import (
    MAX_COLUMNS,
    MAX_ROWS,
    Record,
    sheet_readings,
    text_readings,
    too_many_rows,
)
from trip_designer.exchange.unpacking import check_size, is_archive, is_old_office_file, text_in, unreadable, unzip
from trip_designer.text import fold, listed

_MAX_BROKEN_ROWS = 1_000
_ROWS_ABOVE_HEADER = 50
_LONGEST_HEADING = 100
_NOTE = re.compile(r"(.*?)(?:[(\[]([^)\]]*).*|[\s_](?:in )?([A-Za-z]{3})|\s?([$€£¥₹]))\s*")
_MARKDOWN_RULE = re.compile(r"(?: ?:?-{3,}:? ?)+")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0b-\x1f\x7f\u200b\ufeff]")
_SUMS = frozenset({"total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt"})
_BLANKS = frozenset({"-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "\\n"})


class Skipped(NamedTuple):
    line: int
    reason: str


@dataclass(frozen=True)
class Row:
    line: int
    cells: Mapping[str, str]
    """The cells that are filled in, by canonical column name."""
    follows_a_gap: bool = False

    def __getitem__(self, column: str) -> str:
        """Empty where the cell or its whole column is missing."""
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Table:
    title: str
    """The name of its sheet in a workbook."""
    headings: Mapping[str, str]
    """The columns found, by canonical name, with the file's own heading: `Cost (EUR)`."""
    rows: list[Row]
    skipped: list[Skipped]
    """Rows that could not be split into the header's columns."""
    unread: list[str]
    """The headings of the other columns that hold something."""


class Columns:
    """Recognises headings in any case and punctuation, with or without a note."""

    def __init__(self, columns: Mapping[str, Collection[str]]) -> None:
        synonyms = [(name, name) for name in columns] + [(word, name) for name in columns for word in columns[name]]
        self._meanings = defaultdict[str, list[tuple[int, str]]](list)
        for rank, (word, name) in enumerate(synonyms):
            self._meanings[_squashed(word)].append((rank, name))

    def positions(self, headings: list[str]) -> dict[str, int]:
        """The canonical name wins, then the earlier synonym. A heading that loses takes its next meaning."""
        candidates = [
            (rank, position, name)
            for position, heading in enumerate(headings[:MAX_COLUMNS])
            for rank, name in self._meanings_of(heading[:_LONGEST_HEADING])
        ]
        found: dict[str, int] = {}
        for _, position, name in sorted(candidates):
            if position not in found.values():
                found.setdefault(name, position)
        return found

    def _meanings_of(self, heading: str) -> list[tuple[int, str]]:
        return self._meanings.get(_squashed(heading)) or self._meanings.get(_squashed(without_note(heading)[0]), [])


def without_note(heading: str) -> tuple[str, str]:
    """A heading and its note, which is in brackets or is a currency: `Price (EUR)`, `cost_usd`, `Cost in GBP`."""
    parts = _NOTE.fullmatch(normalize("NFKC", heading[:_LONGEST_HEADING]))
    if not parts or (parts[3] and not is_currency(parts[3].upper())):
        return heading, ""
    return parts[1], parts[2] or parts[3] or parts[4] or ""


class _Header(NamedTuple):
    record: Record
    positions: dict[str, int]
    below: Iterator[Record]


def read_table(
    data: bytes, filename: str, columns: Mapping[str, Collection[str]], required: Collection[str] = ()
) -> Table:
    """Of a workbook, the sheet whose header fits best."""
    check_size(data, filename)
    table = max(read_tables(data, filename, columns, required), key=lambda table: _fit(table.headings, required))
    if missing := [name for name in required if name not in table.headings]:
        raise no_such_column(filename, *missing)
    return table


def read_tables(
    data: bytes | str,
    filename: str,
    columns: Mapping[str, Collection[str]],
    required: Collection[str] = (),
    most_rows: int = MAX_ROWS,
) -> list[Table]:
    """One for each sheet that is not empty. `columns` maps each canonical name to its synonyms."""
    if isinstance(data, bytes) and is_old_office_file(data):
        cause = "it is an old Excel (.xls) or Outlook (.msg) file, or has a password. Save it as .xlsx, CSV or .eml."
        raise unreadable(filename, cause)
    is_a_workbook = isinstance(data, bytes) and is_archive(data)
    if isinstance(data, bytes) and is_a_workbook:
        sheets = [(title, [records]) for title, records in sheet_readings(unzip(data, filename), filename, most_rows)]
    else:
        text = data if isinstance(data, str) else text_in(data, filename)
        sheets = [("", list(text_readings(text, filename, most_rows)))]
    known, tables = Columns(columns), []
    for title, readings in sheets:
        if headers := [header for records in readings for header in _possible_headers(records, known)]:
            header = max(headers, key=lambda header: _fit(header.positions, required))
            tables.append(_table(title, header, filename, most_rows, ragged=is_a_workbook))
    if not tables:
        raise unreadable(filename, "it is empty.")
    return tables


def no_such_column(filename: str, *names: str) -> UserError:
    wanted = listed(f'"{name}"' for name in names)
    return unreadable(filename, f"no column is headed {wanted}. Put the column names in a row above the data.")


def _fit(found: Collection[str], required: Collection[str]) -> tuple[bool, int]:
    return set(required) <= set(found), len(found)


def is_a_sum(name: str) -> bool:
    return fold(name) in _SUMS


def plain_number(cell: str) -> float | None:
    """A number with a decimal point or comma. Not for amounts, where either may group thousands."""
    text = re.sub("[−–]", "-", normalize("NFKC", cell)).replace(",", ".").strip().removeprefix("'")
    text = re.sub(r"^\(([\d.]+)\)$|^([\d.]+)-$", r"-\1\2", text)  # accountants' negatives
    return float(text) if re.fullmatch(r"[+-]?(?:\d{1,20}\.?\d{0,30}|\.\d{1,30})(?:[eE][+-]?\d\d?)?", text) else None


def _possible_headers(records: Iterator[Record], known: Columns) -> Iterator[_Header]:
    filled = _filled(records)
    top = list(islice(filled, _ROWS_ABOVE_HEADER))
    for index, record in enumerate(top):
        yield _Header(record, known.positions(record.cells), chain(top[index + 1 :], filled))


def _filled(records: Iterator[Record]) -> Iterator[Record]:
    follows_a_gap = False
    for record in records:
        if is_filled := bool("".join(record.cells).strip()):
            yield record._replace(follows_a_gap=follows_a_gap)
        follows_a_gap = not is_filled


def _table(title: str, header: _Header, filename: str, most_rows: int, *, ragged: bool) -> Table:
    """Cells past the header are side notes in a sheet; in text they mean that a stray delimiter shifted the row."""
    headings = {name: header.record.cells[position].strip() for name, position in header.positions.items()}
    width = len(header.record.cells)
    table = Table(title, headings, [], [], [])
    unseen = {at: name.strip() for at, name in enumerate(header.record.cells[:MAX_COLUMNS]) if fold(name)}
    unseen = {at: name for at, name in unseen.items() if at not in header.positions.values()}
    for line, cells, fault, follows_a_gap in header.below:
        if not ragged and any(cell.strip() for cell in cells[width:]):
            fault = f"It has {len(cells)} cells and the header {width}. Put quotes around a cell that holds a comma."
        values = {
            name: tidy_cell(cells[position]) for name, position in header.positions.items() if position < len(cells)
        }
        if (len(cells) == 1 < width and cells[0].startswith("#")) or _MARKDOWN_RULE.fullmatch("".join(cells)[:2_000]):
            continue
        if fault:
            table.skipped.append(Skipped(line, fault))
        elif any(values.values()) and values != headings:
            table.rows.append(Row(line, {name: value for name, value in values.items() if value}, follows_a_gap))
            table.unread.extend(unseen.pop(at) for at in list(unseen) if "".join(cells[at : at + 1]).strip())
        if len(table.rows) > most_rows:
            raise too_many_rows(filename, most_rows)
        if len(table.skipped) > _MAX_BROKEN_ROWS:
            first = table.skipped[0]
            raise unreadable(filename, f"over {_MAX_BROKEN_ROWS:,} rows are broken. Line {first.line}: {first.reason}")
    return table


def tidy_cell(cell: str) -> str:
    """Without padding, control codes, a placeholder for nothing, or the `="007"` that keeps zeros in Excel."""
    text = _INVISIBLE.sub("", cell).replace("\xa0", " ").strip()
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    return "" if text.casefold() in _BLANKS else text


def _squashed(heading: str) -> str:
    return fold(heading).replace(" ", "")
