"""The list of levels and games, and YAML games."""

from fastapi import APIRouter, Request, Response

from twokeys.authoring import listing, yaml_games
from twokeys.authoring.api_models import AnswerKey, Done, GameReport, GameSettings, Listings
from twokeys.authoring.zips import MAX_ZIP_BYTES
from twokeys.rooms.requests import Admission
from twokeys.rules.phrases import Phrase
from twokeys.teaching import trying_out
from twokeys.teaching.lessons.api_models import LessonLink
from twokeys.web.bodies import read_body, read_bytes
from twokeys.web.links import asked_root, page_link
from twokeys.web.openapi import TAKES_A_FILE, takes
from twokeys.web.routes.admin.files import attachment
from twokeys.web.routes.admin.guard import Cookie, Teacher
from twokeys.web.services import ServicesDep

router = APIRouter(prefix="/games")


@router.get("")
async def list_every_game(teacher: Teacher, services: ServicesDep) -> Listings:
    return await listing.listings(services.library, teacher.id)


@router.post("", openapi_extra=TAKES_A_FILE)
async def upload_game(
    teacher: Teacher, request: Request, services: ServicesDep, name: str = "game.yaml"
) -> GameReport:
    """A file with problems is a 200 that lists them, and is not kept."""
    data = await read_bytes(request, MAX_ZIP_BYTES, Phrase("body.game"))
    return await yaml_games.upload(services.library, teacher.id, name, data)


@router.patch("/{game_id}", openapi_extra=takes(GameSettings))
async def change_game(game_id: str, teacher: Teacher, request: Request, services: ServicesDep) -> Done:
    await listing.change(services.library, teacher.id, game_id, await read_body(request, GameSettings))
    return Done()


@router.delete("/{game_id}")
async def delete_game(game_id: str, teacher: Teacher, services: ServicesDep) -> Done:
    await listing.remove(services.library, teacher.id, game_id)
    return Done()


@router.post("/{game_id}/play")
async def play_game(
    game_id: str,
    teacher: Teacher,
    cookie: Cookie,
    services: ServicesDep,
    lang: str | None = None,
    couch: bool = False,
) -> Admission:
    """An unranked room, even of a game that is unpublished or kept for lessons. It ends with the sign-in."""
    edition = await listing.newest(services.library, teacher.id, game_id, lang)
    return await trying_out.start(
        services.rooms, services.database, teacher.id, cookie or "", edition, couch=couch
    )


@router.get("/{game_id}/link")
async def get_private_link(
    game_id: str, teacher: Teacher, request: Request, services: ServicesDep, base: str | None = None
) -> LessonLink:
    """`base` is the address of the site's root as the teacher's browser has it."""
    path = await listing.link(services.library, teacher.id, game_id)
    return page_link(services.settings, asked_root(request, base), path)


@router.get("/{game_id}/answers")
async def get_answer_key(
    game_id: str, teacher: Teacher, services: ServicesDep, lang: str | None = None
) -> AnswerKey:
    return await listing.answer_key(services.library, teacher.id, game_id, lang)


@router.get("/{game_id}/file", response_class=Response)
async def download_yaml(game_id: str, teacher: Teacher, services: ServicesDep) -> Response:
    return attachment(*await yaml_games.source(services.library, teacher.id, game_id), "application/yaml")
