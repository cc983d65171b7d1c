"""Which of a file's items are new to a trip, which change it, and which are already there."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from trip_designer.exchange.calendars.writing import uid_of
from trip_designer.exchange.items import Item, ItemError, ItemKind
from trip_designer.text import fold
from trip_designer.trip import rules
from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import ListItem
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import COUNTERS, Part, Trip

_SHORTEST_UNIQUE_ID = 12
_KEPT_UNLESS_GIVEN = ("cost", "confirmation", "notes", "category", "paid_by", "split_between", "done")
_NOT_CONTENT = {"line", "uid", "series", "sequence", "replaces", "guesses"}
_ID_LETTERS = {Segment: "s", ListItem: "i", Expense: "e"}
ALREADY_THERE = "It is already in the trip."
_LATEST = 10**20
"""A cancellation that gives no sequence number outranks every version."""


class Source(NamedTuple):
    """What a part's `source_id` holds: which item it came from, and which version of that item."""

    uid: str
    sequence: int
    digest: str

    @classmethod
    def of(cls, item: Item) -> "Source":
        content = [f"{name}={value}" for name, value in vars(item).items() if value and name not in _NOT_CONTENT]
        digest = sha256(ascii(content).encode()).hexdigest()[:16]
        return cls(item.uid or digest, item.sequence, digest)

    @classmethod
    def behind(cls, part: Part) -> "Source | None":
        match (part.source_id or "").rsplit("#", 2):
            case [uid, sequence, digest] if sequence.isdecimal() and len(sequence) < 20:
                return cls(uid, int(sequence), digest)
        return None

    def __str__(self) -> str:
        return f"{self.uid}#{self.sequence}#{self.digest}"


