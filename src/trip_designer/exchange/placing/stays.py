"""Hotel stays that a file gives in pieces: night by night, or as a check-in and a check-out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime

from trip_designer.exchange.items import Item
from trip_designer.exchange.recognising import day_of
from trip_designer.phrases.days import DateSpan
from trip_designer.text import fold

_CHECK = re.compile(
    r"(?:hotel )?check[- ]?(?P<way>in|out)(?:to)?\b[\s:@–—-]*(?:(?:at|to|of|from) )?(?P<hotel>.*)", re.IGNORECASE
)
_NO_NAME = ("", "hotel", "the hotel")


def whole_stays(items: Sequence[Item], trip: DateSpan | None) -> list[Item]:
    return _nights_joined(_checks_paired(items), trip)


def _checks_paired(items: Sequence[Item]) -> list[Item]:
    paired: dict[int, Item] = dict(enumerate(items))
    checked_in: dict[str, tuple[int, date, str]] = {}
    for day, is_arrival, position, hotel in sorted(_checks(items)):
        if is_arrival:
            checked_in[fold(hotel)] = position, day, hotel
            continue
        key = next(reversed(checked_in), "") if fold(hotel) in _NO_NAME else fold(hotel)
        if key in checked_in and checked_in[key][1] < day:
            first, _, name = checked_in.pop(key)
            paired[first] = _stay(name, items[first], paired.pop(position))
    return list(paired.values())


def _checks(items: Sequence[Item]) -> Iterator[tuple[date, bool, int, str]]:
    for position, item in enumerate(items):
        is_a_piece = item.end is None if item.kind == "hotel" else not item.kind_stated
        check = _CHECK.fullmatch(item.name) if is_a_piece and not (item.cancelled or item.series) else None
        if check and item.start and "flight" not in item.name.lower():
            is_arrival = check["way"].lower() == "in"
            if is_arrival or item.cost is None:  # A cost at check-out must not be lost in the joining.
                yield day_of(item.start), is_arrival, position, check["hotel"]


def _stay(name: str, check_in: Item, check_out: Item) -> Item:
    return replace(
        check_in,
        kind="hotel",
        name=name or check_in.location or "Hotel",
        end=check_out.start,
        ends_by_the_clock=False,
        all_day=False,
        notes="\n".join(dict.fromkeys(filter(None, [check_in.notes, check_out.notes]))) or None,
    )


def _nights_joined(items: Sequence[Item], trip: DateSpan | None) -> list[Item]:
    """The trip's last day has no night, so a hotel named on it stays apart, to be listed as outside the trip."""
    joined: list[Item] = []
    by_check_out: dict[tuple[str, date | None], int] = {}
    for item in items:
        if not _is_a_bare_night(item):
            joined.append(item)
        elif (hotel := fold(item.name), item.end) not in by_check_out:
            position = by_check_out.get((hotel, item.start))
            if position is None or (trip and item.start == trip.last):
                position = len(joined)
                joined.append(item)
            joined[position] = replace(joined[position], end=item.end)
            by_check_out[hotel, item.end] = position
    return joined


def _is_a_bare_night(item: Item) -> bool:
    says_more = item.cost or item.confirmation or item.notes or item.uid or item.cancelled
    by_dates = not (isinstance(item.start, datetime) or isinstance(item.end, datetime))
    is_one_night = by_dates and item.start and item.end and (item.end - item.start).days == 1
    return item.kind == "hotel" and bool(is_one_night) and not says_more
