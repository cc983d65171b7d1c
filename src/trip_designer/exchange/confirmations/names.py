"""The name and the address of a place to stay, a restaurant or an event."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from trip_designer.exchange.confirmations.document import Document
from trip_designer.exchange.confirmations.layout import Field
from trip_designer.exchange.confirmations.values import MASK
from trip_designer.exchange.confirmations.vocabulary import pattern, role_of
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.text import fold

_LONGEST_TITLE = 80
_FIELDS_THAT_MAY_NAME = 150
_MOST_ADDRESS_LINES = 4
_NOT_A_NAME = re.compile(
    r"(?:is|has|we|you|your|please|confirm\w+)\b|(?:id|no|number|code|ref)?\W*[a-z]{0,3}-?\d{5,}$", re.IGNORECASE
)
_NOT_AN_ADDRESS = re.compile(r"[\0@:!?]|^\+|\d{3}[ -]\d{3}[ -]\d|\b(?:tel|phone|ref)\b|^[\W\d]*$", re.IGNORECASE)


class Name(NamedTuple):
    text: str
    field: Field | None
    is_sure: bool = True


def lodging_in(document: Document, around: Surroundings) -> Name | None:
    titles = _titles(document, around)
    worded = [title for title in titles if pattern("lodging_word").search(title.text)]
    if any(fold(worded[0].text) not in fold(t.text) and fold(t.text) not in fold(worded[0].text) for t in worded):
        worded = [title._replace(is_sure=False) for title in worded]
    candidates = [
        *_labelled(document, "lodging"),
        *_announced(document, "lodging_before", around),
        *_opening_a_sentence(document),
        *(title for title in titles if title.field and _street_below(document, title.field)),
        *_announced(document, "host_before", around),
        *worded,
        *(name for name in _labelled(document, "address") if name.field and name.field.label.lower() == "where"),
    ]
    return next(iter(candidates), None) or _likeliest_title(titles, document)


def outing_in(document: Document, around: Surroundings) -> Name | None:
    candidates = [
        *_labelled(document, "event", "restaurant"),
        *(name for name in _labelled(document, "start", "service") if name.field and name.field.text == name.text),
        *_announced(document, "outing_before", around),
        *_opening_a_sentence(document),
    ]
    fallbacks = [*_labelled(document, "venue"), *_announced(document, "host_before", around)]
    for field in document.fields:
        found = pattern("booked_thing").search(field.text)
        if (
            found
            and not re.search(r"(?i)\b(?:table|tickets?|seats?|place|spot|visit)\b", found["name"])
            and _could_be_a_name(found["name"].strip(), around)
        ):
            fallbacks.append(Name(found["name"][0].upper() + found["name"][1:-1], field))
    title = _likeliest_title(_titles(document, around), document)
    return next(iter(candidates), None) or (title if title and title.is_sure else next(iter(fallbacks), title))


def company_in(document: Document, around: Surroundings) -> str | None:
    brand = pattern("hire_company").search(f"{document.sender}\n{document.text}")
    named = [*_labelled(document, "company"), *([] if brand else _announced(document, "host_before", around))]
    return named[0].text if named else brand[0] if brand else None


def _labelled(document: Document, *roles: str) -> Iterator[Name]:
    for field in document.labelled(*roles):
        text = document.rest[field].partition(MASK)[0]
        street = pattern("street").search(text)
        text = text[: street.start()] if street and street.start() else text
        if (text := _trimmed(text)) and not _NOT_A_NAME.match(text):
            yield Name(text, field)


def _announced(document: Document, words: str, around: Surroundings) -> Iterator[Name]:
    """`Your stay at Casa Azul is confirmed`."""
    for field in document.fields:
        rest = document.rest[field]
        for found in pattern(words, r":? (?-i:the (?=[A-Z]))?").finditer(rest):
            text = rest[found.end() :]
            quoted, end = re.match(r"[\"“‘]([^\"”]{2,80})[\"”’]", text), pattern("name_end").search(text)
            name = quoted[1] if quoted else _trimmed(text[: end.start() if end else None])
            if re.match(r"[^\W\d]*[A-ZÀ-Þ]|\d+ [A-Z]", name) and _could_be_a_name(name, around):
                yield Name(name, field)


def _opening_a_sentence(document: Document) -> Iterator[Name]:
    for field in document.fields:
        found = pattern("name_after").search(document.rest[field])
        if found and (name := _trimmed(field.text[: found.start()])) and not pattern("boilerplate").search(name):
            yield Name(name, field)


def _titles(document: Document, around: Surroundings) -> list[Name]:
    """The lines that could be a name on their own."""
    titles = []
    for above, field in zip([None, *document.fields], document.fields[:_FIELDS_THAT_MAY_NAME], strict=False):
        rest = document.rest[field]
        is_a_signature = above and " " not in rest and pattern("sign_off").search(above.text)
        if field.role not in (None, "reference", "order", "when") or len(rest) > _LONGEST_TITLE or is_a_signature:
            continue
        pieces = re.split(r" [-–—] |: |, (?=.*\d)", rest.partition(MASK)[0])
        kept = [piece for piece in pieces if not (pattern("boilerplate").search(piece) or _is_a_street(piece))]
        is_whole = len(kept) == len(pieces)
        name = _trimmed(rest.partition(MASK)[0] if is_whole else next(iter(kept), ""))
        is_a_sentence = rest.endswith((".", "?", "!", ",")) or (MASK in rest and not re.search(r"[-–—,] ?\0", rest))
        is_a_value = (" " not in name and (re.search(r"\d", name) or role_of(name))) or re.match(
            r"\w+(?: [a-z]+){0,3}: ", name
        )
        if (
            re.match(r"(?:\S+ )?\S*[A-ZÀ-Þ]", name)
            and not (is_a_sentence or is_a_value)
            and _could_be_a_name(name, around)
        ):
            titles.append(Name(name, field))
    return titles


def _likeliest_title(titles: list[Name], document: Document) -> Name | None:
    """The line that opens the last block of titles above the date. It is sure when nothing rivals it."""
    first_date = next((found.at for found in document.dates if found.role != "clerical" and found.at > 2), 0)
    above = [title for title in titles if title.field and title.field.line <= first_date]
    if not above:
        rest = [*titles, *([Name(document.sender, None)] if document.sender else [])]
        return rest[0]._replace(is_sure=len({fold(name.text) for name in rest}) == 1) if rest else None
    lines = {title.field.line for title in above if title.field}
    openers = [title for title in above if title.field and title.field.line - 1 not in lines]
    chosen = openers[-1]
    is_repeated = fold(document.text).count(fold(chosen.text)) > 1
    return chosen._replace(is_sure=is_repeated or all("," in title.text for title in above[1:]))


def _could_be_a_name(text: str, around: Surroundings) -> bool:
    if pattern("boilerplate").search(text) or re.fullmatch(r"(?i)\w+day|us|the", text):
        return False
    town = around.towns.named(text) if len(text.split()) <= 4 else None
    return not (town and fold(text.partition(",")[0]) == fold(town.name.partition(",")[0]))


def _trimmed(text: str) -> str:
    return re.sub(r" \(?\d[- ]stars?\)?$| (?:on|at)$", "", text.strip(" ,.;:-–—(")).strip(' "“”')


def _is_a_street(text: str) -> bool:
    return bool(pattern("street").search(text))


def address_in(document: Document, name: Name | None, around: Surroundings) -> str | None:
    """The one under the name comes first, since a labelled one may be the guest's."""
    own = name.field if name else None
    if own and name and _is_a_street(after := document.rest[own].partition(name.text)[2]) and own.role:
        return _trimmed(after)
    if own and name and (venue := re.search(rf"{re.escape(name.text)} at (?:the )?([A-Z].*)", document.rest[own])):
        end = pattern("name_end").search(venue[1])
        return _trimmed(venue[1][: end.start() if end else None])
    if own and (below := _street_below(document, own)):
        return _block_from(document, below)
    meeting_points = [
        f for f in document.labelled("depart", "from", "pick_up") if re.search("(?i)point|location", f.label)
    ]
    venues = [field for field in document.labelled("venue") if field is not own]
    if labelled := [*venues[:1], *[f for f in (*document.labelled("address"), *meeting_points) if f is not own][:1]]:
        return ", ".join(_block_from(document, field) for field in labelled)
    for field in document.fields:
        rest = document.rest[field]
        said = pattern("address_before", " (?:the )?(?P<place>(?-i:[A-Z0-9])[^\0;]+)").search(rest)
        if said:
            return _trimmed(re.split(r" (?:at|on|and|from|by) (?![A-Z])", said["place"])[0])
        if field.role is None and (street := pattern("street").search(rest)):
            is_a_line = len(rest) <= _LONGEST_TITLE and MASK not in rest and not re.search(r"\b(?:at|is)\b", rest)
            return _block_from(document, field) if is_a_line else _trimmed(rest[street.start() :].partition(MASK)[0])
    below = next(iter(_below(document, own)), None) if own else None
    if own and below and below.line == own.line + 1 and _continues(below, document):
        block = _block_from(document, below)
        return block if "," in block or around.towns.named(block) else None
    return None


