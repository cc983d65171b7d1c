"""The brief, the route, lists, expenses and payers, on their way out."""

import pytest

from tests.support import japan
from trip_designer.tools.importing import Upload, import_file


@pytest.fixture
def family(product):
    japan.build(product)
    product.call("update_segment", segment="Hakone Inn", paid_by="Ana", confirmation="HX88231")
    product.call("remove_segment", segment="Hakone Inn", keep_as_idea=True)
    product.call("update_segment", segment="Tokyo Inn", paid_by="Ana")
    product.call("add_to_list", list="todo", items=["Buy a *rail* pass"], due="1 March")
    product.call("add_expense", name="Refund", cost="-£40", paid_by="Ana", day=2)
    return product


def exported(product, format_name):
    return product.http.get(f"/api/trips/{product.trip_id}/export", params={"format": format_name})


def test_json_brings_everything_back(family):
    response = exported(family, "json")
    copy = import_file(family.services.executor, Upload(response.content, "trip.json")).trip
    original = family.services.kit.trips.get("local", family.trip_id)
    assert response.json()["version"] == 2
    assert copy.but(id="", revision=0).model_dump() == original.but(id="", revision=0).model_dump()


def test_markdown_has_a_section_for_each(family):
    text = exported(family, "md").text
    for line in ("- Kyoto: 10-14 Apr, 4 nights", "- Diet: vegetarian", r"Buy a \*rail\* pass", "2 owes Ana £240"):
        assert line in text


def test_a_share_has_no_brief_and_no_payers(family):
    token = family.http.post(f"/api/trips/{family.trip_id}/share").json()["token"]
    shared = family.http.get(f"/api/shared/{token}")
    assert (shared.json()["spent"], len(shared.json()["route"])) == (family.trip()["spent"], 4)
    assert [word for word in ("Ana", "vegetarian", "HX88231") if word in shared.text] == []
