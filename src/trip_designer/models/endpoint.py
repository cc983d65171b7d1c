"""Sends chat-completion requests to an OpenAI-compatible server."""

import json
from collections.abc import Generator, Iterator
from typing import Any

import httpx2
import openai

from trip_designer.models.base import ModelUnavailableError
from trip_designer.models.complaints import Complaint
from trip_designer.models.completion import Json
from trip_designer.models.connection import connect, for_responses
from trip_designer.models.dialect import Dialect
from trip_designer.models.failures import Failures
from trip_designer.models.responses import as_chunk, as_responses_request
from trip_designer.models.transcript import compact
from trip_designer.settings import Settings

OPENAI_URL = "https://api.openai.com/v1"


class Endpoint:
    def __init__(self, model: str, settings: Settings) -> None:
        """Refuses a URL or a key that could not be sent: the HTTP library's own error would quote it."""
        address = _address(settings.openai_base_url or OPENAI_URL)
        key = settings.openai_api_key.get_secret_value().strip() if settings.openai_api_key else ""
        if not (key.isascii() and key.isprintable()):
            raise ModelUnavailableError("OPENAI_API_KEY holds a character that no key has. Copy it again.")
        self._model = model
        self._dialect = Dialect()
        self._failures = Failures(model, address, key, settings.model_timeout)
        self._client = connect(address, key, settings.model_timeout)

    def stream(self, request: Json) -> Generator[Json, None, None]:
        try:
            stream, dialect = self._open(request)
            with stream:
                yield from self._chunks(stream, dialect)
        except openai.APITimeoutError:
            raise self._failures.timed_out() from None
        except openai.APIConnectionError as error:
            raise self._failures.unreachable(error.__cause__) from None
        except openai.APIError as error:
            raise self._failures.refused(_complaint(error)) from None

    def _open(self, request: Json) -> tuple[openai.Stream[Any], Dialect]:
        dialect = self._dialect
        while True:
            try:
                stream = self._create(dialect.phrase(request), dialect)
            except UnicodeEncodeError:  # Half of an emoji, which JSON can hold and UTF-8 cannot.
                request = json.loads(compact(request).encode(errors="replace"))
            except openai.APIStatusError as error:
                tried, dialect = dialect, dialect.after(_complaint(error))
                if dialect == tried:
                    raise
            else:
                self._dialect = dialect  # Only what worked is remembered.
                return stream, dialect

    def _create(self, body: Json, dialect: Dialect) -> openai.Stream[Any]:
        """The long lists go as `extra_body`: the SDK's walk over them changes nothing and costs 5 to 9 ms a turn."""
        stream: openai.Stream[Any]
        if dialect.uses_responses:
            body = as_responses_request(body, with_reasoning="include" not in dialect.refused)
            stream = for_responses(self._client).responses.create(model=self._model, stream=True, **body)
        else:
            # As tuples, which its encoder does not search for large files first.
            lists = {name: tuple(body.pop(name)) for name in ("messages", "tools") if name in body}
            stream = self._client.chat.completions.create(
                model=self._model, messages=[], stream=True, extra_body=lists, **body
            )
        return stream

    def _chunks(self, stream: openai.Stream[Any], dialect: Dialect) -> Iterator[Json]:
        answered = False
        try:
            for event in stream:
                chunk = event.to_dict(warnings=False)
                chunk = as_chunk(chunk) if dialect.uses_responses else chunk
                if failure := self._failure_in(chunk):
                    raise failure
                answered = answered or bool(chunk.get("choices"))
                yield chunk
        except openai.APITimeoutError:
            raise
        except openai.APIConnectionError:
            raise self._failures.cut_off() from None
        except (AttributeError, TypeError, ValueError, RecursionError):
            raise (self._failures.cut_off() if answered else self._failures.unreadable()) from None
        if not answered:
            raise self._failures.unreadable()

    def _failure_in(self, chunk: Json) -> ModelUnavailableError | None:
        """The SDK raises only for an `error` at the top of a chunk."""
        match chunk:
            case {"choices": [{"error": error}]} if error:
                return self._failures.refused(Complaint(None, error))
            case {"object": "error"} | {"choices": [{"finish_reason": "error"}]}:
                return self._failures.refused(Complaint(None, chunk))
        return None


def _complaint(error: openai.APIError) -> Complaint:
    return Complaint(error.status_code if isinstance(error, openai.APIStatusError) else None, error.body)


def _address(url: str) -> httpx2.URL:
    try:
        address = httpx2.URL(url)
    except httpx2.InvalidURL:
        address = httpx2.URL()
    if address.scheme not in ("http", "https") or not address.host or (address.port or 0) > 65535:
        raise ModelUnavailableError("OPENAI_BASE_URL is not a web address such as http://localhost:11434/v1.")
    return address