def _below(document: Document, field: Field) -> list[Field]:
    at = document.fields.index(field) + 1 if field in document.fields else len(document.fields)
    return document.fields[at : at + _MOST_ADDRESS_LINES]


def _street_below(document: Document, field: Field) -> Field | None:
    below = next(iter(_below(document, field)), None)
    is_near = below and below.line - field.line <= 3 and below.role is None and len(below.text) <= 2 * _LONGEST_TITLE
    opens_with_it = (
        below
        and (street := pattern("street").search(document.rest[below]))
        and street.start() < 20
        and " at " not in below.text
    )
    return below if is_near and opens_with_it else None


def _continues(field: Field, document: Document) -> bool:
    rest = document.rest[field]
    is_other_matter = _NOT_AN_ADDRESS.search(rest) or pattern("boilerplate").search(rest) or rest.endswith(".")
    return field.role in (None, "address") and bool(rest) and len(rest) <= 50 and not is_other_matter


def _block_from(document: Document, first: Field) -> str:
    lines, last = [_trimmed(document.rest[first].partition(MASK)[0])], first
    for field in _below(document, first):
        is_whole = lines[-1].count(",") >= 2
        if (
            is_whole
            or field.line > last.line + 1
            or field.label not in ("", first.label)
            or not _continues(field, document)
        ):
            break
        lines.append(_trimmed(field.text))
        last = field
    return ", ".join(lines)
