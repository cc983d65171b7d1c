"""Finds what an earlier version of a sheet or a plan added, since its rows have no ids to go by."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from datetime import date, datetime

from trip_designer.exchange.items import Item
from trip_designer.exchange.placing.merging import Source, kind_of
from trip_designer.exchange.recognising import day_of
from trip_designer.text import fold
from trip_designer.trip.expense import Expense
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Part

Facts = tuple[str, str, date | None]
"""A kind, a name and a start."""


def with_earlier_versions(items: Sequence[Item], present: Sequence[Part], removed: Sequence[Part]) -> list[Item]:
    """An edited row has the name and the day that it had. In a file that is plainly the same, one of them will do."""
    sources = {part.id: source for part in (*present, *removed) if (source := Source.behind(part))}
    if not sources:
        return list(items)
    in_the_file = {Source.of(item).digest: at for at, item in enumerate(items)}
    found = {
        in_the_file[was.digest]: part_id for part_id, was in reversed(sources.items()) if was.digest in in_the_file
    }
    left = [
        part
        for part in (*present, *removed)
        if (source := sources.get(part.id)) and source.uid == source.digest and source.digest not in in_the_file
    ]

    def pair(key: Callable[[Facts], Hashable], *, if_alone: bool) -> None:
        parts, rows, taken = defaultdict(list), defaultdict(list), set(found.values())
        for part in left:
            if part.id not in taken:
                parts[key(_facts(part))].append(part.id)
        for at, item in enumerate(items):
            if at not in found and not (item.uid or item.replaces):
                rows[key((item.kind, fold(item.name), item.start))].append(at)
        for likeness, positions in rows.items():
            if likeness and not (if_alone and len(positions) * len(parts[likeness]) > 1):
                found.update(zip(positions, parts[likeness], strict=False))

    pair(lambda facts: facts, if_alone=False)
    pair(lambda facts: (*facts[:2], facts[2] and day_of(facts[2])), if_alone=False)
    if 2 * len(found) >= len(items):
        pair(lambda facts: facts[:2], if_alone=True)
        pair(lambda facts: isinstance(facts[2], datetime) and (facts[0], facts[2]), if_alone=True)
    # A file with nothing left in the trip is being imported afresh, and brings back what was removed.
    is_known = not set(found.values()).isdisjoint(part.id for part in present)
    return [
        replace(item, replaces=item.replaces or found.get(at)) if is_known else item for at, item in enumerate(items)
    ]


def _facts(part: Part) -> Facts:
    start = part.start.local if isinstance(part, Segment) else part.day if isinstance(part, Expense) else part.due
    return kind_of(part), fold(part.name), start
