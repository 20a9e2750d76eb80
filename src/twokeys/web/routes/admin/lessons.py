"""Running a lesson, and taking its results away."""

from fastapi import APIRouter, Request, Response

from twokeys.authoring.api_models import AnswerKey, Done
from twokeys.rooms.decoding import parse
from twokeys.teaching.lessons.api_models import (
    ORDERS,
    GridChanges,
    GridView,
    LessonLink,
    LessonList,
    NewLesson,
)
from twokeys.teaching.lessons.report import report
from twokeys.teaching.lessons.report_models import Report
from twokeys.teaching.lessons.spreadsheet import DecimalMark, spreadsheet
from twokeys.web.bodies import read_body, read_message
from twokeys.web.links import asked_root, page_link
from twokeys.web.openapi import takes
from twokeys.web.routes.admin.files import attachment
from twokeys.web.routes.admin.guard import Cookie, Teacher, signed_in
from twokeys.web.routes.rooms import POLL_SECONDS
from twokeys.web.services import ServicesDep

router = APIRouter(prefix="/lessons")


@router.get("")
async def list_lessons(teacher: Teacher, services: ServicesDep) -> LessonList:
    return LessonList(lessons=await services.lessons.every(teacher.id))


@router.post("", openapi_extra=takes(NewLesson))
async def create_lesson(request: Request, teacher: Teacher, services: ServicesDep) -> GridView:
    return await services.lessons.create(teacher.id, await read_body(request, NewLesson))


@router.get("/{lesson_id}")
async def get_board(lesson_id: str, teacher: Teacher, services: ServicesDep) -> GridView:
    return await services.lessons.board(teacher.id, lesson_id)


@router.get("/{lesson_id}/changes")
async def wait_for_changes(
    lesson_id: str, request: Request, teacher: Teacher, cookie: Cookie, services: ServicesDep, after: str = ""
) -> GridChanges:
    """Answers once the board's version differs from `after`, or with no changes after 25 seconds."""

    async def signed_in_until() -> int:
        until = await services.accounts.signed_in_until(cookie or "")
        if until <= services.rooms.node.now():
            await signed_in(request, cookie, services)  # It refuses.
        return until

    return await services.lessons.changes(teacher.id, lesson_id, after, POLL_SECONDS, signed_in_until)


@router.delete("/{lesson_id}")
async def delete_lesson(lesson_id: str, teacher: Teacher, services: ServicesDep) -> Done:
    """With its rooms, its results and its leaderboard entries."""
    await services.lessons.delete(teacher.id, lesson_id)
    return Done()


@router.post("/{lesson_id}/orders", openapi_extra=takes(ORDERS))
async def give_order(lesson_id: str, request: Request, teacher: Teacher, services: ServicesDep) -> GridView:
    return await services.lessons.order(teacher.id, lesson_id, parse(ORDERS, await read_message(request)))


@router.get("/{lesson_id}/link")
async def get_lesson_link(
    lesson_id: str, request: Request, teacher: Teacher, services: ServicesDep, base: str | None = None
) -> LessonLink:
    """`base` is the address of the site's root as the teacher's browser has it."""
    lesson = await services.lessons.owned(teacher.id, lesson_id)
    return page_link(services.settings, asked_root(request, base), f"lesson/{lesson.code}")


@router.get("/{lesson_id}/report")
async def get_report(lesson_id: str, teacher: Teacher, services: ServicesDep) -> Report:
    return report(await services.lessons.board(teacher.id, lesson_id))


@router.get("/{lesson_id}/answers")
async def get_lesson_answers(lesson_id: str, teacher: Teacher, services: ServicesDep) -> AnswerKey:
    """For the game as it was when the lesson was made."""
    return await services.lessons.answer_key(teacher.id, lesson_id)


@router.get("/{lesson_id}/csv", response_class=Response)
async def get_csv(
    lesson_id: str, teacher: Teacher, services: ServicesDep, excel: DecimalMark | None = None
) -> Response:
    """With `excel`, it is UTF-16 with tabs, which Excel opens in columns whatever its list separator."""
    board = await services.lessons.board(teacher.id, lesson_id)
    return attachment(f"lesson-{board.code}.csv", spreadsheet(board, excel), "text/csv")
