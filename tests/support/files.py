"""Making files to import, and sending them to the product."""

from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "exchange" / "samples"


def event(*lines):
    return "\r\n".join(["BEGIN:VEVENT", *lines, "END:VEVENT"])


def calendar(*parts):
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *parts, "END:VCALENDAR", ""])


def post_file(product, content, **params):
    trip = {"trip_id": product.trip_id} if product.trip_id else {}
    return product.http.post("/api/import", params={"filename": "upload", **trip, **params}, content=content)


def imported(product, content, **params):
    response = post_file(product, content, **params)
    assert response.status_code == 200, response.text
    product.trip_id = response.json()["trip"]["id"]
    return response.json()


def refusal(product, content, status=422, **params):
    response = post_file(product, content, **params)
    assert response.status_code == status, response.text
    return response.json()["error"]


def exported(product, format_name):
    response = product.http.get(f"/api/trips/{product.trip_id}/export", params={"format": format_name})
    assert response.status_code == 200, response.text
    return response.content


def reasons(result):
    return [skip["reason"] for skip in result["skipped"]]
