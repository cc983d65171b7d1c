"""The name of what was booked. Every phrase that could be it is weighed by its words, its place and its repetition."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice, takewhile
from typing import NamedTuple

from trip_designer.exchange.confirmations.document import ASIDE, Document, in_use
from trip_designer.exchange.confirmations.evidence import Choice, likeliest
from trip_designer.exchange.confirmations.layout import Field
from trip_designer.exchange.confirmations.values import MASK
from trip_designer.exchange.confirmations.vocabulary import pattern, role_of
from trip_designer.text import fold

NAME_IS_A_GUESS = "The name is a guess."

_LABELS = {
    "stay": {"lodging": 8, "accommodation": 5, "to": 1, "address": 1, "company": 1},
    "table": {"restaurant": 8, "venue": 6, "address": 2, "event": 1},
    "outing": {
        "event": 9,
        "start": 4,
        "service": 5,
        "restaurant": 4,
        "venue": -1,
        "route": 3,
        "option": 4,
        "company": 1,
    },
    "car": {"company": 8},
    "venue": {"venue": 8, "address": 2},
}
"""For each kind of name, what a label counts for. A line of its own counts 2, and words such as `your stay at` 5."""
_UNLABELLED = (None, "reference", "order", "when", "price")
_WORD = r"(?:(?:St|Mt|Dr|vs?)\.|(?:[dl]['’])?[^\W\da-zß-ÿ][\w'’&-]*)"
_CAPITALISED = re.compile(
    rf"(?<![\w'’-]){_WORD}(?:(?: (?:{pattern('particle').pattern}|the|and|vs?|\d{{1,4}}))? {_WORD}){{0,9}}"
)
_PIECE = re.compile(r"(?:^| [-–—/] |: |, | \()((?:(?! [-–—/] |: |, | \().)+)")
_BRAND = re.compile(r"[A-Z][a-z]+[A-Z]\w+")
_LONGEST = 100
_FIELDS_THAT_MAY_NAME = 150
_MOST_MENTIONS = 300
_WEAK = 3
_SUBTITLE = 2
_SHORT = 30


class Name(NamedTuple):
    text: str
    field: Field | None
    is_sure: bool = True


def name_in(document: Document, kind: str, *, unlike: Name | None = None, at_least: float = 1.5) -> Name | None:
    """`kind` is one of `_LABELS`."""
    text = _without_small_print(document) if kind == "outing" else document.text
    words = f" {fold(document.message.sender)} {fold(text)} "
    people = {word for found in pattern("person").finditer(document.text) for word in fold(found[0]).split()}
    people |= set(fold(document.message.sender).split() if document.message.is_personal else ())
    sellers = {
        fold(found["name"])
        for found in pattern("seller_before", r" (?P<name>\w+(?-i: [A-Z]\w+){0,3})").finditer(document.text)
    }
    scored = [
        (
            weight
            + _wording(name.text, kind)
            + _placing(name, kind, document)
            + _repeats(name.text, words) * (0.75 if kind == "outing" else 1.25)
            - _likeness_to_a_person(name.text, people)
            - 4 * any(f"{seller} ".startswith(f"{fold(name.text)} ") for seller in sellers),
            name,
        )
        for weight, name in islice(_mentions(document, kind), _MOST_MENTIONS)
        if _could_be_a_name(name.text, kind, document) and not (unlike and _overlap(name, unlike))
    ]
    best = likeliest(scored, _overlap)
    if best is None or best.score < at_least:
        return None
    if kind == "outing" and (both := _with_its_subtitle(best, scored, document)):
        return both
    fuller = [name for score, name in scored if best.score - score < _SUBTITLE and best.value.text in name.text]
    return max(fuller, key=lambda name: min(len(name.text), _SHORT))._replace(
        is_sure=best.score >= _WEAK and not best.is_close and not _is_something_else(best.value.text, kind)
    )


def _is_something_else(name: str, kind: str) -> bool:
    """A label, a street or a kind of room may come first for want of a rival."""
    if kind not in ("stay", "table") or (pattern(f"{kind}_word").search(name) and not role_of(name)):
        return False
    return bool(role_of(name) or pattern("possible_street").search(name) or pattern(f"not_a_{kind}").search(name))


def _with_its_subtitle(best: Choice[Name], scored: list[tuple[float, Name]], document: Document) -> Name | None:
    """Two lines, one over the other, that each read as the title are the title and its subtitle."""
    rivals = [name for score, name in scored if best.score - score < _SUBTITLE and not _overlap(name, best.value)]
    lines = {name.field: name for name in (best.value, *rivals)}
    if len(lines) != 2 or best.score < _WEAK or not all(field and field.text == lines[field].text for field in lines):
        return None
    over, under = sorted(filter(None, lines), key=lambda field: field.line)
    return Name(f"{over.text}: {under.text}", over) if under.line == over.line + 1 else None


def _without_small_print(document: Document) -> str:
    return "\n".join(field.whole for field in document.fields if not pattern("legal").search(field.text))


def _likeness_to_a_person(name: str, people: set[str]) -> float:
    words = fold(name).split()
    return 6 if set(words) <= people else 2 * (len(words) in (2, 3) and words[-1] in people)


def _repeats(name: str, words: str) -> float:
    """How often the text says it again, up to twice. Its first two words alone count half."""
    whole, opening = (min(words.count(f" {' '.join(fold(name).split()[:n])} ") - 1, 2) for n in (None, 2))
    return (whole + opening) / 2


def _overlap(one: Name, other: Name) -> bool:
    """Whether most of the shorter one's words are in the longer."""
    shorter, longer = sorted((set(fold(name.text).split()) for name in (one, other)), key=len)
    return 2 * len(shorter & longer) > len(shorter)


