"""The bookings that have one start and one end: a stay, a hire car, a transfer, a table or a ticket."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import permutations

from trip_designer.exchange.confirmations.addresses import address_in
from trip_designer.exchange.confirmations.document import Document, Found, in_use, with_role
from trip_designer.exchange.confirmations.evidence import Choice, likeliest
from trip_designer.exchange.confirmations.names import NAME_IS_A_GUESS, name_in, trimmed
from trip_designer.exchange.confirmations.values import MASK, Clock
from trip_designer.exchange.confirmations.vocabulary import pattern, roles
from trip_designer.exchange.items import Item
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_minutes, read_nights
from trip_designer.trip.segment import meal_in

UNNAMED = "Reservation"
STARTS = ("check_in", "pick_up", "start", "from")
ENDS = ("check_out", "drop_off", "return", "end", "to")
_STARTING: dict[str, dict[str | None, float]] = {
    "outing": {
        "start": 4,
        "when": 3,
        "depart": 3,
        None: 2,
        "from": 3,
        "route": 2,
        "event": 2,
        "pick_up": 1,
        "meet": 1,
        "opening": -3,
    },
    "taxi": {"pick_up": 5, "start": 3, "when": 3, "from": 3, None: 2, "depart": 1.5, "arrive": 0.5, "opening": -1},
}
"""What the role of a time counts for as the start of each kind of booking."""
_TO = re.compile(r" ?(?:[-–—→]|to|until|till|through) ?[ \0,]*")
_MEALS_UNTIL = {"Breakfast": time(11), "Lunch": time(16), "Dinner": time.max}
_MOST_DATES = 30
_OPENING = 400
"""In characters."""


def _at(day: date, clock: Found[Clock] | None) -> date:
    return datetime.combine(day, clock.value.time) if clock else day


def _are_a_range(one: Found[Clock] | Found[date], other: Found[Clock] | Found[date], document: Document) -> bool:
    joint = document.rest[one.field][one.end : other.start] if one.field is other.field else None
    if joint == " and " and document.before(one).endswith("between "):
        return True
    return joint is not None and one.start < other.start and bool(not joint or _TO.fullmatch(joint.lstrip(" ,\0")))


def _period(
    document: Document, starts: Sequence[str], ends: Sequence[str], nights: int | None = None
) -> Choice[tuple[date, date]] | None:
    """The first and the last day, by their roles, their joining, the count of nights and the trip's own dates."""
    dates, times = in_use(document.dates)[:_MOST_DATES], document.times[:_MOST_DATES]

    def fit(found: Found[date], own: Sequence[str], opposite: Sequence[str]) -> float:
        is_aside = found.has_role(opposite) or found.role == "opening_day"
        is_over_its_time = not found.role and any(0 < t.at - found.at < 2 and t.role == own[0] for t in times)
        return 3 * found.has_role(own) + 2 * is_over_its_time - 2 * is_aside + 2 * document.is_in_the_trip(found.value)

    def periods() -> Iterator[tuple[float, tuple[date, date]]]:
        for first, last in permutations(dates, 2):
            if first.value < last.value:
                joining = 2 * _are_a_range(first, last, document) + (0 < last.at - first.at < 5)
                end = last.value + timedelta(_are_nights(first, last, nights, document))
                holds_all = all(first.value <= d.value <= end for d in dates if document.is_in_the_trip(d.value))
                agreeing = 3 * ((end - first.value).days == nights) + holds_all
                yield fit(first, starts, ends) + fit(last, ends, starts) + joining + agreeing, (first.value, end)
        for at, first in enumerate(dates if nights else ()):
            end = first.value + timedelta(nights or 0)
            yield fit(first, starts, ends) + 2 * document.is_in_the_trip(end) + 2 - at / 2, (first.value, end)

    return likeliest(periods())


def _are_nights(first: Found[date], last: Found[date], count: int | None, document: Document) -> bool:
    """`The nights of 8 and 9 May` end on the 10th."""
    if not _are_a_range(first, last, document):
        return False
    is_a_list = " and " in first.field.text[first.start : last.end] and (last.value - first.value).days + 1 == count
    return is_a_list or bool(pattern("nights_listed").search(document.before(first)))


