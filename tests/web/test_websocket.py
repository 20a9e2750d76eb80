"""Real sockets, whose other end reads slowly, not at all, or talks in pieces."""

import json
from socket import SO_SNDBUF, SOL_SOCKET

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.deaf import Deaf
from tests.support.tiny import OPEN, reply_on
from tests.support.waiting import until
from twokeys.web.transport import socket_pool, websocket


@pytest.fixture
def made(tiny, monkeypatch):
    """The server's end of each socket."""
    ends, accept = [], tiny.sockets.accept
    monkeypatch.setattr(tiny.sockets, "accept", lambda end, request: ends.append(end) or accept(end, request))
    return ends


def back_up(site, made, writer):
    """Changes the view until the only socket can take no more."""
    until(lambda: site.services.rooms.connections)
    made[0].transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, 4096)
    for number in range(20):
        writer.act("notepad:update", text=str(number) + "🗝" * 9990)


def test_a_client_that_stalls_and_then_reads_gets_the_newest_view(tiny, made):
    a, b = tiny.start_pair("tiny")
    slow = Deaf(tiny, a)
    with slow.wire:
        back_up(tiny, made, b)
        assert 0 < made[0].transport.get_write_buffer_size() < 200_000
        b.act("notepad:update", text="The last word")
        slow.read_until(b"The last word")
        assert tiny.services.rooms.connections == 1


def test_a_client_that_answers_no_ping_is_dropped_and_one_that_does_is_kept(tiny, monkeypatch):
    for name, seconds in {"QUIET_SECONDS": 0.02, "PING_SECONDS": 0.02, "SILENT_SECONDS": 1}.items():
        monkeypatch.setattr(websocket, name, seconds)
    a, b = tiny.start_pair("tiny")
    with b.socket() as awake, Deaf(tiny, a).wire:
        assert until(lambda: tiny.services.rooms.connections == 2)
        assert until(lambda: tiny.services.rooms.connections == 1)
        awake.send_json({"type": "beat"})
        assert reply_on(awake)["type"] == "beat"


def test_a_client_that_closes_with_views_unread_is_let_go_at_once(tiny, made):
    a, b = tiny.start_pair("tiny")
    deaf = Deaf(tiny, a)
    with deaf.wire:
        back_up(tiny, made, b)
        deaf.protocol.send_close()
        deaf.wire.sendall(deaf.pending())
        assert until(lambda: made[0].transport.get_write_buffer_size() == 0)
        assert until(lambda: not tiny.services.rooms.connections)


def test_a_message_that_is_held_when_its_socket_closes_still_counts(tiny, monkeypatch):
    a, b = tiny.start_pair("tiny")
    leaving = Deaf(tiny, a)
    with leaving.wire:
        until(lambda: tiny.services.rooms.connections)
        monkeypatch.setattr(tiny.sockets, "read_soon", lambda _: None)
        leaving.protocol.send_text(json.dumps({"type": "lock:submit", **OPEN}).encode())
        leaving.wire.sendall(leaving.pending())
        leaving.wire.shutdown(1)
        assert until(lambda: b.view()["play"]["keys"])


def test_a_message_may_come_in_pieces_up_to_the_limit(tiny):
    with tiny.create("tiny").socket() as socket:
        socket.send(['{"type": ', '"beat"}'])
        assert reply_on(socket)["type"] == "beat"
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            socket.send(["x" * 600_000] * 2)
            reply_on(socket)


def test_there_is_no_socket_at_any_other_path(tiny):
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(f"ws://127.0.0.1:{tiny.port}/api/games", proxy=None),
    ):
        pass


def test_one_socket_is_never_held_and_several_are_let_go_together_in_order(tiny, monkeypatch):
    monkeypatch.setattr(socket_pool, "BATCH_SECONDS", 0.5)
    through = []

    class Talker(str):
        def read(self):
            through.append(str(self))

    async def talk():
        talkers = {name: Talker(name) for name in "AB"}
        for name in "AAABBA":
            tiny.sockets.read_soon(talkers[name])
        return list(through)

    assert tiny.run(talk) == list("AAA")
    assert until(lambda: through == list("AAABBA"))
