"""A trip's read-only link and calendar address."""

from typing import Any

from fastapi import APIRouter, Request, Response

from trip_designer.api.dependencies import Owner, Wired
from trip_designer.exchange.exports import export
from trip_designer.exchange.sharing import Share, without_secrets
from trip_designer.store.shares import Shares
from trip_designer.trip.views import TripView

router = APIRouter(prefix="/api", tags=["Files and sharing"])

# A revoked link must stop working at once, and a live one must stay out of search engines.
_PRIVATE = {"Cache-Control": "no-store", "X-Robots-Tag": "noindex", "Referrer-Policy": "no-referrer"}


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


@router.get(
    "/shared/{token}/calendar.ics", response_class=Response, responses={200: {"content": {"text/calendar": {}}}}
)
def shared_calendar(services: Wired, token: str) -> Response:
    """Needs no login. For a calendar app to subscribe to."""
    content, media_type, _ = export(without_secrets(Shares(services.database).trip(token)), "ics")
    return Response(content, media_type=media_type, headers=_PRIVATE)
