"""A later message about a booking that the trip holds: it changes the booking, or cancels it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from trip_designer.exchange.confirmations.bookings import ENDS, STARTS, nights_in
from trip_designer.exchange.confirmations.document import Document, Found, in_use, with_role
from trip_designer.exchange.confirmations.layout import Field
from trip_designer.exchange.confirmations.names import NAME_IS_A_GUESS
from trip_designer.exchange.confirmations.vocabulary import pattern
from trip_designer.exchange.items import Item
from trip_designer.exchange.recognising import day_of
from trip_designer.text import fold
from trip_designer.trip.segment import Segment
from trip_designer.trip.whereabouts import same_town

_SERVICE = re.compile(r"\b(?:[A-Z\d]{2,3} ?\d{1,5}|\d{3,5})\b")


def segments_cited(document: Document, reference: str | None, *, is_news: bool) -> list[Segment]:
    """Those with the text's reference. News may have a number of its own, or only name what it is about.

    A new booking may mention another, as a transfer does its flight.
    """
    booked = [segment for segment in document.around.segments if segment.confirmation or segment.status == "booked"]
    same = [segment for segment in booked if reference and fold(segment.confirmation or "") == fold(reference)]
    if same or not is_news:
        return same
    words, numbers = f" {fold(document.text)} ", _services(document.text)
    coded = [s for s in booked if len(code := fold(s.confirmation or "")) > 3 and f" {code} " in words]
    unrivalled = [segment for segment in booked if not (reference and segment.confirmation)]
    return coded or [
        s for s in unrivalled if f" {fold(s.name.rpartition(' at ')[2])} " in words or _services(s.name) & numbers
    ]


def _services(text: str) -> set[str]:
    return {number.replace(" ", "") for number in _SERVICE.findall(text)}


def without_the_old(document: Document, cited: Sequence[Segment]) -> Document:
    """A value that the trip has already is the old one, where the text gives another in the same role."""
    ends = [end for segment in cited for end in (segment.start, segment.end)]
    saved = {end.day for end in ends} | {end.clock for end in ends}
    is_one_moment = len(cited) == 1 and cited[0].kind == "activity"
    old: set[Found[Any]] = set()
    for values in (in_use(document.dates), in_use(document.times)):
        kept = {found for found in values if getattr(found.value, "time", found.value) in saved}
        renewed = {found.role for found in values if found not in kept and (found.role or is_one_moment)}
        old |= {found for found in kept if found.role in renewed and len(cited) == 1}
    return document.with_roles(old, "old")


def paired(items: Sequence[Item], cited: Sequence[Segment], document: Document, *, is_announced: bool) -> list[Item]:
    """Says which segment each item is a new version of. The surest likeness is tried first, for all of them."""
    pairs: dict[int, Segment] = {}
    towns, saved_starts = document.around.towns, {segment.start.local for segment in cited}

    def has_its_route(item: Item, segment: Segment) -> bool:
        origin, destination = towns.of(item)
        return same_town(origin, segment.area) and same_town(destination, segment.arrival_area)

    def has_its_number(item: Item, segment: Segment) -> bool:
        return item.kind == "transport" and bool(_services(item.name) & _services(segment.name))

    def leaves_with_it(item: Item, segment: Segment) -> bool:
        is_that_day = item.start and day_of(item.start) == segment.start.day
        return bool(is_announced and is_that_day and same_town(towns.of(item)[0], segment.area))

    def is_the_only_one(item: Item, segment: Segment) -> bool:
        alone = sum(other.kind == item.kind for other in items) == sum(other.kind == item.kind for other in cited) == 1
        is_the_way_back = item.kind == "transport" and same_town(towns.of(item)[0], segment.arrival_area)
        return alone and not (is_the_way_back and item.mode != "car")

    # A notice may show a leg as it was and as it is, so those that differ from the trip choose first.
    newest_first = sorted(enumerate(items), key=lambda pair: is_announced and pair[1].start in saved_starts)
    for is_alike in (lambda i, s: i.name == s.name, has_its_route, has_its_number, leaves_with_it, is_the_only_one):
        for at, item in newest_first:
            free = [segment for segment in cited if segment.kind == item.kind and segment not in pairs.values()]
            if at not in pairs and (match := next((s for s in free if is_alike(item, s)), None)):
                pairs[at] = match
    return [
        _in_place_of(pairs[at], item).guessing(None if is_announced else _unannounced(item, pairs[at], document))
        if at in pairs
        else item
        for at, item in enumerate(items)
        if at in pairs or not (is_announced and item.start in saved_starts)
    ]


def _in_place_of(segment: Segment, item: Item) -> Item:
    """A notice names a stay or an outing more loosely than its confirmation did."""
    is_renamed = item.kind == "transport" and item.mode != "car"
    guesses = tuple(guess for guess in item.guesses if guess != NAME_IS_A_GUESS)
    return replace(item, replaces=segment.id, name=item.name if is_renamed else segment.name, guesses=guesses)


def _unannounced(item: Item, saved: Segment, document: Document) -> str | None:
    """The doubt about an item that replaces a booking, in a text that speaks of no change."""
    if document.saying("refunded") or pattern("cancelling").search(document.text):
        return "The text speaks of a refund or a cancellation, so the booking may be off."
    if item.start not in (saved.start.local, saved.start.day) or item.all_day != saved.all_day:
        return "It replaces a saved booking with the same reference, though the text speaks of no change."
    return None


def _spoken_of(document: Document, fields: Sequence[Field], cited: Sequence[Segment]) -> list[Segment]:
    """Of a booking's several items, those that these fields name by their number, their title or their date."""
    text, days = "\n".join(field.whole for field in fields), {f.value for f in document.part(fields).dates}
    named = [s for s in cited if _services(s.name) & _services(text) or fold(s.name) in fold(text)]
    dated = [segment for segment in cited if segment.start.day in days]
    # A whole booking may be known by its first day, but never by a later one alone.
    are_later_legs = all(s.kind == "transport" and s.start.day > cited[0].start.day for s in dated)
    return named or (dated if are_later_legs or pattern("leg").search(text) else [])


