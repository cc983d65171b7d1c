"""Import and export."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from trip_designer.api.dependencies import Owner, Wired
from trip_designer.exchange.exports import FORMATS, export
from trip_designer.exchange.items import Skip
from trip_designer.exchange.sheets.dates import DateOrder
from trip_designer.tools.executor import Caller
from trip_designer.tools.importing import Upload, import_file
from trip_designer.tools.tool import Change
from trip_designer.trip.views import TripView
from trip_designer.trip.warnings import TripWarning

router = APIRouter(prefix="/api", tags=["Files and sharing"])

_FILE_BODY = {
    "requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
}
_DOCUMENTS: dict[int | str, dict[str, Any]] = {200: {"content": {media: {} for _, media in FORMATS.values()}}}


class ImportResult(BaseModel):
    trip: TripView
    imported: int = Field(description="How many segments the file added, changed or cancelled.")
    skipped: list[Skip]
    changes: list[Change]
    warnings: list[TripWarning]


async def _upload(request: Request, filename: str = "", date_order: DateOrder | None = None) -> Upload:
    """The middleware has already turned away a body over the limit."""
    return Upload(await request.body(), filename, date_order)


@router.post("/import", response_model=ImportResult, openapi_extra=_FILE_BODY)
def import_(
    services: Wired, owner: Owner, upload: Annotated[Upload, Depends(_upload)], trip_id: str | None = None
) -> JSONResponse:
    """The body is a calendar, a CSV file, a workbook, a booking mail or our JSON. With no `trip_id` it makes a trip."""
    return JSONResponse(import_file(services.executor, upload, trip_id or None, Caller(owner)).body())


@router.get("/trips/{trip_id}/export", response_class=Response, responses=_DOCUMENTS)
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
