"""Trips."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query
from pydantic import BaseModel

from trip_designer.api.dependencies import Owner, Wired
from trip_designer.api.routes.tools import body_schema
from trip_designer.tools.executor import Caller
from trip_designer.tools.trips import create_trip
from trip_designer.trip.views import TripSummary, TripView

router = APIRouter(prefix="/api/trips", tags=["Trips"])


class TripPage(BaseModel):
    trips: list[TripSummary]
    next_cursor: str | None


@router.post("", status_code=201, openapi_extra=body_schema(create_trip))
def create(services: Wired, owner: Owner, arguments: Annotated[dict[str, Any], Body()]) -> TripView:
    """Takes `create_trip`'s arguments."""
    outcome = services.executor.call(create_trip.name, arguments, caller=Caller(owner))
    assert outcome.trip
    return TripView.of(outcome.trip)


@router.get("")
def list_trips(
    services: Wired, owner: Owner, limit: Annotated[int, Query(ge=1, le=500)] = 50, cursor: str | None = None
) -> TripPage:
    """Newest first. Pass `next_cursor` as `cursor` for the next page."""
    trips, next_cursor = services.kit.trips.page(owner, limit, cursor)
    return TripPage(trips=[TripSummary(**dict(trip)) for trip in trips], next_cursor=next_cursor)


@router.get("/{trip_id}")
def read(services: Wired, owner: Owner, trip_id: str) -> TripView:
    return TripView.of(services.kit.trips.get(owner, trip_id))


@router.delete("/{trip_id}", status_code=204)
def delete(services: Wired, owner: Owner, trip_id: str) -> None:
    """Deletes the trip and its history for good."""
    services.kit.trips.delete(owner, trip_id)