def _targets(document: Document, news: str, cited: Sequence[Segment]) -> list[Segment]:
    affected = [field for field in document.fields if not pattern("unaffected").search(field.text)]
    told = [field for field in document.saying(news) if field in affected]
    return _spoken_of(document, told, cited) or _spoken_of(document, affected, cited) or list(cited)


def cancellations(document: Document, cited: Sequence[Segment]) -> list[Item]:
    gone = _targets(document, "cancelled", cited)
    saved = {end.clock for segment in cited for end in (segment.start, segment.end)}
    offers = any(found.role == "depart" and found.value.time not in saved for found in document.times)
    doubt = "The text also gives a new departure, which may take its place." if offers else None
    return [Item(kind=s.kind, name=s.name, start=None, cancelled=True, replaces=s.id).guessing(doubt) for s in gone]


def patched(document: Document, cited: Sequence[Segment]) -> Item | None:
    """For a notice that gives only what is new, such as `Your table has been moved to 21:00`."""
    targets = _targets(document, "changed", cited)
    document = document.part([field for field in document.fields if not pattern("unaffected").search(field.text)])
    dates, times = in_use(document.dates), in_use(document.times)
    if len(targets) != 1 or not (dates or times or nights_in(document)):
        return None
    segment = targets[0]
    is_a_stay, spans_days = segment.kind == "hotel", not segment.takes_a_slot
    starts, ends = (*STARTS, "arrive" if is_a_stay else "depart"), (*ENDS, "depart" if is_a_stay else "arrive")
    extends = pattern("extended").search(document.text)
    end_dates = with_role(dates, ends) or (dates[-1:] if extends or (spans_days and len(dates) == 2) else [])
    end_times = with_role(times, ends) or [found for found in times[1:2] if found.value != times[0].value]
    start_days = [f.value for f in with_role(dates, starts) or dates if f not in end_dates]
    start_clocks = [f.value.time for f in with_role(times, starts) or times if f not in end_times]

    start = datetime.combine([segment.start.day, *start_days][-1], [segment.start.clock, *start_clocks][-1])
    end = segment.end.local + (timedelta() if spans_days else start - segment.start.local)
    if end_dates:
        end = datetime.combine(end_dates[0].value, end.time())
    elif is_a_stay and (nights := nights_in(document)) and not extends:
        end = datetime.combine(start.date() + timedelta(nights[0]), end.time())
    if end_times:
        end = datetime.combine(end if spans_days or end_dates else start, end_times[0].value.time)
    kept = {name: getattr(segment, name) for name in ("kind", "name", "mode", "origin", "destination", "location")}
    item = Item(**kept, start=start, end=end, ends_by_the_clock=not spans_days, replaces=segment.id)
    is_plain = len(set(start_days)) < 2 and len(set(start_clocks)) < 2 and document.saying("changed")
    is_new = (start, end) != (segment.start.local, segment.end.local)
    return item.guessing(None if is_plain and is_new else "The text does not say plainly which dates or times are new.")
