"""Pictures and room models."""

from fastapi import APIRouter, Request

from twokeys.authoring import uploads
from twokeys.authoring.api_models import Done, ModelChange, ModelList, ModelReport, PictureList, Upload
from twokeys.authoring.art_files import PICTURES
from twokeys.content.art import MAX_IMAGE_BYTES, MAX_MODEL_BYTES
from twokeys.rules.phrases import Phrase
from twokeys.web.bodies import read_bytes
from twokeys.web.openapi import TAKES_A_FILE
from twokeys.web.routes.admin.files import simple_name
from twokeys.web.routes.admin.guard import Teacher
from twokeys.web.services import ServicesDep

router = APIRouter()


@router.get("/pictures")
async def list_pictures(teacher: Teacher, services: ServicesDep) -> PictureList:
    return await uploads.pictures(services.library, teacher.id)


@router.post("/pictures", openapi_extra=TAKES_A_FILE)
async def upload_picture(
    teacher: Teacher, request: Request, services: ServicesDep, name: str = "picture"
) -> Upload:
    data = await read_bytes(request, MAX_IMAGE_BYTES, Phrase("body.picture"))
    return await uploads.add_picture(services.library, teacher.id, name, data)


@router.delete("/pictures/{name}")
async def delete_picture(name: str, teacher: Teacher, services: ServicesDep) -> Done:
    await uploads.remove_picture(services.library, teacher.id, PICTURES + name)
    return Done()


@router.get("/models")
async def list_models(teacher: Teacher, services: ServicesDep) -> ModelList:
    return await uploads.models(services.library, teacher.id)


@router.put("/models/{name}", openapi_extra=TAKES_A_FILE)
async def upload_model(
    name: str, teacher: Teacher, request: Request, services: ServicesDep, anyway: bool = False
) -> ModelReport:
    data = await read_bytes(request, MAX_MODEL_BYTES, Phrase("body.model"))
    return await uploads.put_model(
        services.library, teacher.id, simple_name(name, "invalid.model_name"), data, anyway=anyway
    )


@router.post("/models/{name}/put-back")
async def put_model_back(
    name: str, teacher: Teacher, services: ServicesDep, anyway: bool = False
) -> ModelChange:
    return await uploads.put_back(services.library, teacher.id, name, anyway=anyway)


@router.delete("/models/{name}")
async def delete_model(
    name: str, teacher: Teacher, services: ServicesDep, anyway: bool = False
) -> ModelChange:
    return await uploads.remove_model(services.library, teacher.id, name, anyway=anyway)
