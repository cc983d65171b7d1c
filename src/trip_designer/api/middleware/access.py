"""Who may ask: this machine's own programs and pages with no login, anyone else with a token or an invitation."""

import re
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from anyio import to_thread
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from trip_designer.api.logs import trace
from trip_designer.errors import UserError
from trip_designer.store.guests import Guest, refuse_guest
from trip_designer.store.invitations import TOKEN_PREFIX, Invitations
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.store.users import Users

READS = ("GET", "HEAD", "OPTIONS")

# Any address that is not listed needs a token, so a new route is private until it is added here.
_PUBLIC = re.compile(
    r"/(healthz|api/config|docs(/[^/]+)?|openapi\.json|(api/)?shared/.+"
    # The web app's shell, which holds no data.
    r"|static/.+|favicon\.ico|service-worker\.js|manifest\.webmanifest|plan|(chat|trips|invited)/[^/]+|)"
)
# Likewise, a new route is closed to guests. Within these, the store keeps a guest to their one trip.
_FOR_GUESTS = re.compile(
    r"GET /api/(me|tools|trips(/[^/]+(/(export|history|events))?)?|conversations(/[^/]+)?)"
    r"|POST /api/(tools/[^/]+|tool-calls|import|chat(/stream)?|conversations/[^/]+/fork)"
)
_LONGEST_GUEST_NAME = 60


@dataclass(frozen=True)
class Access:
    """Leaves in the request's state `login_required`, the `token` that was checked, a guest's `invitation`, and
    `owner`: the user whose trips and conversations the request may reach.
    """

    app: ASGIApp
    users: Users
    invitations: Invitations
    require_login: bool

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._admit(Request(scope))
        await self.app(scope, receive, send)

    async def _admit(self, request: Request) -> None:
        state, path = request.state, route_path(request.scope)
        state.login_required = self.require_login or _came_from_outside(request.scope)
        state.token = state.invitation = None
        if not state.login_required:
            _refuse_other_sites(request.method, request.headers)
        if is_public(request.method, path):
            return
        token = _bearer_token(request.headers)
        if token.startswith(TOKEN_PREFIX):
            state.token, state.invitation = token, await to_thread.run_sync(self.invitations.find, token)
            state.owner = Guest(state.invitation.id, _guest_name(request.headers)).user
            trace().user = f"guest of {state.invitation.owner}"
            if not _FOR_GUESTS.fullmatch(f"{request.method} {path}"):
                refuse_guest(state.owner, "do this")
        elif state.login_required:
            state.owner = trace().user = await self._signed_in(token)
            state.token = token
        else:
            state.owner = LOCAL_OWNER

    async def _signed_in(self, token: str) -> str:
        if not token:
            raise UserError(
                "unauthorized",
                "This server needs a login. Send `Authorization: Bearer TOKEN`; "
                "whoever runs it makes a token with `trip-designer users add NAME`.",
            )
        if name := await to_thread.run_sync(self.users.holder_of, token):
            return name
        raise UserError("unauthorized", "That token is unknown or has been revoked.")


def _bearer_token(headers: Headers) -> str:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _guest_name(headers: Headers) -> str:
    """The header is UTF-8, percent-encoded or not."""
    said = unquote(headers.get("x-guest-name", "").encode("latin-1"))
    name = "".join(filter(str.isprintable, " ".join(said.split())))
    return name[:_LONGEST_GUEST_NAME].strip() or "Guest"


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
    return port is None or _is_loopback(server) is False or _is_loopback(client) is False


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
