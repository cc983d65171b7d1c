"""What any kind of booking may state: its reference, its price, its notes, and until when it can be cancelled."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from trip_designer.exchange.confirmations.document import Document, Found
from trip_designer.exchange.confirmations.vocabulary import pattern
from trip_designer.exchange.items import as_notes
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.errors import PhraseError

_CODE = r"(?P<code>(?-i:\d{3,4}(?: \d{3,4}){1,3}\b|[A-Za-z0-9]{1,24}(?:[-./_][A-Za-z0-9]{1,24}){0,5}))"
_THEN_A_CODE = rf"(?: \(\w+\))?(?: (?:for [\w ]{{1,25}} )?is| was)?[\s:#.–(\[-]*{_CODE}"
_WORDS_IN_CAPITALS = re.compile(
    r"NUMBER|DETAILS?|STATUS|TICKETS?|FLIGHTS?|HOTEL|CHANGED?|UPDATED?|AGENT|TOTAL|RECEIPT|SUMMARY"
)
_LONE_CODE = re.compile(
    r"(?<![\w/.-])(?![A-Z\d]{2}\d{3,4}\b)(?=[\d-]*[A-Z])(?=[A-Z-]*\d)[A-Z\d][A-Z\d-]{5,15}(?![\w/])"
    r"|(?<![\w+/.-])(?<!\d )\d{6,12}(?![\w/-])"
)
_COUNT = re.compile(r"\b(\d\d?) ?(?:[x×]|adults|tickets|people|guests|persons|passengers)(?!\w)", re.IGNORECASE)
_HOURS = {"h": 1, "d": 24, "w": 168}


class Price(NamedTuple):
    amount: str
    doubt: str | None = None


def reference_in(document: Document) -> str | None:
    """A booking's own code comes before the number of an order or a ticket."""
    return next(
        (code for role in ("reference", "order", "code") for code in _codes(document, role) if _is_a_code(code)), None
    )


def doubt_about_reference(document: Document) -> str | None:
    """One label with two codes means two bookings, where two labels are only two names for one."""
    fields = [field for field in document.labelled("reference") if _is_a_code(field.text) and " " not in field.text]
    rival = next((f.text for f in fields if f.label == fields[0].label and f.text != fields[0].text), None)
    return f"The text also gives the reference {rival}." if rival else None


def notes_in(document: Document) -> str | None:
    """What the traveller needs at the door, and what they asked for."""
    notes = []
    for field in document.fields:
        text = f"{field.label}: {field.text}" if field.label else field.text
        notes += [found[0] for found in pattern("access_code").finditer(text)]
        if field.text and pattern("request").match(text):
            notes.append(text)
    return as_notes("\n".join(dict.fromkeys(notes)))


def _codes(document: Document, role: str) -> Iterator[str]:
    for field in document.labelled(role):
        if found := re.match(rf"[\s#]*{_CODE}", document.rest[field]):
            yield found["code"]
    if role == "code":
        yield from re.findall(r"(?<![\w&])#(\w[\w-]{4,24})", document.text)
        return
    for field, following in zip(document.fields, [*document.fields[1:], None], strict=False):
        # `Your reference is` may leave its code to the next line.
        text = document.rest[field] + (f" {following.text}" if following and " " not in following.text else "")
        if field.role != "old":
            said = pattern(f"{role}_before", _THEN_A_CODE).finditer(text)
            # In a line of capitals, the word after `BOOKING` is only a word.
            yield from (
                found["code"] for found in said if not re.fullmatch("(?!.*(?:PNR|REF|LOCATOR|CODE))[A-Z ]+", found[0])
            )


def _is_a_code(text: str) -> bool:
    if re.search(r"\d", text):
        return len(text) >= 4 and not re.fullmatch(r"\d+-?[a-z]+", text)
    return text.isupper() and 5 <= len(text) <= 8 and not _WORDS_IN_CAPITALS.fullmatch(text)


def likely_reference(document: Document) -> str | None:
    """A code with no label, such as `QX7P2M`, for want of a better."""
    texts = (document.rest[field] for field in document.fields if field.role in (None, "lodging", "event"))
    return next((found[0] for text in texts if (found := _LONE_CODE.search(text))), None)


def price_in(document: Document) -> Price | None:
    by_role: dict[str | None, list[Found[str]]] = {}
    for found in document.amounts:
        by_role.setdefault(_role(found, document), []).append(found)
    if totals := by_role.get("total"):
        total = _total(totals)
        return Price(total.amount, total.doubt or _doubt_about_total(total.amount, totals, by_role.get("price", [])))
    for field in document.labelled("total"):
        if re.fullmatch(r"\d[\d.,]*", field.text):
            code = re.search(r"\b[A-Z]{3}\b|[$€£¥₹]", field.label)
            return Price(f"{field.text} {code[0]}") if code else Price(field.text, "The total names no currency.")
    if prices := by_role.get("price") or by_role.get(None):
        doubt = f"No amount is called the total, so {_largest(prices)} was taken."
        is_in_doubt = len(prices) > 1 or ("price" not in by_role and _is_in_passing(prices[0], document))
        return Price(_largest(prices), doubt if is_in_doubt else None)
    if nightly := by_role.get("nightly"):
        return Price(f"{nightly[0].value} per night")
    if each := by_role.get("each"):
        count = _COUNT.search(document.text)
        return Price(f"{count[1]} x {each[0].value}" if count else f"{each[0].value} each")
    return None


