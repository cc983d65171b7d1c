"""What a booking costs. Each amount gets a role from the words around it, and the sums among them are evidence too."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate, combinations, takewhile
from typing import NamedTuple

from trip_designer.exchange.confirmations.document import Document, Found
from trip_designer.exchange.confirmations.values import MASK
from trip_designer.exchange.confirmations.vocabulary import pattern, ranked
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.currencies import DOLLARS, possible_currency
from trip_designer.phrases.errors import PhraseError

_SIGN = re.compile(r"\b[A-Z]{3}\b|[$€£¥₹]")
_DOLLARS_BY_NAME = re.compile(r"\b(?:New |Hong )?[A-Z]\w+ [Dd]ollars?\b")
_PESOS = re.compile(r"(?:\(|\bin |\$[\d,. ]{1,14}|: |\b(?=\w{3}\W{1,40}\$))(MXN|ARS|CLP|COP|UYU|DOP)\b(?! ?\d)")
_FIGURE = re.compile(r"(?<![\w.,:/-])\d[\d,.' ]{0,12}\d(?=$| \([^()]*\)$)")
_MOST_AMOUNTS = 60


class Price(NamedTuple):
    text: str
    doubt: str | None = None

    @property
    def size(self) -> Decimal:
        with suppress(PhraseError):
            return read_amount(self.text, "DKK").value
        return Decimal()


class _Amount(NamedTuple):
    found: Found[str]
    size: Decimal
    currency: str
    role: str | None


def price_in(document: Document) -> Price | None:
    amounts = [amount for amount in _amounts(document) if amount.size and amount.role != "aside"]
    if not amounts:
        return _unread_total(document)
    # An amount in a second currency is a conversion.
    lead = next(iter(_of(amounts, "total") or _of(amounts, "paid", "balance", "price") or amounts))
    amounts = [amount for amount in amounts if amount.currency == lead.currency]
    paid, owed = _of(amounts, "paid", "deposit"), _of(amounts, "balance")
    # A deposit that is only named, beside a sum that was paid, is held against damage.
    paid = [amount for amount in paid if "paid" in _row(amount, document).lower()] or paid
    instalments = _of(amounts, "instalment")
    halves = instalments if len(instalments) > 1 else [_largest(paid), owed[-1]] if paid and owed else []
    if totals := _of(amounts, "total"):
        return _total(totals, amounts)
    if halves and not _of(amounts, "price"):
        return _sum(halves)
    if stated := _of(amounts, "price", "fee", "paid", "balance", None):
        return _stated(stated, halves, amounts, document)
    if nightly := _of(amounts, "nightly"):
        doubt = "The text gives several rates." if len({amount.size for amount in nightly}) > 1 else None
        return Price(f"{nightly[0].found.value} per night", doubt)
    if each := _of(amounts, "each"):
        counts = [pattern("head_count").search(text) for text in (each[0].found.field.whole, document.text)]
        is_in_passing = document.is_a_sentence(each[0].found.field) and not _first(
            "amounts", document.before(each[0].found)
        )
        count = next((found["count"] or found["party"] for found in counts if found), None)
        doubt = (
            "The text gives no total, only a price for each." if len(each) > 1 or not count or is_in_passing else None
        )
        return Price(f"{count} x {each[0].found.value}" if count else f"{each[0].found.value} each", doubt)
    if not paid:
        return _unread_total(document)
    is_a_deposit = "deposit" in paid[0].found.field.whole.lower()
    return Price(paid[0].found.value, "The text gives a deposit and no total." if is_a_deposit else None)


def _unread_total(document: Document) -> Price | None:
    field = next((field for field in document.labelled("total") if re.search("[1-9]", field.text)), None)
    return Price(field.text, "The total names no currency that I know.") if field and len(field.text) < 20 else None


def _total(totals: list[_Amount], amounts: list[_Amount]) -> Price:
    """The largest, unless the arithmetic leads on from it to another, through a discount or a fee."""
    total = _largest([amount for amount in totals if amount.found.field.label] or totals)
    row = [amount for amount in amounts if amount.found.field is total.found.field and not amount.role]
    if row and row[-1].size == total.size + sum(amount.size for amount in row[:-1]) > total.size:
        total = row[-1]  # Under `Fare Taxes Total`, with the columns lost.
    steps = {amount.size * (-1 if amount.role == "discount" else 1) for amount in _of(amounts, "discount", "part")}
    later = [amount for amount in _of(amounts, "total", "paid") if amount.found.at > total.found.at]
    total = next((amount for amount in later if amount.size - total.size in {*steps, sum(steps)} - {0}), total)
    others = [amount for amount in totals if amount.found.field.line != total.found.field.line]
    alike = [a.size for a in others if a.found.field.label == total.found.field.label != "" and a.size != total.size]
    if alike and not _adds_up(total, amounts):
        return Price(total.found.value, f"The text gives several totals, of which {total.found.value} was taken.")
    larger = _largest([total, *_of(amounts, "total", "price", "paid", "balance")])
    if larger is not total and larger.role == "total" and _adds_up(larger, amounts):
        return Price(larger.found.value)
    if larger is not total and not _of(amounts, "discount"):
        return Price(total.found.value, f"The text also gives {larger.found.value}, which is more than its total.")
    return Price(total.found.value)


def _stated(stated: list[_Amount], halves: list[_Amount], amounts: list[_Amount], document: Document) -> Price:
    """For a text that calls nothing its total."""
    best = _largest([each for each in stated if each.role or not document.is_a_sentence(each.found.field)] or stated)
    rows = [amount for amount in stated if amount.role == best.role and not document.is_a_sentence(amount.found.field)]
    if halves and sum(amount.size for amount in halves) > best.size:
        return _sum(halves)
    if _of(amounts, "discount") and (paid := _of(amounts, "paid")):
        return Price(paid[-1].found.value)
    if _adds_up(best, amounts) or any(amount.size == best.size for amount in _of(stated, "paid")):
        return Price(best.found.value)
    if len(lines := {amount.found.field.line: amount for amount in rows}) > 1:
        return _sum(list(lines.values()))._replace(doubt="No amount is called the total, so they were added up.")
    dated = {found.field for found in document.dates} | {found.field for found in document.times}
    is_in_passing = document.is_a_sentence(best.found.field) and best.found.field not in dated
    is_alone = len({amount.size for amount in stated}) == 1
    is_sure = best.role or (is_alone and not is_in_passing)
    return Price(
        best.found.value, None if is_sure else f"No amount is called the total, so {best.found.value} was taken."
    )


def _adds_up(whole: _Amount, amounts: Sequence[_Amount]) -> bool:
    """Whether it is the sum of two other amounts or of a run of them, or a small multiple of one."""
    sizes = [amount.size for amount in amounts if amount.size < whole.size]
    runs = (total for at in range(len(sizes)) for total in accumulate(sizes[at:]))
    pairs = (one + other for one, other in combinations(sizes, 2))
    return whole.size in {*runs, *pairs} or any(whole.size / size in range(2, 15) for size in sizes)


def _of(amounts: Sequence[_Amount], *roles: str | None) -> list[_Amount]:
    return [amount for amount in amounts if amount.role in roles]


def _row(amount: _Amount, document: Document) -> str:
    return " ".join(field.whole for field in document.rows[amount.found.field.line])


def _largest(amounts: Sequence[_Amount]) -> _Amount:
    return max(amounts, key=lambda amount: (amount.size, amount.role is not None))


def _sum(amounts: Sequence[_Amount]) -> Price:
    return Price(re.sub(r"\d(?:[\d.,' ]*\d)?", f"{sum(amount.size for amount in amounts):f}", amounts[0].found.value))


def _amounts(document: Document) -> Iterator[_Amount]:
    """A sign that several currencies share is the one whose code the text gives."""
    named = map(possible_currency, _DOLLARS_BY_NAME.findall(document.text))
    codes = {code for code in (*_SIGN.findall(document.text), *named) if code and code in DOLLARS.split()}
    codes |= set(_PESOS.findall(document.text))
    for found in sorted([*document.amounts, *_bare_figures(document)], key=lambda found: found.at)[:_MOST_AMOUNTS]:
        text = (
            f"{found.value} {min(codes)}"
            if len(codes) == 1 and re.fullmatch(r"\$[\d,. ]+", found.value)
            else found.value
        )
        sign = re.sub(r"[\d\s.,'-]", "", text)
        currency = "$" if "$" in sign and len(codes) < 2 else possible_currency(sign) or possible_currency(sign[-3:])
        yield _Amount(replace(found, value=text), Price(text).size, currency or sign, _role(found, document))


def _bare_figures(document: Document) -> Iterator[Found[str]]:
    """A total whose currency stands in its label, at the head of its column or beside another amount."""
    signs = [*_SIGN.findall(document.text), *(found.value.strip("0123456789., ") for found in document.amounts)]
    usual, priced = next(filter(possible_currency, signs), None), {found.field.line for found in document.amounts}
    for field in document.fields:
        if usual and (said := pattern("said_total").search(document.rest[field])):
            yield Found(f"{said[0]} {usual}", field, *said.span())
        figure = _FIGURE.search(document.rest[field]) if usual and field.line not in priced else None
        is_money = figure and (re.search(r"[.,]\d\d$", figure[0]) or (figure[0] == field.text and len(figure[0]) > 2))
        if figure and is_money and (field.role == "total" or ranked("amounts")["total"].search(field.whole)):
            own = next((sign for sign in _SIGN.findall(field.whole) if possible_currency(sign)), usual)
            yield Found(f"{own} {figure[0]}", field, *figure.span())


def _role(found: Found[str], document: Document) -> str | None:
    """From the nearest words that say anything: those after it, before it, in its label, or in the cells before."""
    field, before = found.field, document.before(found)
    if {field.role, field.heading} & {"old", "advert", "deadline"} or pattern("not_owed").search(before):
        return "aside"
    if pattern("penalty").search(field.text) and not ranked("amounts")["total"].search(f"{field.label} {before}"):
        return "aside"
    earlier = [other for other in document.amounts[:_MOST_AMOUNTS] if other.at < found.at]
    heads = [other for other in document.rows[field.line] if other.column < field.column][-1:]
    while not (field.label or before.strip() or field.column) and len(heads) < 2:
        if not (over := document.neighbour(heads[-1] if heads else field, -1)):
            break
        heads.append(over)
    own = takewhile(
        lambda head: not earlier or head.line > earlier[-1].field.line or head.column > earlier[-1].field.column, heads
    )
    is_first = not (earlier and earlier[-1].field is field)
    words = [before, field.label, *(head.whole for head in own)] if is_first else [_since_the_last(before)]
    said = [_first("amounts", pattern("included").sub("", text)) for text in words]
    after = _first("amounts_after", document.after(found))
    if after in ("each", "nightly") and said[0] in ("part", "aside"):  # A tax for each night is still a tax.
        return said[0]
    return next(filter(None, [*said, after] if after == "paid" else [after, *said]), None)


def _since_the_last(before: str) -> str:
    """Less the words that belong to the amount before, as `per night` does in `€85 per night, so €255`."""
    words = before.rpartition(MASK)[2]
    taken = (found.end() for cue in ranked("amounts_after").values() if (found := cue.match(words)))
    return words[max(taken, default=0) :]


def _first(section: str, text: str) -> str | None:
    return next((role for role, cue in ranked(section).items() if cue.search(text)), None)
