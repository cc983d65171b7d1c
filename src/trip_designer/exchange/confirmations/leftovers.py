"""What a reading left unused. A date or a time that no booking accounts for is a sign that something was missed."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from trip_designer.exchange.confirmations.document import Document, in_use
from trip_designer.exchange.items import Item
from trip_designer.exchange.recognising import day_of

_NEAR = timedelta(14)
"""A date that is farther than this from the booking belongs to an advert or to the paperwork."""
_MOST_NAMED = 3


def doubt_about_leftovers(items: Sequence[Item], document: Document) -> str | None:
    unused = list(dict.fromkeys([*_unused_dates(items, document), *_unused_times(items, document)]))
    return f"The text also gives {', '.join(unused[:_MOST_NAMED])}, which nothing here uses." if unused else None


def _unused_dates(items: Sequence[Item], document: Document) -> list[str]:
    # A flight over the date line may land on the day before it left.
    spans = [sorted(map(day_of, (item.start, item.end or item.start))) for item in items if item.start]
    aside = {"opening_day", "check_in"} if all(item.mode == "flight" for item in items) else {"opening_day"}
    return [
        f"{found.value.day} {found.value:%B}"
        for found in in_use(document.dates)
        if found.role not in aside
        and any(first - _NEAR <= found.value <= last + _NEAR for first, last in spans)
        and not any(first <= found.value <= last for first, last in spans)
    ]


def _unused_times(items: Sequence[Item], document: Document) -> list[str]:
    """Of journeys alone: a stay's text is full of hours, and an outing weighs its own rivals."""
    if any(item.kind != "transport" or item.mode == "taxi" for item in items):
        return []
    used = {end.time() for item in items for end in (item.start, item.end) if isinstance(end, datetime)}
    return [
        f"{found.value.time:%H:%M}"
        for found in in_use(document.times)
        if found.role != "check_in" and found.value.time not in used and not document.before(found).endswith(" by ")
    ]
