"""Guests: people who hold an invitation to one trip.

A guest goes through the product under a user name of their own, which no account can have. So they own no trip, their
conversations and idempotency keys are their own, and only code that asks for their invitation gives them anything.
"""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select
from sqlmodel import Field, SQLModel, col

from trip_designer.errors import UserError

_MARK = " guest:"
"""An account's name never starts with a space."""


class InvitationRow(SQLModel, table=True):
    __tablename__ = "invitation"

    trip_id: str = Field(primary_key=True, foreign_key="trip.id", ondelete="CASCADE")
    id: str = Field(unique=True)
    """Stands for the invitation in its guests' user names, where the token must not."""
    token: str = Field(unique=True)


class Guest(NamedTuple):
    invitation_id: str
    name: str

    @property
    def user(self) -> str:
        return f"{_MARK}{self.invitation_id}:{self.name}"

    @classmethod
    def behind(cls, user: str) -> "Guest | None":
        return cls(*user.removeprefix(_MARK).split(":", 1)) if user.startswith(_MARK) else None


_TRIP_ID = select(col(InvitationRow.trip_id)).where(col(InvitationRow.id) == bindparam("id"))


def invited_to(connection: Connection, guest: Guest) -> str:
    """The id of the guest's trip, for as long as the invitation stands."""
    trip_id: str | None = connection.scalar(_TRIP_ID, {"id": guest.invitation_id})
    if trip_id is None:
        raise invitation_ended()
    return trip_id


def display_name(user: str) -> str:
    return guest.name if (guest := Guest.behind(user)) else user


def refuse_guest(user: str, deed: str) -> None:
    if Guest.behind(user):
        raise UserError("forbidden", f"An invitation lets you edit this one trip. It does not let you {deed}.")


def invitation_ended() -> UserError:
    return UserError("unauthorized", "This invitation is unknown or has ended. Ask the trip's owner for a new link.")
