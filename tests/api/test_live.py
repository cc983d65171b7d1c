"""Open views, against real servers that share one database."""

import json
from contextlib import ExitStack, closing

import pytest

from tests.api.test_access import bearer
from tests.support import postgres
from tests.support.server import serving
from tests.support.slow_model import slow_model
from trip_designer.store.database import Database
from trip_designer.store.invitations import Invitations
from trip_designer.store.users import Users
from trip_designer.wiring import DATABASE_FILE


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With login, and a model that never answers in time. `database` is this process's own way in."""
    home = tmp_path_factory.mktemp("home")
    with (
        postgres.empty_schema() as url,
        slow_model(seconds=600) as model_url,
        serving(home, url, model_url, TRIP_DESIGNER_REQUIRE_LOGIN="on") as server,
        closing(Database(url or home / DATABASE_FILE)) as server.database,
    ):
        server.http.headers.update(bearer(Users(server.database).add("ann")))
        yield server


@pytest.fixture
def listen():
    """Opens a stream. One that stays silent fails at its timeout."""
    with ExitStack() as streams:

        def events(server, path, token=None, **request):
            headers = {"Accept": "text/event-stream"} | (bearer(token) if token else {})
            stream = server.http.stream("POST" if request else "GET", path, headers=headers, timeout=10, **request)
            lines = streams.enter_context(stream).raise_for_status().iter_lines()
            return (json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: "))

        yield events


def last_code(events):
    *_, last = events
    return last["error"]["code"]


def test_every_view_hears_of_a_change_and_ends_with_its_link(server, listen):
    trip = f"/api/trips/{(trip_id := server.new_trip())}"
    invitation, share = (server.post(f"{trip}/{link}", {})["token"] for link in ("invite", "share"))
    owner, guest = listen(server, f"{trip}/events"), listen(server, f"{trip}/events", invitation)
    reader = listen(server, f"/api/shared/{share}/events")
    assert [next(view) for view in (owner, guest, reader)] == [{"revision": 1}] * 3

    server.post("/api/tools/add_activity", {"name": "Fado", "day": 2}, trip_id=trip_id)
    assert [next(view) for view in (owner, guest, reader)] == [{"revision": 2}] * 3

    turn = listen(server, "/api/chat/stream", invitation, json={"message": "Museum"})
    Invitations(server.database).revoke("ann", trip_id)  # In another process, as another worker would.
    assert (last_code(guest), last_code(turn)) == ("unauthorized", "unauthorized")
    server.http.delete(f"{trip}/share")
    assert last_code(reader) == "trip_not_found"
    server.http.delete(trip)
    assert last_code(owner) == "trip_not_found"


def test_a_revoked_users_view_ends(server, listen):
    token = Users(server.database).add("bob")
    trip = server.http.post("/api/trips", json={"destination": "Rome"}, headers=bearer(token)).json()
    view = listen(server, f"/api/trips/{trip['id']}/events", token)
    Users(server.database).revoke("bob")
    assert last_code(view) == "trip_not_found"


def test_an_open_view_does_not_hold_up_a_shutdown(tmp_path, new_postgres_url, listen):
    with serving(tmp_path / "home", new_postgres_url()) as server:
        view = listen(server, f"/api/trips/{server.new_trip()}/events")
        assert next(view) == {"revision": 1}
        server.process.terminate()
        server.process.wait(20)


def test_workers_stop_when_their_supervisor_is_killed_even_with_a_view_open(tmp_path, new_postgres_url, listen):
    with serving(tmp_path / "home", new_postgres_url(), workers=2) as server:
        view = listen(server, f"/api/trips/{server.new_trip()}/events")
        assert next(view) == {"revision": 1}
        server.process.kill()
        server.process.communicate(timeout=30)  # Its output ends when the last worker has gone.
