"""One client that never reads, and one that never stops writing."""

import sys
from pathlib import Path

import pytest

from tests.support.deaf import Deaf
from tests.support.game_files import write_story
from tests.support.remote import remote
from tests.support.server import running_server
from tests.support.tiny import OPEN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads the server's memory from /proc.")
MEGABYTE = 1 << 20
GROWTH_ALLOWED = 24 * MEGABYTE


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rude")
    write_story(folder / "games")
    with running_server(folder, "--content", "games") as running:
        yield running


def memory(server) -> int:
    return int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1]) * 4096


def test_a_client_that_stops_reading_holds_up_nobody_and_is_not_queued_for(server):
    with remote(server.url) as site:
        a, b = site.start_pair("tiny")
        deaf, before = Deaf(server, b), memory(server)
        with deaf.wire:
            for number in range(1500):  # 60 MB of views.
                a.act("notepad:update", text=str(number) + "🗝" * 9990)
            assert memory(server) - before < GROWTH_ALLOWED
            assert a.act("lock:submit", **OPEN)["correct"]


@pytest.mark.parametrize("kind", ["actions", "nonsense", "pings"])
def test_a_flood_is_not_taken_in_and_other_rooms_play_on(server, kind):
    with remote(server.url) as site:
        deaf, before = Deaf(server, site.start_pair("tiny")[0]), memory(server)
        if kind == "pings":
            deaf.protocol.send_ping(b"x" * 125)
        else:
            deaf.protocol.send_text(
                b'{"type": "ping", "emoji": "\\u2764"}' if kind == "actions" else b"{" * 40
            )
        with deaf.wire:
            assert deaf.flood(100 * MEGABYTE) < 100 * MEGABYTE
            assert site.start_pair("tiny")[0].act("lock:submit", **OPEN)["correct"]
            assert memory(server) - before < GROWTH_ALLOWED
