"""Pairs each value with its label, whether that stands before it, above it or at the head of its column."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from trip_designer.exchange.confirmations.vocabulary import pattern, role_of
from trip_designer.phrases.day_words import MONTH, WEEKDAY

_GAP = re.compile(r" *(?:[\t|│]| [·•] |\.{3,}|…+) *| {2,}")
_PIECE_OF_A_DATE = re.compile(rf"\s*(?:{MONTH}|{WEEKDAY}|[0-3]?\d|20\d\d)", re.IGNORECASE)
_LONE_ARROW = re.compile(r"(?<=[^\W\d]|\)) {2,9}(?:→|-*>) {2,9}(?=[^\W\d])")
_RULE = re.compile(r"[\s|:+=_~─━═—–.-]*")
_CLOCK = re.compile(r"\d\d?:\d\d(?: ?[ap]m)?", re.IGNORECASE)
_COLON = re.compile(r"(?<!\d):|:(?!\d)")
_DASH = re.compile(r" [-–—=] ")
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])")
_PROSE = re.compile(r"(?:\b[a-z]+\b.*?){4}")
_WRAPPED_AT = 55
_LONGEST_TITLE = 35
_MOST_WORDS_IN_A_LABEL = 6
_ONE_CELL_ONLY = {"other", "reference", "order", "duration", "opening", "clerical", "nights", "part_price"}
_NEEDS_A_FIGURE = {"opening", "clerical", "duration", "total", "price", "part_price", "nights"}
_COLUMN_HEADS = {"route", "return", "depart", "arrive", "pick_up", "drop_off", "check_in", "check_out", "old"}
_GENERAL = {None, "when", "address", "stop", "other"}
"""The roles that a heading such as `Pick-up` can narrow."""


@dataclass(frozen=True, eq=False)
class Field:
    line: int
    """A blank line counts double, so that the difference of two says how closely they belong together."""
    column: int
    text: str
    role: str | None = None
    label: str = ""
    heading: str | None = None
    """The role of the label that stood alone above its block."""

    @property
    def whole(self) -> str:
        return f"{self.label} {self.text}".strip()


class _Cell(NamedTuple):
    column: int
    text: str

    @property
    def role(self) -> str | None:
        return None if ":" in self.text.rstrip(": ") or self.text.endswith(("!", ",")) else role_of(self.text)


Line = list[_Cell]


def fields_in(lines: Sequence[str]) -> list[Field]:
    fields = _Layout([_cells(line) for line in _current(list(_sentences(list(_with_whole_dates(lines)))))]).fields
    return list(_with_adverts(_in_and_out(fields)))


def _in_and_out(fields: list[Field]) -> list[Field]:
    """`In` and then `Out` are the ends of a stay. `Out` and then `In` are two journeys."""
    labels = {field: label for field in fields if (label := field.label.lower().rstrip(":")) in ("in", "out")}
    roles = {"out": "check_out"} if next(iter(labels.values()), None) == "in" else {"in": "return"}
    return [replace(f, role=role) if (role := roles.get(labels.get(f, ""))) else f for f in fields]


def _with_adverts(fields: list[Field]) -> Iterator[Field]:
    """An advert is a line that offers something, or the block under a heading that does."""
    until = -1
    for field in fields:
        if field.line > 3 and pattern("advert_heading").match(field.whole):
            until = field.line + (0 if re.search(r"\d", field.text) else 3)
        elif field.line <= until:
            until = field.line + 1
        is_one = field.line <= until or (not field.role and pattern("advert").search(field.text))
        yield replace(field, role="advert") if is_one else field


def _with_whole_dates(lines: Sequence[str]) -> Iterator[str]:
    """A date that is set as a calendar's page has a line each for its weekday, its day and its month."""
    for is_a_piece, run in groupby(lines, key=lambda line: bool(_PIECE_OF_A_DATE.fullmatch(line))):
        pieces = list(run)
        is_a_date = is_a_piece and len(pieces) <= 4 and any(re.search(MONTH, piece.lower()) for piece in pieces)
        yield from [" ".join(map(str.strip, pieces))] if is_a_date else pieces


