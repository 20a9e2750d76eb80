"""What belongs to the whole school, and so any teacher may change."""

from fastapi import APIRouter, Request

from twokeys.authoring.api_models import Done, HiddenCategories, Score, Scores
from twokeys.rooms.codes import tidy_code
from twokeys.store import leaderboard, lessons_only, teacher_games
from twokeys.web.bodies import read_body
from twokeys.web.openapi import takes
from twokeys.web.routes.admin.guard import Teacher
from twokeys.web.services import ServicesDep

SCORES_SHOWN = 200

router = APIRouter()


@router.put("/hidden-categories", openapi_extra=takes(HiddenCategories))
async def hide_categories(request: Request, services: ServicesDep) -> HiddenCategories:
    body = await read_body(request, HiddenCategories)
    await services.database.write(lambda connection: lessons_only.put(connection, "category", body.hidden))
    return body


@router.get("/leaderboard")
async def list_scores(teacher: Teacher, services: ServicesDep, level: str = "") -> Scores:
    hidden = await services.database.read(teacher_games.private_to_others, teacher.id)
    entries = await services.database.read(leaderboard.latest, tidy_code(level), SCORES_SHOWN)
    return Scores(entries=[Score.taken_from(e, id=e.room_id) for e in entries if e.level_code not in hidden])


@router.delete("/leaderboard/{entry_id}")
async def remove_score(entry_id: str, services: ServicesDep) -> Done:
    if entry_id.isprintable():
        await services.database.write(lambda connection: leaderboard.remove(connection, entry_id))
    return Done()
