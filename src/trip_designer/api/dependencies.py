"""What every route needs: the services, and who is asking."""

from typing import Annotated

from fastapi import Depends, Request

from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.wiring import Services


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _owner() -> str:
    return LOCAL_OWNER


Wired = Annotated[Services, Depends(_services)]
Owner = Annotated[str, Depends(_owner)]
