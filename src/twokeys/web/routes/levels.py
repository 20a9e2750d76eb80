"""A level's start screen, its leaderboard, unfinished work and saved games."""

from datetime import datetime, time, timedelta
from functools import reduce
from operator import or_
from pathlib import PurePath

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from twokeys.content.catalog import Catalog
from twokeys.content.formats import editors
from twokeys.engines import ENGINES
from twokeys.rooms import save_files, seats, unfinished
from twokeys.rooms.codes import hashed, tidy_code
from twokeys.rooms.decoding import MESSAGE_BYTES
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.room import Policy
from twokeys.rooms.runtime.live import UnknownCode
from twokeys.rules.capabilities import required
from twokeys.rules.clock import SECOND
from twokeys.rules.model import Model
from twokeys.rules.refusal import Invalid
from twokeys.store import codes, leaderboard
from twokeys.web.bodies import read_body, read_bytes
from twokeys.web.openapi import REFUSALS, takes
from twokeys.web.routes.level_models import Kept, Leaderboard, LeaderboardEntry, room_level
from twokeys.web.routes.rooms import Token
from twokeys.web.services import Services, ServicesDep

LEADERBOARD_PLACES = 5
_START_MODELS = [editor.start_model for editor in editors()]

router = APIRouter(prefix="/api", responses=REFUSALS, tags=["levels"])


@router.get("/levels/{code}", response_model=reduce(or_, _START_MODELS))
async def get_level(code: str, request: Request, services: ServicesDep, lang: str | None = None) -> Model:
    """In that language, if it has been written in it. A file with problems is a 422 that lists them."""
    code = tidy_code(code)
    with services.limits.lookup(request):
        edition = await services.library.for_players(code, lang)
        if edition and edition.engine.editor:
            return edition.engine.editor.start_screen(edition.game)
        if problems := _problems(services.catalog, code):
            raise Invalid("level_broken.file", problems="\n".join(problems))
        raise UnknownCode


@router.get("/levels/{code}/leaderboard")
async def get_leaderboard(code: str, request: Request, services: ServicesDep) -> Leaderboard:
    """Today is the server's own day. Every language of a level shares one board."""
    code = tidy_code(code)
    with services.limits.lookup(request):
        entry = await services.library.find_for_players(code)
        # A deleted level keeps its code's row, so that the rooms still playing it keep their board.
        reserved = await services.database.read(codes.kind_of, code) == "level"
        if not (
            await is_level_code(services, code)
            or (reserved and not (await services.library.find(code)).exists)
        ):
            raise UnknownCode
    return await _todays_board(services, entry.id)


async def _todays_board(services: Services, code: str) -> Leaderboard:
    today = datetime.fromtimestamp(services.rooms.node.date() // SECOND).date()
    start, end = (
        int(datetime.combine(day, time()).timestamp()) * SECOND for day in (today, today + timedelta(days=1))
    )
    entries = await services.database.read(leaderboard.fastest, code, start, end, LEADERBOARD_PLACES)
    return Leaderboard(entries=[LeaderboardEntry.taken_from(entry) for entry in entries])


@router.get("/rooms/{code}/level", response_model=reduce(or_, map(room_level, _START_MODELS)))
async def get_room_level(code: str, token: Token, request: Request, services: ServicesDep) -> Model:
    with services.limits.lookup(request, has_token=True):
        draft = (await services.rooms.inspect(code)).draft
        seats.player_of(draft.room, hashed(token))
    editor = required(draft.engine.editor)
    by_code = await is_level_code(services, draft.edition.card.id)
    in_room = {"solved": save_files.solved_count(draft), "opens_by_code": by_code}
    return room_level(editor.start_model)(**dict(editor.start_screen(draft.game)), **in_room)


@router.get("/rooms/{code}/leaderboard")
async def get_room_leaderboard(
    code: str, token: Token, request: Request, services: ServicesDep
) -> Leaderboard:
    """That of the level which this room is playing."""
    with services.limits.lookup(request, has_token=True):
        saved = await services.rooms.inspect(code)
        saved.seats_view(hashed(token))
    required(saved.edition.engine.has_leaderboard)
    return await _todays_board(services, saved.edition.card.id)


@router.post("/rooms/{code}/replay")
async def declare_replay(code: str, token: Token, request: Request, services: ServicesDep) -> Policy:
    """Says that this player has escaped the level before, which keeps the room off the leaderboard."""

    def unrank(draft: EditableRoom) -> Policy:
        room = draft.room
        seats.player_of(room, hashed(token))
        required(draft.engine.has_leaderboard)
        # A class's laptops pass from pupil to pupil, so a lesson goes by its teacher's policy.
        if room.policy.players_start and room.phase != "finished":
            room.policy = room.policy.model_copy(update={"ranked": False})
        return room.policy

    with services.limits.lookup(request, has_token=True):
        return await services.rooms.edit(code, unrank)


@router.get("/rooms/{code}/work")
async def get_work(code: str, token: Token, request: Request, services: ServicesDep) -> unfinished.TeamWork:
    with services.limits.lookup(request, has_token=True):
        return unfinished.team_work((await services.rooms.inspect(code)).draft, hashed(token))


@router.post("/rooms/{code}/work", openapi_extra=takes(unfinished.KeepWork))
async def keep_work(code: str, token: Token, request: Request, services: ServicesDep) -> Kept:
    """Keeps what a device has typed and marked at a station, in play or during a pause."""
    work = await read_body(request, unfinished.KeepWork)
    with services.limits.lookup(request, has_token=True):
        await services.rooms.edit(code, lambda draft: unfinished.keep(draft, hashed(token), work))
    return Kept(id=work.id)


@router.post("/rooms/{code}/save")
async def save_game(code: str, token: Token, request: Request, services: ServicesDep) -> save_files.SavedGame:
    """Pauses a level, and gives the file that loads it. Asking again gives the file again."""
    with services.limits.lookup(request, has_token=True):
        return await save_files.save_game(services.rooms, services.database, code, token)


@router.post("/saves/load", openapi_extra=takes(save_files.SaveFile))
async def load_game(request: Request, services: ServicesDep) -> save_files.LoadedGame:
    return await save_files.load_game(
        services.rooms, services.database, await read_bytes(request, MESSAGE_BYTES)
    )


async def is_level_code(services: Services, code: str) -> bool:
    entry = await services.library.find_for_players(code)
    return entry.is_level if entry.exists else bool(_problems(services.catalog, code))


async def reserve_codes(services: Services) -> None:
    """So that no new room is given a level's code."""
    wanted = [card.id for card in services.catalog.cards() if ENGINES[card.engine].editor]

    def reserve(connection: Connection) -> None:
        for code in wanted:
            codes.claim(connection, code, "level")

    await services.database.write(reserve)


def _problems(catalog: Catalog, code: str) -> list[str]:
    """Those of the level files with that code. A file is named without its folder."""
    found = ((PurePath(problem.file).name, problem) for problem in catalog.problems if not problem.warning)
    return [
        f"{name}:{problem.line}: {problem.field}: {problem.advice}".replace(": : ", ": ", 1)
        for name, problem in found
        if name.upper().partition(".")[0] == code and name.lower().endswith(".json")
    ]
