import io
import json
import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import text

from tests.support.endpoint import KEY, calls, fails, says
from tests.support.product import LISBON, events_of, with_model
from trip_designer.api.logs import JsonFormatter
from trip_designer.store import faults
from trip_designer.store.users import Users


@pytest.fixture
def log():
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(JsonFormatter())
    logging.root.addHandler(handler)
    yield handler.stream
    logging.root.removeHandler(handler)


def lines_of(log):
    return [json.loads(line) for line in log.getvalue().splitlines()]


def samples(product):
    families = text_string_to_metric_families(product.http.get("/metrics").text)
    return {(s.name.removeprefix("trip_designer_"), *s.labels.values()): s.value for f in families for s in f.samples}


def test_the_log_names_each_request_and_holds_no_text_key_or_token(log):
    with with_model(says("Hush now."), fails(400, f"Hush {KEY}"), require_login=True) as product:
        token = Users(product.services.database).add("ann")
        product.http.headers.update({"Authorization": f"Bearer {token}", "X-Request-ID": "mine-1"})
        product.create(LISBON, title="Hush")
        product.say("Hush")
        product.post_chat("Hush")
        share = product.http.post(f"/api/trips/{product.trip_id}/share").json()["token"]
        for url in (f"/shared/{share}", f"/api/shared/{share}", f"/mistyped/{share}?filename=Hush"):
            assert product.http.get(url).headers["x-request-id"] == "mine-1"
        logging.getLogger("some.library").warning("Hush")
    for secret in ("Hush", KEY, token, share):
        assert secret not in log.getvalue()
    failed = {"request_id": "mine-1", "route": "/api/chat", "status": 502, "user": "ann", "error": "model_unavailable"}
    assert any(failed.items() <= line.items() for line in lines_of(log))


@pytest.mark.parametrize("path", ["/api/chat", "/api/chat/stream"])
def test_a_crash_shows_the_user_an_id_and_the_log_a_stack(product, log, monkeypatch, path):
    def broken(request, *_):
        with product.services.database.reading() as connection:
            connection.execute(text("SELECT * FROM nowhere WHERE a = :said"), {"said": request.message})

    monkeypatch.setattr(product.services.agent, "chat", broken)
    response = product.post_chat("Hush", path)
    error = (events_of(response)[-1][1] if "stream" in path else response.json())["error"]
    request_id = response.headers["x-request-id"]
    assert error["code"] == "internal_error"
    assert request_id in error["message"]
    assert "nowhere" not in response.text
    crash = next(line for line in lines_of(log) if "exceptions" in line)
    assert crash["request_id"] == request_id
    assert any("in broken" in frame for frame in crash["exceptions"][0]["stack"])
    assert "Hush" not in log.getvalue()


def test_metrics_count_turns_refusals_tokens_and_latency():
    dinner_on = [calls(("add_activity", {"name": "Dinner", "day": day})) for day in (3, 10)]
    with with_model(dinner_on[0], says("Enjoy!"), dinner_on[1]) as product:
        product.create(LISBON)
        before = samples(product)
        product.say("Dinner on Day 3")
        product.stream("Dinner on Day 10")
        product.refused("add_activity", name="Dinner", day=10)
        product.http.request("INVENTED", "/invented")
        grown = {name: value - before.get(name, 0) for name, value in samples(product).items()}
    assert (grown["turns_total", "changed"], grown["turns_total", "refused"]) == (1, 1)
    assert grown["refusals_total", "outside_trip"] == 2
    assert (grown["tokens_total", "input"], grown["tokens_total", "output"]) == (300, 30)
    assert grown[("turn_seconds_count",)] == 2
    assert grown["request_seconds_count", "POST", "/api/chat"] == 1
    assert "invented" not in str(grown).lower()
    assert product.trip_id not in str(grown)


@pytest.mark.parametrize(("fault", "status"), [(faults.unavailable("Down."), 503), (faults.full(), 507)])
def test_health_fails_with_the_database(product, monkeypatch, fault, status):
    def broken():
        raise fault

    assert product.http.get("/healthz").json() == {"status": "ok"}
    monkeypatch.setattr(product.services.database, "reading", broken)
    assert product.http.get("/healthz").status_code == status
