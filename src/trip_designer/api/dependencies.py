"""What every route needs: the services, and who is asking."""

from typing import Annotated

from anyio import to_thread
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


async def admit_turn(services: Wired, owner: Owner, invitation: Invited, login_required: LoginRequired) -> None:
    """Counts a request that may call a model against the user's limit. A guest's counts against the owner's."""
    if login_required:
        payer = invitation.owner if invitation else owner
        await to_thread.run_sync(services.users.admit_turn, payer, services.settings.turns_per_minute)