def _mentions(document: Document, kind: str) -> Iterator[tuple[float, Name]]:
    """Each phrase that may be a name, with what the way that it is brought in counts for."""
    yield from ((1.5, Name(title, None)) for title in _titles(document.message.sender, kind))
    for field in document.fields[:_FIELDS_THAT_MAY_NAME]:
        if field.role in ASIDE:
            continue
        rest, is_a_line = document.rest[field], field.role in _UNLABELLED and not document.is_a_sentence(field)
        if is_a_line and kind != "car" and (label := _unknown_label(field, document)):
            rest = rest[label.end() :]
        if is_a_line or field.role in _LABELS[kind]:
            yield from ((_LABELS[kind].get(field.role or "", 2), Name(title, field)) for title in _titles(rest, kind))
        said = rest if field.role else f"{field.label} {rest}"
        for weight, cue in ((5.5, f"{kind}_before"), (4, "host_before")):
            for found in pattern(cue, r":? (?-i:(?:the|our) (?=[A-Z]))?").finditer(said):
                yield weight, Name(_opening(said[found.end() :]), field)
        if field.role in _UNLABELLED or kind == "car":
            text = pattern("boilerplate").sub(lambda found: MASK * len(found[0]), rest)
            for run in _CAPITALISED.finditer(text):
                is_the_subject = pattern("name_after").match(rest, run.end())
                is_where = rest.endswith((" at ", " at the "), 0, run.start())
                is_telling = " " in run[0] and not is_a_line
                yield 3 if is_the_subject else 1.5 if is_where else 0.5 if is_telling else -1.5, Name(run[0], field)
        for found in pattern("activity_phrase").finditer(rest) if kind == "outing" and not rest.istitle() else ():
            yield 2.5, Name(found["name"][0].upper() + found["name"][1:], field)


def _unknown_label(field: Field, document: Document) -> re.Match[str] | None:
    """`Zone: Terrace` is a label among others. `Vasa Museum: Entry` on its own is a title."""
    if (found := pattern("unknown_label").match(field.text)) is None or field.label:
        return None
    around = filter(None, (document.neighbour(field, step) for step in (-1, 1)))
    in_a_form = sum(bool(other.label or pattern("unknown_label").match(other.text)) for other in around)
    last = found["label"].split()[-1]
    return found if in_a_form + (last.islower() or _generic_share(last) == 1) > 1 else None


def _titles(text: str, kind: str) -> Iterator[str]:
    """A line less its values, its counts, and the pieces at either end that are wording or an address."""

    def is_no_name(piece: re.Match[str]) -> bool:
        return any(pattern(words).search(piece[1]) for words in ("boilerplate", "street", "figures"))

    for chunk in re.split(f"{MASK}+", pattern("count").sub(MASK, text)):
        street = pattern("street").search(chunk)
        if pattern("postcode").search(chunk):
            street = re.search("(?<=, ).", chunk) or street
        is_under_it = street and chunk.endswith((", ", " - ", " – "), 0, street.start())
        pieces = _PIECE.finditer(chunk := trimmed(chunk[: street.start()] if street and is_under_it else chunk))
        if kept := list(takewhile(lambda piece: not is_no_name(piece), dropwhile(is_no_name, pieces))):
            yield trimmed(chunk[kept[0].start(1) : kept[-1].end()])
            if any(pattern(f"not_a_{kind}").search(piece[1]) for piece in kept[1:]):  # Its rooms or tickets follow.
                yield trimmed(kept[0][1])


