"""Where a booking is. A text may also give the guest's address and the seller's, so each address is weighed."""

import re
from collections.abc import Iterator
from itertools import islice

from trip_designer.exchange.confirmations.document import ASIDE, Document
from trip_designer.exchange.confirmations.evidence import likeliest
from trip_designer.exchange.confirmations.layout import Field
from trip_designer.exchange.confirmations.names import Name, trimmed
from trip_designer.exchange.confirmations.values import MASK
from trip_designer.exchange.confirmations.vocabulary import pattern
from trip_designer.text import fold

_MOST_LINES = 4
_MOST_ADDRESSES = 20


def address_in(document: Document, *names: Name | None) -> str | None:
    """`names` are those of the booking and its venue, which its address tends to follow."""
    known = [fold(name.text) for name in names if name]
    mentions = list(islice(_mentions(document, names), _MOST_ADDRESSES))
    best = likeliest(
        (weight + (placing := _placing(field, known, document)) + max(_town(text, document), min(placing, 1) - 1), text)
        for weight, field, text in mentions
        if text and fold(text) not in known and not any(_is_the_tail(text, whole) for *_, whole in mentions)
    )
    return best.value if best and best.score > 1 else None


def _is_the_tail(text: str, address: str) -> bool:
    """The town and postcode under a street are no address of their own."""
    return bool(re.search(rf"\d.*, {re.escape(text)}", address))


def _mentions(document: Document, names: tuple[Name | None, ...]) -> Iterator[tuple[float, Field, str]]:
    under_a_name = {document.neighbour(name.field, 1) for name in names if name and name.field}
    for field in document.fields:
        rest = document.rest[field]
        if field.role in ASIDE - {"opening"} or pattern("guests_label").search(field.label):
            continue
        is_labelled = (field.role in ("address", "venue") and not pattern("button").match(rest)) or pattern(
            "meeting_label"
        ).search(field.label)
        is_a_line, street = not document.is_a_sentence(field), pattern("street").search(rest)
        said = pattern("address_before", r":? (?:the )?(?=(?-i:[A-Z0-9]))").search(rest)
        weight = 4 * bool(is_labelled or said) + 3 * bool(street) + bool(pattern("meeting_label").search(field.whole))
        if is_labelled:
            yield weight, field, _block(field, max(rest.split(MASK), key=len), document)
        elif street and is_a_line:
            start = rest.rfind(MASK, 0, street.start()) + 1
            yield weight, field, _block(field, _less(names, rest[start:].partition(MASK)[0]), document)
        elif found := said or street:
            text = rest[said.end() if said else found.start() :]
            yield weight, field, trimmed(pattern("address_end").split(text)[0])
        elif is_a_line and rest.count(",") > 1 and _less(names, rest).startswith(","):
            yield 0, field, trimmed(_less(names, rest))
        elif found := pattern("street_without_a_number").search(rest):
            yield 1, field, trimmed(pattern("address_end").split(rest[found.start() :])[0])
        elif (field in under_a_name or pattern("possible_street").search(rest)) and _continues(field, document):
            block = _block(field, _less(names, rest), document)
            signs = sum(bool(pattern(sign).search(block)) for sign in ("possible_street", "postcode"))
            yield signs - 1 - 3 * (not re.search(",| - ", block)), field, block


def _less(names: tuple[Name | None, ...], text: str) -> str:
    for name in filter(None, names):
        text = text.removeprefix(name.text)
    return text


def _block(first: Field, text: str, document: Document) -> str:
    """An address with the lines under it that carry it on."""
    lines, last = [trimmed(pattern("contact").split(text)[0])], first
    while len(lines) < _MOST_LINES and lines[-1].count(",") < 2:
        beside = [field for field in document.rows[last.line] if field.column > last.column][:1]
        is_run_on = beside and (beside[0].column - last.column - len(last.text) <= len(" · "))
        field = beside[0] if is_run_on else document.neighbour(last, 1)
        if not (field and field.line <= last.line + 1 and field.label in ("", first.label)):
            break
        if not _continues(field, document):
            break
        lines.append(trimmed(field.text))
        last = field
    return ", ".join(filter(None, lines))


def _continues(field: Field, document: Document) -> bool:
    rest = document.rest[field]
    is_other_matter = any(pattern(words).search(rest) for words in ("contact", "boilerplate", "not_an_address"))
    return field.role in (None, "address", "venue") and len(rest) <= 70 and not is_other_matter


def _placing(field: Field, names: list[str], document: Document) -> float:
    """What the lines just over an address are about says whose it is."""
    lines = [field]
    while len(lines) < _MOST_LINES and (over := document.neighbour(lines[-1], -1)):
        lines.append(over)
    for apart, line in enumerate(lines):
        text = " ".join(f.whole for f in document.rows[line.line] if f is line or not apart)
        if apart < 2 and pattern("legal").search(text):
            return -4
        if any(name in fold(text) for name in names):
            return 3 - apart / 2
        if apart and pattern("addressee").search(text) and line.line >= field.line - apart:
            return -3.5
    return 0


def _town(address: str, document: Document) -> float:
    """For an address in a town of the trip, and against one elsewhere."""
    pieces = [re.sub(r"\S*\d\S*", "", piece).strip() for piece in address.split(",")[1:5]]
    towns = list(filter(None, map(document.around.towns.named, pieces)))
    return 0 if not towns else 1.5 if any(map(document.is_on_the_trip, towns)) else -1
