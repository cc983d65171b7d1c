"""Freezes this release's database format, with a row in every table: `python -m tests.store.formats.freeze`."""

import hashlib
import json
import tempfile
import tomllib
from pathlib import Path

from sqlalchemy import insert

from tests.support.product import LISBON, TODAY, running
from trip_designer.exchange.maps.places import read_places
from trip_designer.store.backup import back_up
from trip_designer.store.cache import Cache
from trip_designer.store.users import AccountRow, Users

_VERSION = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))["project"]["version"]
CURRENT = Path(__file__).with_name(".".join([*_VERSION.split(".")[:2], "db"]))
TOKEN = "not-a-secret"
KEYED_REQUEST = {"url": "/api/trips", "json": {"destination": "Zzyzxqua"}, "headers": {"Idempotency-Key": "frozen"}}

_PLACES = b"name,lat,lon,category,hours\nQuiet Tile Workshop,38.712,-9.131,museum,Tu-Su 10:00-18:00\n"
_FLIGHT = {"mode": "flight", "day": 1, "origin": "LHR", "destination": "LIS", "time": "7:15am", "arrival_time": "10am"}
_EDITS = [
    ("add_transport", _FLIGHT | {"cost": "£120", "per_person": True, "status": "booked", "confirmation": "ABC123"}),
    ("add_hotel", {"name": "Hotel Avenida", "cost_per_night": 90}),
    ("add_activity", {"name": "Quiet Tile Workshop", "day": 2, "cost": "$30", "rate": 0.9, "notes": "Café\nTiles"}),
    ("add_activity", {"name": "Sintra", "day": 5, "all_day": True, "cost": 40}),
    ("plan_days", {"day": 4}),
    ("update_brief", {"names": ["Ana", "Tom"], "diet": ["vegetarian"], "day_start": "10:00"}),
    ("set_route", {"towns": [{"town": "Lisbon", "nights": 5}, {"town": "Porto", "nights": 2}]}),
    ("add_to_list", {"list": "todo", "items": ["Check in"], "due": "7 January"}),
    ("add_expense", {"name": "Refund", "cost": -20, "paid_by": "Tom"}),
]


def _fill(product):
    """Returns what the tests need to find again."""
    database = product.services.database
    product.services.kit.catalog.add(read_places(_PLACES, "mine.csv", TODAY).places)
    Cache(database, "frozen").put("key", b"\x00\xff")
    with database.writing() as connection:
        connection.execute(
            insert(AccountRow), {"name": "tester", "token_hash": hashlib.sha256(TOKEN.encode()).hexdigest()}
        )
    Users(database).admit_turn("tester", per_minute=1)

    product.create(LISBON, origin="London", budget="2000 euros")
    for tool, arguments in _EDITS:
        product.call(tool, **arguments)
    product.say("Add dinner on day 3")
    product.call("add_activity", name="Fado", day=7, time="9pm")
    product.call("undo")
    product.http.post(f"/api/trips/{product.trip_id}/invite").raise_for_status()
    recorded = {
        "pending": product.say("Add snorkeling on day 10")["conversation_id"],
        "share": product.http.post(f"/api/trips/{product.trip_id}/share").json()["token"],
        "invitation": product.http.post(f"/api/trips/{product.trip_id}/invite").json()["token"],
        "trips": [product.trip(), product.http.post(**KEYED_REQUEST).json()],
    }

    product.trip_id = product.conversation_id = None
    product.say("I want a relaxing beach holiday")
    return recorded | {"discovery": product.say("skip")["conversation_id"]}


if __name__ == "__main__":
    own = {"database_url": None, "model": "builtin", "live_sources": False, "require_login": False}
    with tempfile.TemporaryDirectory() as home, running(home=home, **own) as fresh:
        CURRENT.with_suffix(".json").write_text(json.dumps(_fill(fresh), indent=1) + "\n")
        back_up(fresh.services.database, CURRENT)
