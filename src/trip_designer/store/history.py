"""Revisions: what each save changed, so that it can be undone and redone."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Connection, Index, bindparam, insert, select, update
from sqlmodel import Field, SQLModel, col

from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import ListItem
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import COUNTERS, PARTS, Part, Trip

Direction = Literal["undo", "redo"]
_APPLIED, _UNDONE, _ABANDONED = "applied", "undone", "abandoned"


class RevisionRow(SQLModel, table=True):
    __tablename__ = "revision"
    __table_args__ = (Index("revisions_by_state", "trip_id", "state", "number"),)

    trip_id: str = Field(primary_key=True, foreign_key="trip.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    batch: str
    state: str
    summary: str
    delta: str


_ADD = insert(RevisionRow)
_OF_TRIP = update(RevisionRow).where(col(RevisionRow.trip_id) == bindparam("trip"))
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


@dataclass(frozen=True)
class Rewind:
    """One step of undo or redo."""

    direction: Direction
    numbers: list[int]
    summaries: list[str]
    trip: Trip


def next_rewind(connection: Connection, trip: Trip, direction: Direction) -> Rewind | None:
    number = col(RevisionRow.number)
    state, order = (_APPLIED, number.desc()) if direction == "undo" else (_UNDONE, number.asc())
    query = select(RevisionRow).where(col(RevisionRow.trip_id) == trip.id, col(RevisionRow.state) == state)
    nearest = connection.execute(query.order_by(order).limit(1)).first()
    if nearest is None:
        return None
    with connection.execute(query.order_by(order).execution_options(yield_per=20)) as candidates:
        rows = list(takewhile(lambda row: row.batch == nearest.batch, candidates))
    for row in rows:
        trip = Delta.model_validate_json(row.delta).replayed(trip, direction)
    rows.sort(key=lambda row: row.number)
    return Rewind(direction, [row.number for row in rows], [row.summary for row in rows], trip)


def record(connection: Connection, trip: Trip, delta: Delta, step: Revision | Rewind) -> None:
    if isinstance(step, Rewind):
        state = _UNDONE if step.direction == "undo" else _APPLIED
        connection.execute(_OF_TRIP.where(col(RevisionRow.number).in_(step.numbers)), {"trip": trip.id, "state": state})
        return
    connection.execute(_ABANDON_UNDONE, {"trip": trip.id})
    row = {"trip_id": trip.id, "number": trip.revision, "batch": step.batch, "state": _APPLIED, "summary": step.summary}
    connection.execute(_ADD, {**row, "delta": delta.model_dump_json(exclude_none=True)})
