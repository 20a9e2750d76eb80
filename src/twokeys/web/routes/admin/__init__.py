"""The teachers' routes, under /api/admin/."""

from fastapi import APIRouter, Depends

from twokeys.web.openapi import REFUSALS
from twokeys.web.routes.admin import (
    drafts,
    games,
    lessons,
    levels,
    question_sets,
    school,
    session,
    unsaved,
    uploads,
)
from twokeys.web.routes.admin.guard import signed_in

_guarded = APIRouter(dependencies=[Depends(signed_in)])
"""Whatever is included here needs a signed-in teacher, and the CSRF token on all but a GET."""
for subject in (session, drafts, unsaved, levels, games, uploads, school, lessons, question_sets):
    _guarded.include_router(subject.router)

router = APIRouter(prefix="/api/admin", responses=REFUSALS, tags=["admin"])
router.include_router(session.open_router)
router.include_router(_guarded)
