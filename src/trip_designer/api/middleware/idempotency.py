"""A write with an `Idempotency-Key` happens once; sending it again brings the first answer."""

import asyncio
import hashlib
import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from anyio import to_thread
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from trip_designer.api.errors import is_transient
from trip_designer.api.logs import trace
from trip_designer.api.middleware.access import READS
from trip_designer.errors import UserError
from trip_designer.store.idempotency import Answer, IdempotencyKeys, KeyedRequest

logger = logging.getLogger(__name__)

LONGEST_KEY = 255
_PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Idempotency:
    app: ASGIApp
    keys: IdempotencyKeys

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_write = scope["type"] == "http" and scope["method"] not in READS
        attempt = _attempt(Request(scope)) if is_write else None
        if attempt is None:
            await self.app(scope, receive, send)
        elif answer := await self._answer_or_claim(attempt):
            replay = Response(answer.body, answer.status, {"Idempotent-Replayed": "true"}, answer.content_type)
            await replay(scope, receive, send)
        else:
            await self._run(attempt, scope, receive, send)

    async def _answer_or_claim(self, attempt: KeyedRequest) -> Answer | None:
        """Waits while another attempt is at work, in this process or any other."""
        pause, deadline = 0.02, time.monotonic() + _PATIENCE_SECONDS
        while not (found := await to_thread.run_sync(self.keys.claim, attempt)):
            if time.monotonic() > deadline:
                raise UserError("request_in_progress", "The request with this Idempotency-Key is still running.")
            await asyncio.sleep(pause)
            pause = min(pause * 1.5, 0.5)
        return found if isinstance(found, Answer) else None

    async def _run(self, attempt: KeyedRequest, scope: Scope, receive: Receive, send: Send) -> None:
        recording = _Recording(receive, send)
        try:
            with self.keys.running(attempt):
                await self.app(scope, recording.receive, recording.send)
        finally:
            await self._finish(attempt, recording.answer())
        await recording.release()

    async def _finish(self, attempt: KeyedRequest, answer: Answer | None) -> None:
        try:
            await to_thread.run_sync(
                partial(self.keys.finish, attempt, answer, is_transient=is_transient(trace().error))
            )
        except UserError:
            logger.exception("An answer was sent, but could not be kept for a retry")


class _Recording:
    """Copies a response to its end, even if the client leaves, and holds back its last part until the copy is kept."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._start: Message = {}
        self._last: Message | None = None
        self._body = bytearray()

    async def receive(self) -> Message:
        message = await self._receive()
        if message["type"] == "http.disconnect":
            await asyncio.Event().wait()
        return message

    async def send(self, message: Message) -> None:
        self._body += message.get("body", b"")
        if message["type"] == "http.response.start":
            self._start = message
        elif not message.get("more_body"):
            self._last = message
            return
        with suppress(OSError):
            await self._send(message)

    def answer(self) -> Answer | None:
        if self._last is None:
            return None
        return Answer(self._start["status"], Headers(scope=self._start).get("content-type"), bytes(self._body))

    async def release(self) -> None:
        if self._last:
            with suppress(OSError):
                await self._send(self._last)


def _attempt(request: Request) -> KeyedRequest | None:
    key = request.headers.get("idempotency-key")
    if not key:
        return None
    if len(key) > LONGEST_KEY or not key.isprintable():
        raise UserError("invalid_arguments", f"An Idempotency-Key is at most {LONGEST_KEY} printable characters.")
    target = ascii((request.method, request.scope["path"], sorted(request.query_params.multi_items())))
    return KeyedRequest(request.state.owner, key, hashlib.sha256(target.encode() + request.state.content).hexdigest())