def stay_in(document: Document) -> list[Item]:
    starts, ends = ("check_in", "arrive", "start", "from"), ("check_out", "depart", "end", "to")
    counts = nights_in(document)
    if (period := _period(document, starts, ends, max(counts, default=None))) is None:
        return []
    (first, last), name = period.value, name_in(document, "stay")
    arrival, leaving = next(iter(with_role(document.times, starts)), None), with_role(document.times, ends)
    # Of a window for leaving, the end counts.
    departure = next((f for f in leaving[1:2] if _are_a_range(leaving[0], f, document)), next(iter(leaving), None))
    loose = [found for found in in_use(document.times) if found.role in (None, "when", "route")]
    loose = [found for found in loose if not pattern("meal").search(document.before(found))]
    are_plain = not any(pattern("flight_number").fullmatch(f.text) for t in loose for f in document.rows[t.field.line])
    if not arrival and are_plain and len(loose) == 2 - bool(departure):
        arrival, departure = loose[0], departure or loose[1]
    if arrival and arrival.value.is_bare:  # `After 4` is in the afternoon.
        arrival = replace(arrival, value=Clock(time(arrival.value.time.hour + 12, arrival.value.time.minute)))
    item = Item(
        kind="hotel",
        name=name.text if name else "Hotel",
        start=_at(first, arrival),
        end=_at(last, departure),
        location=address_in(document, name),
    )
    nights = (last - first).days
    is_miscounted = max(counts, default=0) > 1 and nights not in (*counts, sum(counts))
    return [
        item.guessing(
            None if name and name.is_sure else NAME_IS_A_GUESS,
            "The text gives times, but not as those of check-in or check-out." if loose and not arrival else None,
            f"The text speaks of {counts[0]} nights, but its dates give {nights}." if is_miscounted else None,
            "The text does not say plainly which dates are check-in and check-out." if period.is_close else None,
        )
    ]


def nights_in(document: Document) -> list[int]:
    """Each count of nights that the text gives, less those in its terms."""
    labelled = (field.text for field in document.labelled("nights") if re.fullmatch(r"\d\d?", field.text))
    counted = (
        found["count"]
        for field in document.fields
        if field.role not in ("deadline", "advert") and not pattern("terms").search(field.text)
        for found in pattern("nights").finditer(document.rest[field])
    )
    return [read_nights(count) for count in (*labelled, *counted) if count.strip("0")]


def hire_in(document: Document) -> list[Item]:
    starts, ends = (*STARTS[1:], "depart"), ENDS[1:]
    period, days = _period(document, starts, ends), [found.value for found in in_use(document.dates)]
    times = in_use(document.times)
    leaves = next(iter(with_role(times, starts) or with_role(times, ["when"]) or times), None)
    returns = next(iter(with_role(times, ends) or [found for found in times if leaves and found.at > leaves.at]), None)
    if not (period or (days and leaves and returns and leaves.value < returns.value)):
        return []
    first, last = period.value if period else (days[0], days[0])
    leaves, returns = _time_beside(first, last, document) or leaves, _time_beside(last, first, document) or returns
    origin, destination = _way(document, starts, ends)
    company = name_in(document, "car")
    item = Item(
        kind="transport",
        mode="car",
        name=f"Rental car, {company.text}" if company else "Rental car",
        start=_at(first, leaves),
        end=_at(last, returns or leaves),
        origin=origin or address_in(document),
        destination=destination or origin,
    )
    is_plain = leaves and returns and not (period and period.is_close)
    return [
        item.guessing(
            NAME_IS_A_GUESS if company and not company.is_sure else None,
            None if is_plain else "The text does not say plainly when it starts and ends.",
        )
    ]


def _time_beside(day: date, other: date, document: Document) -> Found[Clock] | None:
    """The only time in a field that gives this day and not the other."""
    own, others = ({found.field for found in in_use(document.dates) if found.value == each} for each in (day, other))
    times = [found for found in in_use(document.times) if found.field in own - others and found.role != "arrive"]
    return times[0] if len({found.value for found in times}) == 1 else None


def transfer_in(document: Document) -> list[Item]:
    day, clock = _moment(document, "taxi")
    if not (day and clock):
        return []
    origin, destination = _way(document, (*STARTS[1:], "depart"), ENDS[1:])
    if not (origin or destination):
        lines = [
            f.text for f in document.fields[1:] if not (f.role or document.is_a_sentence(f) or MASK in document.rest[f])
        ]
        ends = [
            line for line in lines if pattern("transfer_end").search(line) and not pattern("boilerplate").search(line)
        ]
        origin, destination = ends if len(ends) == 2 else (None, None)
    way = [f"{word} {end.partition(',')[0]}" for word, end in (("from", origin), ("to", destination)) if end]
    start = _at(day.value.value, clock.value)
    arrival = next((f for f in with_role(document.times, ["drop_off"]) if f.value > clock.value.value), None)
    item = Item(
        kind="transport",
        mode="taxi",
        name=" ".join(["Transfer", *way]),
        start=start,
        end=_at(day.value.value, arrival) if arrival else None,
        origin=origin,
        destination=destination,
    )
    vehicle = next((end for end in (origin, destination) if end and pattern("vehicle").search(end)), None)
    return [
        item.guessing(
            *_rivalry(day, clock),
            None if way else "No place to start from was found.",
            f"{vehicle} is no place, so the places and the time may be mixed up." if vehicle else None,
            "It starts and ends at the same place." if origin and origin == destination else None,
        )
    ]


def _way(document: Document, starts: Collection[str], ends: Collection[str]) -> tuple[str | None, str | None]:
    way = pattern("way").search("\n".join(document.rest[field] for field in document.fields))
    origin, destination = (trimmed(way[end]) if way else None for end in ("origin", "destination"))
    return _place(document, starts) or origin, _place(document, ends) or destination


