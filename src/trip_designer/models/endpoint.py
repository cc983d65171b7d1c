"""Sends chat-completion requests to an OpenAI-compatible server."""

import json
import random
import time
from collections.abc import Generator, Iterator
from contextlib import closing

import httpx2
import openai

from trip_designer.models.completion import Json
from trip_designer.models.failures import Failures
from trip_designer.models.transcript import compact
from trip_designer.settings import Settings

OPENAI_URL = "https://api.openai.com/v1"
RETRIES = 2
BACKOFF_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 20
CONNECT_SECONDS = 10
# An answer that never ends is given up after this many timeouts.
TIMEOUTS_PER_ANSWER = 5
# Some servers and models refuse these, and every request can do without them.
OPTIONAL_PARAMETERS = ("stream_options", "temperature", "max_tokens", "response_format")


class Endpoint:
    def __init__(self, model: str, settings: Settings) -> None:
        url = settings.openai_base_url or OPENAI_URL
        key = settings.openai_api_key.get_secret_value().strip() if settings.openai_api_key else ""
        self._model = model
        self._timeout = settings.model_timeout
        self._refused: frozenset[str] = frozenset()
        self._failures = Failures(model, url, key, self._timeout)
        address = httpx2.URL(url)
        login = (address.username, address.password) if address.userinfo else None
        self._client = openai.OpenAI(
            base_url=address.copy_with(userinfo=b""),  # httpx logs every URL
            http_client=openai.DefaultHttpxClient(auth=login),
            api_key=key or "none",
            timeout=httpx2.Timeout(self._timeout, connect=min(self._timeout, CONNECT_SECONDS)),
            max_retries=0,  # the SDK would also retry a timeout, tripling the traveller's wait
        )

    def stream(self, request: Json) -> Generator[Json, None, None]:
        body = {"model": self._model, **request, "stream": True, "stream_options": {"include_usage": True}}
        try:
            with closing(self._open(body)) as response:
                yield from self._chunks(response)
        except (openai.APITimeoutError, httpx2.TimeoutException):
            raise self._failures.timed_out() from None
        except openai.APIStatusError as error:
            raise self._failures.refused(error.status_code, error.body) from None
        except openai.APIConnectionError as error:
            raise self._failures.unreachable(error.__cause__) from None
        except httpx2.HTTPError:
            raise self._failures.cut_off() from None

    def _open(self, body: Json) -> httpx2.Response:
        retries = 0
        while True:
            sent = {name: value for name, value in body.items() if name not in self._refused}
            try:
                # Bytes in, bytes out: the SDK's typed layer costs far more CPU than the rest of a turn.
                content = compact(sent).encode(errors="replace")
                return self._client.post("/chat/completions", content=content, cast_to=httpx2.Response, stream=True)
            except openai.APIError as error:
                if blamed := _blamed_parameters(error, sent):
                    self._refused |= blamed
                    continue
                if retries == RETRIES or not _is_passing(error):
                    raise
                time.sleep(_wait(error, retries))
                retries += 1

    def _chunks(self, response: httpx2.Response) -> Iterator[Json]:
        deadline = time.monotonic() + self._timeout * TIMEOUTS_PER_ANSWER
        if "text/event-stream" not in response.headers.get("content-type", "").lower():
            completion = self._parse(response.read())
            if not completion.get("choices"):
                raise self._failures.unreadable()
            yield completion
            return
        finished = False
        for event in httpx2.EventSource(response):  # read to the end, so that the connection is reused
            if time.monotonic() > deadline:
                raise self._failures.timed_out()
            if event.data.strip() == "[DONE]":
                finished = True
            elif event.data.strip():
                chunk = self._parse(event.data, streamed=True)
                yield chunk
                finished = finished or any(choice.get("finish_reason") for choice in (chunk.get("choices") or ())[:1])
        if not finished:
            raise self._failures.cut_off()

    def _parse(self, data: str | bytes, *, streamed: bool = False) -> Json:
        try:
            chunk = json.loads(data)
        except (ValueError, RecursionError):
            raise (self._failures.cut_off() if streamed else self._failures.unreadable()) from None
        match chunk:
            case {"error": error} | {"choices": [{"error": error}]} if error:
                raise self._failures.broke(error)
            case {"object": "error"} | {"choices": [{"finish_reason": "error"}]}:
                raise self._failures.broke(chunk)
            case dict():
                return chunk
        raise self._failures.unreadable()


def _blamed_parameters(error: openai.APIError, sent: Json) -> set[str]:
    if not isinstance(error, openai.BadRequestError | openai.UnprocessableEntityError):
        return set()
    complaint = str(error.body)
    if "context" in complaint:  # "too long for the context" names max_tokens, but is about this request alone
        return set()
    return {name for name in OPTIONAL_PARAMETERS if name in sent and name in complaint}


def _is_passing(error: openai.APIError) -> bool:
    """Overload, a server fault, or a pooled connection that the server had closed."""
    dropped = isinstance(error.__cause__, httpx2.RemoteProtocolError | httpx2.ReadError | httpx2.WriteError)
    return dropped or isinstance(error, openai.RateLimitError | openai.InternalServerError)


def _wait(error: openai.APIError, retries: int) -> float:
    asked = error.response.headers.get("retry-after", "") if isinstance(error, openai.APIStatusError) else ""
    if asked.isdecimal():
        return min(float(asked), LONGEST_WAIT_SECONDS)
    return BACKOFF_SECONDS * 2.0**retries * random.uniform(0.75, 1)
