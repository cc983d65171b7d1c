"""Import and export."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from trip_designer.api.dependencies import Owner, Wired, admit_turn
from trip_designer.exchange.exports import FORMATS, export
from trip_designer.exchange.items import Skip
from trip_designer.exchange.surroundings import DateOrder
from trip_designer.tools.executor import Caller
from trip_designer.tools.import_report import ImportRow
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
    imported: int = Field(description="The sum of `added`, `changed` and `removed`.")
    added: int
    changed: int
    removed: int
    preview: bool = Field(description="Nothing was saved.")
    rows: list[ImportRow]
    skipped: list[Skip]
    changes: list[Change]
    warnings: list[TripWarning]


async def _upload(
    request: Request,
    filename: str = "",
    date_order: DateOrder | None = None,
    destination: Annotated[str | None, Query(max_length=200, description="Where a new trip goes.")] = None,
    encoding: Annotated[str | None, Query(max_length=40, description="Such as windows-1250.")] = None,
) -> Upload:
    """The middleware has already turned away a body over the limit."""
    return Upload(await request.body(), filename, date_order, destination, encoding)


@router.post("/import", response_model=ImportResult, openapi_extra=_FILE_BODY, dependencies=[Depends(admit_turn)])
def import_(
    services: Wired,
    owner: Owner,
    upload: Annotated[Upload, Depends(_upload)],
    trip_id: str | None = None,
    preview: Annotated[bool, Query(description="Show what would change, and save nothing.")] = False,
) -> JSONResponse:
    """The body is a confirmation, a plan, a calendar, a sheet, a map or our JSON. With no `trip_id` it makes a trip."""
    return JSONResponse(import_file(services.executor, upload, trip_id or None, Caller(owner), preview=preview).body())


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
