"""Seeded junk at every engine, route and file format. `--junk 20` throws twenty times as much."""

import json
import random
import re
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from tests.games.kits import Kit
from tests.games.playing import played, playings, twin
from tests.support.junk import Junk, damaged, words_in
from tests.support.lessons import Class
from tests.support.levels import editors_copy
from tests.support.school import MY_STORY, illustrated, picture, room_model, save, school_catalog
from tests.support.site import open_site, succeeded
from tests.support.table import message_of, shipped
from tests.support.teachers import teacher
from twokeys.authoring.zips import unzipped, zipped
from twokeys.content.checking import prove
from twokeys.content.files import shipped_folder
from twokeys.content.reading import checker_fault, read_game
from twokeys.content.templates import from_template
from twokeys.engines import ENGINES
from twokeys.rooms.actions import ROOM_ACTIONS
from twokeys.rules.refusal import Refusal
from twokeys.teaching.lessons.api_models import ORDERS, JoinLesson
from twokeys.teaching.lessons.spreadsheet import as_text

FAULT = checker_fault(Exception()).message[:20]


@pytest.fixture
def times(pytestconfig):
    return pytestconfig.getoption("junk")


@pytest.mark.parametrize("engine", ENGINES)
def test_any_action_is_applied_or_refused_and_leaks_nothing(engine, times):
    rng, applied = random.Random(engine), 0
    schemas = [ENGINES[engine].actions.json_schema()] * 5 + [ROOM_ACTIONS.json_schema()]
    names = [name for name, (edition, _) in playings().items() if edition.engine.name == engine]
    for _ in range(25 * times):
        table = rng.choice(played(rng.choice(names))[0]).copy()
        seats = table.room.seats
        right = message_of(Kit(table.engine).solve(table.game, table.room.play, table.ctx))
        words = words_in([right, table.view(seats[0])["play"]])
        for _ in range(20):
            junk = Junk(rng, rng.choice(schemas), words)
            message = junk.like(junk.root) if rng.random() < 0.6 else junk.spoiled(right)
            if isinstance(message, dict):
                with suppress(Refusal):
                    table.send(rng.choice(seats), message.pop("type", None), **message)
                    applied += 1
            table.wait(rng.choice([0, 2000]))
        if table.room.phase == "playing":
            assert all(twin(table, seat, rng).frame(seat) == table.frame(seat) for seat in seats)
    assert applied > 25


