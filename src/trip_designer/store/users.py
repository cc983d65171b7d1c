"""Who may sign in, and how often. A token is shown once; only its hash is kept."""

import hashlib
import math
import secrets
import time

from sqlalchemy import BigInteger, ColumnElement, Double, delete, func, insert, select, update
from sqlmodel import Field, SQLModel, col

from trip_designer.errors import UserError
from trip_designer.store.database import Database
from trip_designer.store.guests import InvitationRow
from trip_designer.store.trips import TripRow
from trip_designer.text import counted

_LONGEST_NAME = 100
_MINUTE = 60


class AccountRow(SQLModel, table=True):
    __tablename__ = "account"

    name: str = Field(primary_key=True)
    token_hash: str | None = Field(unique=True)


class RecentTurnRow(SQLModel, table=True):
    __tablename__ = "recent_turn"

    name: str = Field(primary_key=True, foreign_key="account.name", ondelete="CASCADE")
    number: int = Field(primary_key=True, sa_type=BigInteger)
    started: float = Field(sa_type=Double)


class Users:
    """A user's name is the owner of their trips and conversations, so these outlast a revoked token."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str) -> str:
        """The token of a new user, or a new token for a revoked one."""
        _check_name(name)
        # A fast hash will do, as 256 random bits cannot be guessed. The prefix lets secret scanners spot a leak.
        token = f"td_{secrets.token_urlsafe(32)}"
        with self._database.writing() as connection:
            known = connection.execute(select(AccountRow).where(_named(name)).with_for_update()).first()
            if known and known.token_hash:
                raise UserError("user_exists", f"{name} has a token already. To replace it, run `users revoke` first.")
            write = update(AccountRow).where(_named(name)) if known else insert(AccountRow).values(name=name)
            connection.execute(write.values(token_hash=hashed(token)))
        return token

    def revoke(self, name: str) -> None:
        """Their invitations end too, or whoever had the token could still edit through one."""
        _check_name(name)
        with self._database.writing() as connection:
            if not connection.execute(update(AccountRow).where(_named(name)).values(token_hash=None)).rowcount:
                raise UserError("user_not_found", f"There is no user {name!r}. `users list` shows them all.")
            their_trips = select(col(TripRow.id)).where(col(TripRow.owner) == name)
            connection.execute(delete(InvitationRow).where(col(InvitationRow.trip_id).in_(their_trips)))

    def all(self) -> dict[str, bool]:
        """Each name, and whether it has a token."""
        with self._database.reading() as connection:
            rows = connection.execute(select(AccountRow).order_by(col(AccountRow.name)))
            return {row.name: row.token_hash is not None for row in rows}

    def holder_of(self, token: str) -> str | None:
        holder = select(col(AccountRow.name)).where(col(AccountRow.token_hash) == hashed(token))
        with self._database.reading() as connection:
            return connection.execute(holder).scalar()

    def admit_turn(self, name: str, per_minute: int) -> None:
        """Counts a chat turn, an import or a plan, or refuses it if the last 60 seconds hold `per_minute` of them."""
        theirs, number, started = col(RecentTurnRow.name) == name, col(RecentTurnRow.number), col(RecentTurnRow.started)
        with self._database.writing() as connection:
            # The lock queues this user's workers. A guest's host has no account if the trip was made with no login.
            if not connection.execute(select(AccountRow).where(_named(name)).with_for_update()).first():
                connection.execute(self._database.insert(AccountRow).values(name=name).on_conflict_do_nothing())
            now = time.time()
            last = connection.execute(select(func.max(number)).where(theirs)).scalar() or 0
            oldest = connection.execute(select(started).where(theirs, number == last + 1 - per_minute)).scalar()
            if oldest is not None and (wait := math.ceil(oldest + _MINUTE - now)) > 0:
                limit = f"The limit is {per_minute:,} a minute for chat turns, imports and plans together."
                raise UserError("rate_limited", f"{limit} Try again in {counted(wait, 'second')}.", retry_after=wait)
            connection.execute(insert(RecentTurnRow).values(name=name, number=last + 1, started=now))
            connection.execute(delete(RecentTurnRow).where(theirs, started < now - _MINUTE))


def _named(name: str) -> ColumnElement[bool]:
    return col(AccountRow.name) == name


def _check_name(name: str) -> None:
    if not (0 < len(name) <= _LONGEST_NAME and name.isprintable() and name == name.strip()):
        rule = f"A name is 1 to {_LONGEST_NAME} printable characters, with no space at either end."
        raise UserError("invalid_arguments", rule)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
