"""Every failure leaves in one shape, with no traceback."""

import logging
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException

from trip_designer.api.logs import trace
from trip_designer.errors import UserError
from trip_designer.planning.gatekeeper import GatekeeperError
from trip_designer.validation import cause_of

logger = logging.getLogger(__name__)

_REFUSALS = (
    "invalid_arguments",
    "outside_trip",
    "over_budget",
    "ambiguous",
    "would_strand",
    "in_the_past",
    "others_change",
)
STATUSES = {
    400: ("The plan cannot work, or the request was cut short", ("infeasible", "bad_request")),
    401: ("The token is missing, unknown or revoked", ("unauthorized",)),
    403: ("Not open to a guest; or login is off, and the request came from another site", ("forbidden",)),
    404: ("Not there, or another user's", ("trip_not_found", "conversation_not_found", "tool_not_found", "not_found")),
    409: (
        "Another request is in the way",
        ("idempotency_conflict", "request_in_progress", "answer_lost", "conversation_busy", "trip_busy"),
    ),
    413: ("The body is over its limit", ("too_large",)),
    422: ("Refused, with nothing changed. The usual codes", _REFUSALS),
    429: ("Too many chat turns, imports and plans; `Retry-After` says how long to wait", ("rate_limited",)),
    500: ("A fault in the server", ("internal_error",)),
    502: ("The model failed; `changes` holds what was already saved", ("model_unavailable",)),
    503: ("The database cannot be used", ("storage_unavailable",)),
    507: ("The disk is full", ("storage_full",)),
}
_STATUS_OF_CODE = {code: status for status, (_, codes) in STATUSES.items() for code in codes}
_CODE_OF_STATUS = {404: "not_found", 405: "method_not_allowed"}
_MOST_FAULTS = 20


class ErrorDetail(BaseModel):
    """Further fields hold the figures behind the error."""

    model_config = ConfigDict(extra="allow")

    code: str
    message: str


class ErrorBody(BaseModel):
    error: ErrorDetail


def as_user_error(error: Exception) -> UserError:
    """Anything unexpected goes to the log, and the user gets the id to find it by."""
    if isinstance(error, UserError):
        return error
    logger.error("A request failed", exc_info=error)
    where = f"The server's log has the details, under request {trace().request_id}."
    return UserError("internal_error", f"Something went wrong on our side. {where}")


def is_transient(code: str | None) -> bool:
    """Whether the very same request could succeed later."""
    status = _STATUS_OF_CODE.get(code or "", 0)
    return status in (409, 429) or status >= 500


def error_body(error: UserError) -> dict[str, Any]:
    """Also notes the error as the request's outcome."""
    trace().error = error.code
    if isinstance(error, GatekeeperError):
        return error.refusal()
    saved = {name: value for name, value in error.details.items() if name in ("changes", "conversation_id", "trip_id")}
    return {"error": error.body(), **saved}


def error_response(error: UserError) -> JSONResponse:
    status = _STATUS_OF_CODE.get(error.code, 422)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if "retry_after" in error.details:
        headers["Retry-After"] = str(error.details["retry_after"])
    return JSONResponse(error_body(error), status, headers)


def _field_of(location: tuple[int | str, ...]) -> str:
    """FastAPI starts with the part of the request, such as `body` or `query`."""
    return ".".join(map(str, location[1:] or location))


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(UserError)
    async def refused(_request: Request, error: UserError) -> JSONResponse:
        return error_response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
        faults = [f"{_field_of(fault['loc'])}: {cause_of(fault)}." for fault in error.errors()[:_MOST_FAULTS]]
        return error_response(UserError("invalid_arguments", " ".join(faults), faults=faults))

    @app.exception_handler(HTTPException)
    async def unroutable(_request: Request, error: HTTPException) -> JSONResponse:
        problem = UserError(_CODE_OF_STATUS.get(error.status_code, "bad_request"), str(error.detail))
        return JSONResponse(error_body(problem), error.status_code, error.headers)
