import pytest
from fastapi.testclient import TestClient

from trip_designer.api.app import create_app
from trip_designer.api.dependencies import Owner
from trip_designer.tools.registry import TOOLS


def test_trips_are_listed_newest_first_a_page_at_a_time(product):
    made = [product.create()["id"] for _ in range(3)]
    first = product.http.get("/api/trips", params={"limit": 2}).json()
    second = product.http.get("/api/trips", params={"limit": 2, "cursor": first["next_cursor"]}).json()
    assert [trip["id"] for trip in first["trips"] + second["trips"]] == made[::-1]
    assert second["next_cursor"] is None


def test_a_deleted_trip_is_gone_and_its_conversation_goes_on(product):
    product.create()
    product.say("Add dinner on Day 2")
    assert product.http.delete(f"/api/trips/{product.trip_id}").status_code == 204
    assert product.trip()["error"]["code"] == "trip_not_found"
    product.trip_id = None
    assert product.say("hello")["trip_id"] is None


def test_a_fork_goes_its_own_way(product):
    product.create()
    original = product.say("hello")["conversation_id"]
    product.conversation_id = product.http.post(f"/api/conversations/{original}/fork").json()["id"]
    product.say("help")
    lengths = [
        len(product.http.get(f"/api/conversations/{id}").json()["turns"]) for id in (original, product.conversation_id)
    ]
    assert lengths == [1, 2]


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("/api/chat/stream", {"message": "hi", "trip_id": "none"}, 404, "trip_not_found"),
        ("/api/chat/stream", {"message": "hi", "conversation_id": "none"}, 404, "conversation_not_found"),
        ("/api/tools/teleport", {}, 404, "tool_not_found"),
        ("/api/tools/undo", None, 422, "invalid_arguments"),
        ("/api/trips", [], 422, "invalid_arguments"),
    ],
)
def test_errors_have_one_shape(product, path, body, status, code):
    response = product.http.post(path, json=body)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


@pytest.mark.parametrize(
    ("path", "body", "message"),
    [
        ("/api/chat", {"message": " "}, "message: it must not be blank."),
        ("/api/chat", {}, "message: required."),
        ("/api/chat", [], "body: it must be a JSON object."),
        ("/api/tool-calls", {"calls": [{"name": "undo"}] * 101}, "calls: the limit is 100 items."),
        ("/api/plan-trip", {"destination": "Pune", "budget": {}}, "budget: should be text or a number."),
    ],
)
def test_an_invalid_request_is_explained_in_plain_words(product, path, body, message):
    response = product.http.post(path, json=body)
    assert (response.status_code, response.json()["error"]["message"]) == (422, message)


def test_empty_ids_start_a_new_conversation(product):
    product.trip_id = product.conversation_id = ""
    assert product.say("hello")["conversation_id"]


def test_every_tool_has_a_schema_and_a_documented_route(product):
    paths = product.http.get("/openapi.json").json()["paths"]
    assert [tool["function"]["name"] for tool in product.http.get("/api/tools").json()] == list(TOOLS)
    schema = paths["/api/tools/add_activity"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert schema["required"] == ["name"]


def test_a_program_that_embeds_the_app_can_override_a_dependency(product):
    product.create()
    app, [owner] = create_app(product.services.settings), Owner.__metadata__
    with TestClient(app, base_url="http://localhost") as http:
        assert http.get("/api/trips").json()["trips"]
        app.dependency_overrides[owner.dependency] = lambda: "somebody else"
        assert not http.get("/api/trips").json()["trips"]
