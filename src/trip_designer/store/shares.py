"""Read-only links to trips. Whoever holds a token may see the trip, until its owner revokes it."""

import secrets

from sqlalchemy import delete, literal, select
from sqlmodel import Field, SQLModel, col

from trip_designer.errors import UserError
from trip_designer.store.database import Database
from trip_designer.store.trips import TripRow, Trips
from trip_designer.trip.trip import Trip

_TOKEN_BYTES = 24


class ShareRow(SQLModel, table=True):
    __tablename__ = "share"

    trip_id: str = Field(primary_key=True, foreign_key="trip.id", ondelete="CASCADE")
    token: str = Field(unique=True)


class Shares:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._trips = Trips(database)

    def token(self, owner: str, trip_id: str) -> str | None:
        self._trips.get(owner, trip_id)
        with self._database.reading() as connection:
            return connection.scalar(select(col(ShareRow.token)).where(col(ShareRow.trip_id) == trip_id))

    def share(self, owner: str, trip_id: str) -> str | None:
        """A trip that is already shared keeps its token."""
        self._trips.get(owner, trip_id)
        row = select(col(TripRow.id), literal(secrets.token_urlsafe(_TOKEN_BYTES))).where(col(TripRow.id) == trip_id)
        insert = self._database.insert(ShareRow)
        with self._database.writing() as connection:
            connection.execute(insert.from_select(["trip_id", "token"], row).on_conflict_do_nothing())
        return self.token(owner, trip_id)

    def revoke(self, owner: str, trip_id: str) -> None:
        self._trips.get(owner, trip_id)
        with self._database.writing() as connection:
            connection.execute(delete(ShareRow).where(col(ShareRow.trip_id) == trip_id))

    def trip(self, token: str) -> Trip:
        query = select(col(TripRow.owner), col(TripRow.id)).join(ShareRow).where(col(ShareRow.token) == token)
        with self._database.reading() as connection:
            row = connection.execute(query).first() if token.isprintable() else None
        if row is None:
            raise UserError("trip_not_found", "This link leads to no trip. Its owner may have stopped sharing it.")
        return self._trips.get(row.owner, row.id)
