"""The teachers' routes, under /api/admin/."""

from fastapi import APIRouter, Depends

from twokeys.web.admin import session
from twokeys.web.admin.guard import signed_in
from twokeys.web.openapi import REFUSALS

_guarded = APIRouter(dependencies=[Depends(signed_in)])
"""Whatever is included here needs a signed-in teacher, and the CSRF token on all but a GET."""
_guarded.include_router(session.router)

router = APIRouter(prefix="/api/admin", responses=REFUSALS, tags=["admin"])
router.include_router(session.open_router)
router.include_router(_guarded)
