"""Stored trips. A trip is seen only by its owner and by the guests of its invitation."""

import json
import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any, Literal, cast

from sqlalchemy import (
    BigInteger,
    Connection,
    Executable,
    Index,
    Row,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)
from sqlmodel import Field, SQLModel, col

from trip_designer.errors import UserError
from trip_designer.store import history
from trip_designer.store.database import Database
from trip_designer.store.faults import StorageError, reading_back
from trip_designer.store.guests import Guest, invited_to, refuse_guest
from trip_designer.store.history import BatchRecord, Delta, Direction, Revision, Rewind
from trip_designer.store.paging import latest_first, timestamp
from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import ListItem
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import PARTS, Part, Trip

logger = logging.getLogger(__name__)

LOCAL_OWNER = "local"
"""Who owns what is made with no login."""
Order = Literal["created", "changed"]


class TripRow(SQLModel, table=True):
    __tablename__ = "trip"
    __table_args__ = (
        Index("trips_of_owner", "owner", "created", "id"),
        Index("trips_by_change", "owner", "changed", "id"),
    )

    id: str = Field(primary_key=True)
    owner: str
    created: int = Field(sa_type=BigInteger)
    changed: int = Field(sa_type=BigInteger)
    revision: int
    last_segment_number: int
    details: str


class PartRow(SQLModel):
    """A row for each part, so that a save writes only what changed."""

    trip_id: str = Field(primary_key=True, foreign_key="trip.id", ondelete="CASCADE")
    id: str = Field(primary_key=True)
    document: str


class SegmentRow(PartRow, table=True):
    __tablename__ = "segment"


class ListItemRow(PartRow, table=True):
    __tablename__ = "list_item"


class ExpenseRow(PartRow, table=True):
    __tablename__ = "expense"


class StaleTripError(Exception):
    """Someone else saved the trip after it was read."""


_OWNER = select(col(TripRow.owner)).where(col(TripRow.id) == bindparam("id"))
PART_TABLES: dict[str, type[PartRow]] = {"segments": SegmentRow, "lists": ListItemRow, "expenses": ExpenseRow}
PART_MODELS: dict[str, type[Part]] = {"segments": Segment, "lists": ListItem, "expenses": Expense}
# Each table's rows as one text: the driver gives way to other threads at every row, which is slow on a busy server.
_WHOLE_TRIP = _OWNER.with_only_columns(TripRow).add_columns(
    *(
        select(func.aggregate_strings(col(table.document), "\n"))
        .where(col(table.trip_id) == bindparam("id"))
        .scalar_subquery()
        .label(name)
        for name, table in PART_TABLES.items()
    )
)
_UPDATE_IF_UNCHANGED = update(TripRow).where(
    col(TripRow.id) == bindparam("key"), col(TripRow.revision) == bindparam("read")
)
_ADD_PART = {name: insert(table) for name, table in PART_TABLES.items()}
_DELETE_PART = {
    name: delete(table).where(col(table.trip_id) == bindparam("trip"), col(table.id) == bindparam("old"))
    for name, table in PART_TABLES.items()
}


