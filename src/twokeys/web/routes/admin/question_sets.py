"""Sets of questions."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from twokeys.authoring import question_sets
from twokeys.authoring.api_models import Done
from twokeys.authoring.question_models import QuestionSet, SaveSet, SetContents, SetList, SetSummary
from twokeys.authoring.question_sets import MOST_SET_BYTES
from twokeys.rules.phrases import Phrase
from twokeys.web.bodies import read_body
from twokeys.web.openapi import takes
from twokeys.web.routes.admin.guard import Teacher
from twokeys.web.services import ServicesDep

_A_SET = Phrase("body.kept_set")
SetId = Annotated[str, Path(pattern=r"^[\w-]+$")]

router = APIRouter(prefix="/question-sets")


@router.get("")
async def list_sets(teacher: Teacher, services: ServicesDep) -> SetList:
    return await question_sets.every(services.library, teacher.id)


@router.post("", openapi_extra=takes(SetContents))
async def keep_set(teacher: Teacher, request: Request, services: ServicesDep) -> SetSummary:
    contents = await read_body(request, SetContents, MOST_SET_BYTES, _A_SET)
    return await question_sets.keep(services.library, teacher.id, contents)


@router.get("/{set_id}", response_model=QuestionSet)
async def load_set(set_id: SetId, teacher: Teacher, services: ServicesDep) -> Response:
    found = await question_sets.load(services.library, teacher.id, set_id)
    return Response(found.as_json(), media_type="application/json")


@router.put("/{set_id}", openapi_extra=takes(SaveSet))
async def save_set(set_id: SetId, teacher: Teacher, request: Request, services: ServicesDep) -> SetSummary:
    """Refused as a `conflict` if `revision` is not the latest."""
    asked = await read_body(request, SaveSet, MOST_SET_BYTES, _A_SET)
    return await question_sets.save(services.library, teacher.id, set_id, asked)


@router.post("/{set_id}/copy")
async def copy_set(set_id: SetId, teacher: Teacher, services: ServicesDep) -> SetSummary:
    return await question_sets.copy(services.library, teacher.id, set_id)


@router.delete("/{set_id}")
async def delete_set(set_id: SetId, teacher: Teacher, services: ServicesDep) -> Done:
    await question_sets.remove(services.library, teacher.id, set_id)
    return Done()
