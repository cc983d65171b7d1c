"""Stored conversations. The agent decides what a turn and its memory hold; here they are JSON text."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Connection, Index, Row, bindparam, extract, func, insert, literal, select, update
from sqlmodel import Field, SQLModel, col

from trip_designer.errors import UserError
from trip_designer.store.database import Database
from trip_designer.store.faults import StorageError
from trip_designer.store.heartbeat import Heartbeat
from trip_designer.store.locks import KeyedLocks
from trip_designer.store.paging import latest_first, time_of, timestamp
from trip_designer.store.trips import TripRow
from trip_designer.text import clipped

LEASE_SECONDS = 10
PATIENCE_SECONDS = 300
_BEATS_PER_LEASE = 4
_POLL_SECONDS = 0.05
_LONGEST_TITLE = 80


class ConversationRow(SQLModel, table=True):
    __tablename__ = "conversation"
    __table_args__ = (Index("conversations_by_change", "owner", "changed", "id"),)

    id: str = Field(primary_key=True)
    owner: str
    trip_id: str | None = Field(foreign_key="trip.id", ondelete="SET NULL", index=True)
    title: str
    changed: int = Field(sa_type=BigInteger)
    turns: int
    memory: str
    busy_until: int = Field(sa_type=BigInteger)
    """When the running turn's lease ends, in seconds on the database's clock; 0 between turns."""


class TurnRow(SQLModel, table=True):
    __tablename__ = "turn"

    conversation_id: str = Field(primary_key=True, foreign_key="conversation.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    document: str


@dataclass(frozen=True)
class Conversation:
    id: str
    trip_id: str | None
    memory: str
    turns: list[str]
    """Oldest first."""


@dataclass(frozen=True)
class ConversationSummary:
    id: str
    trip_id: str | None
    title: str
    """The start of its first message."""
    turns: int
    updated_at: datetime | None


# Building a statement costs more than running it, so those of every turn are built once.
_NOW = extract("epoch", func.now())
_BUSY_UNTIL = col(ConversationRow.busy_until)
_IS_IT = col(ConversationRow.id) == bindparam("key")
_TRIP_IF_STILL_THERE = (
    select(col(TripRow.id))
    .where(col(TripRow.id) == bindparam("trip"))
    .with_for_update(read=True, key_share=True)
    .scalar_subquery()
)
_OWNED = select(ConversationRow).where(_IS_IT, col(ConversationRow.owner) == bindparam("user"))
_TURNS = (
    select(col(TurnRow.document))
    .where(
        col(TurnRow.conversation_id) == bindparam("key"),
        col(TurnRow.number).between(bindparam("first"), bindparam("last")),
    )
    .order_by(col(TurnRow.number))
)
_START = insert(ConversationRow).values(trip_id=_TRIP_IF_STILL_THERE, busy_until=0)
_ADVANCE = (
    update(ConversationRow)
    .where(_IS_IT)
    .values(trip_id=_TRIP_IF_STILL_THERE, turns=col(ConversationRow.turns) + 1, busy_until=0)
    .returning(col(ConversationRow.turns))
)
_ADD_TURN = insert(TurnRow)
_LEASE = update(ConversationRow).values(busy_until=_NOW + bindparam("seconds"))
_CLAIM = _LEASE.where(_IS_IT, col(ConversationRow.owner) == bindparam("user"), _BUSY_UNTIL < _NOW).returning(
    col(ConversationRow.id), col(ConversationRow.trip_id), col(ConversationRow.memory), col(ConversationRow.turns)
)
_RENEW = _LEASE.where(col(ConversationRow.id).in_(bindparam("keys", expanding=True)), _BUSY_UNTIL > 0)
_RELEASE = update(ConversationRow).where(_IS_IT).values(busy_until=0)


class Conversations:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._leases = Heartbeat(self._renew, LEASE_SECONDS / _BEATS_PER_LEASE)
        self._owners_of_new: dict[str, str] = {}
        self._queues = KeyedLocks()

    def get(self, owner: str, conversation_id: str, last: int | None = None) -> Conversation:
        with self._database.reading() as connection:
            return _with_turns(connection, _owned(connection, owner, conversation_id), last)

    def page(
        self, owner: str, trip_id: str | None, limit: int, cursor: str | None = None
    ) -> tuple[list[ConversationSummary], str | None]:
        """Latest first, and the cursor of the next page."""
        query = select(ConversationRow).where(col(ConversationRow.owner) == owner)
        if trip_id:
            query = query.where(col(ConversationRow.trip_id) == trip_id)
        with self._database.reading() as connection:
            rows, next_cursor = latest_first(connection, query, "changed", limit, cursor)
        return [ConversationSummary(r.id, r.trip_id, r.title, r.turns, time_of(r.changed)) for r in rows], next_cursor

    @contextmanager
    def holding(self, owner: str, conversation_id: str | None, last: int) -> Iterator[Conversation]:
        """A conversation with its last turns, kept from every other thread and process until one `append`.

        With no id it is a new one, which is stored only with its first turn.
        """
        if not conversation_id:
            with self._new(owner) as conversation:
                yield conversation
            return
        deadline = time.monotonic() + PATIENCE_SECONDS
        with self._first_in_queue(owner, conversation_id):
            row = self._claim(owner, conversation_id, deadline)
            try:
                self._leases.add(conversation_id)
                with self._database.reading() as connection:  # Not with the claim, for which all other writes wait.
                    conversation = _with_turns(connection, row, last)
                yield conversation
            finally:
                if self._leases.drop(conversation_id):
                    with suppress(StorageError), self._database.writing() as connection:  # Else the lease runs out.
                        connection.execute(_RELEASE, {"key": conversation_id})

    def append(self, conversation_id: str, trip_id: str | None, memory: str, turn: str, message: str = "") -> None:
        """Records the turn of a held conversation, and lets the next one begin."""
        state = {"trip": trip_id, "memory": memory, "changed": timestamp()}
        with self._database.writing() as connection:
            if (owner := self._owners_of_new.get(conversation_id)) is not None:
                number = 1
                start = {"id": conversation_id, "owner": owner, "title": _title(message), "turns": number}
                connection.execute(_START, state | start)
            else:
                number = connection.execute(_ADVANCE, state | {"key": conversation_id}).scalar_one()
            connection.execute(_ADD_TURN, {"conversation_id": conversation_id, "number": number, "document": turn})
        self._leases.drop(conversation_id)

    def fork(self, owner: str, conversation_id: str) -> str:
        """A copy that goes its own way from here, about the same trip."""
        copy = _new_id()
        with self._database.writing() as connection:
            source = _owned(connection, owner, conversation_id)
            same = {name: getattr(source, name) for name in ("owner", "title", "memory", "turns")}
            connection.execute(_START, same | {"id": copy, "trip": source.trip_id, "changed": timestamp()})
            turns = select(literal(copy), col(TurnRow.number), col(TurnRow.document)).where(
                col(TurnRow.conversation_id) == conversation_id, col(TurnRow.number) <= source.turns
            )
            connection.execute(_ADD_TURN.from_select(["conversation_id", "number", "document"], turns))
        return copy

    @contextmanager
    def _new(self, owner: str) -> Iterator[Conversation]:
        conversation_id = _new_id()
        self._owners_of_new[conversation_id] = owner
        try:
            yield Conversation(conversation_id, None, "{}", [])
        finally:
            del self._owners_of_new[conversation_id]

    @contextmanager
    def _first_in_queue(self, owner: str, conversation_id: str) -> Iterator[None]:
        """Threads queue here, so that only one a process polls the database."""
        queue = self._queues.of((owner, conversation_id))
        if not queue.acquire(timeout=PATIENCE_SECONDS):
            raise _busy()
        try:
            yield
        finally:
            queue.release()

    def _claim(self, owner: str, conversation_id: str, deadline: float) -> Row[*tuple[Any, ...]]:
        claim = {"key": conversation_id, "user": owner, "seconds": LEASE_SECONDS}
        while True:
            with self._database.writing(durable=False) as connection:  # No lease outlasts a power cut.
                if conversation_id.isprintable() and (row := connection.execute(_CLAIM, claim).first()):
                    return row
                _owned(connection, owner, conversation_id)
            if time.monotonic() > deadline:
                raise _busy()
            time.sleep(_POLL_SECONDS)

    def _renew(self, conversation_ids: list[str]) -> None:
        with self._database.writing(durable=False) as connection:
            connection.execute(_RENEW, {"keys": conversation_ids, "seconds": LEASE_SECONDS})


def _new_id() -> str:
    return secrets.token_hex(8)


def _title(message: str) -> str:
    line = " ".join(message.replace("\0", " ").split())
    return clipped(line, _LONGEST_TITLE)


def _busy() -> UserError:
    return UserError(
        "conversation_busy", "An earlier message in this conversation is still being answered. Send this one again."
    )


def _owned(connection: Connection, owner: str, conversation_id: str) -> Row[*tuple[Any, ...]]:
    is_id = conversation_id.isprintable()
    row = connection.execute(_OWNED, {"key": conversation_id, "user": owner}).first() if is_id else None
    if row is None:
        raise UserError("conversation_not_found", f"There is no conversation {conversation_id[:40]!r}.")
    return row


def _with_turns(connection: Connection, row: Row[*tuple[Any, ...]], last: int | None) -> Conversation:
    numbers = {"key": row.id, "first": 1 if last is None else row.turns - last + 1, "last": row.turns}
    return Conversation(row.id, row.trip_id, row.memory, list(connection.execute(_TURNS, numbers).scalars().all()))