def _doubt_about_total(total: str, totals: list[Found[str]], prices: list[Found[str]]) -> str | None:
    """A total that is less than a price, or than the amounts under its own label, may be only a part."""
    label = next(found.field.label for found in totals if found.value == total)
    alike = {found.value for found in totals if label and found.field.label == label and found.value != total}
    others = [_size(amount) for amount in alike if _currency(amount) == _currency(total)]
    if others and sum(others) != _size(total):
        return f"The text gives several totals, of which {total} was taken."
    larger = (f.value for f in prices if _currency(f.value) == _currency(total) and _size(f.value) > _size(total))
    return next((f"The text also gives a price of {amount}, which is more than its total." for amount in larger), None)


def _is_in_passing(amount: Found[str], document: Document) -> bool:
    """It stands in a sentence that does not say when the booking is, so it may be the price of something else."""
    dated = {found.field for found in document.dates} | {found.field for found in document.times}
    return amount.field not in dated and amount.field.text.endswith((".", "!"))


def _total(totals: list[Found[str]]) -> Price:
    """A total in a second currency is a conversion; a smaller one is for a part, or is what has been paid so far."""
    named = [found for found in totals if "total" in f"{found.field.label} {found.field.text}".lower()] or totals
    rivals = [found for found in named if _currency(found.value) == _currency(named[0].value)]
    labelled = _largest([found for found in rivals if found.field.role == "total"] or rivals)
    if labelled != _largest(rivals):
        return Price(labelled, f"The text also gives a total of {_largest(rivals)}.")
    return Price(labelled)


def _role(found: Found[str], document: Document) -> str | None:
    field, after = found.field, document.after(found)
    before = pattern("included").sub("", document.before(found))
    is_a_penalty = pattern("free_cancellation").search(before) or "deadline" in (field.role, field.heading)
    is_not_owed = is_a_penalty or pattern("not_owed_before").search(before)
    if field.role == "old" or (is_not_owed and field.role not in ("total", "price")):
        return "part_price"
    if pattern("nightly_after").match(after):
        return "nightly"
    label = pattern("included").sub("", field.label)
    is_labelled = field.role in ("total", "price", "nightly", "part_price") and "\0" not in before
    if is_labelled and field.role == "part_price" and label != field.label and "total" in label.lower():
        return "total"
    total, part = pattern("total_before").search(before), pattern("part_price_before").search(before)
    if (part and not (total and total.start() > part.start() + len("sub "))) or pattern("part_price_after").match(
        after
    ):
        return "part_price"
    if pattern("each_after").match(after) or before.rstrip().endswith("@"):
        return "each"
    if total or pattern("total_after").match(after):
        return "total"
    return field.role if is_labelled else "price" if pattern("price_before").search(before) else None


def _largest(amounts: list[Found[str]]) -> str:
    return max((found.value for found in amounts), key=_size)


def _size(amount: str) -> Decimal:
    with suppress(PhraseError):
        return read_amount(amount, "DKK").value
    return Decimal()


def _currency(amount: str) -> str:
    return re.sub(r"[\d\s.,']", "", amount)


def deadline_in(document: Document, start: date) -> date | None:
    """The last day on which the booking can be cancelled for nothing."""
    limits = [found for found in document.dates if found.role == "deadline" and found.value <= start]
    for found in limits:
        before = document.before(found)
        if pattern("deadline_before").search(before) or not pattern("fee_starts_before").search(before):
            return found.value
    if limits:
        is_the_first_with_a_fee = "after" not in document.before(limits[0]).lower()
        return limits[0].value - timedelta(is_the_first_with_a_fee)
    for field in document.fields:
        text = f"{field.label} {field.text}"
        is_about_it = "deadline" in (field.role, field.heading) or pattern("free_cancellation").search(text)
        if is_about_it and pattern("for_nothing").search(text) and (notice := pattern("notice").search(text)):
            return start - timedelta(ceil(int(notice["count"]) * _HOURS[notice["unit"][0].lower()] / 24))
    return None


def says(document: Document, what: str) -> bool:
    """Whether the text states it as a fact. `If your flight is cancelled` does not."""
    for field in document.fields:
        text = f"{field.label} {field.text}".strip()
        found = pattern(what).search(text)
        is_small_print = "deadline" in (field.role, field.heading)
        if found and not is_small_print and not pattern("supposing").search(text[: found.start()]):
            return True
    return False
