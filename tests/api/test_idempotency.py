import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.endpoint import calls, fails, says
from tests.support.product import LISBON, running, with_model
from trip_designer.api.routes import tools
from trip_designer.errors import UserError
from trip_designer.store import idempotency
from trip_designer.store.idempotency import IdempotencyKeys, KeyedRequest
from trip_designer.store.users import Users

KEY = {"Idempotency-Key": "key-1"}
DINNER = calls(("add_activity", {"name": "Dinner", "day": "Day 3"}))


def trip_count(product):
    return len(product.http.get("/api/trips").json()["trips"])


def chat(product, path="/api/chat"):
    return product.http.post(path, json={"message": "Add dinner on Day 3", "trip_id": product.trip_id}, headers=KEY)


def test_every_kind_of_write_happens_once_and_answers_the_same(product):
    product.create(LISBON)
    product.say("Add lunch on Day 2")
    trip = f"/api/trips/{product.trip_id}"
    writes = [
        ("POST", "/api/trips", LISBON),
        ("POST", "/api/import", product.http.get(f"{trip}/export").json()),
        ("POST", "/api/chat", {"message": "Add dinner on Day 3", "trip_id": product.trip_id}),
        ("POST", "/api/chat/stream", {"message": "Add dinner on Day 4", "trip_id": product.trip_id}),
        ("POST", f"/api/tools/undo?trip_id={product.trip_id}", None),
        ("POST", f"/api/conversations/{product.conversation_id}/fork", None),
        ("DELETE", trip, None),
    ]
    for method, url, body in writes:
        first = product.http.request(method, url, json=body, headers={"Idempotency-Key": url})
        after_first = product.http.get("/api/trips").json(), product.trip()
        again = product.http.request(method, url, json=body, headers={"Idempotency-Key": url})
        assert first.is_success, first.text
        assert (again.status_code, again.content) == (first.status_code, first.content)
        assert again.headers.get("content-type") == first.headers.get("content-type")
        assert again.headers["idempotent-replayed"] == "true"
        assert (product.http.get("/api/trips").json(), product.trip()) == after_first


def test_a_key_belongs_to_one_request_however_its_json_is_spaced(product):
    first = product.http.post("/api/trips", json=LISBON, headers=KEY)
    respelt = json.dumps(LISBON, indent=2, sort_keys=True)
    assert product.http.post("/api/trips", content=respelt, headers=KEY).json() == first.json()
    for url, body in (("/api/trips", LISBON | {"travelers": 3}), ("/api/tools/create_trip", LISBON)):
        response = product.http.post(url, json=body, headers=KEY)
        assert (response.status_code, response.json()["error"]["code"]) == (409, "idempotency_conflict")
    assert product.http.post("/api/trips", json=LISBON, headers={"Idempotency-Key": "k" * 256}).status_code == 422
    assert trip_count(product) == 1


def test_a_key_is_forgotten_after_its_day(product, monkeypatch):
    product.http.post("/api/trips", json=LISBON, headers=KEY)
    monkeypatch.setattr(idempotency, "_KEPT_SECONDS", 0)
    assert product.http.post("/api/trips", json=LISBON | {"travelers": 3}, headers=KEY).status_code == 201


def test_users_do_not_share_keys():
    with running(require_login=True) as product:
        tokens = [Users(product.services.database).add(name) for name in ("ann", "bob")]
        made = [
            product.http.post("/api/trips", json=LISBON, headers=KEY | {"Authorization": f"Bearer {t}"}) for t in tokens
        ]
    assert made[0].json()["id"] != made[1].json()["id"]


def test_duplicates_at_once_on_two_workers_make_one_trip(product):
    with running() as other, ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(lambda w: w.http.post("/api/trips", json=LISBON, headers=KEY), [product, other] * 6))
    assert {(answer.status_code, answer.content) for answer in answers} == {(201, answers[0].content)}
    assert trip_count(product) == 1


@pytest.mark.parametrize("path", ["/api/chat", "/api/chat/stream"])
def test_a_model_failure_that_saved_nothing_may_be_retried(path):
    with with_model(fails(400), DINNER, says("Enjoy!")) as product:
        product.create(LISBON)
        assert "model_unavailable" in chat(product, path).text
        assert "Enjoy!" in chat(product, path).text
        assert len(product.schedule()) == 1


@pytest.mark.parametrize("path", ["/api/chat", "/api/chat/stream"])
def test_a_model_failure_that_saved_a_change_is_repeated_and_not_run_again(path):
    with with_model(DINNER, fails(400)) as product:
        product.create(LISBON)
        first = chat(product, path)
        assert "Already saved" in first.text
        assert chat(product, path).content == first.content


def test_a_crash_is_run_again_only_if_it_changed_no_trip(product, monkeypatch):
    def send_while_broken(owner, name):
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, None)
            assert product.http.post("/api/tools/create_trip", json=LISBON, headers=KEY).status_code == 500

    send_while_broken(product.services.executor, "call")
    assert trip_count(product) == 0
    send_while_broken(tools, "_ResultResponse")
    retry = product.http.post("/api/tools/create_trip", json=LISBON, headers=KEY)
    assert (retry.status_code, retry.json()["error"]["code"]) == (409, "answer_lost")
    assert trip_count(product) == 1


def test_a_worker_that_fell_silent_loses_its_key_and_can_save_nothing_more(product, monkeypatch):
    keys = IdempotencyKeys(product.services.database)
    silent, retry = KeyedRequest("local", "key", "same"), KeyedRequest("local", "key", "same")
    monkeypatch.setattr(idempotency, "_LEASE_SECONDS", -1)
    assert keys.claim(silent) is True
    assert keys.claim(retry) is True
    with keys.running(silent), pytest.raises(UserError, match="taken this request over"):
        product.services.executor.call("create_trip", LISBON)
    assert trip_count(product) == 0
