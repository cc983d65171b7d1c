"""The costs in a sheet's cells."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from trip_designer.exchange.items import ItemError, split_count
from trip_designer.exchange.sheets.tables import Row, plain_number, without_note
from trip_designer.phrases.amounts import read_amount, read_currency
from trip_designer.phrases.errors import PhraseError

_COLUMNS = ("cost", "cost per night", "cost per person")
_FROM_AND_TO = re.compile(r"\d ?(?:[-–]|to) ?\D?\d")


class CostCell(NamedTuple):
    amount: str | None = None
    currency: str | None = None
    remark: str | None = None
    """The cell, when it says more than one amount or none: `€20 + tip`, `included`, `€15-20`."""


class Costs:
    def __init__(self, headings: Mapping[str, str], rows: Sequence[Row]) -> None:
        self._currencies = {column: currency_in(headings.get(column, "")) for column in _COLUMNS}
        self._decimal_marks = {mark for row in rows for mark in re.findall(r"\d([.,])\d\d?\b", row["cost"])}

    def read(self, row: Row) -> CostCell:
        column = next((name for name in _COLUMNS if row[name]), None)
        if column is None:
            return CostCell()
        whole = row[column].removeprefix("'")
        cell, is_whole = (whole, True) if _is_an_amount(self._plain(whole)) else _amount_in(whole[:200])
        remark = None if is_whole else f"{column.capitalize()}: {whole}"
        if cell is None:
            return CostCell(remark=remark)
        count, amount = split_count(cell)
        is_bare = not re.search(r"[^\d\s.,']", amount := self._plain(amount))
        currency = row["currency"] or (self._currencies[column] if is_bare else None)
        counted = {1: amount, -1: f"-{amount}"}.get(count, f"{count} x {amount}")
        return CostCell(counted + column.removeprefix("cost"), currency, remark)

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


def _is_an_amount(cell: str) -> bool:
    """In some currency: which one `kr` means, or what `1.250` is, depends on the trip."""
    for home in ("DKK", "EUR"):
        with suppress(PhraseError):
            read_amount(cell, home)
            return True
    return False


def _amount_in(cell: str) -> tuple[str | None, bool]:
    """The amount that a cell opens with, and whether that is all of it: `2 x €15`, `(15.00)`, `€20 + tip`."""
    if _FROM_AND_TO.search(cell):
        return None, False
    ends = [len(cell), *reversed([gap.start() for gap in re.finditer(r" ?[(+]|[,;]? ", cell)])]
    end = next((end for end in ends if re.search(r"\d", cell[:end]) and _is_an_amount(split_count(cell[:end])[1])), 0)
    is_a_count = cell[:end].isdigit() and re.match(r" (?!\+|\(|incl|plus|for|or so|approx)", cell[end:])
    return (cell[:end] if end and not is_a_count else None), end == len(cell)


def currency_in(heading: str) -> str | None:
    note = without_note(heading)[1]
    with suppress(PhraseError):
        read_currency(note)
        return note
    return None
