"""How a pupil gets into a lesson."""

from fastapi import APIRouter, Request

from twokeys.rooms.requests import Admission
from twokeys.teaching.lessons.api_models import JoinLesson, LessonDoor, LessonKnock
from twokeys.web.bodies import read_body
from twokeys.web.openapi import REFUSALS, takes
from twokeys.web.services import ServicesDep

router = APIRouter(prefix="/api/lessons", responses=REFUSALS, tags=["lessons"])


@router.get("/{code}")
async def look_at_lesson(code: str, request: Request, services: ServicesDep) -> LessonDoor:
    with services.limits.lookup(request):
        return await services.lessons.door(code)


@router.post("/{code}/join", openapi_extra=takes(JoinLesson))
async def join_lesson(code: str, request: Request, services: ServicesDep) -> Admission:
    body = await read_body(request, JoinLesson)
    with services.limits.lookup(request):
        return await services.lessons.join(code, body)


@router.post("/{code}/knocks", openapi_extra=takes(JoinLesson))
async def knock_in_lesson(code: str, request: Request, services: ServicesDep) -> LessonKnock:
    """For a pupil who was refused with `ask_teacher`, and has no rejoin word."""
    body = await read_body(request, JoinLesson)
    with services.limits.lookup(request):
        return await services.lessons.knock(code, body)
