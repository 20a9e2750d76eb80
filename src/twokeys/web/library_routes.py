"""The games on offer, their art, and what a code is for."""

from pathlib import PurePosixPath

from fastapi import APIRouter, Request, Response

from twokeys.library.edition import ART_TYPES
from twokeys.rooms.codes import tidy_code
from twokeys.rooms.live import UnknownCode
from twokeys.rules.refusal import NotFound
from twokeys.store import codes, games
from twokeys.web.headers import FOREVER, INERT
from twokeys.web.messages import CodeKind, GameList
from twokeys.web.openapi import REFUSALS
from twokeys.web.services import Use

router = APIRouter(prefix="/api", responses=REFUSALS, tags=["library"])


@router.get("/games")
async def list_games(use: Use) -> GameList:
    return GameList(games=use.catalog.cards())


@router.get("/codes/{code}")
async def look_up_code(code: str, request: Request, use: Use) -> CodeKind:
    with use.limits.lookup(request):
        kind = await use.database.read(lambda connection: codes.kind_of(connection, tidy_code(code)))
        if kind is None:
            raise UnknownCode
        if kind == "room":
            await use.rooms.inspect(code)  # An expired room keeps its code until the next clear-out.
        return CodeKind(kind=kind)


@router.get("/art/{name}", response_class=Response)
async def get_art(name: str, use: Use) -> Response:
    media_type = ART_TYPES.get(PurePosixPath(name).suffix) if name.isprintable() else None
    data = media_type and (
        use.catalog.art(name) or await use.database.read(lambda connection: games.load_art(connection, name))
    )
    if not data:
        raise NotFound("not_found", "There is no such picture.")
    return Response(
        data, media_type=media_type, headers={"Cache-Control": FOREVER, "Content-Security-Policy": INERT}
    )
