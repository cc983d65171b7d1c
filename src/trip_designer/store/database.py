"""Connections and transactions, on SQLite or PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from threading import Semaphore

from sqlalchemy import Connection
from sqlalchemy.dialects.postgresql import Insert as PostgresInsert
from sqlalchemy.dialects.sqlite import Insert as SqliteInsert
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from trip_designer.store import migrations, postgres, sqlite

_READERS = 4
_POSTGRES_WRITERS = 4


class Database:
    """Opens a SQLite file or a PostgreSQL URL, and brings it up to this release's format.

    A disk or a server that fails raises `StorageError`. Open no transaction inside another of its kind.
    """

    def __init__(self, location: Path | str) -> None:
        self.path = location.absolute() if isinstance(location, Path) else None
        self.is_sqlite = self.path is not None
        writers = 1 if self.is_sqlite else _POSTGRES_WRITERS
        size = _READERS + writers
        self.engine = sqlite.engine(self.path, size) if self.path else postgres.engine(str(location), size)
        # Threads queue here: SQLite's own waiting polls, and the pool's gives up.
        self._readers, self._writers = Semaphore(_READERS), Semaphore(writers)
        with sqlite.log_kept_apart(self.path) if self.path else nullcontext():
            try:
                self._bring_up_to_date()
            except BaseException:
                self.close()
                raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A consistent view of the data."""
        with self._readers, self._explaining_faults(), self.engine.connect() as connection:
            if self.is_sqlite:
                sqlite.driver_of(connection).execute("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self, *, durable: bool = True) -> Iterator[Connection]:
        """A transaction that commits unless the block raises. Never hold it across a fetch or a model call.

        One that is not `durable` does not wait for SQLite's disk, so a power cut may lose it, whole.
        """
        with self._writers, self._explaining_faults(), self.engine.begin() as connection:
            if self.is_sqlite:
                sqlite.begin_writing(connection, durable)
            yield connection

    def insert(self, table: type[SQLModel]) -> SqliteInsert | PostgresInsert:
        """An insert that can be told what to do on a conflict."""
        return SqliteInsert(table) if self.is_sqlite else PostgresInsert(table)

    def close(self) -> None:
        self.engine.dispose()

    def _bring_up_to_date(self) -> None:
        with self.reading() as connection:
            is_behind = migrations.is_behind(connection)
        if self.path:
            sqlite.start_log(self.path)
        if is_behind:
            with self.writing() as connection:
                migrations.upgrade(connection)

    @contextmanager
    def _explaining_faults(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            if explained := sqlite.explain(cause, self.path) if self.path else postgres.explain(cause):
                raise explained from None
            for link in (error, cause):  # After its first line, PostgreSQL quotes the row.
                link.args = tuple(str(text).partition("\n")[0] for text in link.args)
            raise
