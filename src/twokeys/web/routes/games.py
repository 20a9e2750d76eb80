"""The games on offer, their art, and what a code is for."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from pathlib import PurePosixPath

from fastapi import APIRouter, Request, Response

from twokeys.content.edition import ART_TYPES, Edition
from twokeys.content.parsing.text import MIB
from twokeys.rooms.codes import tidy_code
from twokeys.rooms.runtime.live import UnknownCode
from twokeys.rules.game import GameCard
from twokeys.rules.refusal import NotFound
from twokeys.store import codes, games
from twokeys.web.api_models import CodeKind, GameList
from twokeys.web.export import file_name, offline_page
from twokeys.web.middleware.headers import FOREVER, INERT
from twokeys.web.openapi import REFUSALS
from twokeys.web.routes.levels import is_level_code
from twokeys.web.services import Services, ServicesDep

router = APIRouter(prefix="/api", responses=REFUSALS, tags=["library"])
READ_AT_ONCE = MIB
"""PostgreSQL's driver holds several copies of whatever it reads."""
_STARTED = secrets.token_hex(4)
"""An offline file also holds this release's player."""


@router.get("/games")
async def list_games(services: ServicesDep, lang: str | None = None) -> GameList:
    """With `lang`, a game that has been translated is described in that language."""
    return GameList(games=await services.library.cards(lang))


@router.get("/games/{game_id}")
async def get_game(game_id: str, services: ServicesDep, lang: str | None = None) -> GameCard:
    """A private game is asked for by its link's key, here and wherever else a game's id is taken."""
    return (await _for_players(services, game_id, lang)).card


@router.get("/games/{game_id}/download", response_class=Response)
async def download_game(game_id: str, request: Request, services: ServicesDep) -> Response:
    """A `downloadable` game, as one HTML file that plays offline."""
    edition = await _for_players(services, game_id)
    await services.rooms.embargo.refuse_download(edition)

    async def page() -> AsyncIterator[bytes]:
        yield await asyncio.to_thread(offline_page, await services.library.with_art(edition))

    headers = {"Content-Disposition": f'attachment; filename="{file_name(edition)}"'}
    return await services.downloads.reply(request, f"{edition.hash}.{_STARTED}", page, "text/html", headers)


@router.get("/codes/{code}")
async def look_up_code(code: str, request: Request, services: ServicesDep) -> CodeKind:
    with services.limits.lookup(request):
        kind = await services.database.read(codes.kind_of, tidy_code(code))
        if kind in (None, "level"):  # A level's file may have come or gone since its code was reserved.
            kind = "level" if await is_level_code(services, tidy_code(code)) else None
        if kind is None:
            raise UnknownCode
        if kind == "room":
            await services.rooms.inspect(code)  # An expired room keeps its code until the next clear-out.
        return CodeKind(kind=kind)


@router.get("/art/{name}", response_class=Response)
async def get_art(name: str, request: Request, services: ServicesDep) -> Response:
    missing = NotFound("not_found.picture")
    media_type = ART_TYPES.get(PurePosixPath(name).suffix) if name.isprintable() else None
    if media_type is None:
        raise missing
    shipped = services.catalog.art(name)
    size = len(shipped) if shipped else await services.database.read(games.art_size, name)
    if not size:
        raise missing

    async def parts() -> AsyncIterator[bytes]:
        for start in range(0, size, READ_AT_ONCE):
            if shipped:
                yield shipped[start : start + READ_AT_ONCE]
            elif part := await services.database.read(games.art_part, name, start, READ_AT_ONCE):
                yield part
            else:
                raise missing

    headers = {"Cache-Control": FOREVER, "Content-Security-Policy": INERT}
    return await services.downloads.reply(request, name, parts, media_type, headers)


async def _for_players(services: Services, game_id: str, lang: str | None = None) -> Edition:
    edition = await services.library.for_players(game_id, lang)
    if edition is None:
        raise NotFound("unknown_game.for_players")
    return edition
