"""Who may ask: this machine's own programs and pages with no login, anyone else with a token."""

import re
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from anyio import to_thread
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from trip_designer.api.logs import trace
from trip_designer.errors import UserError
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.store.users import Users

READS = ("GET", "HEAD", "OPTIONS")

# Any address that is not listed needs a token, so a new route is private until it is added here.
_PUBLIC = re.compile(
    r"/(healthz|api/config|docs|openapi\.json|(api/)?shared/.+"
    r"|static/.+|favicon\.ico|plan|(chat|trips)/[^/]+|)"  # The web app's shell, which holds no data.
)


@dataclass(frozen=True)
class Access:
    """Leaves `login_required` and, where one is known, `owner` in the request's state."""

    app: ASGIApp
    users: Users
    require_login: bool

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            request = Request(scope)
            request.state.login_required = self.require_login or _came_from_outside(scope)
            if not request.state.login_required:
                _refuse_other_sites(request.method, request.headers)
                request.state.owner = LOCAL_OWNER
            elif not is_public(request.method, route_path(scope)):
                request.state.owner = trace().user = await self._signed_in(request.headers)
        await self.app(scope, receive, send)

    async def _signed_in(self, headers: Headers) -> str:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise UserError(
                "unauthorized",
                "This server needs a login. Send `Authorization: Bearer TOKEN`; "
                "whoever runs it makes a token with `trip-designer users add NAME`.",
            )
        if name := await to_thread.run_sync(self.users.holder_of, token.strip()):
            return name
        raise UserError("unauthorized", "That token is unknown or has been revoked.")


def route_path(scope: Scope) -> str:
    """The path that the router will see, without the prefix of a proxy that serves the app under one."""
    path: str = scope["path"]
    prefix = scope.get("root_path", "")
    return path.removeprefix(prefix) if path.startswith(f"{prefix}/") else path


def is_public(method: str, path: str) -> bool:
    return method in ("GET", "HEAD") and _PUBLIC.fullmatch(path) is not None


def _came_from_outside(scope: Scope) -> bool:
    """Catches an app that was started without `serve`: on a public address, or behind a proxy or its Unix socket."""
    server, port = scope.get("server") or ("", None)
    client, _ = scope.get("client") or ("", None)
    return port is None or False in (_is_loopback(server), _is_loopback(client))


@lru_cache(maxsize=256)
def _is_loopback(host: str) -> bool | None:
    """None for a name that is no address."""
    try:
        return host == "localhost" or ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return None


def _refuse_other_sites(method: str, headers: Headers) -> None:
    """With no login, a page on any site could otherwise drive this server through the user's browser."""
    own_port = _local_port(f"http://{headers.get('host', 'localhost')}")
    if own_port is None:
        raise UserError(
            "forbidden",
            "With no login this server answers only to the Host localhost or 127.0.0.1. "
            "To serve under another name, start it with --require-login.",
        )
    is_write = method not in READS
    sender = headers.get("origin", headers.get("referer") if is_write else None)
    follows_link = not is_write and headers.get("sec-fetch-mode") == "navigate"
    embedded_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not follows_link
    if embedded_elsewhere or (sender is not None and _local_port(sender) != own_port):
        raise UserError("forbidden", "This request's Origin is another site, which may not use this server.")


def _local_port(url: str) -> int | None:
    """The port of an address on this machine; None for any other."""
    try:
        address = urlsplit(url)
        return address.port or 80 if _is_loopback(address.hostname or "") and address.username is None else None
    except ValueError:
        return None
