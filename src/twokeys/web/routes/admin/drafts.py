"""What the level editor asks about a level that is not saved."""

from functools import reduce
from operator import or_

from fastapi import APIRouter, Request
from pydantic import TypeAdapter

from twokeys.authoring import level_drafts, levels
from twokeys.authoring.api_models import AskDownload, CheckedDraft, Download, EditorsCopy
from twokeys.authoring.child_process import in_child
from twokeys.content.formats import editor_for, editors
from twokeys.content.parsing.text import MAX_FILE_BYTES
from twokeys.rooms.decoding import parse
from twokeys.rooms.requests import Admission
from twokeys.rules.capabilities import LevelDraft
from twokeys.rules.model import Model
from twokeys.rules.phrases import Phrase
from twokeys.teaching import trying_out
from twokeys.web.bodies import read_body, read_bytes, read_message
from twokeys.web.openapi import TAKES_A_FILE, takes
from twokeys.web.routes.admin.guard import Cookie, Teacher
from twokeys.web.services import ServicesDep

router = APIRouter(prefix="/drafts")


@router.post("/check", openapi_extra=takes(LevelDraft))
async def check_draft(teacher: Teacher, request: Request, services: ServicesDep) -> CheckedDraft:
    body = await read_body(request, LevelDraft, MAX_FILE_BYTES)
    return (await levels.check(services.library, teacher.id, body.draft)).reply


@router.post("/open", openapi_extra=TAKES_A_FILE)
async def open_draft(teacher: Teacher, request: Request, services: ServicesDep) -> EditorsCopy:
    """Takes a level or an editor's copy. Answers that the server knows for that code are filled in."""
    return await levels.open_file(
        services.library, teacher.id, await read_bytes(request, MAX_FILE_BYTES, Phrase("body.level"))
    )


@router.post("/download", openapi_extra=takes(AskDownload))
async def download_draft(teacher: Teacher, request: Request, services: ServicesDep) -> Download:
    body = await read_body(request, AskDownload, MAX_FILE_BYTES)
    available = await levels.art_for(services.library, teacher.id, body.draft)
    return await in_child(level_drafts.download, body.draft, available, body.answers)


@router.post(
    "/try",
    openapi_extra=takes(*(editor.trial_request for editor in editors())),
    response_model=reduce(or_, (editor.trial_reply for editor in editors())),
)
async def try_station(teacher: Teacher, request: Request, services: ServicesDep) -> Model:
    message = await read_message(request, MAX_FILE_BYTES)
    draft = message["draft"] if isinstance(message.get("draft"), dict) else {}
    body = parse(TypeAdapter(editor_for(draft).trial_request), message)
    return await in_child(level_drafts.trial, body, await levels.art_for(services.library, teacher.id, draft))


@router.post("/play", openapi_extra=takes(LevelDraft))
async def play_draft(teacher: Teacher, cookie: Cookie, request: Request, services: ServicesDep) -> Admission:
    body = await read_body(request, LevelDraft, MAX_FILE_BYTES)
    edition = await levels.for_test_play(services.library, teacher.id, body.draft)
    return await trying_out.start(services.rooms, services.database, teacher.id, cookie or "", edition)
