"""What any kind of booking may state: its reference, its notes, and until when it can be cancelled."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from math import ceil

from trip_designer.exchange.confirmations.document import ASIDE, Document
from trip_designer.exchange.confirmations.layout import Field
from trip_designer.exchange.confirmations.values import Scan
from trip_designer.exchange.confirmations.vocabulary import pattern
from trip_designer.exchange.items import as_notes

_CODE = (
    r"(?P<code>(?-i:\d{3,4}(?: \d{3,4}){1,3}(?: \d\d(?=$|[.,]))?\b|(?!ID|NO|REF|PNR)[A-Z]{2,3} \d{4,12}\b"
    r"|[A-Za-z0-9]{1,24}(?:[-./_][A-Za-z0-9]{1,24}){0,5}))"
)
_THEN_A_CODE = rf"(?: \(\w+\))?(?: (?:for|at|with) [\w ]{{1,25}}?(?= is|:))?(?: is\b| was\b)?[\s:#.–—(\[-]*(?={_CODE})"
_HOURS = {"h": 1, "d": 24, "w": 168}


def reference_in(fields: Sequence[Field], roles: Sequence[str] = ("reference", "order", "code")) -> str | None:
    """A booking's own code comes before the number of an order or a ticket."""
    for role in roles:
        if codes := [code for code in _codes(fields, role) if _is_a_code(code)]:
            # A word in capitals may be only a word, so it needs the six letters of an airline's code to come first.
            return next((code for code in codes if not code.isalpha() or len(code) == 6), codes[0])
    return None


def is_an_airlines(reference: str | None, document: Document) -> bool:
    """Such a code means nothing to the hotel in the same package."""
    labels = (field.label for field in document.labelled("reference") if reference and reference in field.text)
    return any(map(pattern("airlines_label").search, labels))


def doubt_about_reference(document: Document) -> str | None:
    """One label with two codes means two bookings, where two labels are only two names for one."""
    fields = [field for field in document.labelled("reference") if _is_a_code(field.text) and " " not in field.text]
    rival = next((f.text for f in fields if f.label == fields[0].label and f.text != fields[0].text), None)
    return f"The text also gives the reference {rival}." if rival else None


def _codes(fields: Sequence[Field], role: str) -> Iterator[str]:
    for field in fields:
        if field.role == role and (found := re.match(rf"[\s#]*(?![A-Z]{{4,}} [A-Z]{{2,}}\b){_CODE}", field.text)):
            yield found["code"]
    for field, following in zip(fields, [*fields[1:], None], strict=False):
        # `Your reference is` may leave its code to the next line.
        text = field.whole + (f" {following.text}" if following and " " not in following.text else "")
        if field.role != "advert":
            said = pattern(f"{role}_before", _THEN_A_CODE).finditer(text)
            # In a line of capitals, the word after `BOOKING` is only a word.
            yield from (
                found["code"]
                for found in said
                if not re.fullmatch("(?!.*(?:PNR|REF|LOCATOR|CODE))[A-Z ]+", found[0] + found["code"])
            )


def _is_a_code(text: str) -> bool:
    if re.search(r"\d", text):
        is_a_date = any(end - start == len(text) and day.near(date.today()) for start, end, day in Scan(text).dates())
        return len(text) >= 4 and not (is_a_date or re.fullmatch(r"\d+-?[a-z]+", text))
    return text.isupper() and 5 <= len(text) <= 10 and not pattern("no_code").fullmatch(text)


def lone_codes(document: Document) -> list[str]:
    """Codes with no label, such as `QX7P2M`, for want of a better."""
    texts = (document.rest[field] for field in document.fields if field.role not in ASIDE | {"other", "address"})
    return list(dict.fromkeys(found[0] for text in texts for found in pattern("lone_code").finditer(text)))


def notes_in(document: Document) -> str | None:
    """What the traveller needs at the door, and what they asked for."""
    notes = []
    for field in document.fields:
        text = f"{field.label}: {field.text}" if field.label else field.text
        notes += [found[0] for found in pattern("access_code").finditer(text)]
        if field.text and pattern("request").match(text):
            notes.append(text)
    return as_notes("\n".join(dict.fromkeys(notes)))


def doubt_about_deadline(document: Document, start: date) -> str | None:
    """For a booking in which no last day to cancel was found."""
    for found in document.dates:
        text = found.field.whole
        if (
            document.around.today < found.value < start
            and "cancel" in text.lower()
            and pattern("for_nothing").search(text)
        ):
            return f"{found.value.day} {found.value:%B} may be the last day to cancel."
    return None


def deadline_in(document: Document, start: date) -> date | None:
    """The last day on which the booking can be cancelled for nothing."""
    limits = [found for found in document.dates if found.role == "deadline" and found.value <= start]
    for found in sorted(limits, key=lambda found: not pattern("for_nothing").search(found.field.whole)):
        before = document.before(found)
        if pattern("deadline_before").search(before) or not pattern("fee_starts_before").search(before):
            return found.value
    if limits:
        is_the_first_with_a_fee = "after" not in document.before(limits[0]).lower()
        return limits[0].value - timedelta(is_the_first_with_a_fee)
    for field in document.fields:
        text = field.whole
        is_about_it = "deadline" in (field.role, field.heading) or pattern("free_cancellation").search(text)
        if is_about_it and pattern("for_nothing").search(text) and (notice := pattern("notice").search(text)):
            return start - timedelta(ceil(int(notice["count"]) * _HOURS[notice["unit"][0].lower()] / 24))
    return None
