"""A later message about a booking that the trip holds: it changes the booking, or cancels it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from trip_designer.exchange.confirmations.bookings import ENDS, NAME_IS_A_GUESS, STARTS, nights_in, with_role
from trip_designer.exchange.confirmations.document import Document, in_use
from trip_designer.exchange.items import Item
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.text import fold
from trip_designer.trip.segment import Segment
from trip_designer.trip.whereabouts import same_town

_SERVICE = re.compile(r"\b[A-Z\d]{2,3} ?\d{1,5}\b")


def segments_cited(text: str, reference: str | None, around: Surroundings) -> list[Segment]:
    """Those whose confirmation code is the text's reference or, where it has none, stands anywhere in it."""
    booked = [segment for segment in around.segments if segment.confirmation]
    if same := [segment for segment in booked if fold(segment.confirmation or "") == fold(reference or "")]:
        return same
    words = f" {fold(text)} "
    return [s for s in booked if len(code := fold(s.confirmation or "")) > 4 and f" {code} " in words]


def paired(items: Sequence[Item], cited: Sequence[Segment], around: Surroundings) -> list[Item]:
    """Says which segment each item is a new version of. The surest likeness is tried first, for all of them."""
    pairs: dict[int, Segment] = {}

    def is_the_only_one(item: Item, segment: Segment) -> bool:
        alone = sum(other.kind == item.kind for other in items) == sum(other.kind == item.kind for other in cited) == 1
        is_the_way_back = item.kind == "transport" and same_town(around.towns.of(item)[0], segment.arrival_area)
        return alone and not (is_the_way_back and item.mode != "car")

    def has_its_route(item: Item, segment: Segment) -> bool:
        origin, destination = around.towns.of(item)
        return same_town(origin, segment.area) and same_town(destination, segment.arrival_area)

    for is_alike in (lambda item, segment: item.name == segment.name, has_its_route, _has_its_number, is_the_only_one):
        for at, item in enumerate(items):
            free = [segment for segment in cited if segment.kind == item.kind and segment not in pairs.values()]
            if at not in pairs and (match := next((s for s in free if is_alike(item, s)), None)):
                pairs[at] = match
    return [_in_place_of(pairs[at], item) if at in pairs else item for at, item in enumerate(items)]


def _has_its_number(item: Item, segment: Segment) -> bool:
    return item.kind == "transport" and bool(_services(item.name) & _services(segment.name))


def _services(text: str) -> set[str]:
    return {number.replace(" ", "") for number in _SERVICE.findall(text)}


def _in_place_of(segment: Segment, item: Item) -> Item:
    if NAME_IS_A_GUESS not in item.guesses:
        return replace(item, replaces=segment.id)
    guesses = tuple(guess for guess in item.guesses if guess != NAME_IS_A_GUESS)
    return replace(item, replaces=segment.id, name=segment.name, guesses=guesses)


def spoken_of(document: Document, cited: Sequence[Segment]) -> list[Segment]:
    """Of a booking's several legs, those that the text names by their number or else by their date."""
    numbers, days = _services(document.text), {found.value for found in document.dates if found.role != "clerical"}
    by_number = [segment for segment in cited if _services(segment.name) & numbers]
    names_a_leg = re.search(r"(?i)\b(?:flight|train|bus|leg|outbound|return)\b", document.text)
    return by_number or [segment for segment in cited if names_a_leg and segment.start.day in days] or list(cited)


def cancellation_of(segment: Segment) -> Item:
    return Item(kind=segment.kind, name=segment.name, start=None, cancelled=True, replaces=segment.id)


def with_changes(segment: Segment, document: Document) -> Item:
    """For a notice that gives only what is new, such as `Your table has been moved to 21:00`."""
    is_a_stay, spans_days = segment.kind == "hotel", not segment.takes_a_slot
    starts, ends = (*STARTS, "arrive" if is_a_stay else "depart"), (*ENDS, "depart" if is_a_stay else "arrive")
    extends = re.search(r"(?i)\b(?:extended|shortened)\b", document.text)
    dates, times = in_use(document.dates), in_use(document.times)
    end_dates = with_role(dates, ends) or (dates[-1:] if extends or (spans_days and len(dates) == 2) else [])
    end_times = with_role(times, ends) or times[1:2]
    start_days = [f.value for f in with_role(dates, starts) or dates if f not in end_dates]
    start_clocks = [f.value.time for f in with_role(times, starts) or times if f not in end_times]

    start = datetime.combine([segment.start.day, *start_days][-1], [segment.start.clock, *start_clocks][-1])
    end = segment.end.local + (timedelta() if spans_days else start - segment.start.local)
    if end_dates:
        end = datetime.combine(end_dates[0].value, end.time())
    elif is_a_stay and (nights := nights_in(document)) and not extends:
        end = datetime.combine(start.date() + timedelta(nights), end.time())
    if end_times:
        end = datetime.combine(end if spans_days or end_dates else start, end_times[0].value.time)
    kept = {name: getattr(segment, name) for name in ("kind", "name", "mode", "origin", "destination", "location")}
    item = Item(**kept, start=start, end=end, ends_by_the_clock=not spans_days, replaces=segment.id)
    if len(set(start_days)) > 1 or len(set(start_clocks)) > 1:
        return item.guessing("The text gives several dates or times, and does not say plainly which are the new ones.")
    return item
