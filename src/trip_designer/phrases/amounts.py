"""Amounts of money as people write them."""

import re
from dataclasses import dataclass
from decimal import Decimal

from babel.numbers import get_currency_precision

from trip_designer.phrases.currencies import DOLLARS, RUPEES, find_currency
from trip_designer.phrases.errors import PhraseError, unreadable
from trip_designer.phrases.words import LARGEST_NUMBER, ROUGHLY, SCALES, exact, tidy

_SCALES = SCALES | {"hundred": 100, "k": 10**3, "grand": 10**3, "l": 10**5, "m": 10**6, "mn": 10**6, "cr": 10**7}
_EVERY = r"(?: ?/ ?| (?:per|a|an|by|each|every|for each|for)[ -])"
_PER_PERSON = re.compile(
    rf"{_EVERY}(?:person|head|man|pop|adult|pax|travell?er|guest|ticket)\b"
    r"|(?<![a-z])(?:p[./]?p|each(?: 1| of us|(?! night))|apiece)\b\.?"
)
_PER_NIGHT = re.compile(rf"{_EVERY}(?:night|nt)\b|(?<=[a-z\d]) the night\b|(?<![a-z])(?:p[./]?n|nightly)\b")
_IDLE_WORDS = re.compile(
    rf"^(?:(?:for|at|of|costs?|costing|total|{ROUGHLY}) |~){{1,3}}"
    r"|/[-=]|[.,]-(?!\d)|,? (?:only|(?:in )?total|in all|altogether|or so)$"
)
_LAKHS_AND_THOUSANDS = re.compile(r"(?<![\d.,])(\d\d?) lakh (?:and )?(\d\d?) ?(?:thousand|k)\b")
_FREE = re.compile(r"free(?: of charge| entry)?|no (?:cost|charge)|nothing|complimentary")
_AMOUNT = re.compile(
    r"(?P<before>[^\d-]*?) ?(?P<digits>\d(?:[\d.,' ]*\d)?|(?<![a-z])\.\d+)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})\b)? ?(?P<after>[^\d-]*)"
)
# Thousands (or lakhs) set off by one mark, then perhaps decimals after another.
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[.,' ])(?:(?:\d{3}(?P=mark))*|(?:\d\d,)+)\d{3})(?:(?!(?P=mark))[.,](?P<part>\d+))?"
)
_UNGROUPED = re.compile(r"\d*\.\d+|\d+(?:,\d\d?)?")
_LONE_MARK = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_WRITTEN_WITH_A_POINT = frozenset(f"{DOLLARS} {RUPEES} GBP".split())


@dataclass(frozen=True)
class Amount:
    """`currency` is None when the phrase names none."""

    value: Decimal
    currency: str | None = None
    per_person: bool = False
    per_night: bool = False


def read_amount(phrase: str | int | float | Decimal, home: str | None = None) -> Amount:
    """One amount, not negative. `home` is the trip's currency, which settles shared signs such as `$`."""
    if isinstance(phrase, str):
        amount = _find_amount(phrase, home)
    else:
        amount = None if (value := exact(phrase)) is None else Amount(value)
    if amount and 0 <= amount.value <= LARGEST_NUMBER:
        return amount
    raise unreadable(phrase, "one amount of money", '"€80", "1,200 rupees" or "$25 each"')


def read_currency(phrase: str, home: str | None = None) -> str:
    """The ISO code for a code, a sign or a name."""
    if code := find_currency(tidy(phrase).removeprefix("in ").removeprefix("the "), phrase, home):
        return code
    raise unreadable(phrase, "one currency", '"EUR", "Swedish kronor" or "₹"')


def _find_amount(phrase: str, home: str | None) -> Amount | None:
    text = re.sub(r"(?<![a-z])pppn\b", "pp pn", tidy(phrase)).replace("a grand", "1 grand")
    text = _LAKHS_AND_THOUSANDS.sub(lambda parts: str(int(parts[1]) * 10**5 + int(parts[2]) * 10**3), text)
    text, per_person = _PER_PERSON.subn("", text)
    text, per_night = _PER_NIGHT.subn("", text)
    text = _IDLE_WORDS.sub("", text).strip(" ,")
    if _FREE.fullmatch(text):
        return Amount(Decimal(0))
    if not (match := _AMOUNT.fullmatch(text)):
        return None
    signs = [sign for sign in (match["before"].strip(), match["after"].strip()) if sign]
    currency = _currency(signs, phrase, home)
    is_a_measure = match["scale"] in ("m", "l") and not signs  # metres or litres, not millions or lakhs
    if (
        is_a_measure
        or (signs and not currency)
        or (value := _value(match["digits"], match["scale"], currency or home)) is None
    ):
        return None
    return Amount(value, currency, bool(per_person), bool(per_night))


def _currency(signs: list[str], as_typed: str, home: str | None) -> str | None:
    """In `$50 CAD` one sign settles the other; in `$50 EUR` they disagree."""
    if len(signs) == 1 and (pair := re.fullmatch(r"([a-z]{3}) ?([$£€¥₹])", signs[0])):
        signs = list(pair.groups())
    for sign in reversed(signs):
        code = find_currency(sign, as_typed, home)
        if code and all(find_currency(other, as_typed, code) == code or _is_peso_sign(other, code) for other in signs):
            return code
    return None


def _is_peso_sign(sign: str, code: str) -> bool:
    return sign == "$" and find_currency("peso", "", code) == code


def _value(digits: str, scale: str | None, currency: str | None) -> Decimal | None:
    is_decimal = _LONE_MARK.fullmatch(digits) and (scale or _has_three_decimals(digits, currency))
    if not is_decimal and (grouped := _GROUPED.fullmatch(digits)):
        value = Decimal(re.sub(r"\D", "", grouped["whole"]) + "." + (grouped["part"] or ""))
    elif _UNGROUPED.fullmatch(digits):
        value = Decimal(digits.replace(",", "."))
    else:
        return None
    return Decimal(f"{(value * _SCALES[scale]).normalize():f}") if scale else value


def _has_three_decimals(digits: str, currency: str | None) -> bool:
    """`1.250` is one and a quarter dinars but 1,250 euros. In dollars, or in no currency, it is a doubt."""
    if currency is None or currency in _WRITTEN_WITH_A_POINT:
        raise PhraseError(
            f'Is "{digits}" in thousands or has it decimals? Write {digits.replace(".", "")} or {digits[:-1]}.'
        )
    return get_currency_precision(currency) == 3
