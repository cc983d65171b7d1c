import threading
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version

import pytest

from tests.support.wiki import send, serving
from trip_designer.sources import http
from trip_designer.sources.http import Fetcher, NoSuchPageError, SourceError
from trip_designer.sources.waiting import Allowance, one_allowance


def test_a_request_names_the_product_and_the_contact():
    with serving(lambda handler: send(handler, [handler.path, handler.headers["User-Agent"]])) as url:
        reply = Fetcher("me@example.org").json(url, {"q": "a b"}, service="Guide")
    assert reply == ["/?q=a+b", f"TripDesigner/{version('trip-designer')} (me@example.org)"]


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
        with pytest.raises(NoSuchPageError):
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


@pytest.mark.parametrize(("contact", "is_told"), [("no contact configured", True), ("me@example.org", False)])
def test_throttling_is_a_wait_and_tells_of_the_contact_setting(contact, is_told):
    with (
        serving(lambda handler: send(handler, {}, 429, {"Retry-After": 120})) as url,
        pytest.raises(SourceError, match="try again in 2 minutes") as raised,
    ):
        Fetcher(contact).json(url, service="Wikivoyage")
    assert ("TRIP_DESIGNER_CONTACT" in str(raised.value)) == is_told


def test_slow_services_share_one_allowance_and_those_cut_short_are_asked_next_time():
    calls, answer, fetcher = [], threading.Event(), Fetcher("tests")
    with serving(lambda handler: (calls.append(handler.path), answer.wait(), send(handler, "ok"))) as url:
        with one_allowance(Allowance(0.1)):
            for service in ("Guide", "Weather"):
                with pytest.raises(SourceError, match=f"no time left to wait for {service}"):
                    fetcher.json(f"{url}/{service}", service=service)
        answer.set()
        assert fetcher.json(url, service="Guide") == "ok"
    assert "/Weather" not in calls


def test_a_proxy_setting_that_cannot_be_used_is_named(monkeypatch):
    monkeypatch.setenv("all_proxy", "gopher://127.0.0.1")
    monkeypatch.setenv("no_proxy", "")
    with serving(lambda handler: send(handler, "ok")) as url, pytest.raises(SourceError, match="proxy"):
        Fetcher("tests").json(url, service="Guide")
