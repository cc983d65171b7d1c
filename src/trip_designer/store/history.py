"""Revisions: what each save changed, so that it can be undone and redone."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby, islice, takewhile
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel
from sqlalchemy import BigInteger, Connection, Index, bindparam, insert, select, update
from sqlmodel import Field, SQLModel, col

from trip_designer.store.paging import time_of, timestamp
from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import ListItem
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import COUNTERS, PARTS, Part, Trip

Direction = Literal["undo", "redo"]
_APPLIED, _UNDONE, _ABANDONED = "applied", "undone", "abandoned"
_LATELY = 50
"""In revisions."""


class RevisionRow(SQLModel, table=True):
    __tablename__ = "revision"
    __table_args__ = (Index("revisions_by_state", "trip_id", "state", "number"),)

    trip_id: str = Field(primary_key=True, foreign_key="trip.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    batch: str
    state: str
    summary: str
    delta: str
    author: str
    rewound_by: str | None
    """Who last undid or redid it."""
    saved: int | None = Field(sa_type=BigInteger)


_ADD = insert(RevisionRow)
_OF_TRIP = update(RevisionRow).where(col(RevisionRow.trip_id) == bindparam("trip"))
_NEWEST_FIRST = (
    select(col(RevisionRow.number), col(RevisionRow.delta), col(RevisionRow.author))
    .where(col(RevisionRow.trip_id) == bindparam("trip"), col(RevisionRow.state) == _APPLIED)
    .order_by(col(RevisionRow.number).desc())
    .execution_options(yield_per=20)
)
_ABANDON_UNDONE = _OF_TRIP.where(col(RevisionRow.state) == _UNDONE).values(state=_ABANDONED)


class Side(BaseModel):
    """The trip's details, and the parts that a revision touched, before it or after it."""

    details: Trip
    segments: list[Segment]
    lists: list[ListItem] = []
    expenses: list[Expense] = []

    @property
    def parts(self) -> list[Part]:
        return [*self.segments, *self.lists, *self.expenses]


class Delta(BaseModel):
    before: Side
    after: Side
    took_back: dict[str, int] = {}
    """As in `Revision`."""

    @classmethod
    def between(cls, before: Trip, after: Trip) -> "Delta":
        def side(trip: Trip, other: Trip) -> Side:
            others = {part.id: part for part in other.parts}
            touched = {
                name: [p for p in getattr(trip, name) if others.get(p.id) is not p and others.get(p.id) != p]
                for name in PARTS
            }
            return Side(details=trip.with_parts(()), **touched)

        return cls(before=side(before, after), after=side(after, before))

    @property
    def changes_details(self) -> bool:
        counters = {"revision", *COUNTERS}
        return self.before.details.model_dump(exclude=counters) != self.after.details.model_dump(exclude=counters)

    @property
    def only_takes_back(self) -> bool:
        """Other segments may have followed a journey into another time zone, and nothing more."""

        def others(side: Side) -> list[dict[str, Any]]:
            parts = sorted((part for part in side.parts if part.id not in self.took_back), key=attrgetter("id"))
            return [part.model_dump(exclude={"start": {"zone"}, "end": {"zone"}}) for part in parts]

        return bool(self.took_back) and not self.changes_details and others(self.before) == others(self.after)

    def replayed(self, trip: Trip, direction: Direction) -> Trip:
        leaving, arriving = (self.after, self.before) if direction == "undo" else (self.before, self.after)
        untouched = trip.without(part.id for part in leaving.parts).parts
        counters = {name: getattr(trip, name) for name in ("revision", *COUNTERS)}
        return arriving.details.but(**counters).with_parts([*untouched, *arriving.parts])


@dataclass(frozen=True)
class Revision:
    batch: str
    """The chat turn or direct call that made it; `undo` takes back a whole batch."""
    summary: str
    took_back: dict[str, int] = field(default_factory=dict)
    """The parts whose changes it undoes, each with the number of the revision that made them."""


@dataclass(frozen=True)
class Rewind:
    """One step of undo or redo."""

    direction: Direction
    numbers: list[int]
    """Every revision that it passes, with those of the unsaved steps before it."""
    summaries: list[str]
    trip: Trip
    overrules: set[str]
    """The users whose work it reverses: who made or redid what it undoes, or who undid what it redoes."""
    cancels: list[int] = field(default_factory=list)
    """For a redo: the revisions that undid single things, and that it drops for good."""


class Earlier(NamedTuple):
    """What stood before a revision changed one part: a trip with that part alone, or with none if it was new."""

    number: int
    trip: Trip
    author: str


class BatchRecord(NamedTuple):
    """One batch of revisions, as a person reads it."""

    batch: str
    first_number: int
    summary: str
    author: str
    at: datetime | None
    undone: bool
    rewound_by: str | None


