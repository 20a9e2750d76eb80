"""Saved levels, and carrying them between teachers and servers."""

from fastapi import APIRouter, Request, Response

from twokeys.authoring import bundles, levels
from twokeys.authoring.api_models import EditorsCopy, Imported, NewCode, SavedLevel, SaveLevel
from twokeys.authoring.zips import MAX_ZIP_BYTES
from twokeys.content.parsing.text import MAX_FILE_BYTES
from twokeys.rooms.codes import tidy_code
from twokeys.rules.phrases import Phrase
from twokeys.web.bodies import read_body, read_bytes
from twokeys.web.openapi import TAKES_A_FILE, takes
from twokeys.web.routes.admin.files import attachment, simple_name
from twokeys.web.routes.admin.guard import Teacher
from twokeys.web.services import ServicesDep

router = APIRouter()


@router.get("/levels/{code}")
async def load_level(
    code: str, teacher: Teacher, services: ServicesDep, lang: str | None = None
) -> EditorsCopy:
    return await levels.load(services.library, teacher.id, code, lang)


@router.post("/levels", openapi_extra=takes(SaveLevel))
async def save_level(teacher: Teacher, request: Request, services: ServicesDep) -> SavedLevel:
    return await levels.save(
        services.library, teacher.id, await read_body(request, SaveLevel, MAX_FILE_BYTES)
    )


@router.post("/levels/{code}/copy", openapi_extra=takes(NewCode))
async def copy_level(code: str, teacher: Teacher, request: Request, services: ServicesDep) -> NewCode:
    new_code = simple_name(tidy_code((await read_body(request, NewCode)).code), "invalid.code")
    return NewCode(code=await bundles.copy(services.library, teacher.id, code, new_code))


@router.get("/levels/{code}/bundle", response_class=Response)
async def download_bundle(code: str, teacher: Teacher, services: ServicesDep) -> Response:
    return attachment(*await bundles.as_zip(services.library, teacher.id, code), "application/zip")


@router.post("/bundles", openapi_extra=TAKES_A_FILE)
async def upload_bundle(
    teacher: Teacher, request: Request, services: ServicesDep, code: str | None = None
) -> Imported:
    """`code` is for when the bundle's own is taken."""
    data = await read_bytes(request, MAX_ZIP_BYTES, Phrase("body.bundle"))
    new_code = None if code is None else simple_name(tidy_code(code), "invalid.code")
    return await bundles.from_zip(services.library, teacher.id, data, new_code)
