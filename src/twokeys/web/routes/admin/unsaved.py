"""The editor's unsaved drafts."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from twokeys.authoring import unsaved
from twokeys.authoring.api_models import Done, DraftStamp, KeepDraft, UnsavedDraft, UnsavedDrafts
from twokeys.content.parsing.text import MAX_FILE_BYTES
from twokeys.web.bodies import read_body
from twokeys.web.openapi import takes
from twokeys.web.routes.admin.files import simple_name
from twokeys.web.routes.admin.guard import Teacher
from twokeys.web.services import ServicesDep

_ID = "invalid.draft_id"

router = APIRouter(prefix="/unsaved")


@router.get("")
async def list_unsaved(teacher: Teacher, services: ServicesDep) -> UnsavedDrafts:
    return await unsaved.every(services.library, teacher.id)


@router.get("/{draft_id}", response_model=UnsavedDraft)
async def load_unsaved(draft_id: str, teacher: Teacher, services: ServicesDep) -> Response:
    data = await unsaved.load(services.library, teacher.id, simple_name(draft_id, _ID))
    return Response(data, media_type="application/json")


@router.put("/{draft_id}", openapi_extra=takes(KeepDraft))
async def keep_unsaved(
    draft_id: str, teacher: Teacher, request: Request, services: ServicesDep
) -> DraftStamp:
    body = await read_body(request, KeepDraft, MAX_FILE_BYTES)
    return await unsaved.keep(services.library, teacher.id, simple_name(draft_id, _ID), body)


@router.delete("/{draft_id}")
async def discard_unsaved(
    draft_id: str,
    teacher: Teacher,
    services: ServicesDep,
    kept_at: Annotated[int | None, Query(alias="keptAt")] = None,
) -> Done:
    """With `keptAt`, a draft that has been changed since then stays."""
    await unsaved.discard(services.library, teacher.id, simple_name(draft_id, _ID), kept_at)
    return Done()
