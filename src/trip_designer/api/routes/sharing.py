"""A trip's read-only link and calendar address."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from trip_designer.api.dependencies import Owner, Wired
from trip_designer.api.live import REVISIONS, View, revision_stream
from trip_designer.exchange.exports import export
from trip_designer.exchange.sharing import Share, without_secrets
from trip_designer.store.shares import share_ended
from trip_designer.trip.trip import Trip
from trip_designer.trip.views import TripView
from trip_designer.wiring import Services

router = APIRouter(prefix="/api", tags=["Files and sharing"])

# A revoked link must stop working at once, and a live one must stay out of search engines.
_PRIVATE = {"Cache-Control": "no-store", "X-Robots-Tag": "noindex", "Referrer-Policy": "no-referrer"}


class ShareRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")  # A misspelt `notes` must not share them.

    notes: bool | None = Field(None, description="Whether notes are shown. Default: as before, and at first true.")


@router.get("/trips/{trip_id}/share")
def share_status(services: Wired, owner: Owner, trip_id: str, request: Request) -> Share:
    return Share.of(services.shares.of(owner, trip_id), str(request.base_url))


@router.post("/trips/{trip_id}/share")
def share(services: Wired, owner: Owner, trip_id: str, request: Request, body: ShareRequest | None = None) -> Share:
    """Makes a read-only link and a calendar address, or returns those that the trip has."""
    shared = services.shares.share(owner, trip_id, body.notes if body else None)
    return Share.of(shared, str(request.base_url))


@router.delete("/trips/{trip_id}/share")
def stop_sharing(services: Wired, owner: Owner, trip_id: str) -> Share:
    """Both addresses stop working for good."""
    services.shares.revoke(owner, trip_id)
    return Share()


@router.get("/shared/{token}")
def shared_trip(services: Wired, token: str, response: Response) -> dict[str, Any]:
    """Needs no login. The trip, without its id, its brief, its payers and its confirmation codes."""
    response.headers.update(_PRIVATE)
    return TripView.of(_shown(services, token)).model_dump(mode="json", exclude={"id"})


@router.get(
    "/shared/{token}/calendar.ics", response_class=Response, responses={200: {"content": {"text/calendar": {}}}}
)
def shared_calendar(services: Wired, token: str) -> Response:
    """Needs no login. For a calendar app to subscribe to."""
    content, media_type, _ = export(_shown(services, token), "ics")
    return Response(content, media_type=media_type, headers=_PRIVATE)


@router.get("/shared/{token}/events", response_class=Response, responses=REVISIONS)
def shared_events(services: Wired, token: str, request: Request) -> Response:
    """Needs no login. Says when to read the trip again. Send `Accept: text/event-stream` to keep the stream open."""
    return revision_stream(request, View(services.shares.find(token).trip_id, token, share_ended()))


def _shown(services: Services, token: str) -> Trip:
    shared = services.shares.find(token)
    return without_secrets(services.kit.trips.get(shared.owner, shared.trip_id), notes=shared.notes)
