import json
import socket

import httpx
import pytest
from typer.testing import CliRunner

from tests.support.product import events_of, running
from tests.support.server import serving
from tests.support.slow_model import slow_model
from trip_designer.cli.main import app
from trip_designer.errors import UserError
from trip_designer.settings import load_settings
from trip_designer.store.users import Users
from trip_designer.wiring import build_services


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).output


def test_users_are_added_listed_and_revoked():
    token = run("users", "add", "Ann Lee").splitlines()[-1]
    database = build_services(load_settings()).database
    assert Users(database).holder_of(token) == "Ann Lee"
    run("users", "revoke", "Ann Lee")
    assert Users(database).holder_of(token) is None
    database.close()
    assert json.loads(run("users", "list", "--json")) == {"users": [{"name": "Ann Lee", "revoked": True}]}
    with pytest.raises(UserError, match="There is no user 'bob'"):
        run("users", "revoke", "bob")
    with pytest.raises(UserError, match="A name is 1 to 100"):
        run("users", "add", "")


def test_warming_up_the_planner_saves_nothing_and_asks_no_source(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: pytest.fail(f"It looked up {address}"))
    with running(live_sources=True) as product:
        product.services.warm_up_planner()
        assert product.http.get("/api/trips").json()["trips"] == []


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UserError, match="already in use"):
        run("serve", "--port", str(taken.getsockname()[1]))


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_bad_setting_stops_the_server_before_it_starts(monkeypatch, workers):
    monkeypatch.setenv("TRIP_DESIGNER_TOOL_MODE", "xml")
    with pytest.raises(UserError, match="TRIP_DESIGNER_TOOL_MODE"):
        run("serve", "--port", "0", "--workers", workers)


def test_workers_share_their_metrics_and_a_stream_that_its_client_left(tmp_path, new_postgres_url):
    with slow_model(0.2) as model_url, serving(tmp_path / "home", new_postgres_url(), model_url, workers=2) as server:
        turn = {"json": {"message": "Museum", "trip_id": server.new_trip()}, "headers": {"Idempotency-Key": "one"}}
        with server.http.stream("POST", "/api/chat/stream", **turn) as left:
            assert left.status_code == 200
        retry = server.http.post("/api/chat/stream", **turn)
        name, answer = events_of(retry)[-1]
        assert (name, answer["changes"][0]["action"], retry.headers["idempotent-replayed"]) == ("done", "added", "true")

        for _ in range(10):  # Each on a new connection, which either worker may take.
            metrics = httpx.get(f"{server.url}/metrics", trust_env=False, verify=False).text
            assert 'trip_designer_turns_total{outcome="changed"} 1.0' in metrics
