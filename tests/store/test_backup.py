import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.support.product import running
from trip_designer.cli.main import app
from trip_designer.errors import UserError
from trip_designer.store.backup import back_up, restore_into
from trip_designer.store.database import Database
from trip_designer.store.trips import LOCAL_OWNER, Trips


@pytest.fixture
def backup(product, tmp_path):
    """Of one trip with a dinner."""
    product.create()
    product.say("Add dinner on day 2")
    path = tmp_path / "backups" / "monday.db"
    back_up(product.services.database, path)
    return path


def trip_ids(database):
    return [trip.id for trip in Trips(database).page(LOCAL_OWNER, 10)[0]]


def test_a_backup_carries_links_authors_lists_and_expenses(product, backup, tmp_path, new_postgres_url):
    trip = f"/api/trips/{product.trip_id}"
    product.call("add_to_list", list="packing", items=["Adapter"])
    product.call("add_expense", name="Insurance", cost=60)
    product.http.post(f"{trip}/share", json={"notes": False})
    guest = {"Authorization": f"Bearer {product.http.post(f'{trip}/invite').json()['token']}"}
    product.http.post("/api/chat", json={"message": "Add lunch on day 3"}, headers=guest).raise_for_status()
    back_up(product.services.database, backup)

    with running(home=tmp_path / "restored", database_url=new_postgres_url()) as restored:
        restore_into(restored.services.database, backup)
        for path in (trip, f"{trip}/share", f"{trip}/invite", f"{trip}/history", "/api/conversations"):
            for headers in ({}, guest):
                assert restored.http.get(path, headers=headers).json() == product.http.get(path, headers=headers).json()


def test_a_backup_made_amid_writes_restores_to_one_moment(product, backup, database_url, tmp_path, new_postgres_url):
    def write():
        return [product.call("add_activity", name=f"Walk {number}", day=1)["trip"] for number in range(15)]

    moments = [product.trip()]
    location = database_url or product.services.database.path
    with closing(Database(location)) as database, ThreadPoolExecutor() as pool:
        writing = pool.submit(write)
        while product.trip()["revision"] < 8 and not writing.done():
            back_up(database, backup)
        moments += writing.result()

    with running(home=tmp_path / "restored", database_url=new_postgres_url()) as restored:
        restore_into(restored.services.database, backup)
        restored.trip_id, restored.conversation_id = product.trip_id, product.conversation_id
        moment = moments.index(restored.trip())
        assert restored.say("undo")["changes"]
        assert len(restored.trip()["segments"]) == moment
    assert list(backup.parent.iterdir()) == [backup]


def test_the_commands_move_trips_into_a_new_sqlite_home(product, tmp_path):
    trip = product.create()
    assert "Backed up" in CliRunner().invoke(app, ["backup", "all.db"]).output
    elsewhere = {"TRIP_DESIGNER_HOME": str(tmp_path / "elsewhere"), "TRIP_DESIGNER_DATABASE_URL": None}
    assert "Restored" in CliRunner().invoke(app, ["restore", "all.db"], env=elsewhere).output
    with closing(Database(tmp_path / "elsewhere" / "trips.db")) as restored:
        assert trip_ids(restored) == [trip["id"]]


@pytest.mark.parametrize(
    "name", ["trips.db", "trips.db-wal", "trips.db-shm", "link", "notes.txt", "recipes.db", ".", "notes.txt/a"]
)
def test_a_backup_replaces_neither_the_live_database_nor_any_other_file(on_sqlite, product, home, name):
    trip = product.create()
    (home / "link").symlink_to("trips.db")
    (home / "notes.txt").write_text("Mine")
    with closing(sqlite3.connect(home / "recipes.db")) as recipes:
        recipes.execute("CREATE TABLE recipe (name)")
    with pytest.raises(UserError) as refusal:
        back_up(product.services.database, home / name)
    assert refusal.value.code == "backup_failed"
    assert (product.trip(), (home / "notes.txt").read_text()) == (trip, "Mine")


def test_an_empty_database_does_not_replace_a_good_backup(backup, database):
    good = backup.read_bytes()
    with pytest.raises(UserError, match="The database is empty"):
        back_up(database, backup)
    assert backup.read_bytes() == good


def damage(path):
    with path.open("r+b") as file:
        file.seek(3 * 4096)
        file.write(bytes(4096))


def test_a_damaged_database_does_not_replace_a_good_backup(tmp_path):
    live, backup = tmp_path / "trips.db", tmp_path / "backup.db"
    with closing(Database(live)) as database:
        back_up(database, backup)
    good = backup.read_bytes()
    damage(live)
    with closing(Database(live)) as database, pytest.raises(UserError, match="No backup was written"):
        back_up(database, backup)
    assert backup.read_bytes() == good


def test_a_restore_overwrites_nothing(product, backup):
    later = product.create()
    with pytest.raises(UserError, match="not empty"):
        restore_into(product.services.database, backup)
    assert product.trip() == later


def from_a_newer_release(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "not a backup"),
        (lambda path: path.write_text("Dear diary"), "not a backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "not a backup"),
        (damage, "Nothing was restored"),
        (from_a_newer_release, "newer release"),
    ],
    ids=["missing", "text", "cut short", "damaged", "newer"],
)
def test_a_bad_backup_restores_nothing(backup, database, spoil, cause):
    spoil(backup)
    with pytest.raises(UserError, match=cause):
        restore_into(database, backup)
    assert trip_ids(database) == []
