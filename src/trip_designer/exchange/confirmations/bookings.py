"""The bookings that have one start and one end: a stay, a hire car, a transfer, a table or a ticket."""

import re
from collections.abc import Collection, Sequence
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import TypeVar

from trip_designer.exchange.confirmations.document import Document, Found, in_use
from trip_designer.exchange.confirmations.names import address_in, company_in, lodging_in, outing_in
from trip_designer.exchange.confirmations.values import MASK, Clock
from trip_designer.exchange.confirmations.vocabulary import cues
from trip_designer.exchange.items import Item
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_minutes, read_nights
from trip_designer.trip.segment import meal_in

T = TypeVar("T")

STARTS = ("check_in", "pick_up", "start", "from")
ENDS = ("check_out", "drop_off", "return", "end", "to")
_NIGHTS = re.compile(
    r"\b(\d\d?|a|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fourteen)[- ]night", re.IGNORECASE
)
_LENGTH = re.compile(r"(?:\d+(?:\.\d)? ?(?:hours?|hrs?|h|minutes|mins?|m)(?![a-z]) ?){1,2}", re.IGNORECASE)
_TO = re.compile(r" ?(?:[-–—→]|to|until|through) ?")
_MEALS_UNTIL = {"Breakfast": time(11), "Lunch": time(16), "Dinner": time.max}


def with_role(values: Sequence[Found[T]], roles: Collection[str]) -> list[Found[T]]:
    """In the order of the roles. A value with a general label, or none, has the role of the heading above it."""
    return [
        found
        for role in roles
        for found in in_use(values)
        if found.role == role or (found.field.heading == role and found.role in (None, "when", "address"))
    ]


def _at(day: date, clock: Found[Clock] | None) -> date:
    return datetime.combine(day, clock.value.time) if clock else day


def _period(document: Document, starts: Sequence[str], ends: Sequence[str]) -> tuple[date | None, date | None, bool]:
    """The first and the last day, and whether they were only picked out from among other dates."""
    first = next((found.value for found in with_role(document.dates, starts)), None)
    last = next((found.value for found in with_role(document.dates, ends) if not first or found.value >= first), None)
    if first and last:
        return first, last, False
    dates = [found for found in in_use(document.dates) if found.role != "opening_day"]
    if first:
        later = {found.value for found in dates if found.value > first}
        return first, min(later, default=None), len(later) > 1
    pairs = [(a, b) for a, b in pairwise(dates) if a.value < b.value and last in (None, b.value)]
    if not pairs:
        return (dates[-1].value if dates and not last else None), last, len({found.value for found in dates}) > 1
    ranges = [(a, b) for a, b in pairs if a.field is b.field and _TO.fullmatch(document.rest[a.field], a.end, b.start)]
    one, other = min(
        ranges or pairs, key=lambda pair: (pair[1].field.line - pair[0].field.line, pair[1].value - pair[0].value)
    )
    return one.value, other.value, one.field.line != other.field.line and len({found.value for found in dates}) > 2


def stay_in(document: Document, around: Surroundings) -> list[Item]:
    starts, ends = ("check_in", "arrive", "start", "from"), ("check_out", "depart", "end", "to")
    first, last, is_picked = _period(document, starts, ends)
    nights = nights_in(document)
    if first and nights and (last is None or (is_picked and not with_role(document.dates, ends))):
        last = first + timedelta(nights)
    if not (first and last and first < last):
        return []
    name = lodging_in(document, around)
    arrival = next(iter(with_role(document.times, starts[:2])), None)
    leaving = with_role(document.times, ends[:2])
    departure = next((found for found in reversed(leaving) if found.field is leaving[0].field), None)
    if not (arrival or departure) and len(times := in_use(document.times)) == 2:
        arrival, departure = times
    item = Item(
        kind="hotel",
        name=name.text if name else "Hotel",
        start=_at(first, arrival),
        end=_at(last, departure),
        location=address_in(document, name, around),
    )
    if not (name and name.is_sure):
        item = item.guessing(NAME_IS_A_GUESS)
    if not (arrival or departure) and in_use(document.times):
        item = item.guessing("The text gives times, but does not say that they are for check-in or check-out.")
    if nights and nights != (last - first).days:
        return [item.guessing(f"The text speaks of {nights} nights, but its dates give {(last - first).days}.")]
    return [item.guessing("The check-in and check-out dates have no labels.") if is_picked and not nights else item]


NAME_IS_A_GUESS = "The name is a guess."


def nights_in(document: Document) -> int | None:
    labelled = (field.text for field in document.labelled("nights") if re.fullmatch(r"\d\d?", field.text))
    counted = (
        found[1]
        for field in document.fields
        if field.role != "deadline"
        for found in _NIGHTS.finditer(document.rest[field])
        if found[1] != "a" and not re.search(r"(?i)cancel|charge|no-show|deposit", field.text)
    )
    count = next(labelled, None) or next(counted, None)
    return read_nights(count) if count and count.strip("0") else None


