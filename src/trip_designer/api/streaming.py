"""Server-sent events for work that runs in a thread."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from anyio import to_thread
from fastapi.responses import StreamingResponse

from trip_designer import progress
from trip_designer.agent.reply import Emit
from trip_designer.api.errors import as_user_error, error_body
from trip_designer.api.rendering import with_html
from trip_designer.errors import UserError

_EVENT = {
    "type": "object",
    "properties": {"event": {"type": "string"}, "data": {"type": "string", "contentMediaType": "application/json"}},
}
EVENT_STREAM: dict[int | str, dict[str, Any]] = {
    200: {
        "description": "`token`, `change`, `plan` and `progress` events, then always `done` or `error`",
        "content": {"text/event-stream": {"schema": _EVENT}},
    }
}
_KEEP_ALIVE_SECONDS = 15
_running: set[asyncio.Task[None]] = set()


def event_text(name: str, data: dict[str, Any]) -> str:
    return f"event: {name}\ndata: {json.dumps(data)}\n\n"


def event_stream(
    work: Callable[[Emit], dict[str, Any]], cut_off: Callable[[], Awaitable[UserError]] | None = None
) -> StreamingResponse:
    """The work runs to its end even if the client leaves, so that the conversation records what was saved.

    If `cut_off` returns before that, the stream ends with its error.
    """
    loop = asyncio.get_running_loop()
    events: asyncio.Queue[tuple[str, dict[str, Any]]] = asyncio.Queue()

    def emit(name: str, data: dict[str, Any]) -> None:
        loop.call_soon_threadsafe(events.put_nowait, (name, data))

    def run() -> None:
        try:
            with progress.reporting_to(lambda message: emit("progress", {"message": message})):
                emit("done", work(with_html(emit)))
        except Exception as error:
            emit("error", error_body(as_user_error(error)))

    async def lines() -> AsyncIterator[str]:
        name = ""
        while name not in ("done", "error"):
            try:
                name, data = await asyncio.wait_for(events.get(), _KEEP_ALIVE_SECONDS)
                yield event_text(name, data)
            except TimeoutError:
                yield ": waiting\n\n"

    async def watch(cut_off: Callable[[], Awaitable[UserError]]) -> None:
        emit("error", error_body(await cut_off()))

    task = loop.create_task(to_thread.run_sync(run))
    if cut_off:
        watching = loop.create_task(watch(cut_off))
        task.add_done_callback(lambda _: watching.cancel())
    _running.add(task)
    task.add_done_callback(_running.discard)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(lines(), media_type="text/event-stream", headers=headers)


async def finish_streams() -> None:
    """Waits for work whose client has left, which the server no longer counts as a request."""
    await asyncio.gather(*(task for task in tuple(_running) if task.get_loop() is asyncio.get_running_loop()))