class Trips:
    def __init__(self, database: Database, priced: Callable[[Trip], Trip] = lambda trip: trip) -> None:
        """`priced` gives each whole trip that leaves the store its `prices`."""
        self._database, self.priced = database, priced

    def get(self, user: str, trip_id: str) -> Trip:
        with self._database.reading() as connection:
            row = _opened(connection, _WHOLE_TRIP, user, trip_id)
        with _reading_back(trip_id):
            stored = _trip(row)
        # An equal trip that was given out before already holds its warnings and its view.
        priced, earlier = self.priced(stored), stored.derived.get("priced")
        if priced == earlier:
            return cast(Trip, earlier)
        stored.derived["priced"] = priced
        return priced

    def page(
        self, user: str, limit: int, cursor: str | None = None, order: Order = "created"
    ) -> tuple[list[Trip], str | None]:
        """Trips without their parts, latest first, and the cursor of the next page."""
        with self._database.reading() as connection:
            guest = Guest.behind(user)
            theirs = col(TripRow.id) == invited_to(connection, guest) if guest else col(TripRow.owner) == user
            rows, next_cursor = latest_first(connection, select(TripRow).where(theirs), order, limit, cursor)
        return list(_readable(rows)), next_cursor

    def create(self, owner: str, trip: Trip, step: Revision) -> Trip:
        """Parts that a trip is born with, from a plan or a file, are a revision that can be undone."""
        self.check_may_create(owner)
        bare = trip.but(revision=1).with_parts(())
        trip = trip.but(revision=2) if trip.parts else bare
        with self._database.writing() as connection:
            identity = {"id": trip.id, "owner": owner, "created": timestamp()}
            connection.execute(insert(TripRow), identity | _columns(trip))
            if trip.parts:
                _write_parts(connection, trip.id, delta := Delta.between(bare, trip))
                history.record(connection, trip, delta, step, owner)
        return self.priced(trip)

    def save(self, before: Trip, after: Trip, step: Revision | Rewind, user: str = LOCAL_OWNER) -> Trip:
        """Saves all of a change or, if `before` is no longer the stored trip, none of it."""
        after = after.but(revision=before.revision + 1)
        delta = Delta.between(before, after)
        row = {"key": before.id, "read": before.revision, **_columns(after)}
        with self._database.writing() as connection:
            if guest := Guest.behind(user):
                invited_to(connection, guest)  # It may have been revoked while the change was being made.
            if not connection.execute(_UPDATE_IF_UNCHANGED, row).rowcount:
                raise StaleTripError
            _write_parts(connection, after.id, delta)
            history.record(connection, after, delta, step, user)
        return self.priced(after)

    def next_rewind(self, trip: Trip, direction: Direction, unsaved: Rewind | None = None) -> Rewind | None:
        with self._database.reading() as connection, _reading_back(trip.id):
            return history.next_rewind(connection, trip, direction, unsaved)

    def latest_change(self, trip: Trip, part_id: str) -> history.Earlier | None:
        with self._database.reading() as connection, _reading_back(trip.id):
            return history.latest_change(connection, trip, part_id)

    def lately_removed(self, trip: Trip) -> list[Part]:
        with self._database.reading() as connection, _reading_back(trip.id):
            return list(history.lately_removed(connection, trip))

    def own_latest_parts(self, trip: Trip, user: str) -> list[Part]:
        with self._database.reading() as connection, _reading_back(trip.id):
            return history.own_latest_parts(connection, trip, user)

    def changes(self, user: str, trip_id: str, limit: int, before: int | None) -> tuple[list[BatchRecord], bool]:
        """The latest changes before a revision, and whether there are more."""
        with self._database.reading() as connection:
            _opened(connection, _OWNER, user, trip_id)
            found = history.entries(connection, trip_id, limit + 1, before)
        return found[:limit], len(found) > limit

    def check_access(self, user: str, trip_id: str) -> None:
        with self._database.reading() as connection:
            _opened(connection, _OWNER, user, trip_id)

    def check_may_create(self, user: str) -> None:
        refuse_guest(user, "start another")

    def delete(self, owner: str, trip_id: str) -> None:
        with self._database.writing() as connection:
            check_owner(connection, owner, trip_id)
            connection.execute(delete(TripRow).where(col(TripRow.id) == trip_id))


def check_owner(connection: Connection, user: str, trip_id: str) -> None:
    _opened(connection, _OWNER, user, trip_id)
    refuse_guest(user, "delete it, share it or invite others")


def _opened(connection: Connection, query: Executable, user: str, trip_id: str) -> Row[*tuple[Any, ...]]:
    row = connection.execute(query, {"id": trip_id}).first() if trip_id.isprintable() else None
    guest = Guest.behind(user)
    if row is None or not (invited_to(connection, guest) == trip_id if guest else row.owner == user):
        raise UserError("trip_not_found", f"There is no trip {trip_id[:40]!r}.")
    return row


def _columns(trip: Trip) -> dict[str, Any]:
    details = trip.model_dump_json(exclude={"id", "revision", "last_segment_number", *PARTS})
    counters = {"revision": trip.revision, "last_segment_number": trip.last_segment_number}
    return counters | {"changed": timestamp(), "details": details}


def details_of(document: str | bytes, trip_id: str = "", **counters: Any) -> Trip:
    return Trip(id=trip_id, **counters, **json.loads(document))


def _details(row: Row[*tuple[Any, ...]]) -> Trip:
    return details_of(row.details, row.id, revision=row.revision, last_segment_number=row.last_segment_number)


def _readable(rows: list[Row[*tuple[Any, ...]]]) -> Iterator[Trip]:
    """One damaged trip must not hide the others."""
    for row in rows:
        try:
            with _reading_back(row.id):
                trip = _details(row)
        except StorageError as error:
            logger.warning(error.message)
        else:
            yield trip


def _reading_back(trip_id: str) -> AbstractContextManager[None]:
    return reading_back(f"Trip {trip_id}", "delete the trip")


@lru_cache(maxsize=16)
def _trip(row: Row[*tuple[Any, ...]]) -> Trip:
    """Keyed by the stored text itself, so it is never out of date."""
    texts = {name: text for name in PARTS if (text := getattr(row, name))}
    return _details(row).with_parts(_part(name, line) for name, text in texts.items() for line in text.split("\n"))


@lru_cache(maxsize=8_000)
def _part(name: str, document: str) -> Part:
    """An edit leaves most parts as they were. The largest trip fits."""
    return PART_MODELS[name].model_validate_json(document)


def _write_parts(connection: Connection, trip_id: str, delta: Delta) -> None:
    for name in PARTS:
        if old := getattr(delta.before, name):
            connection.execute(_DELETE_PART[name], [{"trip": trip_id, "old": part.id} for part in old])
        if new := getattr(delta.after, name):
            rows = [{"trip_id": trip_id, "id": p.id, "document": p.model_dump_json(exclude_none=True)} for p in new]
            connection.execute(_ADD_PART[name], rows)
