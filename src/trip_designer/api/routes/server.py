"""The server's health, its metrics, and who it takes the caller for."""

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import BaseModel, Field

from trip_designer.api.dependencies import Invited, Owner, Wired
from trip_designer.api.metrics import exposition
from trip_designer.store.guests import display_name
from trip_designer.store.trips import LOCAL_OWNER

router = APIRouter(tags=["Server"])


class Me(BaseModel):
    name: str = Field(description=f"`{LOCAL_OWNER}` when there is no login.")
    trip_id: str | None = Field(
        None, exclude_if=lambda trip_id: not trip_id, description="Only for a guest: their trip."
    )


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
def health(services: Wired) -> dict[str, str]:
    """200 when the database answers, else 503."""
    services.kit.trips.page(LOCAL_OWNER, limit=1)
    return {"status": "ok"}


@router.get("/api/me")
async def me(owner: Owner, invitation: Invited) -> Me:
    """Whose token this is."""
    return Me(name=display_name(owner), trip_id=invitation.trip_id if invitation else None)


@router.get("/metrics", response_class=PlainTextResponse)
def metrics() -> PlainTextResponse:
    """Turns, refusals, tokens and latency, for Prometheus."""
    return PlainTextResponse(exposition(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
