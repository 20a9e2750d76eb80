"""Sets of questions."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from twokeys.authoring import question_files, question_sets
from twokeys.authoring.api_models import Done
from twokeys.authoring.question_models import Preview, QuestionSet, SaveSet, SetContents, SetList, SetSummary
from twokeys.authoring.question_sets import MOST_SET_BYTES
from twokeys.authoring.questions.found import ColumnRole
from twokeys.rules.phrases import Phrase
from twokeys.web.bodies import read_body, read_bytes
from twokeys.web.openapi import TAKES_A_FILE, takes
from twokeys.web.routes.admin.files import attachment
from twokeys.web.routes.admin.guard import Teacher
from twokeys.web.services import ServicesDep

_A_SET = Phrase("body.kept_set")
SetId = Annotated[str, Path(pattern=r"^[\w-]+$")]

router = APIRouter(prefix="/question-sets")


@router.post("/preview", response_model=Preview, openapi_extra=TAKES_A_FILE)
async def preview_questions(
    request: Request, name: str = "", roles: Annotated[list[ColumnRole] | None, Query()] = None
) -> Response:
    """Stores nothing. Pasted text has no `name`. `roles` has one for each of a table's `columns`."""
    data = await read_bytes(request, MOST_SET_BYTES, _A_SET)
    return Response(await question_files.preview(name, data, roles), media_type="application/json")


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


@router.get("/{set_id}/csv", response_class=Response)
async def export_csv(set_id: SetId, teacher: Teacher, services: ServicesDep) -> Response:
    found = await question_sets.load(services.library, teacher.id, set_id)
    return attachment(*await question_files.as_csv(found), "text/csv; charset=utf-16")


@router.get("/{set_id}/gift", response_class=Response)
async def export_gift(set_id: SetId, teacher: Teacher, services: ServicesDep) -> Response:
    found = await question_sets.load(services.library, teacher.id, set_id)
    return attachment(*await question_files.as_gift(found), "text/plain")
