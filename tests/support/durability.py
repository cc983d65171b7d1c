"""Races and kills against real server processes. The tests kill a few times, and `benchmarks.durability` 50."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from decimal import Decimal
from itertools import count

import httpx

from tests.support.server import serving

_WRITERS = 4
_PARTS = "abc"


def race(servers, writes, fitting):
    """Sends every server its share of writes to one trip at once. Returns the tally of answers, and the trip."""
    trip_id = servers[0].new_trip(budget=f"{fitting} euros")

    def write(number):
        ticket = {"name": f"Ticket {number}", "day": number % 8 + 1, "time": "10am", "cost": "1 euro"}
        answer = servers[number % len(servers)].http.post(f"/api/tools/add_activity?trip_id={trip_id}", json=ticket)
        return "saved" if answer.is_success else answer.json()["error"]["code"]

    with ThreadPoolExecutor(40) as pool:
        tally = Counter(pool.map(write, range(writes)))
    return tally, servers[0].get(f"/api/trips/{trip_id}")


def kill_mid_write(home, database_url, kills):
    """Kills a busy server so often, checking its trips after each restart. Returns the tally of changes."""
    chance, tally, acknowledged, checked = random.Random(0), Counter(), {}, {}
    for kills_left in range(kills, -1, -1):
        with serving(home, database_url) as server:
            for trip_id, changes in acknowledged.items():
                tally += _checked(server, trip_id, changes)
                checked[trip_id] = server.get(f"/api/trips/{trip_id}")
            if kills_left:
                acknowledged = _write_until_killed(server, chance.uniform(0, 0.25))
            else:
                now = {trip_id: server.get(f"/api/trips/{trip_id}") for trip_id in checked}
                assert now == checked, "a later kill harmed an earlier trip"
    return tally


def _write_until_killed(server, seconds):
    """Each change adds three segments and raises the budget to pay for them."""
    acknowledged = {server.new_trip(budget="1 euro"): 0 for _ in range(_WRITERS)}
    under_way = threading.Event()

    def write(trip_id):
        with suppress(httpx.TransportError):
            for number in count(1):
                parts = [{"name": f"Stop {number}{part}", "day": 2, "time": "9am", "cost": 1} for part in _PARTS]
                calls = [{"name": "add_activity", "arguments": part} for part in parts]
                calls.append({"name": "update_trip", "arguments": {"budget": 1 + number * len(_PARTS)}})
                server.post("/api/tool-calls", {"calls": calls}, trip_id=trip_id)
                acknowledged[trip_id] = number
                under_way.set()

    with ThreadPoolExecutor(_WRITERS) as pool:
        writers = pool.map(write, list(acknowledged))
        under_way.wait(60)
        time.sleep(seconds)
        server.kill()
        list(writers)
    return acknowledged


def _checked(server, trip_id, acknowledged):
    trip = server.get(f"/api/trips/{trip_id}")
    saved = trip["revision"] - 1
    assert saved in (acknowledged, acknowledged + 1), "an acknowledged change was lost"
    _check_whole(trip, saved)
    if saved:
        _check_whole(server.post("/api/tools/undo", {}, trip_id=trip_id)["trip"], saved - 1)
    return Counter({"acknowledged": acknowledged, "saved but unanswered": saved - acknowledged})


def _check_whole(trip, changes):
    names = sorted(f"Stop {number}{part}" for number in range(1, changes + 1) for part in _PARTS)
    assert sorted(segment["name"] for segment in trip["segments"]) == names, "a trip is half-changed"
    assert Decimal(trip["budget"]) == 1 + len(names), "a trip is half-changed"
