"""Signing in and out."""

from fastapi import APIRouter, Depends, Request, Response

from twokeys.authoring.api_models import FirstLogin, NewPassword, Session, SignIn
from twokeys.rules.clock import SECOND
from twokeys.rules.names import fold_name
from twokeys.rules.refusal import Forbidden
from twokeys.teaching import trying_out
from twokeys.teaching.accounts import SIGNED_IN_MS
from twokeys.web.bodies import read_body
from twokeys.web.middleware.proxies import over_https
from twokeys.web.openapi import takes
from twokeys.web.routes.admin.guard import COOKIE, Cookie, Teacher, csrf_token
from twokeys.web.services import Services, ServicesDep

open_router = APIRouter()
router = APIRouter()


async def _not_a_form(request: Request) -> None:
    """Another site can post a form here, but a browser will not let it say that it is JSON."""
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise Forbidden("not_json")


@open_router.get("/session")
async def get_session(cookie: Cookie, services: ServicesDep) -> Session:
    account = await services.accounts.signed_in(cookie) if cookie else None
    if account and cookie:
        return Session(name=account.name, csrf_token=csrf_token(cookie))
    return Session(has_logins=await services.accounts.any_exist())


@open_router.post("/session", dependencies=[Depends(_not_a_form)], openapi_extra=takes(SignIn))
async def sign_in(request: Request, response: Response, services: ServicesDep) -> Session:
    body = await read_body(request, SignIn)
    async with services.sign_ins.attempt(request, fold_name(body.name)):
        token = await services.accounts.sign_in(body.name, body.password)
    return await _admit(token, request, response, services)


@open_router.post("/setup", dependencies=[Depends(_not_a_form)], openapi_extra=takes(FirstLogin))
async def make_first_login(request: Request, response: Response, services: ServicesDep) -> Session:
    body = await read_body(request, FirstLogin)
    token = await services.accounts.make_first(body.token, body.name, body.password)
    return await _admit(token, request, response, services)


@router.post("/password", openapi_extra=takes(NewPassword))
async def change_password(
    teacher: Teacher, request: Request, response: Response, services: ServicesDep
) -> Session:
    """Signs every other browser out."""
    body = await read_body(request, NewPassword)
    async with services.sign_ins.attempt(request, teacher.folded_name):
        token = await services.accounts.change_password(teacher.name, body.old, body.new)
    await trying_out.end_signed_out(services.rooms, services.database, teacher.id)
    return await _admit(token, request, response, services)


@router.delete("/session")
async def sign_out(
    teacher: Teacher, cookie: Cookie, request: Request, response: Response, services: ServicesDep
) -> Session:
    await services.accounts.sign_out(cookie or "")
    await trying_out.end_signed_out(services.rooms, services.database, teacher.id)
    _set_cookie(request, response, "", 0)
    return Session()


async def _admit(token: str, request: Request, response: Response, services: Services) -> Session:
    _set_cookie(request, response, token, SIGNED_IN_MS // SECOND)
    return await get_session(token, services)


def _set_cookie(request: Request, response: Response, token: str, seconds: int) -> None:
    # With no path, a browser keeps it for the folder that it asked: /api/admin, under whatever sub-path.
    secure = over_https(request)
    response.set_cookie(COOKIE, token, seconds, path=None, secure=secure, httponly=True, samesite="strict")
