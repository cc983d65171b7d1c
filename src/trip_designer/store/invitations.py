"""Links that can edit a trip. Whoever holds the token is a guest of that trip, until its owner revokes it."""

import secrets
from typing import NamedTuple

from sqlalchemy import delete, literal, select
from sqlmodel import col

from trip_designer.store.database import Database
from trip_designer.store.guests import InvitationRow, invitation_ended
from trip_designer.store.trips import TripRow, check_owner

TOKEN_PREFIX = "tdi_"
"""Tells an invitation from a user's token, even on a server that has no login."""


class Invitation(NamedTuple):
    id: str
    trip_id: str
    owner: str


class Invitations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def token(self, owner: str, trip_id: str) -> str | None:
        with self._database.reading() as connection:
            check_owner(connection, owner, trip_id)
            return connection.scalar(select(col(InvitationRow.token)).where(col(InvitationRow.trip_id) == trip_id))

    def invite(self, owner: str, trip_id: str) -> str | None:
        """A trip that has an invitation keeps its token."""
        key, token = secrets.token_hex(8), TOKEN_PREFIX + secrets.token_urlsafe(32)
        row = select(col(TripRow.id), literal(key), literal(token)).where(col(TripRow.id) == trip_id)
        insert = self._database.insert(InvitationRow).from_select(["trip_id", "id", "token"], row)
        with self._database.writing() as connection:
            check_owner(connection, owner, trip_id)
            connection.execute(insert.on_conflict_do_nothing())
        return self.token(owner, trip_id)

    def revoke(self, owner: str, trip_id: str) -> None:
        with self._database.writing() as connection:
            check_owner(connection, owner, trip_id)
            connection.execute(delete(InvitationRow).where(col(InvitationRow.trip_id) == trip_id))

    def find(self, token: str) -> Invitation:
        query = select(col(InvitationRow.id), col(InvitationRow.trip_id), col(TripRow.owner)).join(TripRow)
        with self._database.reading() as connection:
            row = connection.execute(query.where(col(InvitationRow.token) == token)).first()
        if row is None:
            raise invitation_ended()
        return Invitation(*row)
