"""A copy of the whole database, made while it is in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from trip_designer.errors import UserError
from trip_designer.store.database import Database
from trip_designer.store.sqlite import driver_of, log_of

_SQLITE_HEADER = b"SQLite format 3\0"


def back_up(database: Database, path: Path) -> None:
    """`path` ends up as a checked copy of one moment, or stays as it was. It may replace only an earlier backup."""
    if database.path is None:
        raise UserError(
            "backup_failed",
            "Back PostgreSQL up with its own tool, which also works while serving: "
            "pg_dump --format=custom --file=FILE URL. Restore with pg_restore --dbname=URL FILE.",
        )
    try:
        target = Path(os.path.realpath(path))
        _check_replaceable(target, database.path.resolve())
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder) / "draft.db"
            draft.touch(mode=0o600)
            _copy(database, draft)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise UserError("backup_failed", f"No backup was written to {path}: {cause}.") from None


def _check_replaceable(target: Path, live: Path) -> None:
    is_live = target.parent == live.parent and target.name.removeprefix(live.name) in ("", "-wal", "-shm", "-journal")
    if is_live or log_of(target).exists() or (target.exists() and target.samefile(live)):
        raise UserError("backup_failed", f"{target} belongs to a database in use. Choose another file.")
    if target.exists() and not (target.is_file() and _header(target) in (b"", _SQLITE_HEADER)):
        raise UserError("backup_failed", f"{target} exists and is not an earlier backup. Name a new file.")


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER))


def _copy(database: Database, draft: Path) -> None:
    with closing(sqlite3.connect(draft)) as copy:
        with database.reading() as connection:
            driver_of(connection).backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # One file, which opens even on a read-only disk.
        if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the database is damaged")
