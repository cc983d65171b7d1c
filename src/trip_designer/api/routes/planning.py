"""Planning a whole trip."""

from anyio import to_thread
from fastapi import APIRouter, Depends
from fastapi.responses import StreamingResponse

from trip_designer.api.dependencies import Owner, Wired, admit_turn
from trip_designer.api.metrics import count_usage
from trip_designer.api.rendering import RenderedPlan
from trip_designer.api.streaming import EVENT_STREAM, event_stream
from trip_designer.whole_trip import PlannedTrip, PlanRequest

router = APIRouter(prefix="/api/plan-trip", tags=["Planning"], dependencies=[Depends(admit_turn)])


@router.post("")
def plan_trip(services: Wired, owner: Owner, request: PlanRequest) -> RenderedPlan:
    """Saves a day-by-day plan as a new trip. The gatekeeper's refusal is 400, with `suggestions` that fit."""
    return _counted(services.whole_trips.plan(services.whole_trips.admit(request), owner))


@router.post("/stream", response_class=StreamingResponse, responses=EVENT_STREAM)
async def plan_trip_stream(services: Wired, owner: Owner, request: PlanRequest) -> StreamingResponse:
    """The same, as server-sent events. The gatekeeper answers before the stream starts."""
    admitted = await to_thread.run_sync(services.whole_trips.admit, request)
    return event_stream(lambda emit: _counted(services.whole_trips.plan(admitted, owner, emit)).model_dump(mode="json"))


def _counted(planned: PlannedTrip) -> RenderedPlan:
    count_usage(planned.usage)
    return RenderedPlan(**dict(planned))