def _sentences(lines: Sequence[str]) -> Iterator[str]:
    """Prose is unwrapped and given a line for each sentence. Other lines stay as they are."""
    held: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if set(line) > {"|"} and _RULE.fullmatch(line):
            continue
        held.append(line.strip() if held else line)
        if _runs_on(line, following):
            continue
        whole, start, held = " ".join(held), 0, []
        for end in (
            _SENTENCE_END.finditer(whole) if len(whole) > _LONGEST_TITLE and not _GAP.search(whole.strip()) else ()
        ):
            is_abbreviated = pattern("abbreviation").search(whole, max(start, end.start() - 8), end.start())
            if not is_abbreviated or pattern("sentence_opener").match(whole, end.end()):
                yield whole[start : end.start()]
                start = end.end()
        yield whole[start:]


def _runs_on(line: str, following: str) -> bool:
    line, following = line.strip(), following.strip()
    if not following or _GAP.search(f"{line} {following}") or line.endswith((".", "!", "?", ":")):
        return False
    if following[0].isdigit() and line.count(" ") > 1 and line.endswith((" until", " by", " before", " till")):
        return True
    is_labelled = role_of(following.partition(":")[0]) and not following[0].islower()
    breaks_off = following[0].islower() or re.search(r"(?:\b[a-z]+|,)$", line) or following.endswith(".")
    is_long = len(line) >= _WRAPPED_AT or (following[0].islower() and ":" not in following)
    return bool(is_long and breaks_off and _PROSE.search(line[:200]) and not is_labelled)


def _current(lines: list[str]) -> Iterator[str]:
    """Without the block that shows a changed booking as it was."""
    last_new = max((at for at, line in enumerate(lines) if pattern("new_heading").match(line)), default=-1)
    old_since = None
    for at, line in enumerate(lines):
        if pattern("old_heading").match(line) and last_new >= 0:
            old_since = at
        elif old_since is not None:
            has_ended = last_new < old_since and at > old_since + 1 and not line.strip()
            old_since = None if has_ended or pattern("new_heading").match(line) else old_since
        if old_since is None:
            yield line


def _cells(line: str) -> Line:
    if _RULE.fullmatch(line):
        return []
    cells, start, line = [], 0, re.sub(r"(?<=[\w.)])[ \t]{2,40}:-? ", ": ", line)
    if re.search(r",[A-Z]{2,8}:", line):  # A text message may run its fields together.
        line = re.sub(r",(?=[A-Z]|$)", "  ", line)
    line = _LONE_ARROW.sub(" → ", re.sub(r"^\s*\||\|\s*$", "", line))
    for gap in [*_GAP.finditer(line), None]:
        cells.append(_Cell(start, line[start : gap.start() if gap else None].strip()))
        start = gap.end() if gap else start
    return cells if re.search(r"[\t|]", line) else [cell for cell in cells if cell.text]


