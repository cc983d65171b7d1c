"""What every route needs: the services, and who is asking."""

from typing import Annotated

from fastapi import Depends, Request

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


Wired = Annotated[Services, Depends(_services)]
Owner = Annotated[str, Depends(_owner)]
LoginRequired = Annotated[bool, Depends(_login_required)]
