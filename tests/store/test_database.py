import importlib
import pkgutil
import shutil
import sqlite3
import subprocess
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert
from sqlalchemy.exc import IntegrityError
from sqlmodel import SQLModel

from trip_designer import store
from trip_designer.errors import UserError
from trip_designer.store.cache import Cache, CacheRow
from trip_designer.store.database import Database

OPEN_ON_CUE = """
import sys
from pathlib import Path
from trip_designer.store.database import Database
print("ready", flush=True)
location = input()
Database(location if "://" in location else Path(location)).close()
print("alembic" in sys.modules)
"""


def opened_at_once(location, workers):
    """Whether each of so many processes needed alembic."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", OPEN_ON_CUE], **pipes) for _ in range(workers)]
    for process in processes:
        process.stdout.readline()
    with ThreadPoolExecutor(workers) as pool:
        answers = list(pool.map(lambda process: process.communicate(f"{location}\n")[0], processes))
    assert [process.returncode for process in processes] == [0] * workers
    return [answer == "True\n" for answer in answers]


def test_workers_may_migrate_at_once_and_later_ones_neither_migrate_nor_write(database_location):
    assert any(opened_at_once(database_location, workers=3))
    with closing(Database(database_location)) as database, database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
        assert opened_at_once(database_location, workers=1) == [False]


def test_the_tables_match_the_migrations(database):
    for module in pkgutil.iter_modules(store.__path__):
        importlib.import_module(f"{store.__name__}.{module.name}")
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_a_thousand_threads_all_get_their_turn(database):
    cache, start = Cache(database, "test"), threading.Barrier(1000)
    cache.put("key", b"kept")

    def write_and_read(number):
        start.wait()
        if number % 10 == 0:
            cache.put("key", b"kept")
        return cache.get("key").value

    with ThreadPoolExecutor(1000) as pool:
        assert list(pool.map(write_and_read, range(1000))) == [b"kept"] * 1000


def test_a_read_sees_one_moment(database):
    count = "SELECT count(*) FROM cache"
    with database.reading() as connection:
        assert connection.exec_driver_sql(count).scalar() == 0
        Cache(database, "test").put("key", b"")
        assert connection.exec_driver_sql(count).scalar() == 0
    assert Cache(database, "test").get("key")


def test_an_unexpected_error_quotes_nothing_that_was_being_stored(database):
    row = {"namespace": "test", "key": "a private note", "value": b"", "stored": None}
    with pytest.raises(IntegrityError) as fault, database.writing() as connection:
        connection.execute(insert(CacheRow), row)
    assert row["key"] not in "".join(traceback.format_exception(fault.value))


def test_a_key_that_cannot_be_stored_is_only_a_miss(database):
    cache = Cache(database, "test")
    cache.put("nul\0", b"")
    assert cache.get("nul\0") is None


def test_a_newer_release_s_database_is_refused(database, database_location):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UserError, match=r"newer release \(format 9999"):
        Database(database_location)


@pytest.mark.parametrize(("journal", "crashed"), [("DELETE", False), ("WAL", False), ("WAL", True)])
def test_a_newer_release_s_file_is_left_byte_for_byte(tmp_path, journal, crashed):
    path = tmp_path / "written" / "trips.db"
    Database(path).close()
    with closing(sqlite3.connect(path, isolation_level=None)) as newer:
        newer.executescript(f"PRAGMA journal_mode={journal}; UPDATE alembic_version SET version_num = '9999'")
        folder = shutil.copytree(path.parent, tmp_path / "crashed") if crashed else path.parent

    def contents():
        return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}

    before = contents()
    with pytest.raises(UserError, match="newer release"):
        Database(folder / path.name)
    assert contents() == before


def test_a_write_waits_for_another_program_s_lock_and_goes_on_when_it_is_free(tmp_path):
    path = tmp_path / "locked.db"
    with closing(Database(path)) as database, closing(sqlite3.connect(path, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        threading.Timer(0.05, other.commit).start()
        Cache(database, "test").put("key", b"value")
        assert Cache(database, "test").get("key").value == b"value"


def test_only_the_transaction_that_asks_for_it_is_spared_the_disk(tmp_path):
    with closing(Database(tmp_path / "synced.db")) as database:
        for options, level in (({"durable": False}, 1), ({}, 2)):
            with database.writing(**options) as connection:
                assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == level
