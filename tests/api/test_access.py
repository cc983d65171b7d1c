import re

import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient
from sqlalchemy import select

from tests.support.product import LISBON, running
from trip_designer.errors import UserError
from trip_designer.store import users as users_module
from trip_designer.store.users import AccountRow

PUBLIC = {
    *("/healthz", "/api/config", "/docs", "/openapi.json", "/api/shared/{token}", "/api/shared/{token}/calendar.ics"),
    *("/", "/plan", "/chat/{conversation_id}", "/trips/{trip_id}", "/shared/{token}"),
    *("/docs/{name}", "/api/shared/{token}/events", "/invited/{token}", "/service-worker.js", "/manifest.webmanifest"),
}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@pytest.fixture
def server():
    """Signed in as Ann."""
    with running(require_login=True, turns_per_minute=5) as product:
        product.users = product.services.users
        product.http.headers.update(bearer(product.users.add("ann")))
        yield product


def every_route(app):
    routes = [(method, route.path) for route in iter_route_contexts(app.routes) for method in route.methods - {"HEAD"}]
    assert len(routes) > 35
    return routes


def filled(path, **values):
    return re.sub(r"\{(\w+)[^}]*\}", lambda name: values.get(name[1], "x"), path)


def test_with_login_every_route_but_the_public_ones_needs_a_token(server):
    server.http.app.get("/added-later")(lambda: "private")
    stranger = TestClient(server.http.app)
    for method, path in every_route(server.http.app):
        response = stranger.request(method, filled(path))
        is_public = path in PUBLIC or path.startswith("/static/")
        assert (response.status_code != 401) == is_public, path
        if not is_public:
            assert response.json()["error"]["code"] == "unauthorized"
            assert response.headers["www-authenticate"] == "Bearer"


def test_another_user_gets_nothing_from_any_route(server, monkeypatch):
    monkeypatch.setattr(users_module, "_MINUTE", 0)  # The rate limit would answer for the later routes.
    server.create(LISBON, title="Hush")
    server.say("Add dinner on Day 3")
    share = server.http.post(f"/api/trips/{server.trip_id}/share").json()
    ids = {"trip_id": server.trip_id, "conversation_id": server.conversation_id}
    conversation_url = f"/api/conversations/{server.conversation_id}"
    before = server.trip(), server.http.get(conversation_url).json()
    bodies = {
        "/api/chat": [{"message": "Undo", name: value} for name, value in ids.items()],
        "/api/tool-calls": [{"calls": [{"name": "undo", "arguments": {}}]}],
        "/api/import": [server.http.get(f"/api/trips/{server.trip_id}/export").json()],
    }
    takes_no_id = {"/api/me", "/api/tools", "/api/trips", "/api/plan-trip", "/api/plan-trip/stream", "/metrics"}
    for number, (method, path) in enumerate(every_route(server.http.app)):
        bob = bearer(server.users.add(f"bob{number}"))  # One user would run into the rate limit.
        for body in bodies.get(path.removesuffix("/stream"), [{}]):
            response = server.http.request(method, filled(path, **ids), params=ids, json=body, headers=bob)
            assert "Hush" not in response.text, path
            assert share["token"] not in response.text, path
            assert response.status_code == 404 or path in PUBLIC | takes_no_id, (path, response.text)

    assert server.http.get("/api/trips", headers=bob).json()["trips"] == []
    assert (server.trip(), server.http.get(conversation_url).json()) == before
    assert TestClient(server.http.app).get(f"/api/shared/{share['token']}").json()["title"] == "Hush"


def test_a_revoked_token_stops_at_once_and_a_new_one_finds_the_same_trips(server):
    trip = server.create()
    assert server.http.get("/api/me").json() == {"name": "ann"}
    with pytest.raises(UserError, match="has a token already"):
        server.users.add("ann")
    server.users.revoke("ann")
    assert server.http.get("/api/me").status_code == 401
    server.http.headers.update(bearer(server.users.add("ann")))
    assert server.trip() == trip


def test_only_a_tokens_hash_is_stored_and_the_hash_is_no_token(server):
    token = server.users.add("bob")
    with server.services.database.reading() as connection:
        rows = connection.execute(select(AccountRow)).all()
    assert token not in str(rows)
    for wrong in (*(row.token_hash for row in rows), token[:-1], "x"):
        assert server.http.get("/api/me", headers=bearer(wrong)).status_code == 401


def test_the_user_called_local_owns_what_was_made_with_no_login(product):
    trip = product.create()
    token = product.services.users.add("local")
    with running(require_login=True) as server:
        assert server.http.get(f"/api/trips/{trip['id']}", headers=bearer(token)).json() == trip


def test_turns_are_limited_for_each_user_across_workers_until_the_minute_is_over(server, monkeypatch):
    with running(require_login=True, turns_per_minute=5) as other_worker:
        other_worker.http.headers.update(server.http.headers)
        for worker in (server, other_worker, server, other_worker, server):
            worker.say("Hello")
        refusals = [other_worker.post_chat("Hello"), server.post_chat("Hello", "/api/chat/stream")]
    refusals += [server.http.post(path, json={}) for path in ("/api/import", "/api/plan-trip", "/api/plan-trip/stream")]
    for refusal in refusals:
        assert (refusal.status_code, refusal.json()["error"]["code"]) == (429, "rate_limited")
        assert 1 <= int(refusal.headers["retry-after"]) <= 60
    assert server.http.post("/api/chat", json={"message": "Hello"}, headers=bearer(server.users.add("bob"))).is_success
    monkeypatch.setattr(users_module, "_MINUTE", 0)
    assert server.post_chat("Hello").is_success


def test_with_no_login_turns_are_not_limited():
    with running(turns_per_minute=1) as product:
        assert [product.post_chat("Hello").status_code for _ in range(2)] == [200, 200]


def test_with_no_login_other_sites_are_refused(product):
    origins = ["https://other.example", "null", "http://localhost:3000", "http://localhost.other.example", "http://["]
    hosts = ["other.example", "127.0.0.1.other.example", "other.example@localhost", "localhost:port", ""]
    for headers in (
        *({"Origin": origin} for origin in origins),
        *({"Host": host} for host in hosts),
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"},
    ):
        assert product.http.get("/api/trips", headers=headers).status_code == 403, headers
        assert product.http.post("/api/trips", json=LISBON, headers=headers).status_code == 403, headers
    for form in ({"Referer": "https://other.example/"}, {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}):
        assert product.http.post("/api/trips", json=LISBON, headers=form).status_code == 403, form
        assert product.http.get("/", headers=form).status_code == 200, "a link from elsewhere still opens the app"
    assert product.http.get("/api/trips").json()["trips"] == []
    for host in ("localhost:8000", "127.0.0.1:8000", "[::1]:8000", "LOCALHOST"):
        own = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
        assert product.http.post("/api/trips", json=LISBON, headers=own).status_code == 201, host


def test_a_request_from_outside_needs_a_token_even_if_login_was_not_asked_for(product):
    # In process: these addresses are only written into the request's scope.
    on_public_address = TestClient(product.http.app, base_url="http://192.0.2.1")
    through_proxy = TestClient(product.http.app, base_url="http://localhost", client=("192.0.2.2", 1))
    token = product.services.users.add("ann")
    for client in (on_public_address, through_proxy):
        assert client.get("/api/me", headers={"Host": "localhost"}).status_code == 401
        assert client.get("/api/me", headers=bearer(token)).json() == {"name": "ann"}
