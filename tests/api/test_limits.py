import json
from datetime import datetime, timedelta

import pytest

from tests.support.product import LISBON

MEGABYTE = 2**20


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_a_body_is_refused_one_byte_past_its_limit_even_in_chunks(product):
    full = json.dumps(LISBON).ljust(MEGABYTE).encode()
    assert product.http.post("/api/trips", content=full).status_code == 201
    for url, body, limit in (("/api/trips", full + b" ", "1 MB"), ("/api/import", full * 10 + b" ", "10 MB")):
        for content in (body, iter([body[:100], body[100:]])):
            response = product.http.post(url, content=content)
            assert refusal(response) == (413, "too_large")
            assert limit in response.text


def test_an_imported_file_may_be_larger_than_a_json_body(product):
    product.create(LISBON)
    exported = product.http.get(f"/api/trips/{product.trip_id}/export").content
    assert product.http.post("/api/import", content=exported + b" " * 2 * MEGABYTE).is_success


def test_json_may_nest_32_levels_and_no_more(product):
    def nested(levels):
        return product.http.post(
            "/api/chat", content=f'{{"message": "[[", "x": {"[" * (levels - 1)}{"]" * (levels - 1)}}}'
        )

    assert nested(32).status_code == 200
    for levels in (33, 200_000):
        assert refusal(nested(levels)) == (422, "invalid_arguments")
        assert "32 levels" in nested(levels).text


def test_what_is_not_json_or_not_text_is_refused_with_its_cause(product):
    causes = {
        b'{"destination": "Lisbon", "budget": NaN}': "NaN",
        b'{"destination": "Lisbon", "budget": 1e999}': "Infinity",
        b'{"destination": "Lisbon", "days": ' + b"9" * 5000 + b"}": "too large",
        rb'{"destination": "Lis\ud800bon"}': "surrogate",
        rb'{"\udfff": 1}': "surrogate",
        rb'{"destination": "Lis\\\u0000bon"}': "NUL",
        b'{"destination": "S\xe3o Paulo"}': "UTF-8",
        b"destination=Lisbon": "must be JSON",
        b'{"destination": "Lisbon",\n}': "line",
    }
    for body, cause in causes.items():
        response = product.http.post("/api/trips", content=body)
        assert refusal(response) == (422, "invalid_arguments")
        assert cause in response.text
    assert product.create(title=r"\u0000 😀")["title"] == r"\u0000 😀"


def test_odd_characters_in_an_address_find_nothing(product):
    for odd in ("%00", "%ED%A0%80", "%FF", "x" * 5000):
        for url in ("/api/trips/", "/api/conversations/", "/api/shared/", "/static/", "/api/trips?cursor="):
            assert product.http.get(url + odd).status_code in (404, 422), url + odd


def test_curl_needs_no_content_type(product):
    as_form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert product.http.post("/api/trips", content=json.dumps(LISBON), headers=as_form).status_code == 201


def test_a_message_may_have_20000_characters(product):
    response = product.post_chat("é" * 20_001)
    assert refusal(response) == (422, "invalid_arguments")
    assert "20,000 characters" in response.text
    assert product.post_chat("é" * 20_000).status_code == 200


@pytest.mark.parametrize(("name", "most"), [("days", 366), ("travelers", 100)])
def test_a_trip_has_a_longest_length_and_a_largest_party(product, name, most):
    product.create({"destination": "Lisbon", name: most})
    assert str(most) in product.refused("update_trip", **{name: most + 1})["message"]


def test_a_trip_may_hold_5000_segments_and_no_more(product):
    product.create({"destination": "Lisbon", "start_date": "2027-01-01", "days": 365})
    product.call("add_activity", name="Walk", day=1, time="8am")
    exported = product.http.get(f"/api/trips/{product.trip_id}/export").json()
    [walk] = exported["trip"]["segments"]

    def another(number):
        start = datetime(2027, 1, 1, 8) + timedelta(days=number % 365, hours=number // 365)
        ends = {"start": start, "end": start + timedelta(hours=1)}
        return (
            walk | {"id": f"s{number + 1}"} | {end: walk[end] | {"local": at.isoformat()} for end, at in ends.items()}
        )

    exported["trip"]["segments"] = list(map(another, range(5000)))
    product.trip_id = product.http.post("/api/import", json=exported).json()["trip"]["id"]
    response = product.post_tool("add_activity", {"name": "Dinner", "day": 2, "time": "11pm"})
    assert refusal(response) == (422, "invalid_arguments")
    assert "5,000 segments" in response.text
