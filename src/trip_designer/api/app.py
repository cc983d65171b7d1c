"""The FastAPI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from anyio import to_thread
from fastapi import FastAPI
from starlette.middleware import Middleware

from trip_designer.api.errors import handle_errors
from trip_designer.api.live import Watcher
from trip_designer.api.logs import start_logging
from trip_designer.api.middleware.access import Access
from trip_designer.api.middleware.bodies import Bodies
from trip_designer.api.middleware.idempotency import Idempotency
from trip_designer.api.middleware.observe import Observe
from trip_designer.api.openapi import complete_openapi
from trip_designer.api.routes import chat, docs, exchange, planning, server, sharing, together, tools, trips, web
from trip_designer.api.streaming import finish_streams
from trip_designer.settings import Settings, load_settings
from trip_designer.store.idempotency import IdempotencyKeys
from trip_designer.wiring import build_services

_THREADS = 1_000
"""A turn holds a thread while it waits for the model, so there must be plenty."""

_DESCRIPTION = """
Plan and edit trips by chat, or call the same tools directly. Days, times and amounts are passed as people say them
(`Day 3`, `7:30pm`, `80 euros`). A refused call changes nothing and answers `{"error": {"code", "message"}}`.

Start with `POST /api/trips`, then pass its `id` as `trip_id` to a tool or to chat. If login is on, give your token
to **Authorize** first.
"""


def create_app(settings: Settings | None = None) -> FastAPI:
    start_logging()
    services = build_services(settings or load_settings())

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        to_thread.current_default_thread_limiter().total_tokens = _THREADS
        await to_thread.run_sync(services.warm_up)
        yield
        await finish_streams()
        services.database.close()

    app = FastAPI(
        title="Trip Designer",
        version=version("trip-designer"),
        description=_DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        middleware=[
            Middleware(Observe),
            Middleware(Access, services.users, services.invitations, services.settings.require_login),
            Middleware(Bodies),
            Middleware(Idempotency, IdempotencyKeys(services.database)),
        ],
    )
    app.state.services, app.state.watcher = services, Watcher(services.database)
    handle_errors(app)
    complete_openapi(app)
    for routes in (chat, trips, tools, planning, exchange, sharing, together, server, docs, web):
        app.include_router(routes.router)
    return app
