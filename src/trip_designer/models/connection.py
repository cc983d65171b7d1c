"""The openai SDK's client for an address. The SDK retries and streams; this says when it should give up."""

import re
import time
from collections.abc import Iterator
from typing import Any

import httpx2
import openai
from socksio import SOCKSError

from trip_designer.models.base import ModelUnavailableError
from trip_designer.models.complaints import Complaint

CONNECT_SECONDS = 10
LONGEST_WAIT_SECONDS = 20
# An answer that never ends is given up after this many timeouts.
TIMEOUTS_PER_ANSWER = 5

_EVENT_STREAM = "text/event-stream"
_LAST_EVENT = re.compile(r'"finish_reason":\s*"\w|"type":\s*"response\.(?:completed|incomplete)"')


def connect(address: httpx2.URL, key: str, timeout: float) -> openai.OpenAI:
    login = (address.username, address.password) if address.userinfo else None
    try:
        http = _Http(timeout * TIMEOUTS_PER_ANSWER, auth=login)
    except (ValueError, httpx2.InvalidURL):
        raise ModelUnavailableError(
            "ALL_PROXY, HTTPS_PROXY or HTTP_PROXY is not an address that starts with http://, https:// or socks5://."
        ) from None
    is_azure = "api-version" in address.params or address.host.endswith(".azure.com")
    path = address.path.rstrip("/").removesuffix("/chat/completions")  # Azure's portal gives the whole address.
    return openai.OpenAI(
        base_url=address.copy_with(userinfo=b"", path=path, query=None),  # httpx logs every URL.
        default_query=dict(address.params),
        default_headers={"api-key": key} if is_azure and key else None,
        api_key=key or "none",
        http_client=http,
        timeout=httpx2.Timeout(timeout, connect=min(timeout, CONNECT_SECONDS)),
    )


def for_responses(client: openai.OpenAI) -> openai.OpenAI:
    """Azure has no Responses API under a deployment's address, only under the resource's own, which has no version."""
    resource, deployment, _ = str(client.base_url).partition("/openai/deployments/")
    return client.copy(base_url=f"{resource}/openai/v1", set_default_query={}) if deployment else client


class _Http(openai.DefaultHttpxClient):
    def __init__(self, seconds_an_answer: float, **options: Any) -> None:
        super().__init__(**options)
        self._seconds_an_answer = seconds_an_answer

    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        deadline = time.monotonic() + self._seconds_an_answer
        try:
            response = super().send(request, **options)
            response.stream = _DeadlineStream(deadline, response)
            if not response.is_success:
                return _with_retry_advice(response)
        # The SDK passes its own errors on. It would retry these, and triple the traveller's wait.
        except httpx2.TimeoutException as error:
            raise openai.APITimeoutError(request) from error
        except (httpx2.ConnectError, httpx2.ProxyError, SOCKSError) as error:
            raise openai.APIConnectionError(request=request) from error
        return httpx2.Response(200, headers={"content-type": _EVENT_STREAM}, stream=_Events(response), request=request)


def _with_retry_advice(response: httpx2.Response) -> httpx2.Response:
    response.read()
    if Complaint(response.status_code, response.text).is_lasting:
        response.headers["x-should-retry"] = "false"
    if (wait := response.headers.get("retry-after", "")).isdecimal() and float(wait) > LONGEST_WAIT_SECONDS:
        response.headers.pop("retry-after-ms", None)
        response.headers["retry-after"] = str(LONGEST_WAIT_SECONDS)
    return response


class _DeadlineStream(httpx2.SyncByteStream):
    """A read timeout never fires while a server sends keep-alive comments."""

    def __init__(self, deadline: float, response: httpx2.Response) -> None:
        self._deadline = deadline
        self._body: Any = response.stream

    def __iter__(self) -> Iterator[bytes]:
        for piece in self._body:
            if time.monotonic() > self._deadline:
                raise httpx2.ReadTimeout("The answer did not end in time.")
            yield piece

    def close(self) -> None:
        self._body.close()


class _Events(httpx2.SyncByteStream):
    """An answer as the SDK's stream needs it.

    By itself that fails on an empty event, finds nothing in an unstreamed answer, takes a cut answer for a whole one,
    and hangs up at `[DONE]`, which costs the next call a new connection.
    """

    def __init__(self, response: httpx2.Response) -> None:
        self._response = response

    def __iter__(self) -> Iterator[bytes]:
        if _EVENT_STREAM not in self._response.headers.get("content-type", "").lower():
            self._response.read()
            yield _event(self._response.text)
            return
        is_whole = False
        for event in httpx2.EventSource(self._response):
            data = event.data.strip()
            is_whole = is_whole or data == "[DONE]" or bool(_LAST_EVENT.search(data))
            if data not in ("", "[DONE]"):
                yield _event(data)
        if not is_whole:
            raise httpx2.RemoteProtocolError("The answer was cut off.")

    def close(self) -> None:
        self._response.close()


def _event(data: str) -> bytes:
    return b"data: %s\n\n" % b" ".join(data.encode().splitlines())
