"""What the open views of trips must notice: a new revision, and the end of the token that opened them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlmodel import col

from trip_designer.store.database import Database
from trip_designer.store.guests import InvitationRow
from trip_designer.store.shares import ShareRow
from trip_designer.store.trips import TripRow
from trip_designer.store.users import AccountRow, hashed


class TripState(NamedTuple):
    revision: int
    shares_notes: bool | None
    share_token: str | None
    invitation_token: str | None
    owner_token_hash: str | None

    def opens_with(self, token: str) -> bool:
        return token in (self.share_token, self.invitation_token) or hashed(token) == self.owner_token_hash


_STATES = (
    select(col(TripRow.id), col(TripRow.revision))
    .add_columns(col(ShareRow.notes), col(ShareRow.token), col(InvitationRow.token), col(AccountRow.token_hash))
    .select_from(TripRow)
    .outerjoin(ShareRow)
    .outerjoin(InvitationRow)
    .outerjoin(AccountRow, col(AccountRow.name) == col(TripRow.owner))
    .where(col(TripRow.id).in_(bindparam("ids", expanding=True)))
)


def states_of(database: Database, trip_ids: Collection[str]) -> dict[str, TripState]:
    """One query for them all. A deleted trip is left out."""
    with database.reading() as connection:
        return {row[0]: TripState(*row[1:]) for row in connection.execute(_STATES, {"ids": list(trip_ids)}).all()}
