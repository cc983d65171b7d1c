"""A table within a plan, or records of labelled fields, as the lines that would say the same."""

import re
from collections.abc import Iterator, KeysView
from dataclasses import replace

from trip_designer.exchange.notes.clauses import clause_of
from trip_designer.exchange.notes.days import days_in
from trip_designer.exchange.notes.lines import Line
from trip_designer.exchange.sheets.columns import MEALS, PARTS_OF_THE_DAY, kind_named, known_columns
from trip_designer.exchange.sheets.costs import currency_in
from trip_designer.exchange.sheets.tables import tidy_cell
from trip_designer.phrases.currencies import possible_currency

_FIELD = re.compile(r"([A-Za-z][A-Za-z _.-]{1,24}):(?: (.*))?")
_ALONGSIDE = {
    "flight": "{}",
    "from": "from {}",
    "to": "to {}",
    "check in": "check in {}",
    "check out": "check out {}",
    "nights": "{} nights",
    "end date": "until {}",
    "end time": "until {}",
    "end": "until {}",
}
"""How a cell reads after its row's name."""
_BELOW = {
    "cost": "Cost: {}",
    "cost per night": "Cost: {} a night",
    "cost per person": "Cost: {} each",
    "confirmation": "Confirmation: {}",
    "location": "Where: {}",
    "duration": "Duration: {}",
    "status": "Notes: {}",
    "notes": "Notes: {}",
    "transport": "Notes: {}",
}
"""How a cell reads as a detail under its row."""


def without_records(lines: list[Line]) -> Iterator[Line]:
    """A record is a row set downwards: `What: Castle`, then `When: 10:00`. A plan must have two to have any."""
    records: list[list[Line]] = []
    for line in lines:
        last = records[-1] if records else []
        is_a_sibling = last and line.bullet and not last[-1].bullet
        labels = [_label(other) for other in last]
        if (
            last
            and _label(line)
            and all(labels)
            and not (line.follows_a_gap or is_a_sibling or _label(line) in labels or len(last) > 20)
        ):
            last.append(line)
        else:
            records.append([line])
    named = [_is_an_entry(_columns([_label(line) for line in record]).keys()) and len(record) > 1 for record in records]
    has_records = sum(named) > 1
    for record, is_named in zip(records, named, strict=True):
        header, row = [_label(line) for line in record], [line.text.partition(":")[2].strip() for line in record]
        is_a_day = _columns(header).keys() in ({"date"}, {"day"}, {"date", "day"})
        is_a_row = has_records and ((is_named and all(row[:1])) or is_a_day)
        known = sorted(_columns(header).values()) if is_a_row else []
        if known:
            yield from _table([header[at] for at in known], [(record[0], [row[at] for at in known])])
        others = (line for at, line in enumerate(record) if at not in known and (row[at] or not known))
        yield from (replace(line, indent=4, bullet="|", is_a_cell=True) if known else line for line in others)


def _is_an_entry(columns: KeysView[str]) -> bool:
    return "name" in columns or ("location" in columns and bool(columns & {"date", "time"}))


def _columns(headings: list[str]) -> dict[str, int]:
    return known_columns("itinerary", "am", "pm", "night").positions(headings)


def _label(line: Line) -> str:
    field = not line.is_a_cell and _FIELD.fullmatch(line.text)
    return field[1] if field and not days_in(field[1]) else ""


def without_tables(lines: list[Line]) -> Iterator[Line]:
    header: list[tuple[int, str]] = []
    rows: list[tuple[Line, list[str]]] = []
    for line in [*lines, Line(0, "")]:
        cells = _cells(line)
        is_a_header = _is_a_header([cell for _, cell in cells])
        if header and not is_a_header and (len(cells) > 1 or (cells and cells[0][0] > header[0][0] + 3)):
            _add_row(rows, line, cells, header)
            continue
        yield from _table([heading for _, heading in header], rows)
        # A heading between rows, such as a day's, leaves the columns as they were.
        header, rows = cells if is_a_header else header if "\t" in line.source or line.is_marked else [], []
        if line.number and not is_a_header:
            yield line