def _opening(text: str) -> str:
    """The name that opens the rest of a sentence."""
    quoted, end = re.match(r"[\"“‘]([^\"”]{2,80})[\"”’]", text), pattern("name_end").search(text)
    name = quoted[1] if quoted else trimmed(text[: end.start() if end else None])
    described = re.fullmatch(r"(?:the|an?|our) (\S+(?: \S+){1,4})", name)
    return described[1][0].upper() + described[1][1:] if described else name


def trimmed(text: str) -> str:
    return re.sub('["“”]', "", pattern("loose_ends").sub("", text.strip())).strip()


def _could_be_a_name(text: str, kind: str, document: Document) -> bool:
    if not (1 < len(text) <= _LONGEST and re.match(r"(?:\d\S* )?\S*[^\W\da-zß-ÿ]", text)) or _generic_share(text) == 1:
        return False
    if any(pattern(words).search(text) for words in ("boilerplate", "street", "figures")):
        return False
    if pattern("activity").fullmatch(text):
        return False
    town = document.around.towns.named(text) if len(text.split()) <= (1 if kind == "venue" else 4) else None
    is_plain = town and (" " not in text or fold(text.partition(",")[0]) == fold(town.name.partition(",")[0]))
    return not (town and document.is_on_the_trip(town) and not pattern(f"{kind}_word").search(text) and is_plain)


def _generic_share(text: str) -> float:
    words = re.findall(r"[^\W\d]{2,}", text)
    return sum(bool(pattern("generic").fullmatch(word)) for word in words) / len(words) if words else 1


def _wording(text: str, kind: str) -> float:
    has_its_word = bool(pattern(f"{kind}_word").search(text))
    has_a_label = re.match(r"\w+(?: [a-z]+){0,3}: (?![A-Z]\S* [A-Z])", text) or role_of(text)
    return (
        (5 if kind == "car" else 3) * has_its_word
        - 4 * bool(pattern(f"not_a_{kind}").search(text))
        - 2 * (_generic_share(text) > 0.5)
        - 2 * bool(kind != "car" and _BRAND.fullmatch(text))
        - 1.5 * bool(has_a_label or text[0].isdigit())
        + 0.5 * (len(capitals := re.findall(r"\b[^\W\da-zß-ÿ]", text)) > 1)
        - 1.5 * (len(capitals) == 1 and text.count(" ") in (1, 2) and not (kind == "outing" and has_its_word))
    )


def _placing(name: Name, kind: str, document: Document) -> float:
    """A place's name stands over its address, and an event's title over its date."""
    if (field := name.field) is None or kind == "car":
        return 0
    over, under = document.neighbour(field, -1), document.neighbour(field, 1)
    score: float = (field.text in document.message.headings) - 5 * bool(pattern("legal").search(field.text))
    score -= 2 * any(pattern("footer").fullmatch(other.text) for other in document.rows[field.line])
    if over and pattern("sign_off").search(over.text) and not pattern(f"{kind}_word").search(name.text):
        score += -3 if len(name.text.split()) < 3 else 1
    tail = document.rest[field].partition(name.text)[2]
    is_a_label, is_an_item = re.match(r":|( [a-z]+)? \0", tail), pattern("count").match(field.text)
    score -= 2 * bool(is_a_label and not re.search(r" [A-Z]\S*$", name.text)) + 1.5 * bool(is_an_item)
    if document.is_a_sentence(field):
        return score + 2 * bool(re.match(r"(?:, | on | for \w+ on )\0", tail))
    score += bool(over and field.line > over.line + 1 and not field.label and pattern("addressed").search(over.text))
    beside = [other for other in document.rows[field.line] if other.column > field.column][:1]
    further = document.neighbour(under, 1) if under and not re.search(r"[A-Z]", under.text) else None
    following = [tail, *(f.text for f in (*beside, under, further) if f)]
    has_a_street = any(
        (street := pattern("street").search(text[:_LONGEST])) and street.start() < 25 for text in following
    )
    opens_a_block = not over or over.line < field.line - 1 or over.role or pattern("boilerplate").search(over.text)
    lines = [found.field.line for found in in_use(document.dates) if found.field.line > 2]
    apart = min((line - field.line if line >= field.line else 3 * (field.line - line) for line in lines), default=99)
    nearness = max(0, 1 - max(apart - 2, 0) / 10)
    if kind == "outing":
        return score + 2.5 * nearness + 2 * tail.startswith((" × ", " x ")) + bool(opens_a_block) - 0.5 * has_a_street
    return score + nearness + (apart == 1 and not field.label) + 0.5 * bool(opens_a_block) + 3 * has_a_street