def next_rewind(connection: Connection, trip: Trip, direction: Direction, unsaved: Rewind | None) -> Rewind | None:
    number, passed = col(RevisionRow.number), unsaved.numbers if unsaved else []
    state, order = (_APPLIED, number.desc()) if direction == "undo" else (_UNDONE, number.asc())
    query = select(RevisionRow).where(col(RevisionRow.trip_id) == trip.id, col(RevisionRow.state) == state)
    query = query.where(number.not_in(passed)).order_by(order)
    nearest = connection.execute(query.limit(1)).first()
    if nearest is None:
        return _cancelled_undo(connection, trip, unsaved) if direction == "redo" and not passed else None
    with connection.execute(query.execution_options(yield_per=20)) as candidates:
        rows = list(takewhile(lambda row: row.batch == nearest.batch, candidates))
    for row in rows:
        trip = Delta.model_validate_json(row.delta).replayed(trip, direction)
    rows.sort(key=lambda row: row.number)
    overrules = {user for user in (nearest.rewound_by, direction == "undo" and nearest.author) if user}
    return Rewind(direction, passed + [row.number for row in rows], [row.summary for row in rows], trip, overrules)


def _cancelled_undo(connection: Connection, trip: Trip, unsaved: Rewind | None) -> Rewind | None:
    """An undo of one thing is a revision of its own. While it is the latest, redo takes that revision back."""
    passed = unsaved.cancels if unsaved else []
    latest = _NEWEST_FIRST.where(col(RevisionRow.number).not_in(passed)).limit(1)
    if (row := connection.execute(latest, {"trip": trip.id}).first()) is None:
        return None
    delta = Delta.model_validate_json(row.delta)
    if not delta.only_takes_back:
        return None
    return Rewind("redo", [], [], delta.replayed(trip, "undo"), {row.author}, [*passed, row.number])


def latest_change(connection: Connection, trip: Trip, part_id: str) -> Earlier | None:
    """Changes that were taken back one by one are passed over, so that undoing again goes further back."""
    naming_it = _NEWEST_FIRST.where(col(RevisionRow.delta).contains(f'"id":"{part_id}"'))
    taken_back = set()
    with connection.execute(naming_it, {"trip": trip.id}) as rows:
        for number, text, author in rows:
            delta = Delta.model_validate_json(text)
            if part_id in delta.took_back:
                taken_back.add(delta.took_back[part_id])
            elif number not in taken_back:
                old = [part for part in delta.before.parts if part.id == part_id]
                if old and delta.before.details.currency != delta.after.details.currency:
                    continue  # The trip's currency changed, and with it only the part's rate.
                return Earlier(number, delta.before.details.with_parts(old), author)
    return None


def lately_removed(connection: Connection, trip: Trip) -> Iterator[Part]:
    """Newest first, and of several with one name only the newest."""
    seen, names = {part.id for part in trip.parts}, set()
    for _, text, _ in connection.execute(_NEWEST_FIRST.limit(_LATELY), {"trip": trip.id}).all():
        for part in Delta.model_validate_json(text).before.parts:
            if part.id not in seen and part.name not in names:
                names.add(part.name)
                yield part
            seen.add(part.id)


def own_latest_parts(connection: Connection, trip: Trip, user: str) -> list[Part]:
    """What the user's latest batch changed, if that was only parts, and nobody has changed them since."""
    recent = _NEWEST_FIRST.add_columns(col(RevisionRow.batch)).limit(_LATELY)
    since: set[str] = set()
    for (_, author), rows in groupby(
        connection.execute(recent, {"trip": trip.id}).all(), attrgetter("batch", "author")
    ):
        deltas = [Delta.model_validate_json(row.delta) for row in rows]
        parts = {part.id: part for delta in deltas for part in (*delta.before.parts, *delta.after.parts)}
        if author == user:
            is_separable = len(deltas) == 1 and not (
                deltas[0].changes_details or deltas[0].took_back or since & set(parts)
            )
            return list(parts.values()) if is_separable else []
        since |= set(parts)
    return []


def entries(connection: Connection, trip_id: str, limit: int, before: int | None) -> list[BatchRecord]:
    """Latest first."""
    number = col(RevisionRow.number)
    query = select(RevisionRow).where(col(RevisionRow.trip_id) == trip_id).order_by(number.desc())
    found = []
    with connection.execute(
        (query.where(number < before) if before else query).execution_options(yield_per=20)
    ) as rows:
        for batch, group in islice(groupby(rows, attrgetter("batch")), limit):
            first, *_ = steps = list(group)[::-1]
            summary = "; ".join(step.summary or "Created the trip" for step in steps)
            undone = first.state != _APPLIED
            found.append(
                BatchRecord(batch, first.number, summary, first.author, time_of(first.saved), undone, first.rewound_by)
            )
    return found


def record(connection: Connection, trip: Trip, delta: Delta, step: Revision | Rewind, user: str) -> None:
    if isinstance(step, Rewind):
        state = _UNDONE if step.direction == "undo" else _APPLIED
        for numbers, now in ((step.numbers, state), (step.cancels, _ABANDONED)):
            if numbers:
                rewound = _OF_TRIP.where(col(RevisionRow.number).in_(numbers))
                connection.execute(rewound, {"trip": trip.id, "state": now, "rewound_by": user})
        return
    connection.execute(_ABANDON_UNDONE, {"trip": trip.id})
    row = {"trip_id": trip.id, "number": trip.revision, "batch": step.batch, "state": _APPLIED, "summary": step.summary}
    row |= {"author": user, "saved": timestamp()}
    delta = delta.model_copy(update={"took_back": step.took_back})
    connection.execute(_ADD, {**row, "delta": delta.model_dump_json(exclude_none=True)})
