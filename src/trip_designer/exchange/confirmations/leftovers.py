"""What a reading left unused. A date or a time that no booking accounts for is a sign that something was missed."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import groupby

from trip_designer.exchange.confirmations.bookings import nights_in
from trip_designer.exchange.confirmations.document import PAIRS, Document, in_use
from trip_designer.exchange.confirmations.vocabulary import pattern
from trip_designer.exchange.items import Item
from trip_designer.exchange.recognising import day_of

_NEAR = timedelta(14)
"""With no trip to go by, a date that is farther than this from the booking belongs to an advert or the paperwork."""


def leftovers(items: Sequence[Item], document: Document, *, is_a_part: bool) -> list[str]:
    finders = (_unused_dates, _unused_pairs, _unused_by_journeys)
    unused = [each for finder in finders for each in finder(items, document)]
    if not is_a_part and items[0].mode in ("flight", "train", "bus", "ferry"):
        unused += [f"{count} nights" for count in nights_in(document) if count > 1]
    return list(dict.fromkeys(unused))


def _unused_pairs(items: Sequence[Item], document: Document) -> Iterator[str]:
    """A start and an end of another kind, on the same days, are another booking."""
    used = {end.time() for item in items for end in (item.start, item.end) if isinstance(end, datetime)}
    unused = {f.role: f.value.time for f in document.times if f.value.time not in used}
    own = {found.role for found in document.times if found.value.time in used}
    for start, end in PAIRS if items[0].kind != "activity" else ():
        if {start, end} <= unused.keys() - own:
            yield from (f"{unused[role]:%H:%M}" for role in (start, end))
    for line, row in groupby(
        (f for f in in_use(document.times) if f.value.time not in used), key=lambda f: f.field.line
    ):
        clocks, text = list(row), " ".join(document.rest[field] for field in document.rows[line])
        if len(clocks) > 1 and (pattern("flight_number").search(text) or pattern("train_number").search(text)):
            yield from (f"{found.value.time:%H:%M}" for found in clocks)
    if items[0].kind != "hotel":  # A hire car is checked out on its first day.
        leaving = [f.value for f in document.dates if f.role == "check_out"]
        yield from (
            "a check-out"
            for day in leaving
            if items[0].mode != "car" or day != min(f.value for f in in_use(document.dates))
        )


def _unused_dates(items: Sequence[Item], document: Document) -> Iterator[str]:
    # A flight over the date line may land on the day before it left.
    spans = [sorted(map(day_of, (item.start, item.end or item.start))) for item in items if item.start]
    aside = {"opening_day", "check_in"} if all(item.mode == "flight" for item in items) else {"opening_day"}
    timed = {found.field.line for found in in_use(document.times)}
    lines, priced = (
        [f.field.line for f in in_use(document.dates)],
        {f.field.line - n for f in document.amounts for n in (0, 1)},
    )
    for found in in_use(document.dates):
        day, is_timed = found.value, found.field.line in timed
        is_near = any(first - _NEAR <= day <= last + _NEAR for first, last in spans)
        matters = document.is_in_the_trip(day) or (is_near and is_timed) if document.around.span else is_near
        # A night of a stay may have a rate of its own, but a time or an unpriced period is something else.
        is_its_own = is_timed or (lines.count(found.field.line) > 1 and found.field.line not in priced)
        is_used = any(day in (first, last) or (first < day < last and not is_its_own) for first, last in spans)
        if matters and not is_used and found.role not in aside:
            yield f"{day.day} {day:%B}"


def _unused_by_journeys(items: Sequence[Item], document: Document) -> Iterator[str]:
    """A stay's text is full of hours, and an outing weighs its own rivals."""
    if any(item.kind != "transport" or item.mode in ("taxi", "car") for item in items):
        return
    used = {end.time() for item in items for end in (item.start, item.end) if isinstance(end, datetime)}
    for found in in_use(document.times):
        if (
            found.role not in ("check_in", "meet")
            and found.value.time not in used
            and not document.before(found).endswith(" by ")
            and (items[0].mode == "flight" or not pattern("flight").search(document.before(found)))
            and not (items[0].mode == "ferry" and pattern("meal").search(found.field.whole))
        ):
            yield f"{found.value.time:%H:%M}"
