"""Amounts and currencies as said, once the currency that settles `pesos` or `1.250` is known."""

import re
from collections.abc import Callable
from contextlib import suppress

from babel.numbers import list_currencies

from trip_designer.phrases.amounts import Amount, read_amount, read_currency
from trip_designer.phrases.errors import PhraseError
from trip_designer.trip.rules import InvalidError


def amount_said(phrase: str | int | float, home: str, argument: str) -> Amount:
    try:
        return read_amount(phrase, home)
    except PhraseError as error:
        raise InvalidError(f"{argument}: {error}") from None


def unsigned(phrase: str | int | float) -> tuple[str | int | float, int]:
    """The amount without its minus, and 1 or -1: `-€40`, `€-40`."""
    if not isinstance(phrase, str):
        return abs(phrase), -1 if phrase < 0 else 1
    bare, found = re.subn(r"^(?:minus |([^\d\s-]{0,4} ?)[-\u2212] ?)", r"\1", phrase)
    return bare, -1 if found else 1


def currency_said(phrase: str | None, home: str) -> str | None:
    try:
        return read_currency(phrase, home) if phrase else None
    except PhraseError as error:
        raise InvalidError(f"currency: {error}") from None


def on_some_trip(read: Callable[[str, str | None], object]) -> Callable[[str], object]:
    """For checking an argument with no trip at hand: refuses only what no trip's currency would make readable."""

    def read_anywhere(phrase: str) -> object:
        try:
            return read(phrase, None)
        except PhraseError:
            for home in list_currencies():
                with suppress(PhraseError):
                    return read(phrase, home)
            raise

    return read_anywhere
