"""Open views of trips. One task in each worker polls the database for them all, and a view costs no thread."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Collection, Iterator
from contextlib import aclosing, contextmanager, suppress
from contextvars import Context
from dataclasses import dataclass
from typing import Any

from anyio import to_thread
from fastapi import Request, Response
from sse_starlette import EventSourceResponse

from trip_designer.api.errors import error_body
from trip_designer.api.streaming import event_text
from trip_designer.errors import UserError
from trip_designer.store.database import Database
from trip_designer.store.faults import StorageError
from trip_designer.store.watching import TripState, states_of

POLL_SECONDS = 0.5
REVISIONS: dict[int | str, dict[str, Any]] = {
    200: {
        "description": "A `revision` event at once and after each change; `error` when the trip or the link has ended",
        "content": {"text/event-stream": {}},
    }
}
_News = asyncio.Queue[TripState | None]
"""One view's new states; `None` when its trip is gone."""


@dataclass(frozen=True)
class View:
    trip_id: str
    token: str | None
    """What opened it; `None` for the owner on a server with no login."""
    ended: UserError
    """What it is told when its trip is deleted or its token revoked."""


class Watcher:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._views: dict[_News, str] = {}
        self._polling: asyncio.Task[None] | None = None

    async def revisions(self, view: View) -> AsyncGenerator[int, None]:
        """The trip's revision, now and after each change, until this raises the view's `ended`."""
        with self._watching(view.trip_id) as news:
            # A new view reads for itself, because the latest poll may be older than its token.
            state, told = (await self._read([view.trip_id])).get(view.trip_id), None
            while state and (view.token is None or state.opens_with(view.token)):
                if (shown := (state.revision, state.shares_notes)) != told:
                    yield state.revision
                told, state = shown, await news.get()
        raise view.ended

    async def until_ended(self, view: View) -> UserError:
        try:
            async for _ in self.revisions(view):
                pass
        except UserError as error:
            return error
        return view.ended

    @contextmanager
    def _watching(self, trip_id: str) -> Iterator[_News]:
        news: _News = asyncio.Queue()
        self._views[news] = trip_id
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll(), context=Context())  # It outlives the request.
        try:
            yield news
        finally:
            del self._views[news]

    async def _poll(self) -> None:
        told: dict[_News, TripState | None] = {}
        while views := self._views.copy():
            with suppress(StorageError):  # The views wait for the database to come back.
                states = await self._read(set(views.values()))
                now = {news: states.get(trip_id) for news, trip_id in views.items()}
                for news, state in now.items() - told.items():
                    news.put_nowait(state)
                told = now
            await asyncio.sleep(POLL_SECONDS)

    async def _read(self, trip_ids: Collection[str]) -> dict[str, TripState]:
        return await to_thread.run_sync(states_of, self._database, trip_ids)


def revision_stream(request: Request, view: View) -> Response:
    """A client that does not ask for an event stream would wait for ever, so it gets the first event alone."""
    watcher: Watcher = request.app.state.watcher
    stays_open = "text/event-stream" in request.headers.get("accept", "")

    async def events() -> AsyncIterator[bytes]:
        try:
            async with aclosing(watcher.revisions(view)) as revisions:
                async for revision in revisions:
                    yield event_text("revision", {"revision": revision}).encode()
                    if not stays_open:
                        break
        except UserError as error:
            yield event_text("error", error_body(error)).encode()

    # Unlike a turn's stream, this response ends when the server is told to stop.
    return EventSourceResponse(events(), sep="\n")
