"""Every failure, as `{"error": {"code", "message", "key", "params"}}`."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from cuttle import errors
from cuttle.errors import Invalid, Refusal, TooSoon
from cuttle.i18n import ENGLISH, current_language, text

INTERNAL = Refusal("internal")

_STATUSES: dict[type[Refusal], int] = {
    errors.Invalid: 422,
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Refusal: 409,
    errors.TooSoon: 429,
    errors.Unavailable: 503,
}
# The faults that a person can cause by typing. The rest are a program's, and keep pydantic's words.
_FAULTS = {
    "string_too_long": "too_long",
    "greater_than_equal": "too_small",
    "less_than_equal": "too_big",
    "int_type": "not_a_number",
    "int_parsing": "not_a_number",
}


def error_body(refusal: Refusal) -> dict[str, Any]:
    error: dict[str, Any] = {
        "code": refusal.code,
        "message": refusal.message,
        "key": refusal.key,
        "params": refusal.params,
    }
    if current_language() != ENGLISH:
        error["translation"] = text(refusal.key, **refusal.params)
    if isinstance(refusal, TooSoon):
        error["retry_after"] = refusal.retry_after
    return {"error": error}


def error_response(refusal: Refusal, status: int | None = None) -> JSONResponse:
    response = JSONResponse(error_body(refusal), status or _STATUSES[type(refusal)])
    if isinstance(refusal, TooSoon | errors.Unavailable):
        response.headers["Retry-After"] = str(getattr(refusal, "retry_after", 1))
    return response


def invalid_input(faults: Sequence[Mapping[str, Any]]) -> Invalid:
    """Names the first field that pydantic refused, without quoting it: it may be a password."""
    fault = faults[0]
    path = [str(part) for part in fault["loc"] if part not in ("body", "query", "path")]
    if not path:
        return Invalid("invalid.not_an_object")
    field, limits = ".".join(path), list(fault.get("ctx", {}).values())
    if fault["type"] == "string_too_short" and limits == [1]:
        return Invalid("invalid.empty", field=field)
    if name := _FAULTS.get(fault["type"]):
        return Invalid(f"invalid.{name}", field=field, **dict(zip(["limit"], limits, strict=False)))
    detail = fault["msg"].removeprefix("Value error, ")
    return Invalid("invalid.field", field=field, detail=detail)


def answer_failures(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> JSONResponse:
        return error_response(refusal)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        return error_response(invalid_input(error.errors()))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> JSONResponse:
        status = HTTPStatus(error.status_code)
        refusal = Refusal("http", phrase=status.phrase)
        refusal.code = status.name.lower()
        response = error_response(refusal, status)
        response.headers.update(error.headers or {})
        return response
