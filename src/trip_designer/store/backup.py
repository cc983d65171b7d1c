"""Backups. Each is one SQLite file, whichever database it came from, and restores into either."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, MetaData, create_engine, inspect

from trip_designer.errors import UserError
from trip_designer.replacing import replacing
from trip_designer.store.damage import damaged
from trip_designer.store.database import Database
from trip_designer.store.faults import StorageError
from trip_designer.store.sqlite import driver_of, log_of
from trip_designer.text import at_most, listed

_MAIN_TABLES = ("trip", "conversation", "account", "place")
_ANY_DATA = " UNION ALL ".join(f"SELECT 1 FROM {table}" for table in _MAIN_TABLES) + " LIMIT 1"
_ROWS_AT_ONCE = 500
_MOST_NAMED = 5


def back_up(database: Database, path: Path) -> None:
    """`path` ends up as a checked copy of one moment, or stays as it was. It may replace only an earlier backup.

    A copy with a damaged row replaces nothing. It is kept under a new name, for the sake of the other rows, and raises.
    """
    try:
        target = Path(os.path.realpath(path))
        _check_replaceable(target, database)
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target, mode=0o600) as draft:
            _write_draft(database, draft)
            damage = _damage_in(draft)
            if damage and target.exists():
                raise UserError(
                    "backup_failed", f"{damage} {path} was kept as it was. Name a new file to copy the rest."
                )
    except (OSError, sqlite3.Error, StorageError) as error:
        raise UserError("backup_failed", f"No backup was written to {path}: {_cause(error)}.") from None
    if damage:
        raise UserError("backup_failed", f"{damage} {path} was written with that damage, so keep your earlier backups.")


def restore_into(database: Database, path: Path) -> None:
    """Fills an empty database from a backup of this release or an older one: wholly, or not at all."""
    if not _is_backup(path):
        raise UserError("restore_failed", f"{path} is not a backup of Trip Designer, or cannot be read.")
    try:
        with tempfile.TemporaryDirectory() as folder:
            draft = Path(folder) / "backup.db"  # Opening a backup migrates it, and the original must stay as it is.
            with closing(_open_to_read(path)) as original:
                _copy_pages(original, draft)
            with closing(Database(draft)) as backup, backup.reading() as source, database.writing() as target:
                if _holds_data(target):
                    raise UserError(
                        "restore_failed",
                        "The database is not empty, so nothing was restored. "
                        "Set TRIP_DESIGNER_HOME to a new folder, or TRIP_DESIGNER_DATABASE_URL to an empty database.",
                    )
                _copy_rows(source, target)
    except (OSError, sqlite3.Error) as error:
        raise UserError("restore_failed", f"Nothing was restored from {path}: {_cause(error)}.") from None


def _check_replaceable(target: Path, database: Database) -> None:
    if log_of(target).exists() or (database.path and _belongs_to(database.path.resolve(), target)):
        raise UserError("backup_failed", f"{target} belongs to a database in use. Choose another file.")
    if not target.exists() or (target.is_file() and not target.stat().st_size):
        return
    if not _is_backup(target):
        raise UserError("backup_failed", f"{target} exists and is not an earlier backup. Name a new file.")
    with database.reading() as connection, closing(_open_to_read(target)) as earlier:
        if not _holds_data(connection) and earlier.execute(_ANY_DATA).fetchone():
            raise UserError(
                "backup_failed", f"The database is empty and {target} is not, so it was kept. Check TRIP_DESIGNER_HOME."
            )


def _belongs_to(live: Path, file: Path) -> bool:
    is_beside = file.parent == live.parent and file.name.removeprefix(live.name) in ("", "-wal", "-shm", "-journal")
    return is_beside or (file.exists() and file.samefile(live))


def _is_backup(path: Path) -> bool:
    try:
        with closing(_open_to_read(path)) as file:
            tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
    except sqlite3.Error:
        return False
    return tables >= {"alembic_version", *_MAIN_TABLES}


def _open_to_read(path: Path) -> sqlite3.Connection:
    """Leaves no log beside a file that had none."""
    mode = "mode=ro" if log_of(path).exists() else "mode=ro&immutable=1"
    return sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)


def _holds_data(connection: Connection) -> bool:
    return connection.exec_driver_sql(_ANY_DATA).first() is not None


def _write_draft(database: Database, draft: Path) -> None:
    with database.reading() as source:
        if database.is_sqlite:
            _copy_pages(driver_of(source), draft)
            return
        with closing(Database(draft)) as copy, copy.writing() as target:
            _copy_rows(source, target)
    with closing(sqlite3.connect(draft)) as copied:
        _seal(copied)


def _damage_in(copy: Path) -> str | None:
    with closing(_open_to_read(copy)) as file, create_engine("sqlite://", creator=lambda: file).connect() as connection:
        found = damaged(connection)
    return f"The database is damaged: {listed(at_most(found, _MOST_NAMED))} cannot be read." if found else None


def _copy_pages(source: sqlite3.Connection, draft: Path) -> None:
    with closing(sqlite3.connect(draft)) as copy:
        source.backup(copy)
        _seal(copy)


def _seal(copy: sqlite3.Connection) -> None:
    copy.execute("PRAGMA journal_mode=DELETE")  # One file, which opens even on a read-only disk.
    if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the data is damaged")


def _copy_rows(source: Connection, target: Connection) -> None:
    """Replaces the rows of every table that both have."""
    shared = set(inspect(source).get_table_names()) & set(inspect(target).get_table_names())
    schema = MetaData()
    schema.reflect(target, only=sorted(shared))
    for table in schema.sorted_tables:
        target.execute(table.delete())
        for rows in source.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            target.execute(table.insert(), list(map(dict, rows)))


def _cause(error: Exception) -> str:
    if isinstance(error, StorageError) and error.code == "storage_full":
        return "its disk is full"  # The copy's, since the database is only read.
    return str(error.strerror if isinstance(error, OSError) else error).rstrip(".")
