"""Every no has one shape, `{code, message, values?}`, and is put into words here."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from twokeys.rules.refusal import Invalid, Refusal, TooFast

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}
_UNROUTED = {404: Refusal("not_found"), 405: Refusal("wrong_method")}


def refusal_body(refusal: Refusal) -> dict[str, Any]:
    body = {"code": refusal.code, "message": refusal.phrase.worded()}
    return body | {"values": values} if (values := refusal.phrase.plain_values()) else body


def answer_refusals(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> JSONResponse:
        wait = {"Retry-After": str(refusal.wait_seconds)} if isinstance(refusal, TooFast) else None
        return JSONResponse(refusal_body(refusal), refusal.status, wait or _HEADERS.get(refusal.status))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        return await refused(request, Invalid("invalid.parameter", name=first["loc"][-1], cause=first["msg"]))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> JSONResponse:
        refusal = _UNROUTED.get(error.status_code) or Invalid("invalid.request", cause=error.detail)
        return JSONResponse(refusal_body(refusal), error.status_code, error.headers)
