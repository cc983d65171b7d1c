"""Polite, bounded calls to outside services."""

import json
import re
import threading
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from functools import cached_property
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from trip_designer.sources.waiting import Allowance, current_allowance
from trip_designer.text import counted

if TYPE_CHECKING:
    import httpx2

DEADLINE_SECONDS = 4.0
MAX_BYTES = 16_000_000
REST_SECONDS = 60.0
_LONGEST_REST_SECONDS = 3600.0
_WIKIMEDIA = ("Wikivoyage", "Wikidata")

Params = Mapping[str, str | int | float]


class SourceError(Exception):
    """A service gave no usable answer. Its text is a sentence fit for a warning."""


class NoSuchPageError(SourceError):
    """The service works, but has nothing at that address."""


class _BusyError(SourceError):
    def __init__(self, wait: float | None) -> None:
        self.wait = wait


@dataclass
class _ServiceQueue:
    """One service's queue, and its last failure."""

    turn: threading.Lock = field(default_factory=threading.Lock)
    failure: str = ""
    rests_until: float = 0.0


class Fetcher:
    """Calls each service one request at a time, and leaves one that has just failed alone for a while."""

    def __init__(self, contact: str, *, deadline: float = DEADLINE_SECONDS, rest: float = REST_SECONDS) -> None:
        agent = f"TripDesigner/{version('trip-designer')} ({' '.join(contact.split())})"
        self._agent = agent.encode("ascii", "backslashreplace").decode()
        self.is_anonymous = not re.search(r"@|://|\w\.\w", contact)
        self._deadline = deadline
        self._rest = rest
        self._queues: dict[str, _ServiceQueue] = {}

    def json(self, url: str, params: Params | None = None, *, service: str) -> Any:
        """The decoded reply to a GET; `service` is the name that users know it by."""
        queue, allowance = self._queues.setdefault(service, _ServiceQueue()), current_allowance()
        if time.monotonic() >= queue.rests_until:
            with allowance.spending():
                if allowance.seconds <= 0 or not queue.turn.acquire(timeout=allowance.seconds):
                    raise _out_of_time(service)
            try:
                if time.monotonic() >= queue.rests_until:
                    return self._in_turn(queue, allowance, url, params, service)
            finally:
                queue.turn.release()
        raise SourceError(queue.failure)

    def _in_turn(
        self, queue: _ServiceQueue, allowance: Allowance, url: str, params: Params | None, service: str
    ) -> Any:
        client, seconds, rest = self._client, min(self._deadline, allowance.seconds), self._rest
        try:
            with allowance.spending():
                return _within(seconds, client, url, params, service)
        except NoSuchPageError:
            raise
        except TimeoutError:
            if seconds < self._deadline:  # It was given less than its due, so it has not failed.
                raise _out_of_time(service) from None
            queue.failure = f"{service} took too long to answer."
        except _BusyError as busy:
            rest = max(rest, min(busy.wait or 0, _LONGEST_REST_SECONDS))
            queue.failure = self._throttled(service, rest)
        except SourceError as error:
            queue.failure = str(error)
        queue.rests_until = time.monotonic() + rest
        raise SourceError(queue.failure)

    def _throttled(self, service: str, seconds: float) -> str:
        wait = f"{service} is busy and asked us to wait: try again in {counted(max(1, round(seconds / 60)), 'minute')}."
        hint = " Wikimedia allows more requests once TRIP_DESIGNER_CONTACT is set to your email address."
        return wait + hint if self.is_anonymous and service in _WIKIMEDIA else wait

    @cached_property
    def _client(self) -> "httpx2.Client":
        import httpx2

        try:
            return httpx2.Client(headers={"User-Agent": self._agent}, timeout=self._deadline, follow_redirects=True)
        except (ValueError, OSError, httpx2.InvalidURL) as error:
            raise SourceError("The proxy or certificate settings of this environment cannot be used.") from error


@contextmanager
def expecting_shape(service: str) -> Iterator[None]:
    """Turns valid JSON of the wrong shape into a `SourceError`."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise SourceError(f"{service} sent a reply that could not be read.") from error


def _out_of_time(service: str) -> SourceError:
    return SourceError(f"There was no time left to wait for {service}; the rest will be fetched next time.")


def _within(seconds: float, client: "httpx2.Client", url: str, params: Params | None, service: str) -> Any:
    # Socket timeouts restart with every byte and skip name look-ups, so only a second thread bounds the total.
    outcome: Future[Any] = Future()
    ends = time.monotonic() + seconds

    def call() -> None:
        try:
            outcome.set_result(_get_with_retry(client, url, params, service, ends))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=call, name=f"fetch {service}", daemon=True).start()
    return outcome.result(seconds)


def _get_with_retry(client: "httpx2.Client", url: str, params: Params | None, service: str, ends: float) -> Any:
    try:
        return _get(client, url, params, service, ends)
    except _BusyError as busy:
        if busy.wait is None or time.monotonic() + busy.wait >= ends:
            raise
        time.sleep(busy.wait)
        return _get(client, url, params, service, ends)


def _get(client: "httpx2.Client", url: str, params: Params | None, service: str, ends: float) -> Any:
    import httpx2

    try:
        with client.stream("GET", url, params=params) as reply:
            _check_status(reply, service)
            return json.loads(_body(reply, service, ends))
    except httpx2.TimeoutException:
        raise TimeoutError from None
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise SourceError(f"{service} could not be reached.") from error
    except (ValueError, RecursionError) as error:
        raise SourceError(f"{service} sent a reply that could not be read.") from error


def _check_status(reply: "httpx2.Response", service: str) -> None:
    if reply.status_code in (404, 410):
        raise NoSuchPageError(f"{service} has no such page.")
    wait = _seconds_to_wait(reply.headers.get("Retry-After", ""))
    if reply.status_code == 429 or (reply.status_code == 503 and wait is not None):
        raise _BusyError(wait)
    if not reply.is_success:
        raise SourceError(f"{service} answered with an error (HTTP {reply.status_code}).")


def _seconds_to_wait(retry_after: str) -> float | None:
    try:
        if retry_after.isdecimal():
            return float(retry_after)
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None


def _body(reply: "httpx2.Response", service: str, ends: float) -> bytearray:
    body = bytearray()
    for chunk in reply.iter_bytes():
        body += chunk
        if len(body) > MAX_BYTES:
            raise SourceError(f"{service} sent a reply of over {MAX_BYTES // 1_000_000} MB.")
        if time.monotonic() > ends:
            raise TimeoutError
    return body
