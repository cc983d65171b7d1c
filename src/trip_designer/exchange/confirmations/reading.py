"""The bookings in a confirmation, each with its reference, its price and its doubts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from trip_designer.exchange.confirmations import amendments
from trip_designer.exchange.confirmations.addresses import address_in
from trip_designer.exchange.confirmations.bookings import UNNAMED
from trip_designer.exchange.confirmations.document import Document
from trip_designer.exchange.confirmations.extraction import Booking, checked
from trip_designer.exchange.confirmations.facts import (
    deadline_in,
    doubt_about_deadline,
    doubt_about_reference,
    is_an_airlines,
    lone_codes,
    notes_in,
    reference_in,
)
from trip_designer.exchange.confirmations.layout import fields_in
from trip_designer.exchange.confirmations.messages import messages_in
from trip_designer.exchange.confirmations.names import Name
from trip_designer.exchange.confirmations.parts import parts_of
from trip_designer.exchange.confirmations.prices import Price, price_in
from trip_designer.exchange.confirmations.vocabulary import pattern
from trip_designer.exchange.items import Item
from trip_designer.exchange.recognising import day_of
from trip_designer.exchange.surroundings import Surroundings

LONGEST_CONFIRMATION = 200_000
"""In characters, which is what fifty pages hold."""
_MOST_MESSAGES = 10
_MOST_LINES = 200


def addresses_a_customer(text: str) -> bool:
    return any(pattern("addressed").search(line[:500]) for line in text.split("\n", _MOST_LINES)[:_MOST_LINES])


def gives_a_reference(text: str) -> bool:
    return any(reference_in(fields_in([each.subject, "", *each.lines])) for each in messages_in(text)[:_MOST_MESSAGES])


def is_a_reference(line: str) -> bool:
    """Whether the line holds a reference and little else."""
    return (
        len(line) < 50
        and bool(pattern("reference_before").match(line) or pattern("order_before").match(line))
        and gives_a_reference(line)
    )


def read_confirmation(text: str, around: Surroundings) -> list[Item]:
    """Of a thread, the latest message that books, changes or cancels something."""
    documents = [Document.of(message, around) for message in messages_in(text)[:_MOST_MESSAGES]]
    extracted = around.extract(text) if around.extract else []
    references = [reference_in(document.fields) for document in documents]
    for document, own in zip(documents, references, strict=True):
        is_news = document.saying("cancelled") or document.saying("changed")
        is_a_cover_note = not (own or is_news or document is documents[-1]) and any(references)
        if not is_a_cover_note and (items := _read(document, own or next(filter(None, references), None), extracted)):
            return items
    return []


def with_facts_from(text: str, items: list[Item], around: Surroundings) -> list[Item]:
    """Markup often leaves out the total and the last day to cancel, which the page shows."""
    messages = messages_in(text[:LONGEST_CONFIRMATION])
    if not (messages and (first := items[0]).start) or first.cancelled:
        return items
    document = Document.of(messages[0], around)
    price = None if any(item.cost for item in items) else price_in(document)
    first = replace(first, cancel_by=first.cancel_by or deadline_in(document, day_of(first.start)))
    return [replace(first, cost=price.text) if price and not price.doubt else first, *items[1:]]


def _read(document: Document, reference: str | None, extracted: Sequence[Booking]) -> list[Item]:
    is_changed = bool(document.saying("changed") or document.saying("rebooked"))
    is_cancelled = bool(document.saying("cancelled")) and not document.saying("rebooked")
    cited = amendments.segments_cited(document, reference, is_news=is_cancelled or is_changed)
    if is_cancelled and cited:
        return amendments.cancellations(document, cited)
    if is_changed and cited:
        document, reference = amendments.without_the_old(document, cited), cited[0].confirmation or reference
    items = checked(extracted, list(_bookings(document, reference)), document)
    if not any(item.confirmation for item in items) and (codes := lone_codes(document)):
        doubt = f"{codes[0]} has no label, and was taken for the reference." if codes[1:] else None
        items = [replace(item, confirmation=codes[0]).guessing(doubt) for item in items]
    if is_cancelled:
        unknown = Item(name=f"Booking {reference}", start=None)
        return [replace(item, cancelled=True) for item in items or [unknown] * bool(reference)]
    items = amendments.paired(items, cited, document, is_announced=is_changed)
    is_whole = any(item.replaces and not item.guesses for item in items)
    if (is_changed or not items) and not is_whole and (patched := amendments.patched(document, cited)):
        return _completed([patched], document, reference, price_in(document))
    return items


def _bookings(document: Document, reference: str | None) -> Iterator[Item]:
    parts, seen = parts_of(document), set()
    last: Item | None = None
    prices = _shares(document, [part for part, _ in parts])
    for (part, (_, items, unused, _)), price in zip(parts, prices, strict=True):
        doubt = f"The text also gives {', '.join(unused[:3])}, which nothing here uses." if unused else None
        if last and items[0].name == UNNAMED and last.kind == items[0].kind:  # One title may have several dates.
            items = [replace(items[0], name=last.name, guesses=last.guesses, location=last.location)]
        if parts[1:] and items[0].kind != "transport" and not items[0].location:
            about_it = [f for f in document.fields if items[0].name in f.text or pattern("about_all").search(f.text)]
            items = [replace(items[0], location=address_in(document.part(about_it), Name(items[0].name, None)))]
        last = items[0]
        own = reference_in(part.fields, ["reference"]) if parts[1:] else None
        if parts[1:] and not own and items[0].mode != "flight" and is_an_airlines(reference, document):
            own = reference_in(document.fields, ["order"])
        for item in _completed([items[0].guessing(doubt), *items[1:]], part, own or reference, price):
            if (item.kind, item.start) not in seen:
                seen.add((item.kind, item.start))
                yield item


def _shares(document: Document, parts: list[Document]) -> list[Price | None]:
    """Each booking has its own price where these make up the total. Otherwise the first bears it all."""
    total = price_in(document)
    if len(parts) < 2 or total is None:
        return [total] * len(parts)
    if apart := _priced_apart(document, parts, total):
        return apart
    whole = [found for found in document.amounts if Price(found.value).size == total.size]
    own = [price_in(replace(part, amounts=[f for f in part.amounts if f not in whole])) for part in parts]
    if all(own) and sum(price.size for price in own if price) == total.size:
        return own
    is_a_parts_own = any(
        not price and any(own) and set(part.amounts) & set(whole) for part, price in zip(parts, own, strict=True)
    )
    is_for_all = any(pattern("grand_total").search(found.field.whole) for found in whole)
    if (total.doubt or is_a_parts_own) and not is_for_all:
        return [price_in(part) for part in parts]
    return [total, *[None] * len(parts[1:])]


def _priced_apart(document: Document, parts: list[Document], total: Price) -> list[Price | None]:
    """The prices of confirmations that were pasted together, each with a reference and a price of its own."""
    references = [reference_in(part.fields, ["reference"]) for part in parts]
    starts = [at for at, own in enumerate(references) if at == 0 or (own and own not in references[:at])]
    each = [document.part([f for part in parts[a:b] for f in part.fields]) for a, b in pairwise([*starts, len(parts)])]
    prices = [price for one in each if (price := price_in(one))]
    if len(each) < 2 or len(prices) < len(each) or not reference_in(each[0].fields):
        return []
    sizes = [price.size for price in prices]
    # A total for them all is no less than the other prices together, and stands above or below all the bookings.
    is_between = any(
        Price(found.value).size == total.size and any(day.at < found.at for day in one.dates)
        for one in each[:-1]
        for found in one.amounts
    )
    if total.size not in sizes:
        return []
    if not is_between and 2 * total.size > sum(sizes):
        others = sum(sizes) - total.size
        holds_them = any(others + Price(found.value).size == total.size for found in document.amounts)
        doubt = f"The text has several references, and {total.text} was taken for the total of them all."
        return [] if holds_them or total.doubt else [total._replace(doubt=doubt), *[None] * len(parts[1:])]
    by_start = dict(zip(starts, prices, strict=True))
    return [by_start.get(at) for at in range(len(parts))]


def _completed(items: list[Item], document: Document, reference: str | None, price: Price | None) -> list[Item]:
    """The price, the notes and the last day to cancel are the whole booking's, so they go on its first item alone."""
    first = replace(
        items[0],
        cost=price.text if price else None,
        cancel_by=deadline_in(document, day_of(items[0].start)) if items[0].start else None,
        notes=notes_in(document),
    )
    if first.start and not first.cancel_by:
        first = first.guessing(doubt_about_deadline(document, day_of(first.start)))
    is_pending = document.saying("unconfirmed")
    return [
        replace(item, confirmation=reference, status="planned" if is_pending else "booked", kind_stated=True).guessing(
            *(document.doubts.get(day_of(day)) for day in (item.start, item.end, item.cancel_by) if day),
            "The text says that the booking is not confirmed yet." if is_pending else None,
        )
        for item in [first.guessing(price.doubt if price else None, doubt_about_reference(document)), *items[1:]]
    ]
