import os
import resource
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from sqlalchemy import event

from tests.support.product import running
from trip_designer.errors import UserError
from trip_designer.store.cache import Cache
from trip_designer.store.database import Database

pytestmark = pytest.mark.usefixtures("on_sqlite")
NOBODY = 65534


@contextmanager
def no_room(database):
    """SQLite's own limit on pages, which fails just as a full disk does."""

    def limit(connection, *_):
        connection.execute("PRAGMA max_page_count=1")

    event.listen(database.engine, "checkout", limit)
    yield
    event.remove(database.engine, "checkout", limit)
    database.engine.dispose()


@contextmanager
def no_file_may_grow():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Permissions do not bind root, so root becomes nobody meanwhile."""
    user = os.geteuid()
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o755)


def test_a_full_disk_refuses_a_change_whole_and_still_reads(product):
    before = product.create()
    calls = [{"name": "add_activity", "arguments": {"name": f"Walk {n}", "day": 1, "time": "9am"}} for n in range(40)]

    def add_all():
        return product.http.post(f"/api/tool-calls?trip_id={product.trip_id}", json={"calls": calls})

    with no_room(product.services.database):
        refusal = add_all()
        assert (refusal.status_code, refusal.json()["error"]["code"]) == (507, "storage_full")
        assert product.trip() == before
        cache = Cache(product.services.database, "test")
        cache.put("page", bytes(100_000))
        assert cache.get("page") is None
    assert len(add_all().json()["trip"]["segments"]) == 40


@pytest.mark.parametrize("fault", [read_only, lambda _folder: no_file_may_grow()], ids=["read-only", "no growth"])
def test_a_disk_that_takes_no_write_opens_reads_and_recovers(fault):
    with tempfile.TemporaryDirectory() as name:  # Unlike tmp_path, nobody can reach it.
        path = Path(name) / "trips.db"
        with closing(Database(path)) as database:
            Cache(database, "test").put("old", b"kept")
        with fault(path.parent):
            database = Database(path)
            cache = Cache(database, "test")
            cache.put("new", b"")
            found = cache.get_many(["old", "new"])
            with pytest.raises(UserError) as refusal, database.writing() as connection:
                connection.exec_driver_sql("DELETE FROM cache")
        with closing(database):
            cache.put("later", b"")
            assert cache.get("later")
    assert (list(found), refusal.value.code) == (["old"], "storage_unavailable")


def test_a_home_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match=r"file/trips\.db cannot be written.*TRIP_DESIGNER_HOME"):
        Database(tmp_path / "file" / "trips.db")


@pytest.mark.parametrize("damage", [lambda _whole: b"Dear diary" * 100, lambda whole: whole[:5000]])
def test_a_damaged_file_is_refused_and_kept(tmp_path, damage):
    path = tmp_path / "trips.db"
    Database(path).close()
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(UserError, match=r"is damaged\. Restore a backup"):
        Database(path)
    assert path.read_bytes() == damaged


def test_damage_that_a_request_finds_is_explained(home):
    with running() as first:
        first.create()
        with first.services.database.reading() as connection:
            page = connection.exec_driver_sql("SELECT rootpage FROM sqlite_master WHERE name = 'trip'").scalar()
    with (home / "trips.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    with running() as product:
        answer = product.http.get(f"/api/trips/{first.trip_id}")
    assert (answer.status_code, "is damaged" in answer.json()["error"]["message"]) == (503, True)
