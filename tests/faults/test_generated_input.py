"""Seeded junk at every engine, route and file format. `--junk 20` throws twenty times as much."""

import json
import random
import re
from collections import Counter
from contextlib import suppress
from urllib.parse import quote

import pytest

from tests.games.kits import Kit
from tests.games.playing import played, playings, twin
from tests.support.junk import Junk, damaged, words_in
from tests.support.site import open_site
from tests.support.table import message_of, shipped
from twokeys.engines import ENGINES
from twokeys.library.checking import prove
from twokeys.library.reading import checker_fault, read_game
from twokeys.library.templates import from_template
from twokeys.rooms.actions import ROOM_ACTIONS
from twokeys.rules.refusal import Refusal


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
        right = message_of(Kit(table.engine).solve(table.game, table.room.play, table.turn))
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
                    assert reply.status_code < 500, (method, reply.url, reply.text)
                    if reply.status_code >= 400:
                        assert {"code", "message"} <= reply.json().keys(), (method, reply.url)
                    assert not any(player.token in reply.text for player in players)
    assert min(statuses[2], statuses[4]) > 30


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
            assert not problem.message.startswith(checker_fault(Exception()).message[:20]), (problem, data)
        faults += not report.passed
    assert faults > 30
