"""Gives each request an id, a log line and its metrics, and answers for whatever is raised further in."""

import logging
import re
import secrets
import time
from dataclasses import dataclass
from http import HTTPMethod

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from trip_designer.api import metrics
from trip_designer.api.errors import as_user_error, error_response
from trip_designer.api.logs import Trace, current_trace

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Observe:
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request_id, started, status = _request_id(scope), time.perf_counter(), 0

        async def send_stamped(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = MutableHeaders(scope=message)
                headers["X-Request-ID"] = request_id
                headers.setdefault("X-Content-Type-Options", "nosniff")
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        trace = Trace(request_id)
        token = current_trace.set(trace)
        try:
            await self.app(scope, receive, send_stamped)
        except Exception as error:
            response = error_response(as_user_error(error))
            if not status:
                await response(scope, receive, send_stamped)
        finally:
            _record(scope, trace, status, time.perf_counter() - started)
            current_trace.reset(token)


def _request_id(scope: Scope) -> str:
    """A proxy's or a client's own id is kept, so that their logs and ours can be joined."""
    given = Headers(scope=scope).get("x-request-id", "")
    return given if re.fullmatch(r"[A-Za-z0-9._-]{1,64}", given) else secrets.token_hex(8)


def _record(scope: Scope, trace: Trace, status: int, seconds: float) -> None:
    """Names the route's pattern and not the address, which may hold a share token."""
    route = getattr(scope.get("route"), "path", "unrouted")
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "OTHER"
    metrics.count_request(method, route, status, seconds, trace.error)
    fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
    logger.info("request", extra={"fields": fields | {"user": trace.user, "error": trace.error}})
