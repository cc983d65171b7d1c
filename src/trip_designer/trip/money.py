"""Exact amounts, and what a segment costs."""

from datetime import date
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache, lru_cache

from babel.numbers import format_currency, get_currency_precision
from pydantic import Field

from trip_designer.trip.value import Value

_ROUNDING = Context(prec=60, rounding=ROUND_HALF_UP)


@cache
def smallest_unit(currency: str) -> Decimal:
    return Decimal(1).scaleb(-get_currency_precision(currency))


class Money(Value):
    amount: Decimal
    currency: str = Field(pattern="^[A-Z]{3}$")

    @classmethod
    def of(cls, amount: Decimal | int, currency: str) -> "Money":
        """Rounded to the currency's own decimals."""
        return _rounded(amount, currency)

    def __str__(self) -> str:
        """`€40`, `€40.50`, `₹1,20,000`."""
        return _written(self.amount, self.currency)


# A turn sums and prints the same few amounts hundreds of times.
@lru_cache(maxsize=4096)
def _rounded(amount: Decimal | int, currency: str) -> Money:
    return Money(amount=_ROUNDING.quantize(Decimal(amount), smallest_unit(currency)), currency=currency)


@lru_cache(maxsize=4096)
def _written(amount: Decimal, currency: str) -> str:
    grouping = "#,##,##0" if currency == "INR" else "#,##0"
    has_fraction = amount != amount.to_integral_value()
    text = format_currency(amount, currency, f"¤{grouping}", "en", currency_digits=has_fraction)
    return text.replace(currency, f"{currency} ")


class Rate(Value):
    """What one unit of a cost's currency is worth in the trip's."""

    value: Decimal = Field(gt=0)
    as_of: date | None = None
    """`None` for the traveller's own rate."""


class Cost(Value):
    price: Money
    people: int | None = Field(None, ge=1)
    """How many pay the price, when it is per person."""
    per_night: bool = False
    rate: Rate | None = None

    def total(self, nights: int) -> Money:
        times = (self.people or 1) * (nights if self.per_night else 1)
        return Money.of(self.price.amount * times, self.price.currency)
