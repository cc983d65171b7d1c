"""Polite, bounded calls to outside services."""

import json
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import httpx2

DEADLINE_SECONDS = 4.0
MAX_BYTES = 16_000_000
REST_SECONDS = 60.0
_LONGEST_REST_SECONDS = 3600.0

Params = Mapping[str, str | int | float]


class SourceError(Exception):
    """A service gave no usable answer. Its text is a sentence fit for a warning."""


class NotFoundError(SourceError):
    """The service works, but has nothing at that address."""


class _BusyError(SourceError):
    def __init__(self, service: str, wait: float) -> None:
        super().__init__(f"{service} is busy and asked us to come back later.")
        self.wait = wait


@dataclass
class _Line:
    """One service's queue, and its last failure."""

    turn: threading.Lock = field(default_factory=threading.Lock)
    failure: str = ""
    rests_until: float = 0.0


class Fetcher:
    """Calls each service one request at a time, and leaves one that has just failed alone for a while."""

    def __init__(self, contact: str, *, deadline: float = DEADLINE_SECONDS, rest: float = REST_SECONDS) -> None:
        self._agent = f"TripDesigner/0.1 ({' '.join(contact.split())})".encode("ascii", "backslashreplace").decode()
        self._deadline = deadline
        self._rest = rest
        self._lines: dict[str, _Line] = {}

    def json(self, url: str, params: Params | None = None, *, service: str) -> Any:
        """The decoded reply to a GET; `service` is the name that users know it by."""
        line = self._lines.setdefault(service, _Line())
        with line.turn:
            if time.monotonic() < line.rests_until:
                raise SourceError(line.failure)
            try:
                return self._within_deadline(self._client, url, params, service)
            except NotFoundError:
                raise
            except SourceError as error:
                asked = min(error.wait, _LONGEST_REST_SECONDS) if isinstance(error, _BusyError) else 0
                line.failure, line.rests_until = str(error), time.monotonic() + max(self._rest, asked)
                raise

    @cached_property
    def _client(self) -> "httpx2.Client":
        import httpx2

        return httpx2.Client(headers={"User-Agent": self._agent}, timeout=self._deadline, follow_redirects=True)

    def _within_deadline(self, client: "httpx2.Client", url: str, params: Params | None, service: str) -> Any:
        # Socket timeouts restart with every byte and skip name look-ups, so only a second thread bounds the total.
        outcome: Future[Any] = Future()
        ends = time.monotonic() + self._deadline

        def call() -> None:
            try:
                outcome.set_result(_get_patiently(client, url, params, service, ends))
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=call, name=f"fetch {service}", daemon=True).start()
        try:
            return outcome.result(self._deadline)
        except TimeoutError:
            raise SourceError(f"{service} took too long to answer.") from None


def _get_patiently(client: "httpx2.Client", url: str, params: Params | None, service: str, ends: float) -> Any:
    try:
        return _get(client, url, params, service, ends)
    except _BusyError as busy:
        if time.monotonic() + busy.wait >= ends:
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
        raise NotFoundError(f"{service} has no such page.")
    if reply.status_code in (429, 503) and (wait := _seconds_to_wait(reply.headers.get("Retry-After", ""))) is not None:
        raise _BusyError(service, wait)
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
