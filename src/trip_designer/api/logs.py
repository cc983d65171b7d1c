"""The log: a JSON object a line, with the request's id and never anything that a user sent."""

import json
import logging
import traceback
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

_MOST_CAUSES = 5


@dataclass
class Trace:
    """What is learnt about a request on its way through the server."""

    request_id: str | None = None
    user: str | None = None
    error: str | None = None
    """The code of the error that it ended with."""


current_trace: ContextVar[Trace] = ContextVar("current_trace")


def trace() -> Trace:
    return current_trace.get(None) or Trace()


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "event": _event(record),
            "request_id": trace().request_id,
            **getattr(record, "fields", {}),
            "exceptions": _exceptions(record.exc_info[1]) if record.exc_info else None,
        }
        return json.dumps({name: value for name, value in line.items() if value is not None})


def start_logging() -> None:
    """Logs to standard error, unless the program that runs the app has handlers of its own."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("trip_designer").setLevel(logging.INFO)
    # It prints whole addresses, which hold share tokens and file names.
    logging.getLogger("uvicorn.access").disabled = True


def _event(record: logging.LogRecord) -> str:
    """Arguments, and the words of other libraries, may quote a message or a key."""
    if record.name.startswith(("trip_designer", "uvicorn")):
        return str(record.msg)
    return f"{record.filename}:{record.lineno}"


def _exceptions(error: BaseException | None) -> list[dict[str, Any]]:
    """The type and stack of an exception and its causes. Their text quotes input and SQL parameters, so it is left."""
    chain: list[dict[str, Any]] = []
    while error and len(chain) < _MOST_CAUSES:
        frames = traceback.walk_tb(error.__traceback__)
        stack = [f"{frame.f_code.co_filename}:{line} in {frame.f_code.co_name}" for frame, line in frames]
        chain.append({"type": type(error).__qualname__, "stack": stack})
        error = error.__cause__ or error.__context__
    return chain
