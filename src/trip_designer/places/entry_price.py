"""Reads one adult's entry price from a guide's free text. Whatever is unclear stays unknown."""

import re
from decimal import Decimal

from babel.numbers import get_currency_name, get_currency_symbol

from trip_designer.places.place import CostLevel
from trip_designer.places.rates import exchange_rate
from trip_designer.resources import any_of, document
from trip_designer.text import fold
from trip_designer.trip.money import Money

_LONGEST_TEXT = 400
_LOW_AND_MEDIUM_USD = {"eat": (20, 50), "sleep": (90, 220)}
_TICKET_USD = (7, 25)
_SIGNS: dict[str, str] = document("place_words.yaml")["currency_signs"]
_SHARED_SIGNS: dict[str, list[str]] = document("place_words.yaml")["shared_currency_signs"]
_NUMBER = r"\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,9}(?:[.,]\d\d?)?"
_SIGN = r"[a-z]{0,2}[$£¥€₹฿₩₫₺]|[^\W\d]{1,8}"
_AMOUNT = re.compile(rf"({_SIGN})\.? ?({_NUMBER})|({_NUMBER}) ?({_SIGN})")
_PADDING = re.compile(rf"\b(?:{any_of('entry_prices.padding')})\b|[:()~]|/(?=adult|person)")
_NOT_ADULTS = re.compile(any_of("entry_prices.other_payers"))
_CLAUSE_END = re.compile(r"[;(]|,(?!\d)|(?<!rs)\.(?!\d)| and | but ")


def read_price(text: str, local_currency: str) -> Money | None:
    """The foreigner's price where there is one, else the adult's, else the first, if nothing qualifies it."""
    text = text[:_LONGEST_TEXT].lower()
    clauses = [
        clause for clause in _CLAUSE_END.split(re.sub(r"\((adults?|foreigners?)\)", r"\1", text)) if clause.strip()
    ]
    for payer in ("foreign", "adult", ""):
        if meant := [clause for clause in clauses if payer in clause]:
            price = _plain_price(meant[0], local_currency)
            charges_later = any(re.search(r"\d", clause) for clause in clauses if not _NOT_ADULTS.search(clause))
            return None if price and not price.amount and charges_later and not payer else price
    return None


def cost_level(price: Money, kind: str = "see") -> CostLevel | None:
    if not price.amount:
        return "free"
    if not (rate := exchange_rate(price.currency, "USD")):
        return None
    dollars, (low, medium) = price.amount * rate, _LOW_AND_MEDIUM_USD.get(kind, _TICKET_USD)
    return "low" if dollars <= low else "medium" if dollars <= medium else "high"


def _plain_price(clause: str, local_currency: str) -> Money | None:
    bare = " ".join(_PADDING.sub(" ", clause).split())
    if bare in ("free", "no charge"):
        return Money.of(0, local_currency)
    if not (match := _AMOUNT.fullmatch(bare)):
        return None
    number = re.sub(r",(?=\d{3})", "", match[2] or match[3]).replace(",", ".")
    currency = _currency(match[1] or match[4], local_currency)
    return Money.of(Decimal(number), currency) if currency else None


def _currency(sign: str, local: str) -> str | None:
    singular = sign.removesuffix("s")
    if known := _SIGNS.get(singular):
        return known
    if local in _SHARED_SIGNS.get(sign, ()) or sign == get_currency_symbol(local, "en").lower():
        return local
    if fold(singular) == fold(get_currency_name(local, locale="en")).rpartition(" ")[2]:
        return local
    if sign.upper() in (local, "EUR", "USD", "GBP"):
        return sign.upper()
    return {"$": "USD"}.get(sign)
