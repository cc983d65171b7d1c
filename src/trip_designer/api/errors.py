"""Every failure leaves in one shape, with no traceback."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException

from trip_designer.errors import UserError
from trip_designer.planning.gatekeeper import GatekeeperError

_STATUS_OF_CODE = {
    "infeasible": 400,
    "conversation_not_found": 404,
    "tool_not_found": 404,
    "trip_not_found": 404,
    "internal_error": 500,
    "model_unavailable": 502,
}
_CODE_OF_STATUS = {404: "not_found", 405: "method_not_allowed"}

INTERNAL_ERROR = UserError("internal_error", "Something went wrong on our side. The server's log has the details.")


class ErrorDetail(BaseModel):
    """Further fields hold the figures behind the error."""

    model_config = ConfigDict(extra="allow")

    code: str
    message: str


class ErrorBody(BaseModel):
    error: ErrorDetail


ERROR_RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorBody, "description": "Refused; nothing was changed"},
    "5XX": {"model": ErrorBody, "description": "The model or the storage failed"},
}


def error_body(error: UserError) -> dict[str, Any]:
    if isinstance(error, GatekeeperError):
        return error.refusal()
    saved = {name: error.figures[name] for name in ("changes", "conversation_id", "trip_id") if name in error.figures}
    return {"error": error.body(), **saved}


def error_response(error: UserError) -> JSONResponse:
    return JSONResponse(error_body(error), _STATUS_OF_CODE.get(error.code, 422))


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(UserError)
    async def refused(_request: Request, error: UserError) -> JSONResponse:
        return error_response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
        faults = [f"{'.'.join(map(str, fault['loc'][1:])) or 'body'}: {fault['msg']}." for fault in error.errors()[:20]]
        return error_response(UserError("invalid_arguments", " ".join(faults), faults=faults))

    @app.exception_handler(HTTPException)
    async def unroutable(_request: Request, error: HTTPException) -> JSONResponse:
        problem = UserError(_CODE_OF_STATUS.get(error.status_code, "bad_request"), str(error.detail))
        return JSONResponse(error_body(problem), error.status_code, error.headers)

    @app.exception_handler(Exception)
    async def crashed(_request: Request, _error: Exception) -> JSONResponse:
        return error_response(INTERNAL_ERROR)
