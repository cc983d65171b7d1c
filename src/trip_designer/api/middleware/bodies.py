"""Reads a write's body within the limits, so that no route meets one that it could not store or repeat."""

import json
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from trip_designer.api.middleware.access import READS, route_path
from trip_designer.errors import UserError
from trip_designer.exchange.unpacking import MAX_FILE_BYTES

_MEGABYTE = 2**20
_MOST_LEVELS = 32
_TOO_DEEP = f"The JSON body is nested more deeply than the limit of {_MOST_LEVELS} levels."


@dataclass(frozen=True)
class Bodies:
    """Leaves `content` in a write's state: the body, in a form that ignores JSON's spacing and order of keys."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in READS:
            await self.app(scope, receive, send)
            return
        request = Request(scope, receive)
        if route_path(scope).rstrip("/") == "/api/import":
            body = request.state.content = await _read(request, "An imported file", MAX_FILE_BYTES)
        else:
            body = await _read(request, "A JSON body", _MEGABYTE)
            request.state.content = _canonical_json(body) if body else body
            # `curl -d` calls its body a form. Real forms from other sites were turned away before this.
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, receive_again, send)


async def _read(request: Request, what: str, limit: int) -> bytes:
    too_large = UserError("too_large", f"{what} may be at most {limit // _MEGABYTE} MB.", limit_bytes=limit)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > limit:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
    except ClientDisconnect:
        raise UserError("bad_request", "The connection closed before the whole body had arrived.") from None
    return bytes(body)


def _canonical_json(body: bytes) -> bytes:
    try:
        value = json.loads(body)
        _check_depth(value)
        canonical = json.dumps(value, sort_keys=True, allow_nan=False, ensure_ascii=False).encode()
    except RecursionError:
        raise UserError("invalid_arguments", _TOO_DEEP) from None
    except ValueError as error:
        raise UserError("invalid_arguments", f"The body {_fault(error)}.") from None
    if rb"\u0000" in canonical.replace(rb"\\", b""):
        raise UserError("invalid_arguments", r"The body holds a NUL character (\u0000), which is not text.")
    return canonical


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(_MOST_LEVELS + 1):
        nests = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        if not nests:
            return
        level = [item for nest in nests for item in nest]
    raise UserError("invalid_arguments", _TOO_DEEP)


def _fault(error: ValueError) -> str:
    match error:
        case json.JSONDecodeError():
            return f"must be JSON, and is not: {error}"
        case UnicodeDecodeError():
            return "must be JSON in UTF-8, and is in another encoding"
        case UnicodeEncodeError():
            return "holds half of a surrogate pair, which is not text"
        case _:
            return "holds NaN, Infinity or a number too large to read"
