import threading
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support.open_meteo import everything_at
from tests.support.product import LISBON, running
from tests.support.wiki import send, serving
from trip_designer.geo import Point
from trip_designer.sources.http import Fetcher, SourceError
from trip_designer.sources.photon import Photon

CENTRE, SITE = Point(38.717, -9.139), Point(38.71, -9.14)


def feature(at=SITE, **properties):
    return {"geometry": {"coordinates": [at.lon, at.lat]}, "properties": {"city": "Lisbon", **properties}}


def found(text, body, status=200):
    with serving(lambda handler: send(handler, body, status)) as url:
        return Photon(url, Fetcher("tests")).find(text, CENTRE)


def pins_settled():
    for thread in threading.enumerate():
        if thread.name == "pins":
            thread.join()


@pytest.mark.parametrize(
    ("text", "features", "point"),
    [
        ("Hotel Casa Azul Lisbon", [feature(CENTRE, name="Casa Amarela"), feature(name="Casa Azul")], SITE),
        ("Rua Augusta 24, 1100-053 Lisboa", [feature(street="Rua Augusta", housenumber="24")], SITE),
        ("Rua Augusta 24", [feature(street="Rua Augusta", housenumber="240")], None),
        ("Casa Azul", [feature(Point(19.35, -99.16), name="Casa Azul")], None),
        ("Starbucks", [feature(name="Starbucks"), feature(Point(38.76, -9.1), name="Starbucks")], None),
        ("Oeiras", [feature(name="Oeiras", osm_key="place", osm_value="town")], None),
        ("Casa Azul", [], None),
    ],
    ids=["name", "address", "other house", "far", "chain", "town", "empty"],
)
def test_only_a_clear_match_nearby_is_a_pin(text, features, point):
    assert found(text, {"features": features}) == point


@pytest.mark.parametrize(
    ("body", "status"), [(b"", 200), ([], 200), ({"features": [feature(Point(99, 0))]}, 200), ({}, 429)]
)
def test_a_bad_reply_is_an_error_of_the_source(body, status):
    with pytest.raises(SourceError, match="Photon"):
        found("Casa Azul", body, status)


def test_a_save_never_waits_for_a_pin_and_only_a_name_or_an_address_is_sent_once():
    asked, answer = [], threading.Event()

    def respond(handler):
        asked.append(dict(parse_qsl(urlsplit(handler.path).query))["q"])
        answer.wait()
        send(handler, {"features": [feature(name="Casa Azul")]})

    with serving(respond) as url, running(**everything_at(url)) as product:
        product.create(LISBON)
        try:
            assert product.segment_after("add_hotel", name="Casa Azul", notes="Door code 4711")["lat"] is None
        finally:
            answer.set()
        for name in ("Dinner at Tasca Nova with Maria", "Call Maria", "Maria's birthday", "Lunch with Maria"):
            product.call("add_activity", name=name, day=2)
        pins_settled()
        trip = product.trip()
        pins_settled()
        assert [segment["name"] for segment in trip["segments"] if segment["lat"] == SITE.lat] == ["Casa Azul"]
        assert "Lunch with Maria" in product.call("undo")["changes"][0]["summary"]
    assert sorted(asked) == ["Casa Azul", "Tasca Nova"]
