"""Brings a database up to this release's format. Each file in `versions/` is named after its revision."""

import threading
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select

from trip_designer.store.faults import StorageError

_FOLDER = Path(__file__).parent
_POSTGRES_LOCK = int.from_bytes(b"tripdsgn")
_alembic_in_use = threading.Lock()  # It keeps its context in module globals.


def is_behind(connection: Connection) -> bool:
    """Only reads, and refuses a format that this release does not know."""
    if not inspect(connection).has_table("alembic_version"):
        return True
    known = sorted(file.name.partition("_")[0] for file in _FOLDER.glob("versions/[0-9]*.py"))
    found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if found is not None and found not in known:
        raise StorageError(
            "database_too_new",
            f"The database was written by a newer release (format {found}; this one reads up to {known[-1]}), "
            "and was left untouched. Upgrade Trip Designer.",
        )
    return found != known[-1]


def upgrade(connection: Connection) -> None:
    """Runs in the caller's write transaction, so a failure leaves the old format, and workers take turns."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_POSTGRES_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    with _alembic_in_use:
        command.upgrade(config, "head")
