"""The bookings in a confirmation: which kind they are, and what they share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from trip_designer.exchange.confirmations import amendments
from trip_designer.exchange.confirmations.bookings import NAME_IS_A_GUESS, outing_at, ride_in, stay_in
from trip_designer.exchange.confirmations.document import Document, in_use
from trip_designer.exchange.confirmations.extraction import Booking, checked
from trip_designer.exchange.confirmations.facts import (
    deadline_in,
    doubt_about_reference,
    likely_reference,
    notes_in,
    price_in,
    reference_in,
    says,
)
from trip_designer.exchange.confirmations.journeys import journeys_in
from trip_designer.exchange.confirmations.layout import Field
from trip_designer.exchange.confirmations.leftovers import doubt_about_leftovers
from trip_designer.exchange.confirmations.messages import messages_in
from trip_designer.exchange.confirmations.vocabulary import kinds, pattern, section_opened_by
from trip_designer.exchange.items import Item
from trip_designer.exchange.recognising import day_of
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.trip.segment import Mode, Segment

LONGEST_CONFIRMATION = 200_000
"""In characters, which is what fifty pages hold."""
_MODES: dict[str, Mode] = {"flight": "flight", "train": "train", "bus": "bus", "ferry": "ferry"}
_MOST_MESSAGES = 10
_MOST_LINES = 200
_WELL_FORMED = 6
"""What the right labels or two known towns count for, beside a telling word's 3."""
_OPENING = 160
"""In characters. What the subject and the first lines call a booking counts double."""


def addresses_a_customer(text: str) -> bool:
    return any(pattern("addressed").search(line[:500]) for line in text.split("\n", _MOST_LINES)[:_MOST_LINES])


def gives_a_reference(text: str) -> bool:
    return any(reference_in(Document.bare(message)) for message in messages_in(text)[:_MOST_MESSAGES])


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
    references = [reference_in(document) for document in documents]
    for document, own in zip(documents, references, strict=True):
        is_news = says(document, "cancelled") or says(document, "changed")
        is_a_cover_note = not (own or is_news or document is documents[-1]) and any(references)
        if not is_a_cover_note and (
            items := _read(document, own or next(filter(None, references), None), extracted, around)
        ):
            return items
    return []


def _read(document: Document, reference: str | None, extracted: Sequence[Booking], around: Surroundings) -> list[Item]:
    is_changed = says(document, "changed")
    is_cancelled = says(document, "cancelled") and not says(document, "rebooked")
    # A new booking may mention another, as a transfer does its flight. A notice may have a number of its own.
    cited = amendments.segments_cited(document.text if is_cancelled or is_changed else "", reference, around)
    if is_cancelled and cited:
        return [amendments.cancellation_of(segment) for segment in amendments.spoken_of(document, cited)]
    items = _in_sections(document, reference, around) or _completed(_of_any_kind(document, around), document, reference)
    if items and not (is_changed or is_cancelled or {*items[0].guesses} - {NAME_IS_A_GUESS}):
        items[0] = items[0].guessing(doubt_about_leftovers(items, document))
    items = checked(extracted, items, document, around)
    if not any(item.confirmation for item in items) and (code := likely_reference(document)):
        items = [
            replace(item, confirmation=code).guessing(f"{code} has no label, and was taken for the reference.")
            for item in items
        ]
    if is_cancelled:
        unknown = Item(name=f"Booking {reference}", start=None)
        return [replace(item, cancelled=True) for item in items or [unknown] * bool(reference)]
    items = amendments.paired(items, cited, around)
    if is_changed and cited and not any(item.replaces and not item.guesses for item in items):
        items = _patched(document, cited) or items
    if is_changed:
        return items
    saved = {segment.id: segment for segment in cited}
    return [
        item.guessing(_unannounced(item, saved[item.replaces], document)) if item.replaces else item for item in items
    ]


def _unannounced(item: Item, saved: Segment, document: Document) -> str | None:
    """The doubt about an item that replaces a booking, in a text that speaks of no change."""
    if says(document, "refunded"):
        return "The text speaks of a refund, so the booking may have been cancelled."
    if item.start not in (saved.start.local, saved.start.day) or item.all_day != saved.all_day:
        return "It replaces a saved booking with the same reference, though the text speaks of no change."
    return None


def _patched(document: Document, cited: list[Segment]) -> list[Item]:
    targets = amendments.spoken_of(document, cited)
    if len(targets) != 1:
        return []
    return _completed([amendments.with_changes(targets[0], document)], document, targets[0].confirmation)


def _of_kind(kind: str, document: Document, around: Surroundings) -> list[Item]:
    if kind in _MODES:
        return journeys_in(document, _MODES[kind], around)
    if kind in ("car", "taxi"):
        return ride_in(document, around, is_hired=kind == "car")
    return stay_in(document, around) if kind == "stay" else outing_at(document, around, is_a_table=kind == "table")


