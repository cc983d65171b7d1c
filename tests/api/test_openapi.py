import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.support.product import LISBON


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
    schema = schemathesis.openapi.from_dict(document)
    operations = [found.ok() for found in schema.get_all_operations()]
    assert len(operations) > 30

    for operation in (operation for operation in operations if operation.method != "delete"):

        @settings(max_examples=3, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(st.one_of(*map(operation.as_strategy, schemathesis.GenerationMode)))
        def answers(case):
            request = case.as_transport_kwargs(base_url="http://localhost")
            params = {**(request["params"] or {}), "trip_id": product.trip_id}
            response = product.http.request(case.method, request["url"], params=params, json=request.get("json"))
            assert response.status_code < 500, response.text
            assert "internal_error" not in response.text

        answers()
