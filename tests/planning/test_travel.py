from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support.wiki import send, serving
from trip_designer.geo import Point
from trip_designer.planning.travel import Travel, estimate
from trip_designer.settings import Settings
from trip_designer.sources.http import Fetcher

PUNE, MAHABALESHWAR, DELHI = Point(18.52, 73.86), Point(17.92, 73.66), Point(28.61, 77.21)


def table(points, query):
    """A road's minutes are the latitude that it leads to, so that a mixed-up cell shows."""
    sources, destinations = (
        [points[int(index)] for index in query[side].split(";")] if side in query else points
        for side in ("sources", "destinations")
    )
    return {
        "code": "Ok",
        "durations": [[60 * there.lat for there in destinations] for _ in sources],
        "distances": [[120_000] * len(destinations) for _ in sources],
    }


@contextmanager
def osrm(reply=table, status=200, live=True):
    asked = []

    def respond(handler):
        url = urlsplit(handler.path)
        pairs = (pair.split(",") for pair in url.path.removeprefix("/table/v1/driving/").split(";"))
        asked.append([Point(float(lat), float(lon)) for lon, lat in pairs])
        send(handler, reply(asked[-1], dict(parse_qsl(url.query))), status)

    with serving(respond) as url:
        yield Travel(Settings(osrm_url=url, live_sources=live), Fetcher("test")), asked


def test_the_mode_follows_the_distance():
    near, across_town = Point(18.525, 73.86), Point(18.57, 73.9)
    legs = [estimate(PUNE, there) for there in (near, across_town, MAHABALESHWAR, DELHI)]
    assert [leg.mode for leg in legs] == ["walk", "local transport", "road or rail", "flight"]
    assert [round(leg.minutes / 10) for leg in legs] == [1, 3, 15, 30]


def test_a_named_server_gives_the_road():
    with osrm() as (travel, _):
        distance = travel.distance(PUNE, MAHABALESHWAR)
    assert (distance.km, distance.minutes, distance.estimated, distance.warnings) == (120, 18, False, [])


def test_a_large_table_is_asked_for_in_parts():
    points = [Point(10 + number / 100, 20) for number in range(120)]
    with osrm() as (travel, asked):
        between = travel.legs(points).between
    assert max(map(len, asked)) == 100
    assert [leg.minutes for leg in between[0][1:]] == pytest.approx([point.lat for point in points[1:]])


def test_no_server_is_called_with_live_sources_off():
    with osrm(live=False) as (travel, asked):
        assert travel.distance(PUNE, MAHABALESHWAR).estimated
    assert asked == []


@pytest.mark.parametrize(
    ("body", "status"),
    [({}, 500), (b"<html>", 200), ({"code": "NoTable"}, 200), ({"code": "Ok", "durations": [[0]]}, 200), ([], 200)],
)
def test_a_failing_server_leaves_an_estimate_and_a_warning(body, status):
    with osrm(lambda *_: body, status) as (travel, _):
        distance = travel.distance(PUNE, MAHABALESHWAR)
    assert distance.estimated
    assert "OSRM" in distance.warnings[0]


@pytest.mark.parametrize(
    "reply",
    [{"durations": [[0, None], [None, 0]]}, {"durations": [[0, 1], [1, 0]], "sources": [{"distance": 90_000}] * 2}],
)
def test_a_point_off_the_servers_roads_is_estimated(reply):
    with osrm(lambda *_: {"code": "Ok", **reply}) as (travel, _):
        assert travel.distance(PUNE, MAHABALESHWAR).estimated
