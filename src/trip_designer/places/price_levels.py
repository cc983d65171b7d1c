"""What the bare necessities cost in each country: our table, and the user's corrections to it."""

import csv
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import ROUND_CEILING, Decimal
from functools import cache, lru_cache
from pathlib import Path

from trip_designer.decoding import decoded
from trip_designer.errors import UserError
from trip_designer.phrases.amounts import read_amount, read_currency
from trip_designer.places.countries import countries, country_named
from trip_designer.places.rates import exchange_rate
from trip_designer.resources import table
from trip_designer.text import fold
from trip_designer.trip.money import smallest_unit

FILE_NAME = "price_levels.csv"
MEALS_A_DAY = 3
RIDES_A_DAY = 2
_PRICES = ("meal", "bed", "ride")
_REQUIRED = ("country", *_PRICES)


@dataclass(frozen=True)
class PriceLevel:
    currency: str
    meal: Decimal
    bed: Decimal
    ride: Decimal

    @property
    def a_day(self) -> Decimal:
        return MEALS_A_DAY * self.meal + self.bed + RIDES_A_DAY * self.ride


# About the median country, for a place whose country is unknown or has no row.
_TYPICAL = PriceLevel("USD", meal=Decimal(5), bed=Decimal(11), ride=Decimal(7))


class PriceLevels:
    def __init__(self, home: Path) -> None:
        self._file = home / FILE_NAME

    def level(self, country_code: str | None, currency: str) -> PriceLevel | None:
        """A country's price level in another currency, if that has a rate."""
        code = country_code or ""
        for level in filter(None, (self._corrected().get(code) or _bundled().get(code), _TYPICAL)):
            if rate := exchange_rate(level.currency, currency):
                return PriceLevel(currency, *(price * rate for price in (level.meal, level.bed, level.ride)))
        return None

    def floor(self, country_code: str | None, currency: str) -> Decimal:
        """The least that a day costs one person. Zero in a currency with no rate, where nothing can be ruled out."""
        level = self.level(country_code, currency)
        return level.a_day.quantize(smallest_unit(currency), ROUND_CEILING) if level else Decimal(0)

    def _corrected(self) -> Mapping[str, PriceLevel]:
        """The user's file is read again whenever it changes."""
        try:
            status = self._file.stat()
        except OSError:
            return {}
        return _corrections(self._file, status.st_mtime_ns, status.st_size)


@cache
def _bundled() -> Mapping[str, PriceLevel]:
    return {
        row["country"]: PriceLevel(row["currency"], *(Decimal(row[price]) for price in _PRICES))
        for row in table(FILE_NAME)
    }


@lru_cache(maxsize=4)
def _corrections(path: Path, *_version: int) -> Mapping[str, PriceLevel]:
    levels: dict[str, PriceLevel] = {}
    try:
        for line, row in _rows(decoded(path.read_bytes())):
            try:
                code, level = _correction(row)
                if levels.setdefault(code, level) != level:
                    raise ValueError(f"{countries()[code].name} already has other prices. Keep one row for it.")
            except ValueError as fault:
                raise ValueError(f"line {line}: {fault}") from fault
    except (OSError, ValueError, csv.Error) as fault:
        raise UserError("invalid_price_levels", f"Fix or remove {FILE_NAME} in the home folder: {fault}") from fault
    return levels


def _rows(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows under the header, with their line numbers. Comments, blank rows and repeats of the header are not."""
    lines = ["" if line.lstrip().startswith("#") else line for line in text.splitlines(keepends=True)]
    if not "".join(lines).strip():
        return
    for delimiter in ",;\t|":
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        if header := next((names for row in reader if set(names := list(map(fold, row))) >= set(_REQUIRED)), None):
            break
    else:
        raise ValueError("it needs the header country,currency,meal,bed,ride.")
    for row in reader:
        cells = [cell.strip() for cell in row]
        if any(cells[len(header) :]):
            raise ValueError(f"line {reader.line_num} has more cells than the header. Write 1200 rather than 1,200.")
        if any(cells) and list(map(fold, cells)) != header:
            yield reader.line_num, dict(zip(header, cells, strict=False))


def _correction(row: dict[str, str]) -> tuple[str, PriceLevel]:
    if missing := [name for name in _REQUIRED if not row.get(name)]:
        raise ValueError(f"it has no {missing[0]}.")
    if not (country := country_named(row["country"])):
        raise ValueError(f'"{row["country"][:60]}" is not a country. Use its two-letter code, such as IN.')
    stated = read_currency(row["currency"], country.currency) if row.get("currency") else None
    amounts = [read_amount(row[price], stated or country.currency) for price in _PRICES]
    currencies = {currency for currency in (stated, *(amount.currency for amount in amounts)) if currency}
    if len(currencies) > 1:
        raise ValueError("its prices are in more than one currency. Use one a row.")
    return country.code, PriceLevel(next(iter(currencies), country.currency), *(amount.value for amount in amounts))
