"""A text with several bookings is cut into the fewest parts that leave the least unexplained."""

import re
from itertools import pairwise

from trip_designer.exchange.confirmations.document import PAIRS, Document, in_use
from trip_designer.exchange.confirmations.kinds import Reading, best_reading
from trip_designer.exchange.confirmations.layout import Field
from trip_designer.exchange.confirmations.vocabulary import pattern, section_opened_by
from trip_designer.exchange.recognising import day_of

Part = tuple[Document, Reading]

_ONE_MORE_PART = 0.25
"""Beside a fault's 1."""
_MOST_FAULTS = 9
_MOST_CUTS = 16
_MOST_FIELDS = 400


def parts_of(document: Document) -> list[Part]:
    whole = best_reading(document) if document.fields else None
    cuts = _cuts(document) if len(document.fields) <= _MOST_FIELDS else []
    cheapest: dict[int, tuple[float, list[Part]]] = {0: (0, [])}
    end = len(document.fields)
    cheapest[end] = (_cost((document, whole)), [(document, whole)]) if whole else (float("inf"), [])
    for at, start in enumerate([0, *cuts]):
        for stop in reversed([*cuts[at:], end][: None if start else -1]):
            cost, parts = cheapest.get(start, (float("inf"), []))
            if cost + _ONE_MORE_PART * (1 + (stop < end)) >= min(
                cheapest[end][0], cheapest.get(stop, (99,))[0] + _ONE_MORE_PART
            ):
                continue
            part = document.part(document.fields[start:stop])
            may_have_no_time = part.amounts and not all(part.is_a_sentence(found.field) for found in part.dates)
            if (reading := best_reading(part, document)) and (may_have_no_time or not reading.items[0].all_day):
                option = (
                    cost + _cost((part, reading)) + _MOST_FAULTS * _is_within_a_stay(reading, parts),
                    [*parts, (part, reading)],
                )
                cheapest[stop] = min(cheapest.get(stop, option), option, key=lambda option: option[0])
    return cheapest[end][1]


def _cost(part: Part) -> float:
    document, reading = part
    priced = {found.field.line for found in document.amounts}
    headings = {_heading(row[0]) for line, row in document.rows.items() if line not in priced} - {None, reading.kind}
    return _ONE_MORE_PART + reading.faults + 0.6 * max(len(headings), reading.rivals)


def _is_within_a_stay(reading: Reading, earlier: list[Part]) -> bool:
    """The nights at one rate are no stay of their own."""
    ends = [day_of(end) for _, other in earlier if other.kind == "stay" and (end := other.items[0].end)]
    start = reading.items[0].start
    return reading.kind == "stay" and bool(ends and start and day_of(start) < ends[-1])


def _heading(field: Field) -> str | None:
    return section_opened_by(field.label) or section_opened_by(re.split(r":| [-–—] ", field.text)[0])


def _cuts(document: Document) -> list[int]:
    """Where a booking could start: between each two lines with a date, at the line that looks most like an opening."""
    lines = list(document.rows)
    dated = sorted({lines.index(found.field.line) for found in in_use(document.dates)})

    def opening(at: int) -> float:
        field = document.rows[lines[at]][0]
        is_a_title = not (field.role or document.is_a_sentence(field)) and document.rest[field] == field.text
        return (
            2 * (lines[at] - lines[at - 1] > 1)
            + (1.5 if field.label and field.text else 3) * bool(_heading(field))
            + 3 * bool(pattern("numbered").match(field.whole))
            + (is_a_title or not field.text)
            + (field.text in document.message.headings)
        )

    def belong_together(one: int, other: int) -> bool:
        first, second = (
            {found.role for found in document.dates if found.field.line == lines[at]} for at in (one, other)
        )
        return any(start in first and end in second and start not in second for start, end in PAIRS)

    gaps = [range(one + 1, other + 1) for one, other in pairwise(dated) if not belong_together(one, other)]
    starts = [max(gap, key=opening) for gap in gaps]
    return [document.fields.index(document.rows[lines[at]][0]) for at in starts[:_MOST_CUTS]]
