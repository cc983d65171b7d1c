"""Server-sent events for work that runs in a thread."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable
from typing import Any

from anyio import to_thread
from fastapi.responses import StreamingResponse

from trip_designer import progress
from trip_designer.agent.reply import Emit
from trip_designer.api.errors import INTERNAL_ERROR, error_body
from trip_designer.errors import UserError

logger = logging.getLogger(__name__)

EVENT_STREAM: dict[int | str, dict[str, Any]] = {
    200: {
        "description": "`token`, `change`, `plan` and `progress` events, then always `done` or `error`",
        "content": {"text/event-stream": {"schema": {"type": "string"}}},
    }
}
_KEEP_ALIVE_SECONDS = 15
_running: set[asyncio.Task[None]] = set()


def event_stream(work: Callable[[Emit], dict[str, Any]]) -> StreamingResponse:
    """The work runs to its end even if the client leaves, so that the conversation records what was saved."""
    loop = asyncio.get_running_loop()
    events: asyncio.Queue[tuple[str, dict[str, Any]]] = asyncio.Queue()

    def emit(name: str, data: dict[str, Any]) -> None:
        loop.call_soon_threadsafe(events.put_nowait, (name, data))

    def run() -> None:
        try:
            with progress.reporting_to(lambda message: emit("progress", {"message": message})):
                emit("done", work(emit))
        except UserError as error:
            emit("error", error_body(error))
        except Exception:
            logger.exception("A streamed request failed")
            emit("error", error_body(INTERNAL_ERROR))

    async def lines() -> AsyncIterator[str]:
        name = ""
        while name not in ("done", "error"):
            try:
                name, data = await asyncio.wait_for(events.get(), _KEEP_ALIVE_SECONDS)
                yield f"event: {name}\ndata: {json.dumps(data)}\n\n"
            except TimeoutError:
                yield ": waiting\n\n"

    task = loop.create_task(to_thread.run_sync(run))
    _running.add(task)
    task.add_done_callback(_running.discard)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(lines(), media_type="text/event-stream", headers=headers)
