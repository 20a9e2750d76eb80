"""Every no has one shape: `{code, message}`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from twokeys.rules.refusal import Invalid, Refusal, TooFast

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}
_UNROUTED = {
    404: ("not_found", "There is nothing at that address."),
    405: ("wrong_method", "That address does not take that method."),
}


def answer_refusals(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> JSONResponse:
        body = {"code": refusal.code, "message": refusal.message}
        if isinstance(refusal, TooFast):
            return JSONResponse(body, refusal.status, {"Retry-After": str(refusal.wait_seconds)})
        return JSONResponse(body, refusal.status, _HEADERS.get(refusal.status))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        return await refused(request, Invalid("invalid", f"{first['loc'][-1]}: {first['msg']}."))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> JSONResponse:
        code, message = _UNROUTED.get(error.status_code, ("invalid", f"{error.detail}."))
        return JSONResponse({"code": code, "message": message}, error.status_code, error.headers)