class _Layout:
    def __init__(self, lines: list[Line]) -> None:
        self.fields: list[Field] = []
        self._number = 0
        self._header: Line = []
        self._waiting: _Cell | None = None
        self._heading: str | None = None
        for line in _unstacked(list(_by_column(_captions_first(_timeline_captions_first(lines))))):
            self._number += 1 if line else 2
            if not line:
                self._heading = self._heading if self._waiting else None
            elif _is_a_header(line):
                self._take_cells([cell for cell in line if _is_filled_in(cell) or _DASH.search(cell.text)])
                self._header = [cell._replace(text="") if _is_filled_in(cell) else cell for cell in line]
                self._waiting = self._heading = None
            elif not self._took_row(line):
                self._header = []
                self._take_cells([cell for cell in line if cell.text])

    def _took_row(self, line: Line) -> bool:
        header, filled = self._header, [cell for cell in line if cell.text]
        if len(filled) < 2 or not header:
            return False
        follows_on = not self.fields or self._number - self.fields[-1].line <= 2 or len(line) == len(header)
        if filled[0].role not in (None, "route", "return") or not follows_on or _labels_in(filled[0].text):
            return False
        is_lined_up = 2 * len({cell.column for cell in filled} & {cell.column for cell in header}) > len(filled) > 3
        for at, cell in enumerate(line):
            head = (
                header[at]
                if len(line) == len(header) and not is_lined_up
                else min(header, key=lambda h: abs(h.column - cell.column))
            )
            if cell.text:
                self._add(cell, head.role, head.text)
        return True

    def _take_cells(self, cells: Line) -> None:
        label, self._waiting = self._waiting, None
        if label and label.role in _NEEDS_A_FIGURE and not any(re.search(r"\d", cell.text) for cell in cells):
            label = self._heading = None
        for cell in chain.from_iterable(map(_pieces, cells)):
            is_a_label = cell.text.endswith(":") or (cell.role and not self._is_a_value(cell, label))
            if is_a_label:
                if self._waiting:
                    self._open_block(self._waiting)
                label = self._waiting = cell
                continue
            role = label.role if label else None
            self._add(cell, role, label.text if label else "")
            label, self._waiting = (None if role in _ONE_CELL_ONLY else label), None
        if self._waiting and len(cells) > 1 and not self._waiting.text.endswith(":"):
            self._waiting = None  # The last of a row of buttons labels nothing under it.
        if self._waiting:
            self._open_block(self._waiting)

    def _is_a_value(self, cell: _Cell, label: _Cell | None) -> bool:
        """`Hotel: Grand Hotel Total` has one label, and so has `Type: Tour`."""
        return label is not None and label is self._waiting and label.text.endswith(":")

    def _open_block(self, label: _Cell) -> None:
        if label.role not in _GENERAL:
            self._heading = label.role
        self.fields.append(Field(self._number, label.column, "", label.role, label.text))

    def _add(self, cell: _Cell, role: str | None, label: str) -> None:
        if role not in _GENERAL and role != self._heading:
            self._heading = None
        self.fields.append(Field(self._number, cell.column, cell.text, role, label.rstrip(": "), self._heading))


def _is_a_header(line: Line) -> bool:
    """Most of its cells are labels. One may be filled in, as when a table's corner holds its date."""
    filled = [cell for cell in line if cell.text]
    labels, values = [cell for cell in filled if cell.role], sum(map(_is_filled_in, filled))
    is_a_form = any(one.text.endswith(":") and not other.text.endswith(":") for one, other in pairwise(filled))
    has_a_run = any(one.role and other.role for one, other in pairwise(filled))
    is_plain = not values or (values == 1 and has_a_run and not (filled[-2].role and filled[-1].text[0].isdigit()))
    return len(labels) >= 2 and 2 * len(labels) >= len(filled) + (len(labels) < 3) and is_plain and not is_a_form


def _is_filled_in(cell: _Cell) -> bool:
    return bool(re.search(r"\d|: \S", cell.text))


def _captions_first(lines: list[Line]) -> list[Line]:
    """Where `Pick-up` and `Return` each stand under their block, they are put over it."""
    blocks = [list(block) for _, block in groupby(lines, key=bool)]
    captioned = [
        block
        for block in blocks
        if len(block[-1]) == 1 and block[-1][0].role in _COLUMN_HEADS and not block[-1][0].text.endswith(":")
        if any(map(_is_filled_in, chain(*block))) and not any(cell.role for cell in chain(*block[:-1]))
    ]
    for block in captioned if len(captioned) > 1 else ():
        block.insert(0, block.pop())
    return list(chain(*blocks))


def _timeline_captions_first(lines: list[Line]) -> list[Line]:
    """A timeline may give each stop as a time, a place and a caption, with no gap between the stops."""
    roles = [line[0].role if len(line) == 1 else None for line in lines]
    stops = [
        at
        for at, line in enumerate(lines[:-2])
        if len(line) == 1 and _CLOCK.fullmatch(line[0].text) and not roles[at + 1] and roles[at + 2] in _COLUMN_HEADS
    ]
    if len(stops) < 2 or any(role in _COLUMN_HEADS for role in roles[: stops[0]]):
        return lines
    lines = lines.copy()
    for at in stops:
        lines.insert(at, lines.pop(at + 2))
    return lines


