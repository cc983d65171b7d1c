"""Import, export and sharing."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from trip_designer.api.dependencies import Owner, Wired
from trip_designer.exchange.exports import FORMATS, export
from trip_designer.exchange.items import Skip
from trip_designer.exchange.sharing import Share, without_secrets
from trip_designer.exchange.sheet_dates import DateOrder
from trip_designer.store.shares import Shares
from trip_designer.tools.executor import Caller
from trip_designer.tools.importing import Upload, import_file
from trip_designer.tools.tool import Change
from trip_designer.trip.views import TripView
from trip_designer.trip.warnings import TripWarning

router = APIRouter(prefix="/api", tags=["Files and sharing"])

_FILE_BODY = {
    "requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
}
# A revoked link must stop working at once, and a live one must stay out of search engines.
_PRIVATE = {"Cache-Control": "no-store", "X-Robots-Tag": "noindex", "Referrer-Policy": "no-referrer"}


class ImportResult(BaseModel):
    trip: TripView
    imported: int = Field(description="How many segments the file added, changed or cancelled.")
    skipped: list[Skip]
    changes: list[Change]
    warnings: list[TripWarning]


async def _upload(request: Request, filename: str = "", date_order: DateOrder | None = None) -> Upload:
    """The middleware has already turned away a body over the limit."""
    return Upload(await request.body(), filename, date_order)


def _documents(*formats: str) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {FORMATS[name][1]: {} for name in formats}}}


@router.post("/import", response_model=ImportResult, openapi_extra=_FILE_BODY)
def import_(
    services: Wired, owner: Owner, upload: Annotated[Upload, Depends(_upload)], trip_id: str | None = None
) -> JSONResponse:
    """The body is a calendar, a CSV file, a workbook, a booking mail or our JSON. With no `trip_id` it makes a trip."""
    return JSONResponse(import_file(services.executor, upload, trip_id or None, Caller(owner)).body())


@router.get("/trips/{trip_id}/export", response_class=Response, responses=_documents(*FORMATS))
def export_(
    services: Wired,
    owner: Owner,
    trip_id: str,
    format_name: Annotated[str, Query(alias="format", json_schema_extra={"enum": list(FORMATS)})] = "json",
) -> Response:
    content, media_type, filename = export(services.kit.trips.get(owner, trip_id), format_name)
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{filename}"'}
    )


@router.get("/trips/{trip_id}/share")
def share_status(services: Wired, owner: Owner, trip_id: str, request: Request) -> Share:
    return Share.of(Shares(services.database).token(owner, trip_id), str(request.base_url))


@router.post("/trips/{trip_id}/share")
def share(services: Wired, owner: Owner, trip_id: str, request: Request) -> Share:
    """Makes a read-only link and a calendar address, or returns those that the trip has."""
    return Share.of(Shares(services.database).share(owner, trip_id), str(request.base_url))


@router.delete("/trips/{trip_id}/share")
def stop_sharing(services: Wired, owner: Owner, trip_id: str) -> Share:
    """Both addresses stop working for good."""
    Shares(services.database).revoke(owner, trip_id)
    return Share()


@router.get("/shared/{token}")
def shared_trip(services: Wired, token: str, response: Response) -> dict[str, Any]:
    """Needs no login. The trip, without its id and its confirmation codes."""
    response.headers.update(_PRIVATE)
    return TripView.of(without_secrets(Shares(services.database).trip(token))).model_dump(mode="json", exclude={"id"})


@router.get("/shared/{token}/calendar.ics", response_class=Response, responses=_documents("ics"))
def shared_calendar(services: Wired, token: str) -> Response:
    """Needs no login. For a calendar app to subscribe to."""
    content, media_type, _ = export(without_secrets(Shares(services.database).trip(token)), "ics")
    return Response(content, media_type=media_type, headers=_PRIVATE)