def _cells(line: Line) -> list[tuple[int, str]]:
    """Each cell with its offset, which is zero if the cells are delimited and not aligned."""
    if "|" in line.source:
        return [(0, cell.strip()) for cell in line.source.removeprefix("|").removesuffix("|").split("|")]
    if "\t" in line.source:
        return [(0, cell.strip()) for cell in ("\t" * (line.indent // 4) + line.source).split("\t")]
    return [(line.indent + cell.start() + 1, cell[0]) for cell in re.finditer(r"\S+(?: \S+)*", line.source)]


def _is_a_header(cells: list[str]) -> bool:
    if len(cells) < 2:
        return False
    is_of_days = len(cells) > 2 and all(days_in(cell) and len(cell) < 25 and ":" not in cell for cell in cells[1:])
    return is_of_days or (len(_columns(cells)) > 1 and not re.search(r"\d|: ", "".join(cells)))


def _add_row(
    rows: list[tuple[Line, list[str]]], line: Line, cells: list[tuple[int, str]], header: list[tuple[int, str]]
) -> None:
    """An aligned cell is in the nearest column, and a line with no figure in its first ones continues the row above."""
    row = [""] * len(header)
    for at, (offset, cell) in enumerate(cells):
        is_placed = offset and len(cells) != len(row)
        column = min(range(len(row)), key=lambda c: abs(header[c][0] - offset)) if is_placed else min(at, len(row) - 1)
        row[column] = f"{row[column]} {tidy_cell(cell)}".strip()
    if rows and cells[0][0] and not (row[0] or line.follows_a_gap or re.match(r"\d", cells[0][1])):
        rows[-1] = rows[-1][0], [f"{above} {cell}".strip() for above, cell in zip(rows[-1][1], row, strict=True)]
    else:
        rows.append((line, row))


def _table(header: list[str], rows: list[tuple[Line, list[str]]]) -> Iterator[Line]:
    if rows and days_in(header[-1]):  # A column for each day.
        for column, day in enumerate(header):
            for line, row in rows if days_in(day) else ():
                label = "" if days_in(header[0]) else row[0]
                yield from _said(line, day, [f"{label}: {cell}" for cell in _apart(row[column])], [])
        return
    header = [f"Cost {heading}" if possible_currency(heading) else heading for heading in header]
    columns = _columns(header)
    unnamed = [at for at in range(len(header)) if at not in columns.values() and not columns.keys() & {"day", "date"}]
    if dated := [
        at for at in unnamed if rows and rows[0][1][at] and all(days_in(row[at]) for _, row in rows if row[at])
    ]:
        columns["date"] = dated[0]
    days = [row[at] for _, row in rows for name, at in columns.items() if name in ("day", "date")]
    is_by_day = len(set(days)) == len(days) > 1 and all(days) and not columns.keys() & {"time", "start", "cost"}
    for line, row in rows:
        cells = {name: row[at] for name, at in columns.items() if row[at]}
        others = [cell for at, cell in enumerate(row) if cell and at not in columns.values()]
        for name in (name for name in cells if name.startswith("cost")):
            is_bare = re.fullmatch(r"[\d.,]+", cells[name])
            cells[name] += f" {cells.get('currency') or currency_in(header[columns[name]]) or ''}" if is_bare else ""
        yield from _row(
            replace(line, is_a_list=is_by_day or (len(rows) == 1 and "hotel" in cells and "time" not in cells)),
            cells,
            others,
            has_names=bool(columns.keys() & {"name", *PARTS_OF_THE_DAY, "am"}),
        )


def _row(line: Line, cells: dict[str, str], others: list[str], *, has_names: bool) -> Iterator[Line]:
    day = " ".join([re.sub(r"^\W*(\d+)\W*$", r"Day \1", cells.get("day", "")), cells.get("date", "")])
    name = cells.get("name") or ("" if has_names or not others else others.pop(0))
    if not (name or has_names or "hotel" in cells):
        name = cells.pop("location", "") or cells.pop("notes", "")
    if clause_of(name).is_timed and "time" not in cells:  # The row's times are then those of something else.
        cells = {column: cell for column, cell in cells.items() if column not in ("start", "end")}
    said = cells.get("mode") or cells.get("kind") or ("flight" if "flight" in cells else "")
    kind = kind_named(said)
    name = f"Stay: {name}" if kind == "hotel" else f"{said} {name}" if kind == "transport" else name
    stay = [f"Stay: {cells['hotel']}"] if "hotel" in cells else []
    parts = (*PARTS_OF_THE_DAY, "am", "pm", "night", *MEALS)
    entries = [f"{part.title()}: {cell}" for part in cells if part in parts for cell in _apart(cells[part])]
    entries = [*_apart(name), *entries, *stay] or [""]
    facts = [form.format(cells[column]) for column, form in _ALONGSIDE.items() if column in cells]
    clock = cells.get("time") or cells.get("start") or ""
    if (when := clause_of(day.strip())).times or when.part:  # The day's cell holds the time too.
        reach = when.days[-1].end if when.days else 0
        day, clock = when.text[:reach], clock or when.text[reach:].strip(", ")
    entries[0] = " ".join([f"at {clock}:" if clock.isdigit() else clock, entries[0], *facts])
    details = [form.format(cells[column]) for column, form in _BELOW.items() if column in cells]
    yield from _said(line, day, entries, [*details, *(f"Notes: {cell}" for cell in others)])


def _apart(cell: str) -> list[str]:
    return [piece.strip("•- ") for piece in re.split(r"<br ?/?>", cell) if piece.strip()]


def _said(row: Line, day: str, entries: list[str], details: list[str]) -> Iterator[Line]:
    """The details belong to the row's first entry."""
    line = Line(row.number, "", is_a_list=row.is_a_list, is_a_cell=True)
    if day.strip():
        yield replace(line, source=day.strip())
    for at, entry in enumerate(filter(str.strip, entries)):
        yield replace(line, source=entry.strip(": "), bullet="|")
        yield from (replace(line, source=detail, indent=4, bullet="|") for detail in details if not at)
