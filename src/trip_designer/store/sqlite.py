"""The embedded database: one file, with a write-ahead log so that reads never wait."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, Engine, create_engine, event
from sqlalchemy.pool import ConnectionPoolEntry, QueuePool

from trip_designer.store import faults

BUSY_TIMEOUT_SECONDS = 60
_POLL_SECONDS = 0.001
_NEARLY_NO_BYTES = 1 << 20
_CANNOT_WRITE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY)
_TOUCH = "PRAGMA schema_version"


class _FrozenConnection(sqlite3.Connection):
    """Reads the file as it is now, where the disk is too full for a log, or read-only."""


def engine(path: Path, connections: int) -> Engine:
    with suppress(OSError):  # The first connection says what is wrong.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    made = create_engine(
        "sqlite://",
        creator=lambda: _connect(path),
        poolclass=QueuePool,
        pool_size=connections,
        max_overflow=-1,
        pool_use_lifo=True,
        hide_parameters=True,
    )

    @event.listens_for(made, "checkin")
    def use_frozen_once(connection: sqlite3.Connection | None, entry: ConnectionPoolEntry) -> None:
        if isinstance(connection, _FrozenConnection):
            entry.invalidate()

    return made


def driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)


def begin_writing(connection: Connection, durable: bool) -> None:
    """SQLite's own waiting backs off to a tenth of a second, in which a busy worker would miss many chances."""
    driver = driver_of(connection)
    driver.executescript(f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}; PRAGMA busy_timeout=0")
    try:
        _once_free(driver, "BEGIN IMMEDIATE")
    finally:
        driver.execute(f"PRAGMA busy_timeout={1000 * BUSY_TIMEOUT_SECONDS:.0f}")


def start_log(path: Path) -> None:
    """Does nothing if the file has a log already, or cannot be written."""
    with suppress(sqlite3.Error), closing(_connect(path)) as connection:
        _once_free(connection, "PRAGMA journal_mode=WAL")  # This one statement ignores the busy timeout.


def _once_free(connection: sqlite3.Connection, statement: str) -> None:
    deadline = time.monotonic() + BUSY_TIMEOUT_SECONDS
    while True:
        try:
            connection.execute(statement)
            return
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(_POLL_SECONDS)


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


@contextmanager
def log_kept_apart(path: Path) -> Iterator[None]:
    """The last connection to close folds the log into the file, unless it is a read-only one, like this."""
    with ExitStack() as stack:
        if _has_logged_changes(path):
            with suppress(sqlite3.Error):
                stack.enter_context(closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True))).execute(_TOUCH)
        yield


def explain(error: BaseException, path: Path) -> faults.StorageError | None:
    code = _code(error)
    if code == sqlite3.SQLITE_FULL or (code in _CANNOT_WRITE and _is_disk_full(path)):
        return faults.full()
    if code in _CANNOT_WRITE:
        return faults.unavailable(
            f"The database {path} cannot be written. Check its disk and permissions, or set TRIP_DESIGNER_HOME."
        )
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith("Could not decode"):
        return faults.unavailable(f"The database {path} is damaged. Restore a backup, or move it away to start afresh.")
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL):
        return faults.unavailable(f"Another program keeps the database {path} locked. Close it and try again.")
    return None


def _connect(path: Path) -> sqlite3.Connection:
    try:
        return _open(path.as_uri(), sqlite3.Connection)
    except sqlite3.Error as error:
        if _code(error) not in (*_CANNOT_WRITE, sqlite3.SQLITE_FULL) or _has_logged_changes(path):
            raise
        return _open(f"{path.as_uri()}?mode=ro&immutable=1", _FrozenConnection)


def _open(uri: str, kind: type[sqlite3.Connection]) -> sqlite3.Connection:
    connection = sqlite3.connect(
        uri, uri=True, factory=kind, timeout=BUSY_TIMEOUT_SECONDS, check_same_thread=False, isolation_level=None
    )
    try:
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute(_TOUCH)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _code(error: BaseException) -> int:
    """The primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _has_logged_changes(path: Path) -> bool:
    try:
        return log_of(path).stat().st_size > 0
    except OSError:
        return False


def _is_disk_full(path: Path) -> bool:
    try:
        return shutil.disk_usage(path.parent).free < _NEARLY_NO_BYTES
    except OSError:
        return False
