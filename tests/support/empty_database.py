"""Migrating takes longer than most tests do, so each process migrates one SQLite file and copies it."""

import tempfile
from functools import cache
from pathlib import Path

from trip_designer.store.database import Database


@cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder:
        Database(path := Path(folder, "empty.db")).close()
        return path.read_bytes()


def put_empty_database(path):
    """Leaves a file that is there already."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_migrated())