def _of_any_kind(document: Document, around: Surroundings) -> list[Item]:
    """Reads it as each likely kind. The words that it uses count, and so does how well each reading comes out."""
    scores = _scores(document)
    rivals = [max(group, key=scores.__getitem__) for group in (_MODES, ("stay",), ("car", "taxi"), ("table", "outing"))]
    readings = []
    for kind in rivals:
        if items := _of_kind(kind, document, around):
            has_two_towns = kind in _MODES and items[0].end and len({*around.towns.of(items[0])} - {None}) == 2
            doubts = {guess for item in items for guess in item.guesses} - {NAME_IS_A_GUESS}
            readings.append((scores[kind] + _WELL_FORMED * bool(has_two_towns) - 3 * len(doubts), kind, items))
    if not readings:
        return []
    _, kind, items = max(readings, key=lambda reading: reading[0])
    is_unclear = scores[kind] < max(scores.values()) - _WELL_FORMED or not scores[kind]
    return [item.guessing("The text does not say plainly what was booked." if is_unclear else None) for item in items]


def _scores(document: Document) -> dict[str, int]:
    text = document.text
    scores = {
        kind: sum(weight * (1 + (found.start() < _OPENING)) for weight, sign in signs if (found := sign.search(text)))
        for kind, signs in kinds().items()
    }
    roles = {found.role for found in document.dates} | {found.role for found in document.times}
    arrivals, departures = ([f.value for f in document.dates if f.role == role] for role in ("arrive", "depart"))
    arrives_first = bool(arrivals and departures) and max(arrivals) < min(departures)
    scores["stay"] += _WELL_FORMED * ("check_out" in roles or arrives_first)
    scores["car"] += _WELL_FORMED * (
        "pick_up" in roles
        and len({f.value for f in in_use(document.dates)}) > 1
        and bool(roles & {"drop_off", "return"})
    )
    scores["outing"] += 1
    if ({"depart", "arrive"} <= roles or len(document.labelled("from", "to")) > 1) and not arrives_first:
        scores[max(_MODES, key=scores.__getitem__)] += _WELL_FORMED // 2
    return scores


def _in_sections(document: Document, reference: str | None, around: Surroundings) -> list[Item]:
    """For a mail with several bookings. Its total goes to the first, unless they have prices of their own."""
    read = []
    for kind, fields in _sections(document.fields):
        part = document.part(fields)
        if (items := _of_kind(kind, part, around)) and not items[0].all_day:
            own = part.part(
                [field for field in fields if not pattern("grand_total").search(f"{field.label} {field.text}")]
            )
            read.append(_completed(items, own, reference_in(part) or reference))
    items = list({(item.kind, item.start): item for items in read for item in items}.values())
    if len(read) < 2 or len(items) < 2:
        return []
    priced = [at for at, item in enumerate(items) if item.cost]
    if (not priced or priced == [len(items) - len(read[-1])]) and (price := price_in(document)):
        items = [replace(item, cost=None if at else price.amount) for at, item in enumerate(items)]
    return items


def _sections(fields: list[Field]) -> Iterator[tuple[str, list[Field]]]:
    kind, start = None, 0
    for at, field in enumerate(fields):
        opens_its_line = not at or fields[at - 1].line < field.line
        is_its_value = at and not fields[at - 1].text and fields[at - 1].label == field.label
        heading = field.label or field.text.partition(":")[0]
        opened = section_opened_by(heading) if opens_its_line and not is_its_value else None
        has_begun = any(field.role in ("check_in", "arrive", "when", "pick_up") for field in fields[start:at][:40])
        if opened and (opened != kind or (kind not in _MODES and has_begun)):
            if kind:
                yield kind, fields[start:at]
            kind, start = opened, at
    if kind:
        yield kind, fields[start:]


def _completed(items: list[Item], document: Document, reference: str | None) -> list[Item]:
    """The price, the notes and the last day to cancel are the whole booking's, so they go on its first item alone."""
    if not items or not items[0].start:
        return items
    price, first = price_in(document), items[0]
    first = replace(
        first,
        cost=price.amount if price else None,
        cancel_by=deadline_in(document, day_of(items[0].start)),
        notes=notes_in(document) or first.notes,
    )
    is_pending = says(document, "unconfirmed")
    done = []
    for item in [first.guessing(price.doubt if price else None, doubt_about_reference(document)), *items[1:]]:
        days = [day_of(day) for day in (item.start, item.end, item.cancel_by) if day]
        doubted = item.guessing(*map(document.doubts.get, days))
        if is_pending:
            doubted = doubted.guessing("The text says that the booking is not confirmed yet.")
        done.append(
            replace(doubted, confirmation=reference, status="planned" if is_pending else "booked", kind_stated=True)
        )
    return done