def ride_in(document: Document, around: Surroundings, *, is_hired: bool) -> list[Item]:
    """A hire car, or a transfer with a driver."""
    starts, ends = (*STARTS[1:], "depart"), ENDS[1:]
    first, last, is_picked = _period(document, starts, ends)
    times = in_use(document.times)
    leaves = next(iter(with_role(times, starts) or with_role(times, ["when"]) or times), None)
    later = [found for found in times if leaves and found.at > leaves.at] if is_hired else []
    returns = next(iter(with_role(times, ends) or later), None)
    if first is None or (last is None and is_hired and not returns) or (leaves is None and not is_hired):
        return []
    origin = _place(document, starts) or (address_in(document, None, around) if is_hired else None)
    destination = _place(document, ends)
    if not (origin or destination) and (
        way := re.search(
            r"\bfrom ([A-Z][^\0.,]+?) to ([A-Z][^\0.,]+?)(?= on | at | is |[\0.,]|$)",
            "\n".join(document.rest.values()),
            re.MULTILINE,
        )
    ):
        origin, destination = way[1], way[2]
    if is_hired:
        name = ", ".join(filter(None, ["Rental car", company_in(document, around)]))
        end = _at(last or first, returns or leaves)
        if leaves and end <= _at(first, leaves):
            return []
        item = Item(
            kind="transport",
            mode="car",
            name=name,
            start=_at(first, leaves),
            end=end,
            origin=origin,
            destination=destination or origin,
        )
    else:
        name = " ".join(
            [
                "Transfer",
                *(f"{word} {end.partition(',')[0]}" for word, end in (("from", origin), ("to", destination)) if end),
            ]
        )
        item = Item(
            kind="transport", mode="taxi", name=name, start=_at(first, leaves), origin=origin, destination=destination
        )
        is_picked = len({found.value for found in in_use(document.dates)}) > 1
    if is_picked or leaves is None or (is_hired and returns is None):
        return [item.guessing("The text does not say plainly when it starts and ends.")]
    return [item if origin else item.guessing("No place to start from was found.")]


def _place(document: Document, roles: Collection[str]) -> str | None:
    for field in document.fields:
        rest = document.rest[field]
        is_under_it = field.heading in roles and field.role in (None, "address", "stop")
        cue = next((cue for cue in cues().finditer(rest) if cue.lastgroup in roles), None)
        if field.role in roles or is_under_it:
            pieces = rest.split(MASK)
        elif cue and field.role is None:
            clause = cues().split(rest[cue.end() :])[0]
            pieces = re.findall(r"(?:^|\b(?:at|from|to|in)\b|\0)[\s,:–-]*([A-Z][^\0]*)", clause)
        else:
            continue
        for piece in pieces:
            place = re.sub(r"^(?:\W|(?:at|from|to|on|in)\b)+|(?:[\s,.;(–—-]|\b(?:at|on|and|by)\b)+$", "", piece)
            if re.match(r"(?!same\b)(?=.*[^\W\d]{3})", place, re.IGNORECASE) and not place.islower():
                return place
    return None


def outing_at(document: Document, around: Surroundings, *, is_a_table: bool) -> list[Item]:
    times = [found for found in in_use(document.times) if found.role not in ("end", "return", "drop_off")]
    ranked = [*with_role(times, ("start", "when")), *(found for found in times if found.role is None), *times]
    clock = next(iter(ranked), None) or next(
        (f for f in document.times if "door" in f"{f.field.label}{f.field.text}".lower()), None
    )
    dates = in_use(document.dates)
    coming = [found for found in dates if found.value > around.today] or dates
    if not coming or (is_a_table and not clock):
        return []
    day = min(coming, key=lambda found: abs(found.at - clock.at) if clock else 0)
    name = outing_in(document, around)
    title, start = name.text if name else "Reservation", _at(day.value, clock)
    guesses = [] if name and name.is_sure else [NAME_IS_A_GUESS]
    if clock and clock.value.is_bare and isinstance(start, datetime):
        start += timedelta(hours=12 if is_a_table or start.hour < 7 else 0)
        guesses.append(f"The time has no am or pm, and was read as {start:%H:%M}.")
    if is_a_table and isinstance(start, datetime) and not meal_in(title):
        meal = next(meal for meal, until in _MEALS_UNTIL.items() if start.time() < until)
        title = f"{meal} at {title}" if name else meal
    end = _end_of(clock, document) if clock else None
    if len({found.value for found in coming}) > 1:
        guesses.append(f"The text gives several dates, of which {day.value.day} {day.value:%B} was taken.")
    rivals = {found.value.time for found in times if clock and found.role == clock.role and found is not end}
    if len(rivals) > 1:
        guesses.append(f"The text gives several times, of which {start:%H:%M} was taken.")
    item = Item(
        name=title,
        start=start,
        end=_at(day.value, end) if end else None,
        ends_by_the_clock=bool(end),
        length=_length(document),
        all_day=clock is None,
        location=address_in(document, name, around),
        category="food" if is_a_table else None,
        guesses=tuple(guesses),
    )
    return [item]


def _end_of(start: Found[Clock], document: Document) -> Found[Clock] | None:
    for found in in_use(document.times):
        joint = document.rest[found.field][start.end : found.start] if found.field is start.field else ""
        if found.role == "end" or re.fullmatch(r" ?(?:[-–—]|to|until|till)[ \0,]*", joint):
            return found
    return None


def _length(document: Document) -> timedelta | None:
    for field in document.fields:
        is_about_it = field.role == "duration" or re.search(
            r"(?i)\b(?:duration|lasts)\b|\0[ ,(·-]+(?:approx\S* )?\d[\d.]* ?(?:h|min)(?![^(]*before)",
            document.rest[field],
        )
        if is_about_it and (length := _LENGTH.search(document.rest[field])):
            try:
                return timedelta(minutes=read_minutes(length[0].strip()))
            except PhraseError:
                return None
    return None
