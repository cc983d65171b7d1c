import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.wiki import send, serving
from trip_designer.sources import http
from trip_designer.sources.http import Fetcher, NotFoundError, SourceError


def test_a_request_names_the_product_and_the_contact():
    with serving(lambda handler: send(handler, [handler.path, handler.headers["User-Agent"]])) as url:
        reply = Fetcher("me@example.org").json(url, {"q": "a b"}, service="Guide")
    assert reply == ["/?q=a+b", "TripDesigner/0.1 (me@example.org)"]


@pytest.mark.parametrize(
    ("body", "status", "complaint"),
    [
        (b"<html>", 200, "could not be read"),
        (b"[" * 5000, 200, "could not be read"),
        (b" " * 20_000, 200, "a reply of over"),
        (b"{}", 500, "HTTP 500"),
        (b"{}", 429, "busy"),
    ],
    ids=["html", "deep", "huge", "broken", "busy"],
)
def test_a_service_that_failed_is_not_called_again_at_once(monkeypatch, body, status, complaint):
    monkeypatch.setattr(http, "MAX_BYTES", 10_000)
    calls, fetcher = [], Fetcher("tests")
    with serving(lambda handler: (calls.append(1), send(handler, body, status, {"Retry-After": 90}))) as url:
        for _ in range(2):
            with pytest.raises(SourceError, match=complaint):
                fetcher.json(url, service="Guide")
    assert len(calls) == 1


def test_a_missing_page_is_not_an_outage():
    fetcher = Fetcher("tests")
    with serving(lambda handler: send(handler, 1, 404 if "gone" in handler.path else 200)) as url:
        with pytest.raises(NotFoundError):
            fetcher.json(f"{url}/gone", service="Guide")
        assert fetcher.json(url, service="Guide") == 1


def test_a_short_retry_after_is_waited_out():
    statuses = [429, 200]
    with serving(lambda handler: send(handler, "ok", statuses.pop(0), {"Retry-After": 0})) as url:
        assert Fetcher("tests").json(url, service="Guide") == "ok"


def test_a_server_that_drips_its_headers_meets_the_deadline():
    given_up = threading.Event()

    def drip(handler):
        handler.wfile.write(b"HTTP/1.0 200 OK\r\nX-Slow: ")
        while not given_up.wait(0.02):
            handler.wfile.write(b"z")

    with serving(drip) as url:
        with pytest.raises(SourceError, match="took too long"):
            Fetcher("tests", deadline=0.2).json(url, service="Guide")
        given_up.set()


def test_requests_to_one_service_never_overlap():
    inside, fetcher = [], Fetcher("tests")

    def respond(handler):
        inside.append(1)
        time.sleep(0.01)
        count = len(inside)
        inside.pop()
        send(handler, count)

    with serving(respond) as url, ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: fetcher.json(url, service="Guide"), range(8))) == {1}
