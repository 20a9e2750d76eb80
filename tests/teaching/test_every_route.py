"""Every admin route, taken from the application. A new one fails here until it has a line in CALLS."""

import json
from dataclasses import dataclass

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import select

from tests.support.levels import editors_copy
from tests.support.school import MY_STORY, illustrated, picture, room_model, save
from tests.support.site import refused, succeeded
from tests.support.teachers import PASSWORD, Staff, teacher
from twokeys.authoring.zips import zipped
from twokeys.store.tables import metadata
from twokeys.web.routes.admin.guard import COOKIE, CSRF_HEADER

SECRET = "zebra"
"""In what the first teacher keeps private."""
OPEN = {"GET session", "POST session", "POST setup"}


@dataclass
class Call:
    """A request that works for the first teacher."""

    path: str
    """May use the names that the `owned` fixture returns, in braces."""
    body: object = None
    """Or a function of those names."""
    shared: bool = False
    """It works for the second teacher too, on what is theirs or the school's."""


DRAFT = {"draft": editors_copy()}
SET = {"title": "Sums", "questions": [{"kind": "text", "prompt": "1 + 1?", "right": ["2"]}]}
CALLS = {
    "POST password": Call("password", {"old": PASSWORD, "new": "battery staple"}, shared=True),
    "DELETE session": Call("session", shared=True),
    "POST drafts/check": Call("drafts/check", {"draft": editors_copy(language="cy")}, shared=True),
    "POST drafts/open": Call("drafts/open", json.dumps(editors_copy({"type": "text"})).encode(), shared=True),
    "POST drafts/download": Call("drafts/download", DRAFT, shared=True),
    "POST drafts/try": Call("drafts/try", DRAFT | {"stationId": "pc_01"}, shared=True),
    "POST drafts/play": Call("drafts/play", DRAFT, shared=True),
    "GET levels/{code}": Call("levels/TEST"),
    "POST levels": Call("levels", DRAFT | {"overwrite": True}),
    "POST levels/{code}/copy": Call("levels/TEST/copy", {"code": "COPY"}),
    "GET levels/{code}/bundle": Call("levels/TEST/bundle"),
    "POST bundles": Call(
        "bundles?code=NEW", zipped({"TEST.draft.json": json.dumps(editors_copy())}), shared=True
    ),
    "GET games": Call("games", shared=True),
    "POST games": Call("games", MY_STORY),
    "PATCH games/{game_id}": Call("games/SHARED", {"lessonOnly": True}),
    "DELETE games/{game_id}": Call("games/SHARED"),
    "POST games/{game_id}/play": Call("games/my-story/play"),
    "GET games/{game_id}/answers": Call("games/TEST/answers"),
    "GET games/{game_id}/file": Call("games/my-story/file"),
    "GET games/{game_id}/link": Call("games/TEST/link"),
    "GET unsaved": Call("unsaved", shared=True),
    "GET unsaved/{draft_id}": Call("unsaved/a"),
    "PUT unsaved/{draft_id}": Call("unsaved/a", DRAFT | {"name": "new", "leftBy": "first"}, shared=True),
    "DELETE unsaved/{draft_id}": Call("unsaved/a", shared=True),
    "GET pictures": Call("pictures", shared=True),
    "POST pictures": Call("pictures?name=clue.png", picture("blue"), shared=True),
    "DELETE pictures/{name}": Call("pictures/{secret}.png"),
    "GET models": Call("models", shared=True),
    "PUT models/{name}": Call("models/lab?anyway=true", room_model(), shared=True),
    "POST models/{name}/put-back": Call("models/{secret}/put-back"),
    "DELETE models/{name}": Call("models/{secret}"),
    "PUT hidden-categories": Call("hidden-categories", {"hidden": ["co-op"]}, shared=True),
    "GET leaderboard": Call("leaderboard", shared=True),
    "DELETE leaderboard/{entry_id}": Call("leaderboard/any", shared=True),
    "GET lessons": Call("lessons", shared=True),
    "POST lessons": Call("lessons", {"gameId": "TEST"}),
    "GET lessons/{lesson_id}": Call("lessons/{lesson}"),
    "GET lessons/{lesson_id}/changes": Call("lessons/{lesson}/changes"),
    "DELETE lessons/{lesson_id}": Call("lessons/{lesson}"),
    "POST lessons/{lesson_id}/orders": Call("lessons/{lesson}/orders", {"type": "end"}),
    "GET lessons/{lesson_id}/link": Call("lessons/{lesson}/link"),
    "GET lessons/{lesson_id}/report": Call("lessons/{lesson}/report"),
    "GET lessons/{lesson_id}/answers": Call("lessons/{lesson}/answers"),
    "GET lessons/{lesson_id}/csv": Call("lessons/{lesson}/csv"),
    "GET question-sets": Call("question-sets", shared=True),
    "POST question-sets": Call("question-sets", SET, shared=True),
    "GET question-sets/{set_id}": Call("question-sets/{set}"),
    "PUT question-sets/{set_id}": Call(
        "question-sets/{set}", lambda owned: SET | {"revision": owned["revision"]}
    ),
    "POST question-sets/{set_id}/copy": Call("question-sets/{set}/copy"),
    "POST question-sets/preview": Call("question-sets/preview", b"Question,Answer\nWho?,Me\n", shared=True),
    "GET question-sets/{set_id}/csv": Call("question-sets/{set}/csv"),
    "GET question-sets/{set_id}/gift": Call("question-sets/{set}/gift"),
    "DELETE question-sets/{set_id}": Call("question-sets/{set}"),
}


