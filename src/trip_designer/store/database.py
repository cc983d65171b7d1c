"""Connections and transactions, on SQLite or PostgreSQL."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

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
        self._readers, self._writers = threading.Semaphore(_READERS), threading.Semaphore(writers)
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
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that commits unless the block raises. Never hold it across a fetch or a model call."""
        with self._writers, self._explaining_faults(), self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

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
        except DBAPIError as error:
            cause = error.orig or error
            if explained := sqlite.explain(cause, self.path) if self.path else postgres.explain(cause):
                raise explained from None
            for link in (error, cause):  # After its first line, PostgreSQL quotes the row.
                link.args = tuple(str(text).partition("\n")[0] for text in link.args)
            raise