def _by_column(lines: list[Line]) -> Iterator[Line]:
    """A grid with its labels down the side is read one column after another, less a column of old values."""
    at = 0
    while at < len(lines):
        heads, end = [cell for cell in lines[at] if cell.text], at + 1
        is_a_grid = len(heads) > 1 and all(
            h.role in _COLUMN_HEADS or pattern("new_heading").match(h.text) for h in heads
        )
        while is_a_grid and end < len(lines) and len(lines[end]) == len(heads) + 1 and lines[end][0].role:
            end += 1
        if end == at + 1:
            yield lines[at]
        for column, head in enumerate(heads if end > at + 1 else (), 1):
            if head.role != "old":
                yield from ([], [head], *([row[0], row[column]] for row in lines[at + 1 : end]))
        at = end


def _unstacked(lines: list[Line]) -> Iterator[Line]:
    """A table that was copied with one cell to a line: all of its labels, then all of its values."""
    is_a_label = [len(line) == 1 and line[0].role is not None for line in lines]
    at = 0
    while at < len(lines):
        labels = end = at
        while labels < len(lines) and is_a_label[labels]:
            labels = end = labels + 1
        width = labels - at
        while width > 1 and end < len(lines) and len(lines[end]) == 1 and not is_a_label[end]:
            end += 1
        is_a_table = width > 2 or (width == 2 and lines[at + 1][0].role in ("check_out", "arrive", "depart", "to"))
        rows = (
            (end - labels) // width
            if (is_a_table and lines[at][0].role not in ("route", "return", "service")) or width > 3
            else 0
        )
        if not rows:
            yield from lines[at : max(labels, at + 1)]
            at = max(labels, at + 1)
            continue
        for _ in range(rows + 1):
            yield [_Cell(10 * column, line[0].text) for column, line in enumerate(lines[at : at + width])]
            at += width


def _labels_in(text: str) -> list[tuple[int, int]]:
    """Where each label that ends in a colon starts and ends. Only the first may be one that is not known."""
    found: list[tuple[int, int]] = []
    for colon in _COLON.finditer(text):
        since = max(found[-1][1] if found else 0, colon.start() - 60)
        starts = [since + word.start() for word in re.finditer(r"\S+", text[since : colon.start()])]
        # A later label leaves a word for the value of the one before it, and opens with a capital.
        starts = [at for at in starts[bool(found) :] if not at or text[at].isupper()][-_MOST_WORDS_IN_A_LABEL:]
        known = [at for at in starts if role_of(text[at : colon.start()])]
        if (
            found
            and len(known) > 1
            and role_of(text[known[0] : colon.start()]) == role_of(text[known[-1] : colon.start()])
        ):
            known = known[-1:]
        if known and (not known[0] or found or re.search(r"[\d,;.)-]", text[: known[0]])):
            found.append((known[0], colon.end()))
    return found


def _pieces(cell: _Cell) -> Iterator[_Cell]:
    """A cell's labels, each with a colon, and the text between them."""
    text = cell.text
    if (bracketed := re.match(r"[\[【]([^\]】]+)[\]】] ?", text)) and role_of(bracketed[1]):
        text = f"{bracketed[1]}:  {text[bracketed.end() :]}"
    elif (dash := _DASH.search(text)) and role_of(text[: dash.start()]):
        text = f"{text[: dash.start()]}:  {text[dash.end() :]}"
    elif not role_of(text) and ":" not in text[:25] and (bare := pattern("bare_label").match(text)):
        text = f"{bare[0]}:{text[bare.end() :]}"
    cuts = [0, *(cut for label in _labels_in(text) for cut in label), len(text)]
    for start, end in pairwise(cuts):
        if piece := text[start:end].strip(" ,;" if len(cuts) > 2 else " "):
            is_a_label = piece.endswith(":") and role_of(piece)
            yield cell._replace(column=cell.column + start, text=piece if is_a_label else piece.rstrip(":"))
