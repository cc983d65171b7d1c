import sys
from pathlib import Path

import pytest
from sqlalchemy import text

from trip_designer.cli import main
from trip_designer.errors import UserError
from trip_designer.store.backup import back_up
from trip_designer.store.cache import Cache


def spoil(database, statement):
    with database.writing() as connection:
        assert connection.execute(text(statement)).rowcount


@pytest.fixture
def dinner(product):
    product.create()
    product.say("Add dinner on day 2")
    return product


@pytest.mark.parametrize(
    "damage",
    [
        "segment SET document = replace(document, 'activity', 'activitx')",
        "trip SET details = '[]'",
        "revision SET delta = substr(delta, 9)",
        "turn SET document = substr(document, 9)",
        "conversation SET memory = '{'",
    ],
)
def test_a_damaged_row_gives_a_clear_error_and_replaces_no_backup(dinner, tmp_path, damage):
    database, good = dinner.services.database, tmp_path / "good.db"
    back_up(database, good)
    before = good.read_bytes()
    spoil(database, f"UPDATE {damage}")

    assert "is damaged in the database" in dinner.post_chat("Undo").text
    with pytest.raises(UserError, match=f"({dinner.trip_id}|{dinner.conversation_id}) cannot be read.* was kept"):
        back_up(database, good)
    with pytest.raises(UserError, match="written with that damage"):
        back_up(database, tmp_path / "new.db")
    assert good.read_bytes() == before
    assert (tmp_path / "new.db").exists()


def test_a_damaged_trip_hides_no_other_and_can_be_deleted(dinner):
    damaged = dinner.trip_id
    spoil(dinner.services.database, "UPDATE trip SET details = 'x'")
    sound = dinner.create()["id"]
    assert [trip["id"] for trip in dinner.http.get("/api/trips").json()["trips"]] == [sound]
    assert dinner.http.delete(f"/api/trips/{damaged}").status_code == 204


def test_bytes_that_are_no_text_are_damage_too(on_sqlite, dinner, tmp_path):
    spoil(dinner.services.database, "UPDATE segment SET document = CAST(x'7bff' AS TEXT)")
    assert "is damaged" in dinner.trip()["error"]["message"]
    with pytest.raises(UserError, match=f"trip {dinner.trip_id} cannot be read"):
        back_up(dinner.services.database, tmp_path / "new.db")


def test_a_damaged_cache_entry_is_missing_until_it_is_put_again(database):
    cache = Cache(database, "pages")
    cache.put("Lisbon", b"guide")
    spoil(database, "UPDATE cache SET value = substr(value, 2)")
    assert cache.get("Lisbon") is None
    cache.put("Lisbon", b"new guide")
    assert cache.get("Lisbon").value == b"new guide"


def test_a_crash_in_a_command_leaves_its_traceback_in_a_file(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(main, "app", lambda: 1 / 0)
    monkeypatch.setattr(main.tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(sys, "argv", ["trip-designer"])
    with pytest.raises(SystemExit):
        main.main()
    [log] = Path(tmp_path).glob("trip-designer-*.log")
    assert "Traceback" in log.read_text()
    assert "Traceback" not in capsys.readouterr().err
