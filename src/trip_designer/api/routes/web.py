"""The web app: one page at every address that can be bookmarked, its files, and what it must know to start."""

import hashlib
import json
import mimetypes
import re
from datetime import date
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field
from starlette.staticfiles import StaticFiles
from xstatic.pkg import leaflet

from trip_designer.api.dependencies import LoginRequired, Wired
from trip_designer.settings import Settings

router = APIRouter()

_STATIC = Path(__file__).parents[1] / "static"
_FOLDERS = {
    "/static/leaflet": Path(leaflet.BASE_DIR),
    "/static/inter": Path(str(files("fontpkg_inter") / "files")),
    "/static": _STATIC,
}
_LIBRARY_FILES = {"/static/leaflet": ("leaflet.css", "leaflet-src.esm.js"), "/static/inter": ("Inter[opsz,wght].ttf",)}
_PAGES = ("/", "/plan", "/chat/{conversation_id}", "/trips/{trip_id}", "/shared/{token}", "/invited/{token}")
_FILE_HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}

# Windows' registry may call scripts plain text, and browsers then refuse them as modules.
mimetypes.add_type("text/javascript", ".js")


class WebConfig(BaseModel):
    model: str
    tiles_url: str | None = Field(description="Null when live sources are off.")
    login_required: bool
    today_is_fixed: bool = Field(description="If so, a client should not send its own `today`.")
    today: date | None = Field(description="The fixed date, if there is one.")


@router.get("/api/config", tags=["Server"])
async def config(services: Wired, login_required: LoginRequired) -> WebConfig:
    """What a client needs before anyone has signed in."""
    settings = services.settings
    return WebConfig(
        model=services.agent.name,
        tiles_url=_tiles_url(settings),
        login_required=login_required,
        today_is_fixed=settings.today is not None,
        today=settings.today,
    )


async def page(services: Wired) -> FileResponse:
    headers = {
        "Content-Security-Policy": _content_policy(_tiles_url(services.settings)),
        # Tile servers ask for a referrer; the origin alone keeps a share link's token from them.
        "Referrer-Policy": "strict-origin",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
        "X-Robots-Tag": "noindex",
    }
    return FileResponse(_STATIC / "index.html", headers=_FILE_HEADERS | headers)


@router.get("/service-worker.js", include_in_schema=False)
def service_worker(services: Wired) -> Response:
    """Served from the root, as a worker controls only the addresses below its own."""
    return Response(_worker_script(_tiles_url(services.settings)), media_type="text/javascript", headers=_FILE_HEADERS)


def _worker_script(tiles_url: str | None) -> str:
    """Worked out each time: the files are served from disk, and may be upgraded under a running server."""
    own = {f"/static/{path.relative_to(_STATIC).as_posix()}": path for path in _STATIC.rglob("*.*")}
    kept = own | {f"{at}/{name}": _FOLDERS[at] / name for at, names in _LIBRARY_FILES.items() for name in names}
    # The kept page carries the content policy, so a new tile server is a new version too.
    version = hashlib.sha256(_content_policy(tiles_url).encode())
    for address in sorted(kept):
        version.update(kept[address].read_bytes())
    constants = f'const VERSION = "{version.hexdigest()[:16]}";\nconst FILES = {json.dumps(["/", *sorted(kept)])};\n'
    return constants + (_STATIC / "service-worker.js").read_text(encoding="utf-8")


def _tiles_url(settings: Settings) -> str | None:
    return settings.tiles_url if settings.live_sources else None


def _content_policy(tiles_url: str | None) -> str:
    own = "; ".join(f"{kind}-src 'self'" for kind in ("script", "style", "font", "connect", "manifest"))
    images = f"img-src 'self' data: {_tile_hosts(tiles_url or '')}".strip()
    return f"default-src 'none'; {own}; {images}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


def _tile_hosts(tiles_url: str) -> str:
    """`https://{s}.tiles.example/{z}/{x}/{y}.png` gives `https://*.tiles.example`."""
    address = urlsplit(tiles_url)
    host = re.sub(r"^[^.]*\{s\}[^.]*", "*", address.netloc)
    return f"{address.scheme}://{host}" if address.scheme else host


def _serve_folder(prefix: str, folder: Path) -> None:
    contents = StaticFiles(directory=folder)

    @router.get(f"{prefix}/{{path:path}}", include_in_schema=False)
    async def file(request: Request, path: str) -> Response:
        response = await contents.get_response(path, request.scope)
        response.headers.update(_FILE_HEADERS)
        return response


for prefix, folder in _FOLDERS.items():
    _serve_folder(prefix, folder)
for address in _PAGES:
    router.add_api_route(address, page, include_in_schema=False)
