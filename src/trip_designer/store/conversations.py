"""Stored conversations. The agent decides what a turn and its memory hold; here they are JSON text."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import BigInteger, Connection, insert, literal, select, update
from sqlmodel import Field, SQLModel, col

from trip_designer.errors import UserError
from trip_designer.store.database import Database
from trip_designer.store.trips import TripRow


class ConversationRow(SQLModel, table=True):
    __tablename__ = "conversation"

    id: str = Field(primary_key=True)
    owner: str
    trip_id: str | None = Field(foreign_key="trip.id", ondelete="SET NULL", index=True)
    turns: int
    memory: str
    busy_until: int = Field(sa_type=BigInteger)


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


class Conversations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, owner: str, conversation_id: str, last: int | None = None) -> Conversation:
        with self._database.reading() as connection:
            return _read(connection, owner, conversation_id, last)

    @contextmanager
    def holding(self, owner: str, conversation_id: str | None, last: int) -> Iterator[Conversation]:
        """A conversation, new if there is no id, with its last turns."""
        if conversation_id is None:
            with self._database.writing() as connection:
                conversation_id = _insert(connection, owner, None, "{}", 0)
            yield Conversation(conversation_id, None, "{}", [])
        else:
            yield self.get(owner, conversation_id, last)

    def append(self, conversation_id: str, trip_id: str | None, memory: str, turn: str) -> None:
        still_there = select(col(TripRow.id)).where(col(TripRow.id) == trip_id).scalar_subquery()
        advance = (
            update(ConversationRow)
            .where(col(ConversationRow.id) == conversation_id)
            .values(trip_id=still_there, memory=memory, turns=col(ConversationRow.turns) + 1)
            .returning(col(ConversationRow.turns))
        )
        with self._database.writing() as connection:
            number = connection.execute(advance).scalar_one()
            connection.execute(
                insert(TurnRow), {"conversation_id": conversation_id, "number": number, "document": turn}
            )

    def fork(self, owner: str, conversation_id: str) -> str:
        """A copy that goes its own way from here, about the same trip."""
        with self._database.writing() as connection:
            source = _read(connection, owner, conversation_id, None)
            copy = _insert(connection, owner, source.trip_id, source.memory, len(source.turns))
            turns = select(literal(copy), col(TurnRow.number), col(TurnRow.document)).where(
                col(TurnRow.conversation_id) == conversation_id, col(TurnRow.number) <= len(source.turns)
            )
            connection.execute(insert(TurnRow).from_select(["conversation_id", "number", "document"], turns))
        return copy


def _insert(connection: Connection, owner: str, trip_id: str | None, memory: str, turns: int) -> str:
    conversation_id = secrets.token_hex(8)
    row = {"id": conversation_id, "owner": owner, "trip_id": trip_id, "memory": memory, "turns": turns, "busy_until": 0}
    connection.execute(insert(ConversationRow), row)
    return conversation_id


def _read(connection: Connection, owner: str, conversation_id: str, last: int | None) -> Conversation:
    owned = select(ConversationRow).where(
        col(ConversationRow.id) == conversation_id, col(ConversationRow.owner) == owner
    )
    row = connection.execute(owned).first() if conversation_id.isprintable() else None
    if row is None:
        raise UserError("conversation_not_found", f"There is no conversation {conversation_id[:40]!r}.")
    turns = select(col(TurnRow.document)).where(col(TurnRow.conversation_id) == conversation_id)
    newest_first = connection.execute(turns.order_by(col(TurnRow.number).desc()).limit(last)).scalars().all()
    return Conversation(row.id, row.trip_id, row.memory, list(reversed(newest_first)))
