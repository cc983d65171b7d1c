from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.product import running
from trip_designer.errors import UserError
from trip_designer.store.backup import back_up
from trip_designer.store.database import Database

pytestmark = pytest.mark.usefixtures("on_sqlite")


def test_a_backup_made_amid_writes_restores_to_one_moment(product, home, tmp_path):
    product.create()
    product.say("Add dinner on day 2")
    backup = tmp_path / "restored" / "trips.db"

    def write():
        return [product.call("add_activity", name=f"Walk {number}", day=1)["trip"] for number in range(15)]

    moments = [product.trip()]
    with closing(Database(home / "trips.db")) as database, ThreadPoolExecutor() as pool:
        writing = pool.submit(write)
        back_up(database, backup)
        while product.trip()["revision"] < 8 and not writing.done():
            back_up(database, backup)
        moments += writing.result()
    assert list(backup.parent.iterdir()) == [backup]

    with running(home=backup.parent) as restored:
        restored.trip_id, restored.conversation_id = product.trip_id, product.conversation_id
        moment = moments.index(restored.trip())
        assert restored.say("undo")["changes"]
        assert len(restored.trip()["segments"]) == moment


@pytest.mark.parametrize("name", ["trips.db", "trips.db-wal", "trips.db-shm", "link", "notes.txt", ".", "notes.txt/a"])
def test_a_backup_replaces_neither_the_live_database_nor_any_other_file(product, home, name):
    trip = product.create()
    (home / "link").symlink_to("trips.db")
    (home / "notes.txt").write_text("Mine")
    with pytest.raises(UserError) as refusal:
        back_up(product.services.database, home / name)
    assert refusal.value.code == "backup_failed"
    assert (product.trip(), (home / "notes.txt").read_text()) == (trip, "Mine")


def test_a_damaged_database_does_not_replace_a_good_backup(tmp_path):
    live, backup = tmp_path / "trips.db", tmp_path / "backup.db"
    with closing(Database(live)) as database:
        back_up(database, backup)
    good = backup.read_bytes()
    with live.open("r+b") as file:
        file.seek(3 * 4096)
        file.write(bytes(4096))
    with closing(Database(live)) as database, pytest.raises(UserError, match="No backup was written"):
        back_up(database, backup)
    assert backup.read_bytes() == good
