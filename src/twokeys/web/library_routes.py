"""The games on offer, their art, and what a code is for."""

import asyncio
from functools import lru_cache
from pathlib import PurePosixPath

from fastapi import APIRouter, Request, Response

from twokeys.library.edition import ART_TYPES
from twokeys.rooms.codes import tidy_code
from twokeys.rooms.live import UnknownCode
from twokeys.rules.refusal import NotFound
from twokeys.store import codes, games
from twokeys.web.export import file_name, offline_page
from twokeys.web.headers import FOREVER, INERT
from twokeys.web.level_routes import is_level_code
from twokeys.web.messages import CodeKind, GameList
from twokeys.web.openapi import REFUSALS
from twokeys.web.services import Use

router = APIRouter(prefix="/api", responses=REFUSALS, tags=["library"])
_page = lru_cache(maxsize=8)(offline_page)


@router.get("/games")
async def list_games(use: Use, lang: str | None = None) -> GameList:
    """With `lang`, a game that has been translated is described in that language."""
    return GameList(games=await use.shelf.cards(lang))


@router.get("/games/{game_id}/download", response_class=Response)
async def download_game(game_id: str, use: Use) -> Response:
    """A one-seat scene game, as one HTML file that plays offline."""
    edition = await use.shelf.for_players(game_id)
    if edition is None:
        raise NotFound("unknown_game", "There is no such game.")
    saved_as = f'attachment; filename="{file_name(edition)}"'
    page = await asyncio.to_thread(_page, await use.shelf.with_art(edition))
    return Response(page, media_type="text/html", headers={"Content-Disposition": saved_as})


@router.get("/codes/{code}")
async def look_up_code(code: str, request: Request, use: Use) -> CodeKind:
    with use.limits.lookup(request):
        kind = await use.database.read(lambda connection: codes.kind_of(connection, tidy_code(code)))
        if kind in (None, "level"):  # A level's file may have come or gone since its code was reserved.
            kind = "level" if await is_level_code(use, tidy_code(code)) else None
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