def _place(document: Document, sides: Collection[str]) -> str | None:
    for field in sorted(document.fields, key=lambda field: field.role not in sides):
        rest = document.rest[field]
        cue = next((cue for cue in roles("cues").finditer(rest) if cue.lastgroup in sides), None)
        if field.role in sides or (field.heading in sides and field.role in (None, "address", "stop")):
            pieces = rest.split(MASK)
        elif cue and field.role is None:
            clause = roles("cues").split(rest[cue.end() :])[0]
            pieces = re.findall(r"(?:^|\b(?:at|from|to|in)(?: the)?\b|\0)[\s,:–-]*([A-Z][^\0]*)", clause)
        else:
            continue
        for piece in pieces:
            place = trimmed(pattern("address_end").split(trimmed(piece))[0])
            is_a_word = place.islower() or pattern("generic").fullmatch(place)
            if re.match(r"(?!same\b)(?=.*[^\W\d]{3})", place, re.IGNORECASE) and not is_a_word:
                return place
    return None


def _moment(document: Document, kind: str) -> tuple[Choice[Found[date]] | None, Choice[Found[Clock]] | None]:
    """The date and the time at which something starts. Each is evidence for the other that it stands beside."""
    weights, dates = _STARTING[kind], in_use(document.dates)[:_MOST_DATES]
    doors = [found for found in document.times if pattern("doors").search(found.field.whole)]
    times = [
        found
        for found in (*in_use(document.times), *doors)[:_MOST_DATES]
        if not found.has_role(ENDS[:-1]) or kind == "taxi"
    ]
    times = [found for found in times if not any(_are_a_range(other, found, document) for other in times)]

    def beside(found: Found[date] | Found[Clock], others: Sequence[Found[date] | Found[Clock]]) -> float:
        return max((1.5 - abs(other.field.line - found.field.line) / 2 for other in others), default=0) if others else 0

    def weight(found: Found[date] | Found[Clock]) -> float:
        return weights.get(found.field.heading if found.has_role(["pick_up"]) and not found.role else found.role, 0)

    def agree(one: Found[date] | Found[Clock], other: Found[date] | Found[Clock]) -> bool:
        return one.value == other.value

    return (
        likeliest(
            ((weight(d) / 2 + max(beside(d, times), 0) + 5 * document.is_in_the_trip(d.value), d) for d in dates), agree
        ),
        likeliest(((weight(t) + max(beside(t, dates), 0), t) for t in times), agree),
    )


def _rivalry(day: Choice[Found[date]], clock: Choice[Found[Clock]] | None) -> Iterator[str]:
    if day.is_close:
        yield f"The text gives several dates, of which {day.value.value.day} {day.value.value:%B} was taken."
    if clock and clock.is_close:
        yield f"The text gives several times, of which {clock.value.value.time:%H:%M} was taken."


def outing_in(document: Document, *, is_a_table: bool) -> list[Item]:
    day, clock = _moment(document, "outing")
    if not day or (is_a_table and not clock):
        return []
    name = name_in(document, "table" if is_a_table else "outing")
    title, start = name.text if name else UNNAMED, _at(day.value.value, clock.value if clock else None)
    guesses = [*([] if name and name.is_sure else [NAME_IS_A_GUESS]), *_rivalry(day, clock)]
    if clock and clock.value.value.is_bare and isinstance(start, datetime) and (is_a_table or start.hour < 9):
        start += timedelta(hours=12 if is_a_table or start.hour < 7 else 0)
        guesses.append(f"The time has no am or pm, and was read as {start:%H:%M}.")
    if is_a_table and isinstance(start, datetime) and not meal_in(title):
        meal = next(meal for meal, until in _MEALS_UNTIL.items() if start.time() < until)
        if meal != "Dinner" and (named := pattern("named_meal").search(document.text[:_OPENING])):
            meal = named[0].capitalize()
        title = f"{meal} at {title}" if name else meal
    ends = (f for f in in_use(document.times) if clock and (_are_a_range(clock.value, f, document) or f.has_role(ENDS)))
    end = next(ends, None)
    venue = None if is_a_table else name_in(document, "venue", unlike=name, at_least=4)
    address = address_in(document, name, venue)
    is_a_service = name and name.field and pattern("service_label").match(name.field.label)
    if name and venue and (title[1:].islower() or is_a_service) and " at " not in title:  # It says what, and not where.
        title = f"{title} at {venue.text}"
    item = Item(
        name=title,
        start=start,
        end=_at(day.value.value, end) if end else None,
        ends_by_the_clock=bool(end),
        length=length_in(document),
        all_day=clock is None,
        location=", ".join(filter(None, [venue.text if venue and venue.text not in (address or "") else None, address]))
        or None,
        category="food" if is_a_table else None,
        guesses=tuple(guesses),
    )
    return [item]


def length_in(document: Document) -> timedelta | None:
    for field in document.fields:
        is_about_it = field.role == "duration" or pattern("lasting").search(document.rest[field])
        if is_about_it and (length := pattern("length").search(document.rest[field])):
            try:
                return timedelta(minutes=read_minutes(length[0].strip()))
            except PhraseError:
                return None
    return None
