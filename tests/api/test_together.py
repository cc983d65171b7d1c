"""Invitations, the history, and undo among several people."""

import pytest
from fastapi.testclient import TestClient

from tests.api.test_access import PUBLIC, bearer, every_route, filled
from tests.support.endpoint import calls, says
from tests.support.product import LISBON, Product, events_of, running, with_model
from trip_designer.errors import UserError
from trip_designer.store.guests import Guest
from trip_designer.store.invitations import Invitations
from trip_designer.store.users import Users
from trip_designer.tools.call import Call
from trip_designer.tools.executor import Caller
from trip_designer.tools.registry import TOOLS

FOR_GUESTS = {
    *("GET /api/me", "GET /api/tools", "GET /api/trips", "GET /api/trips/{trip_id}", "GET /api/conversations"),
    *(f"GET /api/trips/{{trip_id}}/{part}" for part in ("export", "history", "events")),
    *("POST /api/chat", "POST /api/chat/stream", "POST /api/tool-calls", "POST /api/import", "POST /api/tools/{name}"),
    *("GET /api/conversations/{conversation_id}", "POST /api/conversations/{conversation_id}/fork"),
    *(f"POST /api/tools/{name}" for name in TOOLS),
}
FOR_OWNERS = {
    *("POST /api/trips", "DELETE /api/trips/{trip_id}", "POST /api/trips/{trip_id}/copy", "GET /metrics"),
    *("POST /api/plan-trip", "POST /api/plan-trip/stream"),
    *(f"{verb} /api/trips/{{trip_id}}/{link}" for verb in ("GET", "POST", "DELETE") for link in ("share", "invite")),
}


def signed_in(login, **settings):
    with running(require_login=login, **settings) as product:
        if login:
            product.http.headers.update(bearer(Users(product.services.database).add("ann")))
        product.create(LISBON)
        yield product


@pytest.fixture
def owner():
    yield from signed_in(True)


@pytest.fixture(params=[True, False], ids=["login", "no login"])
def any_owner(request):
    yield from signed_in(request.param)


@pytest.fixture
def limited_owner():
    yield from signed_in(True, turns_per_minute=2)


def invited(owner, name="Tom"):
    token = owner.http.post(f"/api/trips/{owner.trip_id}/invite").json()["token"]
    guest = Product(TestClient(owner.http.app, "http://localhost", headers=bearer(token) | {"X-Guest-Name": name}))
    guest.trip_id, guest.token = owner.trip_id, token
    return guest


def private_routes(app):
    """A new route fails here until somebody has decided who may use it."""
    for method, path in every_route(app):
        if path not in PUBLIC and not path.startswith("/static/"):
            assert f"{method} {path}" in FOR_GUESTS | FOR_OWNERS, "Add the route to one of this file's lists."
            yield method, path


def names(product):
    return [name for name, _ in product.schedule()]


def test_an_invitation_reaches_nothing_but_its_trip_on_any_route(any_owner):
    owner, guest = any_owner, invited(any_owner)
    owner.say("Hush")
    own_chat = owner.conversation_id
    owner.create(title="Hush")
    exported = owner.http.get(f"/api/trips/{owner.trip_id}/export").json()
    before = owner.http.get("/api/trips").json(), owner.http.get("/api/conversations").json()
    needs_no_id = {"/api/me", "/api/tools", "/api/trips"}

    for method, path in private_routes(owner.http.app):
        ids = {"trip_id": owner.trip_id, "conversation_id": own_chat}
        bodies = {
            "/api/chat": [{"message": "Undo", name: value} for name, value in ids.items()],
            "/api/tool-calls": [{"calls": [{"name": "undo"}]}],
            "/api/import": [exported],
        }
        if f"{method} {path}" in FOR_OWNERS:
            ids["trip_id"], expected = guest.trip_id, 403
        else:
            expected = 200 if path in needs_no_id else 404
        for body in bodies.get(path.removesuffix("/stream"), [{}]):
            response = guest.http.request(method, filled(path, **ids), params=ids, json=body)
            assert response.status_code == expected, (method, path, response.text)
            assert "Hush" not in response.text, path

    assert (owner.http.get("/api/trips").json(), owner.http.get("/api/conversations").json()) == before
    assert guest.http.get("/api/conversations").json()["conversations"] == []


def test_a_share_token_and_a_revoked_invitation_open_no_route(owner):
    share, guest = owner.http.post(f"/api/trips/{owner.trip_id}/share").json()["token"], invited(owner)
    assert guest.http.get(f"/api/shared/{guest.token}").status_code == 404
    assert owner.http.delete(f"/api/trips/{owner.trip_id}/invite").json() == {"token": None, "url": None}
    assert invited(owner).token != guest.token
    for method, path in private_routes(owner.http.app):
        for token in (share, guest.token):
            response = guest.http.request(method, filled(path, trip_id=owner.trip_id), headers=bearer(token))
            assert response.status_code == 401, path


def test_a_guest_edits_by_tools_chat_and_import_without_naming_the_trip(any_owner):
    guest = invited(any_owner, "Zo%C3%AB")
    assert guest.http.get("/api/me").json() == {"name": "Zoë", "trip_id": any_owner.trip_id}
    guest.trip_id = None
    guest.call("add_activity", name="Fado", day=2)
    turn = guest.say("Add dinner on Day 3")
    guest.http.post("/api/import", params={"trip_id": guest.trip_id}, content="Day,Name\n4,Tiles\n").raise_for_status()
    assert names(any_owner) == ["Fado", "Dinner", "Tiles"]
    assert [each["id"] for each in guest.http.get("/api/conversations").json()["conversations"]] == [
        turn["conversation_id"]
    ]
    assert invited(any_owner).http.get(f"/api/conversations/{turn['conversation_id']}").status_code == 404


