"""The costs in a sheet's cells."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from trip_designer.exchange.items import ItemError
from trip_designer.exchange.sheets.tables import Row, plain_number, without_note
from trip_designer.phrases.amounts import read_amount, read_currency
from trip_designer.phrases.errors import PhraseError

_COLUMNS = ("cost", "cost per night", "cost per person")
_FROM_AND_TO = re.compile(r"\d ?(?:[-–]|to) ?\D?\d")


class CostCell(NamedTuple):
    amount: str | None = None
    currency: str | None = None
    remark: str | None = None
    """Stands in for a cell that gives no one amount, such as `included` or `€15-20`."""


class Costs:
    def __init__(self, headings: Mapping[str, str], rows: Sequence[Row]) -> None:
        self._currencies = {column: _currency_in(headings.get(column, "")) for column in _COLUMNS}
        self._decimal_marks = {mark for row in rows for mark in re.findall(r"\d([.,])\d\d?\b", row["cost"])}

    def read(self, row: Row) -> CostCell:
        column = next((name for name in _COLUMNS if row[name]), None)
        if column is None:
            return CostCell()
        cell = row[column].removeprefix("'")
        if _is_a_remark(cell):
            return CostCell(remark=f"{column.capitalize()}: {cell}")
        is_bare = not re.search(r"[^\d\s.,']", cell := self._plain(cell))
        currency = row["currency"] or (self._currencies[column] if is_bare else None)
        return CostCell(cell + column.removeprefix("cost"), currency)

    def _plain(self, cell: str) -> str:
        """A spreadsheet's unrounded number, with so many decimals that they cannot pass for thousands."""
        three_decimals = re.fullmatch(r"\d+([.,])\d{3}", cell)
        is_decimal = three_decimals and {three_decimals[1]} == self._decimal_marks
        number = plain_number(cell) if is_decimal or re.search(r"[.,]\d{4}|[eE]", cell) else None
        return cell if number is None else f"{number:.4f}"


def stated_rates(row: Row) -> dict[str, Decimal]:
    """A rate counts only beside the currency that it converts to."""
    if not (row["exchange rate"] and row["trip currency"]):
        return {}
    rate = plain_number(row["exchange rate"])
    if rate is None or not 1e-9 < rate < 1e9:
        raise ItemError(f'Its exchange rate, "{row["exchange rate"][:40]}", is not a number above zero.')
    return {read_currency(row["trip currency"]): Decimal(str(rate))}


def _is_a_remark(cell: str) -> bool:
    if re.search(r"\d", cell):
        return bool(_FROM_AND_TO.search(cell))
    with suppress(PhraseError):
        read_amount(cell)
        return False
    return True


def _currency_in(heading: str) -> str | None:
    note = without_note(heading)[1]
    with suppress(PhraseError):
        read_currency(note)
        return note
    return None
