"""`formats/` holds a database written by each release, and what it showed. Add to them; never rewrite one."""

import json
import math
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import inspect

from tests.store.formats.freeze import CURRENT, KEYED_REQUEST, TOKEN
from tests.support.product import running
from trip_designer.geo import Point
from trip_designer.store import idempotency
from trip_designer.store.backup import restore_into
from trip_designer.store.cache import Cache
from trip_designer.store.shares import Shares
from trip_designer.store.users import Users

FORMATS = sorted(CURRENT.parent.glob("*.db"))


@pytest.fixture(params=FORMATS, ids=lambda path: path.stem)
def old(request, home, database_url):
    """SQLite opens the file itself; PostgreSQL gets it as a backup."""
    home.mkdir()
    shutil.copy(request.param, home / "trips.db")
    with running() as product:
        if database_url:
            restore_into(product.services.database, request.param)
        product.recorded = json.loads(request.param.with_suffix(".json").read_text(encoding="utf-8"))
        product.trip_id = product.recorded["trips"][0]["id"]
        yield product


def as_far_as(recorded, now):
    """`now` without the fields that later releases added."""
    if isinstance(recorded, dict):
        return {name: as_far_as(value, now[name]) for name, value in recorded.items()}
    if isinstance(recorded, list):
        return [as_far_as(*pair) for pair in zip(recorded, now, strict=True)]
    return now


def test_this_release_is_frozen_in_its_latest_format_with_a_row_in_every_table(database):
    format_number = "SELECT version_num FROM alembic_version"
    frozen_file = f"{CURRENT.as_uri()}?mode=ro"
    with closing(sqlite3.connect(frozen_file, uri=True)) as frozen, database.reading() as latest:
        assert frozen.execute(format_number).fetchall() == latest.exec_driver_sql(format_number).all()
        tables = inspect(latest).get_table_names()
        assert [table for table in tables if not frozen.execute(f"SELECT 1 FROM {table}").fetchone()] == []


def test_its_trips_read_as_they_did(old):
    listed = reversed(old.http.get("/api/trips").json()["trips"])
    trips = [old.http.get(f"/api/trips/{trip['id']}").json() for trip in listed]
    assert as_far_as(old.recorded["trips"], trips) == old.recorded["trips"]


def test_its_history_can_be_redone_and_undone_to_the_start(old):
    assert "Fado" in old.call("redo")["changes"][0]["summary"]
    while old.trip()["segments"]:
        old.call("undo")
    assert old.refused("undo")["code"] == "nothing_to_undo"


def test_its_trip_takes_the_newer_edits_and_its_history_undoes_one_thing(old):
    before = old.trip()
    old.call("add_to_list", list="packing", items=["Hat"])
    old.call("add_expense", name="Insurance", cost=60, paid_by="Tom")
    trip = old.call("undo", segment="Sintra")["trip"]
    assert {s["name"] for s in before["segments"]} - {s["name"] for s in trip["segments"]} == {"Sintra"}
    assert (trip["lists"][-1]["text"], trip["expenses"][-1]["name"]) == ("Hat", "Insurance")


def test_its_history_and_conversations_are_listed(old):
    changes = old.http.get(f"/api/trips/{old.trip_id}/history").json()["changes"]
    assert {change["mine"] for change in changes} == {True}
    [listed] = old.http.get("/api/conversations", params={"trip_id": old.trip_id}).json()["conversations"]
    assert listed["title"] == "Add dinner on day 3"


def test_its_open_question_can_be_answered(old):
    old.conversation_id = old.recorded["pending"]
    assert len(old.http.get(f"/api/conversations/{old.conversation_id}").json()["turns"]) == 2
    assert "snorkeling" in old.say("the first")["changes"][-1]["summary"].lower()


def test_its_discovery_goes_on(old):
    old.trip_id, old.conversation_id = None, old.recorded["discovery"]
    assert old.say("skip")["metadata"]["question_number"] == 3


def test_its_user_share_place_cache_and_idempotency_key_are_there(old, monkeypatch):
    database = old.services.database
    assert Users(database).holder_of(TOKEN) == "tester"
    assert Shares(database).find(old.recorded["share"])[1:3] == (True, old.trip_id)
    assert old.services.kit.catalog.find("Quiet Tile Workshop", Point(38.7, -9.1)).lat == 38.712
    assert Cache(database, "frozen").get("key").value == b"\x00\xff"
    monkeypatch.setattr(idempotency, "_KEPT_SECONDS", math.inf)
    assert old.http.post(**KEYED_REQUEST).json() == old.recorded["trips"][1]
