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


def pdf(rows, column=180):
    """A page with each row's cells side by side."""
    cells = [
        (40 + column * across, 780 - 18 * down, cell)
        for down, row in enumerate(rows)
        for across, cell in enumerate(row)
    ]
    text = "\n".join(f"BT /F 10 Tf {x} {y} Td <{cell.encode('cp1252').hex()}> Tj ET" for x, y, cell in cells)
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 840]/Contents 4 0 R/Resources<</Font<</F {font}>>>>>>",
        f"<</Length {len(text)}>>stream\n{text}\nendstream",
    ]
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n".encode()