def kind_of(part: Part) -> ItemKind:
    if isinstance(part, ListItem):
        return "idea" if part.list == "ideas" else part.list
    return part.kind if isinstance(part, Segment) else "expense"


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
        self._numbers = {letter: getattr(trip, counter) for letter, counter in zip("sie", COUNTERS, strict=True)}
        self._parts: dict[str, Part] = {}
        self._by_uid: dict[str, str] = {}
        self._by_series: dict[str, set[str]] = defaultdict(set)
        self._by_likeness: dict[Hashable, str] = {}
        self._exported = {uid_of(trip, segment): segment.id for segment in trip.segments}
        for part in trip.parts:
            self._keep(part)
        self._old_ids = set(self._parts)

    @property
    def trip(self) -> Trip:
        counters = dict(zip(COUNTERS, self._numbers.values(), strict=True))
        return self._before.but(**counters).with_parts(self._parts.values())

    def check_is_news(self, item: Item, source: Source) -> None:
        """What the traveller has done to a part since it was imported or exported outlives the same file."""
        if item.replaces and item.replaces not in self._parts:
            raise ItemError("It was removed from the trip after an earlier import.")
        known = self._version_of(source, item.name) or self._parts.get(item.replaces or "")
        was = Source.behind(known) if known else None
        is_our_export = source.uid in self._exported and source.sequence <= self._before.revision
        if is_our_export or (was and was.digest == source.digest):
            raise ItemError(ALREADY_THERE)
        if was and was.uid == source.uid and was.sequence > source.sequence:
            raise ItemError("The trip has a later version of it.")

    def put(self, part: Part, replaces: str | None = None) -> Part:
        """Gives the part as the trip now has it."""
        source = Source.behind(part)
        old = (self._version_of(source, part.name) if source else None) or self._parts.get(replaces or "")
        if isinstance(part, Segment):
            rules.check_segment(self._before, part)
        if old and kind_of(old) == kind_of(part):
            return self._update(old, part, is_exported=bool(source and source.uid in self._exported))
        if (twin := self._like(part)) is None:
            self._numbers[letter := _ID_LETTERS[type(part)]] += 1
            return self._keep(part.but(id=f"{letter}{self._numbers[letter]}"))
        if twin.id not in self._old_ids:
            raise ItemError("It is in the file twice.")
        if isinstance(part, Segment) and isinstance(twin, Segment) and part.confirmation and not twin.confirmation:
            return self._update(
                twin, part.but(point=part.point or twin.point, hours=twin.hours)
            )  # The plan is now booked.
        raise ItemError(ALREADY_THERE)

    def note_deadline(self, item: Item, booking: Part) -> None:
        """The last day to cancel becomes a to-do, which follows its booking through changes."""
        if item.cancel_by:
            text, source = (
                f"Last day to cancel {booking.name}",
                Source(_deadline_uid(booking.id), 0, str(item.cancel_by)),
            )
            todo, old = (
                ListItem(list="todo", text=text, due=item.cancel_by, source_id=str(source)),
                self._version_of(source, text),
            )
            if old is None or old.source_id != todo.source_id:
                self._by_likeness.pop(next(_likenesses(todo)), None)
                self.put(todo)

    def cancel(self, item: Item, segment: Segment | None) -> None:
        """Removes what the item stands for: one segment, or every repeat of a series."""
        uid = item.uid or ""
        named = {item.replaces, self._by_uid.get(uid), self._exported.get(uid), *self._by_series.get(uid, ())}
        named &= self._parts.keys()
        alike = self._like(segment) if segment and not named else None
        # A cancelled booking and the one that replaces it can look the same.
        if (
            isinstance(alike, Segment)
            and segment
            and alike.source_id is None
            and alike.confirmation in (None, segment.confirmation)
        ):
            named = {alike.id}
        gone = [name for name in named if name and _sequence(self._parts[name]) <= (item.sequence or _LATEST)]
        if not gone:
            raise ItemError("It is cancelled.")
        for part_id in gone:
            self._drop(part_id)
            if (todo := self._by_uid.get(_deadline_uid(part_id))) in self._parts:
                self._drop(todo)

    def drop_former_repeats(self, items: Sequence[Item]) -> None:
        """Removes the repeats that a series had before its rule was changed."""
        current = {item.uid for item in items}
        for series, item in {item.series: item for item in items if item.series}.items():
            for segment in [self._parts[name] for name in self._by_series[series] & self._parts.keys()]:
                was = Source.behind(segment)
                if was and was.uid not in current and was.sequence < item.sequence:
                    self._drop(segment.id)

    def _update(self, old: Part, new: Part, *, is_exported: bool = False) -> Part:
        kept: dict[str, Any] = {name: getattr(old, name) for name in _KEPT_UNLESS_GIVEN if not getattr(new, name, True)}
        if isinstance(old, Segment) and isinstance(new, Segment) and old.name == new.name and not new.location:
            kept |= {name: getattr(old, name) for name in ("location", "point", "area") if not getattr(new, name)}
        new = new.but(id=old.id, **kept, **({"source_id": old.source_id} if is_exported else {}))
        if new.but(source_id=old.source_id) == old:
            raise ItemError(ALREADY_THERE)
        self._drop(old.id)
        return self._keep(new)

    def _version_of(self, source: Source, name: str) -> Part | None:
        """Some writers number their events from 1 in every file, so a short UID alone proves nothing."""
        known = self._parts.get(self._by_uid.get(source.uid) or self._exported.get(source.uid, ""))
        if known is None or len(source.uid.partition("/")[0]) >= _SHORTEST_UNIQUE_ID:
            return known
        is_same = known.name == name or _sequence(known) != source.sequence or known.source_id == str(source)
        return known if is_same else None

    def _like(self, part: Part) -> Part | None:
        return self._parts.get(next(filter(None, map(self._by_likeness.get, _likenesses(part))), ""))

    def _keep(self, part: Part) -> Part:
        self._parts[part.id] = part
        self._by_likeness |= dict.fromkeys(_likenesses(part), part.id)
        if source := Source.behind(part):
            self._by_uid[source.uid] = part.id
            self._by_series[source.uid.rpartition("/")[0] or source.uid].add(part.id)
        return part

    def _drop(self, part_id: str) -> None:
        for likeness in _likenesses(self._parts.pop(part_id)):
            self._by_likeness.pop(likeness, None)


def _deadline_uid(part_id: str) -> str:
    return f"last day to cancel {part_id}"


def _sequence(part: Part) -> int:
    return source.sequence if (source := Source.behind(part)) else 0


def _likenesses(part: Part) -> Iterator[Hashable]:
    """Two parts that share one of these are the same thing."""
    if not isinstance(part, Segment):
        yield kind_of(part), fold(part.name) or part.name, isinstance(part, Expense) and (part.day, part.cost.price)
        return
    by_the_day = part.kind == "hotel" or part.all_day
    when = (part.start.day, part.end.day) if by_the_day else part.start.instant.replace(second=0)
    yield part.kind, part.name.casefold(), when, part.destination
    if part.area and part.arrival_area and part.area != part.arrival_area:
        yield part.mode, part.area.name, part.arrival_area.name, when
