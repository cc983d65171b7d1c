"""Read-only links to trips. Whoever holds a token may see the trip, until its owner revokes it."""

import secrets
from typing import NamedTuple

from sqlalchemy import delete, literal, select, update
from sqlmodel import Field, SQLModel, col

from trip_designer.errors import UserError
from trip_designer.store.database import Database
from trip_designer.store.trips import TripRow, check_owner

_TOKEN_BYTES = 24


class ShareRow(SQLModel, table=True):
    __tablename__ = "share"

    trip_id: str = Field(primary_key=True, foreign_key="trip.id", ondelete="CASCADE")
    token: str = Field(unique=True)
    notes: bool = True


class SharedTrip(NamedTuple):
    token: str
    notes: bool
    """Whether the link shows the trip's notes."""
    trip_id: str
    owner: str


_SHARED = select(col(ShareRow.token), col(ShareRow.notes), col(ShareRow.trip_id), col(TripRow.owner)).join(TripRow)


class Shares:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, owner: str, trip_id: str) -> SharedTrip | None:
        with self._database.reading() as connection:
            check_owner(connection, owner, trip_id)
            row = connection.execute(_SHARED.where(col(ShareRow.trip_id) == trip_id)).first()
        return SharedTrip(*row) if row else None

    def share(self, owner: str, trip_id: str, notes: bool | None = None) -> SharedTrip | None:
        """A trip that is already shared keeps its token and, unless `notes` is given, its choice about notes."""
        row = select(col(TripRow.id), literal(secrets.token_urlsafe(_TOKEN_BYTES))).where(col(TripRow.id) == trip_id)
        insert = self._database.insert(ShareRow)
        with self._database.writing() as connection:
            check_owner(connection, owner, trip_id)
            connection.execute(insert.from_select(["trip_id", "token"], row).on_conflict_do_nothing())
            if notes is not None:
                connection.execute(update(ShareRow).where(col(ShareRow.trip_id) == trip_id).values(notes=notes))
        return self.of(owner, trip_id)

    def revoke(self, owner: str, trip_id: str) -> None:
        with self._database.writing() as connection:
            check_owner(connection, owner, trip_id)
            connection.execute(delete(ShareRow).where(col(ShareRow.trip_id) == trip_id))

    def find(self, token: str) -> SharedTrip:
        query = _SHARED.where(col(ShareRow.token) == token)
        with self._database.reading() as connection:
            row = connection.execute(query).first() if token.isprintable() else None
        if row is None:
            raise share_ended()
        return SharedTrip(*row)


def share_ended() -> UserError:
    return UserError("trip_not_found", "This link leads to no trip. Its owner may have stopped sharing it.")
