"""Playing over plain HTTP."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic_core import to_json

from twokeys.engines import ENGINES
from twokeys.rooms.actions import ROOM_ACTIONS
from twokeys.rooms.codes import tidy_code
from twokeys.rooms.requests import Admission, AskKnock, CreateRoom, JoinRoom, KnockStatus, KnockTicket
from twokeys.rooms.room import Ack
from twokeys.rooms.runtime.service import Rooms
from twokeys.rooms.seats import BadToken
from twokeys.rooms.view import Door, RoomView, View
from twokeys.rules.refusal import NotFound
from twokeys.web.api_models import Links
from twokeys.web.bodies import read_body, read_message
from twokeys.web.links import asked_root, links
from twokeys.web.openapi import REFUSALS, takes
from twokeys.web.services import ServicesDep

POLL_SECONDS = 25.0
"""Under the 30 seconds after which many proxies give up on a quiet request."""

router = APIRouter(prefix="/api/rooms", responses=REFUSALS, tags=["rooms"])


async def _token(
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    if credentials is None:
        raise BadToken("bad_token.no_header")
    return credentials.credentials


Token = Annotated[str, Depends(_token)]


@router.post("", openapi_extra=takes(CreateRoom))
async def create_room(request: Request, services: ServicesDep) -> Admission:
    body = await read_body(request, CreateRoom)
    edition = await services.library.for_players(body.game_id, body.lang)
    if edition is None:
        raise NotFound("unknown_game.room", game=body.game_id)
    services.limits.admit_room(request)
    return await services.rooms.create(edition, body)


@router.get("/{code}")
async def look_at_door(code: str, request: Request, services: ServicesDep) -> Door:
    with services.limits.lookup(request):
        return await services.rooms.door(code)


@router.post("/{code}/join", openapi_extra=takes(JoinRoom))
async def join_room(code: str, request: Request, services: ServicesDep) -> Admission:
    body = await read_body(request, JoinRoom)
    with services.limits.lookup(request):
        return await (
            services.rooms.rejoin(code, body.word) if body.word else services.rooms.join(code, body.invite)
        )


@router.post("/{code}/knocks", openapi_extra=takes(AskKnock))
async def knock(code: str, request: Request, services: ServicesDep) -> KnockTicket:
    body = await read_body(request, AskKnock)
    with services.limits.lookup(request):
        return await services.rooms.knock(code, body.seat)


@router.get("/{code}/knock")
async def hear_answer(code: str, token: Token, request: Request, services: ServicesDep) -> KnockStatus:
    with services.limits.lookup(request):
        return await services.rooms.knock_status(code, token)


@router.delete("/{code}/knock")
async def withdraw_knock(code: str, token: Token, request: Request, services: ServicesDep) -> KnockStatus:
    with services.limits.lookup(request):
        return await services.rooms.withdraw_knock(code, token)


@router.get("/{code}/moved")
async def find_moved_seat(code: str, token: Token, request: Request, services: ServicesDep) -> Door:
    """The room where a token that was refused with `moved_by_host` works now."""
    with services.limits.lookup(request, has_token=True):
        return await services.rooms.door(await services.rooms.moved(code, token))


@router.post("/{code}/next")
async def go_on(code: str, token: Token, request: Request, services: ServicesDep) -> Admission:
    """After a dealt game: the table's next, which the first to ask starts. The token stays the same."""
    with services.limits.lookup(request, has_token=True):
        view = await services.rooms.view(code, token)
    if view["nextRoom"] is None:
        services.limits.admit_room(request)
    host = services.rooms if view["policy"]["playersAdmit"] else services.lessons
    return await host.go_on(code, token)


@router.get("/{code}/links")
async def get_links(
    code: str, token: Token, request: Request, services: ServicesDep, base: str | None = None
) -> Links:
    """`base` is the address of the site's root as the player's browser has it."""
    with services.limits.lookup(request, has_token=True):
        await services.rooms.view(code, token)
    return links(services.settings, asked_root(request, base), tidy_code(code), token)


@router.get("/{code}/view", response_model=RoomView)
async def get_view(
    code: str, token: Token, request: Request, services: ServicesDep, after: int | None = None
) -> Response:
    """With `after`, answers once the version differs from it, or unchanged after 25 seconds."""
    with services.limits.lookup(request, has_token=True):
        view = await (
            services.rooms.view(code, token)
            if after is None
            else _poll(services.rooms, code, token, after, request)
        )
    return Response(to_json(view), media_type="application/json")


@router.post(
    "/{code}/actions",
    response_model=Ack,
    openapi_extra=takes(ROOM_ACTIONS, *(engine.actions for engine in ENGINES.values())),
)
async def act(code: str, token: Token, request: Request, services: ServicesDep) -> Response:
    message = await read_message(request)
    with services.limits.lookup(request, has_token=True):
        return Response(await services.rooms.act(code, token, message), media_type="application/json")


async def _poll(rooms: Rooms, code: str, token: str, after: int, request: Request) -> View:
    async def hang_up() -> None:
        async with asyncio.timeout(POLL_SECONDS):
            while (await request.receive())["type"] != "http.disconnect":
                pass

    listener = asyncio.Event()
    async with rooms.watch(code, token, listener.set) as watch:
        ended = asyncio.create_task(hang_up())
        ended.add_done_callback(lambda _: listener.set())
        try:
            while watch.seats_view()["version"] == after and not ended.done() and not rooms.closing:
                await listener.wait()
                listener.clear()
        finally:
            watch.returning = not ended.done() or ended.exception() is not None
            ended.cancel()
        return watch.view()
