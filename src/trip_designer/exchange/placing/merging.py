"""Which of a file's segments are new to a trip, which change it, and which are already there."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from trip_designer.exchange.ical_writing import uid_of
from trip_designer.exchange.items import Item, ItemError
from trip_designer.trip import rules
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_SHORTEST_UNIQUE_ID = 12
_KEPT_UNLESS_GIVEN = ("cost", "confirmation", "notes", "category")
_NOT_CONTENT = {"line", "uid", "series", "sequence"}
ALREADY_THERE = "It is already in the trip."
_LATEST = 10**20
"""A cancellation that gives no sequence number outranks every version."""


class Source(NamedTuple):
    """What a segment's `source_id` holds: which item it came from, and which version of that item."""

    uid: str
    sequence: int
    digest: str

    @classmethod
    def of(cls, item: Item) -> "Source":
        content = [f"{name}={value}" for name, value in vars(item).items() if value and name not in _NOT_CONTENT]
        digest = sha256(ascii(content).encode()).hexdigest()[:16]
        return cls(item.uid or digest, item.sequence, digest)

    @classmethod
    def behind(cls, segment: Segment) -> "Source | None":
        match (segment.source_id or "").rsplit("#", 2):
            case [uid, sequence, digest] if sequence.isdecimal() and len(sequence) < 20:
                return cls(uid, int(sequence), digest)
        return None

    def __str__(self) -> str:
        return f"{self.uid}#{self.sequence}#{self.digest}"


def told_apart(items: Sequence[Item]) -> list[Item]:
    """Some writers give every leg of a booking one UID."""
    seen: Counter[tuple[str, int]] = Counter()
    distinct = []
    for item in items:
        if item.uid and not item.cancelled:
            seen[item.uid, item.sequence] += 1
        count = seen[item.uid or "", item.sequence]
        distinct.append(replace(item, uid=f"{item.uid}/{count}") if count > 1 else item)
    return distinct


class Merge:
    """Gathers the changes to a trip. A method that changes nothing raises `ItemError` with the reason."""

    def __init__(self, trip: Trip) -> None:
        self._before = trip
        self._number = trip.last_segment_number
        self._segments: dict[str, Segment] = {}
        self._by_uid: dict[str, str] = {}
        self._by_series: dict[str, set[str]] = defaultdict(set)
        self._by_likeness: dict[Hashable, str] = {}
        self._exported = {uid_of(trip, segment): segment.id for segment in trip.segments}
        for segment in trip.segments:
            self._keep(segment)

    @property
    def trip(self) -> Trip:
        return self._before.but(last_segment_number=self._number).holding(self._segments.values())

    def check_is_news(self, source: Source, name: str) -> None:
        """What the traveller has done to a segment since it was imported or exported outlives the same file."""
        known = self._version_of(source, name)
        was = Source.behind(known) if known else None
        is_our_export = source.uid in self._exported and source.sequence <= self._before.revision
        if is_our_export or (was and was.digest == source.digest):
            raise ItemError(ALREADY_THERE)
        if was and was.sequence > source.sequence:
            raise ItemError("The trip has a later version of it.")

    def put(self, segment: Segment) -> None:
        source = Source.behind(segment)
        old = self._version_of(source, segment.name) if source else None
        rules.check_segment(self._before, segment)
        if old and old.kind == segment.kind:
            kept = {name: getattr(old, name) for name in _KEPT_UNLESS_GIVEN if getattr(segment, name) is None}
            if source and source.uid in self._exported:
                kept["source_id"] = old.source_id
            self._drop(old.id)
            self._keep(segment.but(id=old.id, **kept))
        elif twin := self._like(segment):
            is_old = int(twin[1:]) <= self._before.last_segment_number
            raise ItemError(ALREADY_THERE if is_old else "It is in the file twice.")
        else:
            self._number += 1
            self._keep(segment.but(id=f"s{self._number}"))

    def cancel(self, item: Item, segment: Segment | None) -> None:
        """Removes what the item stands for: one segment, or every repeat of a series."""
        uid = item.uid or ""
        named = {self._by_uid.get(uid), self._exported.get(uid), *self._by_series.get(uid, ())} & self._segments.keys()
        alike = self._segments.get(self._like(segment) or "") if segment and not named else None
        # A cancelled booking and the one that replaces it can look the same.
        if alike and segment and alike.source_id is None and alike.confirmation in (None, segment.confirmation):
            named = {alike.id}
        gone = [name for name in named if name and _sequence(self._segments[name]) <= (item.sequence or _LATEST)]
        if not gone:
            raise ItemError("It is cancelled.")
        for segment_id in gone:
            self._drop(segment_id)

    def drop_former_repeats(self, items: Sequence[Item]) -> None:
        """Removes the repeats that a series had before its rule was changed."""
        current = {item.uid for item in items}
        for series, item in {item.series: item for item in items if item.series}.items():
            for segment in [self._segments[name] for name in self._by_series[series] & self._segments.keys()]:
                was = Source.behind(segment)
                if was and was.uid not in current and was.sequence < item.sequence:
                    self._drop(segment.id)

    def _version_of(self, source: Source, name: str) -> Segment | None:
        """Some writers number their events from 1 in every file, so a short UID alone proves nothing."""
        known = self._segments.get(self._by_uid.get(source.uid) or self._exported.get(source.uid, ""))
        if known is None or len(source.uid.partition("/")[0]) >= _SHORTEST_UNIQUE_ID:
            return known
        is_same = known.name == name or _sequence(known) != source.sequence or known.source_id == str(source)
        return known if is_same else None

    def _like(self, segment: Segment) -> str | None:
        return next(filter(None, map(self._by_likeness.get, _likenesses(segment))), None)

    def _keep(self, segment: Segment) -> None:
        self._segments[segment.id] = segment
        self._by_likeness |= dict.fromkeys(_likenesses(segment), segment.id)
        if source := Source.behind(segment):
            self._by_uid[source.uid] = segment.id
            self._by_series[source.uid.rpartition("/")[0] or source.uid].add(segment.id)

    def _drop(self, segment_id: str) -> None:
        for likeness in _likenesses(self._segments.pop(segment_id)):
            self._by_likeness.pop(likeness, None)


def _sequence(segment: Segment) -> int:
    return source.sequence if (source := Source.behind(segment)) else 0


def _likenesses(segment: Segment) -> Iterator[Hashable]:
    """Two segments that share one of these are the same thing."""
    by_the_day = segment.kind == "hotel" or segment.all_day
    when = (segment.start.day, segment.end.day) if by_the_day else segment.start.instant.replace(second=0)
    yield segment.kind, segment.name.casefold(), when, segment.destination
    if segment.area and segment.arrival_area and segment.area != segment.arrival_area:
        yield segment.mode, segment.area.name, segment.arrival_area.name, when
