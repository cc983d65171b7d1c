"""Trips."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Body
from pydantic import BaseModel, ConfigDict, Field

from trip_designer.agent.records import Today
from trip_designer.api.dependencies import Limit, Owner, Wired
from trip_designer.api.routes.tools import body_schema
from trip_designer.store.trips import Order
from trip_designer.tools.arguments import Name
from trip_designer.tools.copying import copy_trip
from trip_designer.tools.executor import Caller
from trip_designer.tools.trips import create_trip
from trip_designer.trip.views import TripSummary, TripView

router = APIRouter(prefix="/api/trips", tags=["Trips"])


class TripPage(BaseModel):
    trips: list[TripSummary]
    next_cursor: str | None


class CopyRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    start_date: Name | None = Field(None, description="As people say it. Default: the same dates.")


@router.post("", status_code=201, openapi_extra=body_schema(create_trip))
def create(services: Wired, owner: Owner, arguments: Annotated[dict[str, Any], Body()]) -> TripView:
    """Takes `create_trip`'s arguments."""
    outcome = services.executor.call(create_trip.name, arguments, caller=Caller(owner))
    assert outcome.trip
    return TripView.of(outcome.trip)


@router.get("")
def list_trips(
    services: Wired, owner: Owner, limit: Limit = 50, cursor: str | None = None, order: Order = "created"
) -> TripPage:
    """Newest first, or by latest change. Pass `next_cursor` as `cursor` for the next page."""
    trips, next_cursor = services.kit.trips.page(owner, limit, cursor, order)
    return TripPage(trips=[TripSummary(**dict(trip)) for trip in trips], next_cursor=next_cursor)


@router.get("/{trip_id}")
def read(services: Wired, owner: Owner, trip_id: str) -> TripView:
    return TripView.of(services.kit.trips.get(owner, trip_id))


@router.post("/{trip_id}/copy", status_code=201)
def copy(
    services: Wired,
    owner: Owner,
    trip_id: str,
    body: CopyRequest | None = None,
    start_date: Name | None = None,
    today: Today | None = None,
) -> TripView:
    """A new trip with the same plan and nothing booked. `start_date` may be in the body or in the query."""
    edit = partial(copy_trip, body.start_date if body and body.start_date else start_date)
    outcome = services.executor.apply(edit, trip_id, Caller(owner, today))
    assert outcome.trip
    return TripView.of(outcome.trip)


@router.delete("/{trip_id}", status_code=204)
def delete(services: Wired, owner: Owner, trip_id: str) -> None:
    """Deletes the trip and its history for good."""
    services.kit.trips.delete(owner, trip_id)
