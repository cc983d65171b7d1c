import json
import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.support.product import LISBON

EXAMPLES = int(os.environ.get("TEST_EXAMPLES_PER_ROUTE", "10"))


@pytest.fixture
def document(product):
    return product.http.get("/openapi.json").json()


def test_every_example_works_as_it_stands(product, document):
    examples = {
        path: example
        for path, operations in document["paths"].items()
        for content in operations.get("post", {}).get("requestBody", {}).get("content", {}).values()
        if (example := content.get("example"))
    }
    assert len(examples) > 15
    product.create(examples["/api/trips"])
    for path, example in examples.items():
        response = product.http.post(path, json=example, params={"trip_id": product.trip_id})
        assert response.is_success, (path, response.text)


def test_the_document_shows_login_keys_and_our_own_errors(document):
    chat = document["paths"]["/api/chat"]["post"]
    assert {"token": []} in chat["security"]
    assert "security" not in document["paths"]["/healthz"]["get"]
    assert [parameter["name"] for parameter in chat["parameters"]] == ["Idempotency-Key"]
    assert {"401", "404", "409", "413", "422", "429", "502"} <= set(chat["responses"])
    assert "ValidationError" not in str(document)


def test_no_generated_request_brings_a_server_error(product, document):
    product.create(LISBON)
    product.say("Add dinner on Day 3")
    token = product.http.post(f"/api/trips/{product.trip_id}/share").json()["token"]
    real = {"trip_id": product.trip_id, "conversation_id": product.conversation_id, "token": token}
    operations = [found.ok() for found in schemathesis.openapi.from_dict(document).get_all_operations()]
    assert len(operations) > 30

    for operation in sorted(operations, key=lambda operation: operation.method == "delete"):

        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(st.one_of(*map(operation.as_strategy, schemathesis.GenerationMode)), st.booleans())
        def answers(case, has_made_up_ids):
            request = case.as_transport_kwargs(base_url="http://localhost")
            url, params = request["url"], request["params"] or {}
            if not has_made_up_ids:
                url, params = case.path.format_map(real), params | {"trip_id": product.trip_id}
            body = case.body if isinstance(case.body, bytes) else json.dumps(request.get("json"), default=repr)
            key = case.headers.get("Idempotency-Key", "") if case.headers else ""
            headers = {"Idempotency-Key": str(key).encode(errors="replace")}
            response = product.http.request(case.method, url, params=params, content=body, headers=headers)
            assert response.status_code < 500, response.text
            assert '"code": "internal_error"' not in response.text, "a stream closed with a server error"

        answers()
