"""Real server processes that share a database."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.durability import kill_mid_write, race
from tests.support.server import serving
from tests.support.slow_model import slow_model


def test_400_racing_writes_from_two_processes_save_the_200_that_fit(home, database_url):
    with serving(home, database_url) as one, serving(home, database_url) as other:
        tally, trip = race([one, other], writes=400, fitting=200)
    assert tally == {"saved": 200, "over_budget": 200}
    assert (len({segment["id"] for segment in trip["segments"]}), trip["spent"]) == (200, "200.00")


def test_a_killed_server_loses_no_acknowledged_change_and_half_saves_none(home, database_url):
    assert kill_mid_write(home, database_url, kills=3)["acknowledged"] >= 3


def test_200_conversations_wait_for_the_model_at_once(home, database_url):
    with slow_model(0, together=200) as model_url, serving(home, database_url, model_url) as server:
        trip_ids = [server.new_trip() for _ in range(200)]
        with ThreadPoolExecutor(200) as pool:
            turns = list(pool.map(lambda id: server.post("/api/chat", {"message": "Zoo", "trip_id": id}), trip_ids))
    assert [len(turn["changes"]) for turn in turns] == [1] * 200


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_an_idle_server_takes_under_300_megabytes_after_a_turn(home, database_url):
    with serving(home, database_url) as server:
        assert server.post("/api/chat", {"message": "Add dinner on Day 3", "trip_id": server.new_trip()})["changes"]
        megabytes, _ = server.usage()
    assert megabytes < 300


def test_a_turn_whose_client_leaves_mid_stream_is_finished_and_recorded(home, database_url):
    with slow_model(seconds=0.3) as model_url, serving(home, database_url, model_url) as server:
        first = server.post("/api/chat", {"message": "Boat ride", "trip_id": server.new_trip()})
        same = {"conversation_id": first["conversation_id"]}
        with server.http.stream("POST", "/api/chat/stream", json=same | {"message": "Pottery"}) as stream:
            receipt = next(line for line in stream.iter_lines() if "Added" in line)
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda name: server.post("/api/chat", same | {"message": name}), ["Zoo", "Zoo"]))
        _, left, *later = server.get(f"/api/conversations/{first['conversation_id']}")["turns"]

    assert left["changes"] == [json.loads(receipt.removeprefix("data: "))]
    assert "Enjoy your time there!" in left["reply"]
    assert [len(turn["changes"]) for turn in later] == [1, 0]