def test_no_request_gets_a_server_error(tmp_path, database_url, times):
    rng, statuses = random.Random(5), Counter()
    with open_site(tmp_path, database=database_url, failures_per_address=10**9) as site:
        described = site.http.get("/api/openapi.json").json()
        players = [*site.start_pair("clockmakers-attic"), site.create("CA02")]
        players[-1].act("room:ready")
        junk = Junk(rng, described, [*(card.id for card in shipped().cards()), *(p.code for p in players)])
        for path, methods in described["paths"].items():
            for method, route in methods.items():
                for _ in range(12 * times):
                    reply = ask(site, junk, method, path, route, rng.choice(players))
                    statuses[reply.status_code // 100] += 1
                    assert_answered(reply)
                    assert not any(player.token in reply.text for player in players)
    assert min(statuses[2], statuses[4]) > 30


def assert_answered(reply):
    asked = (reply.request.method, reply.url, reply.request.content[:2000], reply.text)
    assert reply.status_code < 500, asked
    assert FAULT not in reply.text, asked
    if reply.status_code >= 400:
        assert {"code", "message"} <= reply.json().keys(), asked


def test_no_teachers_request_gets_a_server_error(tmp_path, database_url, times):
    rng, statuses = random.Random(6), Counter()
    with open_site(tmp_path, database=database_url, catalog=school_catalog()) as site:
        staff, described = teacher(site), site.http.get("/api/openapi.json").json()
        save(staff, illustrated(staff))
        succeeded(staff.post("games", MY_STORY))
        lesson_id = Class(site, staff).id
        junk = Junk(rng, described, ["TEST", "SHIP", "tiny", "my-story", "lab", "clue.png", "cy"])
        routes = [(m, p, r) for p, methods in described["paths"].items() for m, r in methods.items()]
        # What deletes goes last, and signing out last of all.
        for method, path, route in sorted(routes, key=lambda r: (r[0] == "delete", "session" in r[1])):
            for _ in range(8 * times if path.startswith("/api/admin/") else 0):
                asker = SimpleNamespace(
                    code=lesson_id if "lesson_id" in path else "TEST", headers=staff.headers
                )
                reply = ask(site, junk, method, path, route, asker)
                statuses[reply.status_code // 100] += 1
                assert_answered(reply)
    assert min(statuses[2], statuses[4]) > 30


@pytest.mark.parametrize("game", ["SHIP", "tiny"])
def test_any_order_or_arrival_in_a_lesson_is_taken_or_refused(tmp_path, database_url, times, game):
    rng, taken = random.Random(game), Counter()
    with open_site(tmp_path, database=database_url, catalog=school_catalog()) as site:
        staff = teacher(site)
        for _ in range(times):
            lesson = Class(site, staff, game)
            lesson.join(), lesson.join(), lesson.join()
            words = ["Team 1", "Pair 1", *(lock["id"] for lock in lesson.order("start")["locks"])]
            orders, arrivals = (
                Junk(rng, s, words) for s in (ORDERS.json_schema(), JoinLesson.model_json_schema())
            )
            for _ in range(60):
                order = orders.like(orders.root)
                for reply in (
                    staff.post(f"{lesson.path}/orders", None if order.get("type") == "end" else order),
                    site.http.post(
                        f"/api/lessons/{lesson.code}/{rng.choice(['join', 'knocks'])}",
                        json=arrivals.like(arrivals.root),
                    ),
                ):
                    assert_answered(reply)
                    taken[reply.url.path.rpartition("/")[2]] += reply.is_success
            lesson.order("end")
            assert [row["Team"] for row in lesson.csv()] == [
                as_text(t["name"]) for t in lesson.report()["teams"]
            ]
    assert min(taken["orders"], taken["join"] + taken["knocks"]) > 5


def test_a_spoiled_editors_copy_is_checked_tried_and_saved_or_refused(tmp_path, times):
    rng, saved = random.Random(7), 0
    files = sorted((shipped_folder() / "levels").glob("*.draft.json"))
    stations = [s for file in files for s in json.loads(file.read_bytes())["stations"].values()]
    by_type = {station["type"]: station | {"lockedBy": []} for station in stations}
    with open_site(tmp_path, catalog=school_catalog()) as site:
        staff = teacher(site)
        for _ in range(60 * times):
            station = by_type[rng.choice(sorted(by_type))]
            junk = Junk(rng, {}, words_in(station))
            draft = (
                editors_copy(junk.spoiled(station))
                if rng.random() < 0.7
                else junk.spoiled(editors_copy(station))
            )
            trial = {"stationId": "pc_01", "submit": True, "value": junk.anything()}
            assert_answered(staff.post("drafts/try", {"draft": draft, **trial}))
            assert_answered(staff.post("drafts/open", json.dumps(draft).encode()))
            assert_answered(reply := staff.post("levels", {"draft": draft, "overwrite": True}))
            if reply.is_success:
                saved, code = saved + 1, reply.json()["code"]
                succeeded(staff.get(f"games/{code}/answers"))
                succeeded(staff.post("bundles", staff.get(f"levels/{code}/bundle").content, code=f"N{saved}"))
                succeeded(staff.delete(f"games/N{saved}"))
    assert saved > 3


def test_a_damaged_upload_is_taken_or_refused(tmp_path, times):
    rng = random.Random(8)
    with open_site(tmp_path, catalog=school_catalog()) as site:
        staff = teacher(site)
        save(staff, draft := illustrated(staff))
        bundle, player = staff.get("levels/TEST/bundle").content, site.create("TEST")
        player.act("room:ready")
        saved = succeeded(site.http.post(f"/api/rooms/{player.code}/save", headers=player.headers))["file"]
        uploads = [
            ("POST", "admin/bundles?code=NEW", bundle),
            ("POST", "admin/games", zipped({"my-story.yaml": MY_STORY})),
            ("POST", "admin/drafts/open", json.dumps(draft, indent=1).encode()),
            ("PUT", "admin/models/lab?anyway=true", room_model("pc_01")),
            *(("POST", "admin/pictures", picture(kind=kind)) for kind in ("PNG", "JPEG", "WEBP")),
            ("POST", "saves/load", json.dumps(saved, indent=1).encode()),
        ]
        for method, path, data in uploads:
            refusals = 0
            for _ in range(20 * times):
                spoiled = (
                    damaged_inside(data, rng)
                    if data[:2] == b"PK" and rng.random() < 0.5
                    else damaged(data, rng)
                )
                reply = site.http.request(method, f"/api/{path}", content=spoiled, headers=staff.headers)
                assert_answered(reply)
                refusals += reply.is_client_error
            assert refusals, path
        site.create("TEST").act("room:ready")


def damaged_inside(archive, rng):
    files = unzipped(archive)
    name = rng.choice(list(files))
    return zipped(files | {name: damaged(files[name], rng)})


def ask(site, junk, method, path, route, player):
    rng = junk.rng
    url = re.sub(r"{.*?}", lambda _: player.code if rng.random() < 0.5 else quote(junk.text(), safe=""), path)
    query = {p["name"]: junk.text() for p in route.get("parameters", []) if p["in"] == "query"}
    query = {name: value for name, value in query.items() if name != "after" and rng.random() < 0.7}
    schema = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema")
    body = json.dumps(junk.like(schema)).encode()
    headers = player.headers if rng.random() < 0.8 else {"Authorization": rng.randbytes(6).hex(" ")}
    content = damaged(body, rng) if rng.random() < 0.2 else body
    return site.http.request(method, url, params=query, headers=headers, content=content)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_damaged_file_gets_its_line_and_cause(engine, times):
    rng, faults = random.Random(engine), 0
    name, text = from_template(ENGINES[engine], "NEW")
    for _ in range(120 * times):
        data = damaged(text.encode(), rng)
        report = prove(read_game(name, data, lambda path, limit: b""))
        assert report.edition or not report.passed
        for problem in report.problems:
            assert problem.line >= 1
            assert not problem.message.startswith(FAULT), (problem, data)
        faults += not report.passed
    assert faults > 30
