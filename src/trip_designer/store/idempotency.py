"""Idempotency keys: which attempt runs a request, whether it changed a trip, and what it answered."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Connection, Double, Row, Update, delete, event, select, update
from sqlalchemy.sql.expression import UpdateBase
from sqlmodel import Field, SQLModel, col

from trip_designer.errors import UserError
from trip_designer.store.database import Database
from trip_designer.store.heartbeat import Heartbeat
from trip_designer.store.trips import TripRow

_LEASE_SECONDS = 12
"""An attempt that has not been heard from for this long is taken to have died."""
_KEPT_SECONDS = 24 * 60 * 60


class KeyRow(SQLModel, table=True):
    __tablename__ = "idempotency_key"

    owner: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    fingerprint: str
    created: float = Field(sa_type=Double, index=True)
    attempt: str = Field(index=True)
    leased_until: float = Field(sa_type=Double)
    changed_trip: bool
    status: int | None
    content_type: str | None
    body: bytes | None


@dataclass(frozen=True)
class KeyedRequest:
    """One sending of a request."""

    owner: str
    key: str
    fingerprint: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))


@dataclass(frozen=True)
class Answer:
    status: int
    content_type: str | None
    body: bytes


_running: ContextVar[KeyedRequest | None] = ContextVar("running_attempt", default=None)


class IdempotencyKeys:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._heartbeat = Heartbeat(self._renew, _LEASE_SECONDS / 4)
        event.listen(database.engine, "after_execute", _note_trip_change)

    def claim(self, attempt: KeyedRequest) -> Answer | bool:
        """The answer if there is one, else whether this attempt now holds the key. If not, another is at work."""
        now = time.time()
        lease = {"attempt": attempt.id, "leased_until": now + _LEASE_SECONDS}
        request = {"owner": attempt.owner, "key": attempt.key, "fingerprint": attempt.fingerprint, "created": now}
        insert = self._database.insert(KeyRow)
        with self._database.writing() as connection:
            connection.execute(delete(KeyRow).where(col(KeyRow.created) < now - _KEPT_SECONDS))
            connection.execute(insert.values(**request, **lease, changed_trip=False).on_conflict_do_nothing())
            row = connection.execute(select(KeyRow).where(_key_of(attempt)).with_for_update()).one()
            _check_repeatable(row, attempt, now)
            if row.status is not None:
                return Answer(row.status, row.content_type, row.body)
            if row.leased_until < now:
                connection.execute(update(KeyRow).where(_key_of(attempt)).values(lease))
                return True
            return bool(row.attempt == attempt.id)

    @contextmanager
    def running(self, attempt: KeyedRequest) -> Iterator[None]:
        """Keeps the key held. Trips that the block writes, in its threads too, count as this attempt's."""
        token = _running.set(attempt)
        self._heartbeat.add(attempt.id)
        try:
            yield
        finally:
            self._heartbeat.drop(attempt.id)
            _running.reset(token)

    def finish(self, attempt: KeyedRequest, answer: Answer | None, *, is_transient: bool) -> None:
        """A failure that may pass is kept only if a trip was changed; otherwise a retry runs afresh."""
        with self._database.writing() as connection:
            connection.execute(_held_by(attempt).values(leased_until=0))
            if answer:
                keep = _held_by(attempt).values(asdict(answer))
                connection.execute(keep.where(col(KeyRow.changed_trip)) if is_transient else keep)

    def _renew(self, attempt_ids: list[str]) -> None:
        unfinished = update(KeyRow).where(col(KeyRow.attempt).in_(attempt_ids), col(KeyRow.leased_until) > 0)
        with self._database.writing() as connection:
            connection.execute(unfinished.values(leased_until=time.time() + _LEASE_SECONDS))


def _note_trip_change(connection: Connection, statement: object, *_details: object) -> None:
    """Marks the key inside the trip's own transaction, so that no crash can part the two."""
    attempt = _running.get()
    if attempt is None or not isinstance(statement, UpdateBase) or statement.table.description != TripRow.__tablename__:
        return
    if not connection.execute(_held_by(attempt).values(changed_trip=True)).rowcount:
        raise UserError("request_in_progress", "A retry with the same Idempotency-Key has taken this request over.")


def _check_repeatable(row: Row[*tuple[Any, ...]], attempt: KeyedRequest, now: float) -> None:
    if row.fingerprint != attempt.fingerprint:
        raise UserError("idempotency_conflict", "This Idempotency-Key was used for another request. Send a new key.")
    if row.status is None and row.leased_until < now and row.changed_trip:
        raise UserError(
            "answer_lost",
            "This request changed a trip, but the server stopped before it could answer, so it is not run again. "
            "Read the trip to see what was saved.",
        )


def _key_of(attempt: KeyedRequest) -> ColumnElement[bool]:
    return (col(KeyRow.owner) == attempt.owner) & (col(KeyRow.key) == attempt.key)


def _held_by(attempt: KeyedRequest) -> Update:
    return update(KeyRow).where(_key_of(attempt), col(KeyRow.attempt) == attempt.id)