def test_a_guest_can_neither_start_nor_open_another_trip(owner):
    guest = invited(owner)
    owner.create(title="Hush")
    assert guest.post_tool("create_trip", {"destination": "Rome"}).status_code == 403
    assert (
        guest.http.post("/api/import", json=guest.http.get(f"/api/trips/{guest.trip_id}/export").json()).status_code
        == 403
    )
    trip_id = guest.trip_id
    for message in ("Create a trip to Rome for 4 days", "Open my trip to Pune", "List my trips"):
        turn = guest.say(message)
        assert (turn["trip_id"], turn["changes"], "Hush" in turn["reply"]) == (trip_id, [], False)
    assert len(owner.http.get("/api/trips").json()["trips"]) == 2


def test_a_guest_shares_the_owners_rate_limit_but_not_their_idempotency_keys(limited_owner):
    owner, guest = limited_owner, invited(limited_owner)
    request = {"json": {"message": "Show the trip", "trip_id": owner.trip_id}, "headers": {"Idempotency-Key": "1"}}
    first, second = (person.http.post("/api/chat", **request).json() for person in (owner, guest))
    assert first["conversation_id"] != second["conversation_id"]
    assert [person.post_chat("Hello").status_code for person in (guest, owner)] == [429, 429]


def test_a_change_under_way_is_not_saved_once_the_invitation_has_ended(owner):
    invitation = Invitations(owner.services.database).find(invited(owner).token)
    draft = owner.services.executor.draft(owner.trip_id, Caller(Guest(invitation.id, "Tom").user))
    draft.run([Call(name="add_activity", arguments={"name": "Fado", "day": 2})])
    owner.http.delete(f"/api/trips/{owner.trip_id}/invite")
    with pytest.raises(UserError, match="has ended"):
        draft.save()
    assert names(owner) == []


def test_revoking_a_user_ends_their_invitations(owner):
    guest = invited(owner)
    Users(owner.services.database).revoke("ann")
    assert guest.http.get("/api/me").status_code == 401


def test_the_history_says_who_changed_what_a_page_at_a_time(owner):
    guest, route = invited(owner), f"/api/trips/{owner.trip_id}/history"
    turn = owner.say("Add dinner on Day 3")
    guest.call("add_activity", name="Fado", day=2)
    guest.call("undo")
    first = owner.http.get(route, params={"limit": 1}).json()
    second = owner.http.get(route, params={"limit": 1, "cursor": first["next_cursor"]}).json()
    [fado], [dinner] = first["changes"], second["changes"]
    assert (fado["author"], fado["guest"], fado["mine"], fado["undone_by"]) == ("Tom", True, False, "Tom")
    assert (dinner["id"], dinner["author"], dinner["mine"], dinner["undone"]) == (turn["change_id"], "ann", True, False)
    assert (dinner["summary"], second["next_cursor"]) == (turn["changes"][0]["summary"], None)
    assert dinner["at"] < fado["at"]


@pytest.mark.parametrize(("choice", "left"), [(0, ["Fado"]), (1, ["Tiles"])])
def test_undo_asks_before_it_takes_back_another_persons_change(owner, choice, left):
    owner.call("add_activity", name="Tiles", day=2)
    invited(owner).call("add_activity", name="Fado", day=3)
    assert owner.refused("undo", segment="Fado")["code"] == "others_change"
    refusal = owner.refused("undo")
    assert [option["label"] for option in refusal["options"]] == [
        "Undo my own change to Tiles",
        "Undo the change by Tom",
    ]
    owner.http.post("/api/tool-calls", params={"trip_id": owner.trip_id}, json=refusal["options"][choice])
    assert names(owner) == left


def test_chat_asks_too_and_so_does_redo_of_what_another_undid(owner):
    guest = invited(owner)
    owner.call("add_activity", name="Tiles", day=2)
    asked = guest.say("Undo")
    assert (asked["changes"], asked["options"][0]) == ([], "Undo the change by ann")
    assert guest.say(asked["options"][0])["changes"][0]["summary"].startswith("Undid the change by ann: ")
    assert "Tom" in owner.refused("redo")["message"]


def test_a_client_that_asks_for_no_stream_gets_the_revision_alone(owner):
    assert events_of(invited(owner).http.get(f"/api/trips/{owner.trip_id}/events")) == [("revision", {"revision": 1})]


@pytest.mark.parametrize(
    "script",
    [
        [calls(("undo", {"overrule": True}))],
        [calls(("undo", {"segment": "Tiles", "overrule": True}))],
        [calls(("create_trip", {"destination": "Rome"})), says("I see.")],
    ],
)
def test_a_guests_language_model_gets_no_further_than_the_guest(script):
    with with_model(*script) as owner:
        owner.create(LISBON)
        owner.call("add_activity", name="Tiles", day=2)
        turn = invited(owner).say("Undo Tiles, and start a new trip to Rome")
        assert (turn["trip_id"], turn["changes"], names(owner)) == (owner.trip_id, [], ["Tiles"])
