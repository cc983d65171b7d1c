"""What every route needs: the services, and who is asking."""

from typing import Annotated

from fastapi import Depends, Query, Request

from trip_designer.store.invitations import Invitation
from trip_designer.wiring import Services


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _owner(request: Request) -> str:
    owner: str = request.state.owner
    return owner


async def _login_required(request: Request) -> bool:
    required: bool = request.state.login_required
    return required


async def _invitation(request: Request) -> Invitation | None:
    invitation: Invitation | None = request.state.invitation
    return invitation


async def _trip_id(request: Request, trip_id: str | None = None) -> str | None:
    invitation = await _invitation(request)
    return trip_id or (invitation.trip_id if invitation else None)


Wired = Annotated[Services, Depends(_services)]
Owner = Annotated[str, Depends(_owner)]
"""A user's name, or a guest's (see `store.guests`)."""
Invited = Annotated[Invitation | None, Depends(_invitation)]
TripId = Annotated[str | None, Depends(_trip_id)]
"""The query's `trip_id`, which a guest may leave out."""
Limit = Annotated[int, Query(ge=1, le=500)]
LoginRequired = Annotated[bool, Depends(_login_required)]