@pytest.fixture
def owned(first):
    """Gives the first teacher one of everything."""
    draft = illustrated(first, title=SECRET)
    draft["stations"]["pc_01"] = {"type": "text", "reward": SECRET, "solution": {"answer": SECRET}}
    save(first, draft)
    save(first, editors_copy(roomCode="SHARED"))
    succeeded(first.patch("games/TEST", {"private": True}))
    succeeded(first.put("unsaved/a", {"name": "TEST", "draft": draft}))
    succeeded(first.post("games", MY_STORY.replace(b"Tiny", SECRET.encode())))
    succeeded(first.post("pictures", picture("green"), name=f"{SECRET}.png"))
    for station in ("older", "newer"):
        succeeded(first.put(f"models/{SECRET}", room_model(station)))
    lesson = succeeded(first.post("lessons", {"gameId": "tiny", "name": SECRET}))
    succeeded(first.http.post(f"/api/lessons/{lesson['code']}/join", json={"team": SECRET}))
    kept = succeeded(first.post("question-sets", SET | {"title": SECRET}))
    return {"secret": SECRET, "lesson": lesson["id"], "set": kept["id"], "revision": kept["revision"]}


def routes(site) -> set[str]:
    site.http.get("/api/admin/session")  # They are added when first asked for.
    return {
        f"{method} {route.path.removeprefix('/api/admin/')}"
        for route in iter_route_contexts(site.http.app.routes)
        if route.path.startswith("/api/admin")
        for method in route.methods or ["WS"]
    }


def send(staff, route, owned):
    method, call = route.partition(" ")[0], CALLS[route]
    body = call.body(owned) if callable(call.body) else call.body
    sent = {"content": body} if isinstance(body, bytes) else {"json": body}
    reply = staff.http.request(
        method, f"/api/admin/{call.path.format(**owned)}", headers=staff.headers, **sent
    )
    staff.http.cookies.clear()
    return reply


def rows(site) -> set[tuple]:
    """All that is stored, but for what changes by itself."""
    tables = [table for name, table in metadata.tables.items() if name not in ("nodes", "outages", "rooms")]
    with site.services.database.backend.engine.connect() as connection:
        return {(table.name, *row) for table in tables for row in connection.execute(select(table))}


def test_every_route_is_listed(school):
    assert routes(school) == OPEN | CALLS.keys()


def test_no_route_answers_a_stranger_a_player_or_a_forged_request(school, first, second, owned):
    player = school.create("SHARED")
    outsiders = [{}, player.headers, {"Cookie": f"{COOKIE}={player.token}", CSRF_HEADER: player.token}]
    forgeries = [
        {"Cookie": first.headers["Cookie"]},
        first.headers | {CSRF_HEADER: second.headers[CSRF_HEADER]},
    ]
    before = rows(school)
    for route in sorted(routes(school) - OPEN):
        for headers in outsiders:
            assert refused(send(Staff(school.http, headers), route, owned)) == (401, "signed_out"), route
        for headers in [] if route.startswith("GET") else forgeries:
            assert refused(send(Staff(school.http, headers), route, owned)) == (403, "bad_csrf_token"), route
    assert rows(school) == before


@pytest.mark.parametrize("route", CALLS)
def test_another_teacher_neither_changes_nor_sees_what_is_not_theirs(school, first, owned, route):
    firsts = rows(school)
    reply = send(teacher(school, "second"), route, owned)
    assert reply.is_success if CALLS[route].shared else reply.status_code in (403, 404), reply.text
    assert SECRET not in reply.text
    assert firsts <= rows(school)
    assert CALLS[route].shared or send(first, route, owned).is_success
