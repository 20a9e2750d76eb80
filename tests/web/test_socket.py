from contextlib import ExitStack

import pytest
from websockets import ConnectionClosed

from tests.support.site import Seated, refused
from tests.support.tiny import OPEN, reply_on, state_where
from twokeys.rooms.runtime.service import WATCHERS_PER_PLAYER
from twokeys.rules.clock import MINUTE


def test_an_action_brings_both_views_and_then_its_acknowledgement(tiny):
    a, b = tiny.start_pair("tiny")
    with a.socket() as mine, b.socket() as theirs:
        assert mine.receive_json() == {"type": "room:state", "state": a.view()}
        mine.send_json({"type": "lock:submit", "id": "g", **OPEN})
        state, ack = mine.receive_json()["state"], mine.receive_json()
        assert ack == {"type": "ack", "id": "g", "version": state["version"], "correct": True}
        assert state_where(theirs, lambda view: view["play"]["keys"]) == b.view()


@pytest.mark.parametrize(
    ("sent", "code"),
    [("{", "invalid"), ('{"type": "peek"}', "invalid"), ('"' + "x" * 70_000 + '"', "too_large")],
    ids=["broken", "unknown", "oversized"],
)
def test_a_bad_message_is_refused_and_the_socket_stays_open(tiny, sent, code):
    a, _ = tiny.start_pair("tiny")
    with a.socket() as socket:
        socket.send(sent)
        assert reply_on(socket)["code"] == code
        socket.send(b'{"type": "beat"}')
        assert reply_on(socket) == {"type": "beat", "now": tiny.clock.now}


def test_a_socket_with_a_wrong_token_is_sent_no_view(tiny):
    with Seated(tiny, tiny.create("tiny").code, "wrong").socket() as socket:
        assert socket.receive_json()["code"] == "bad_token"
        with pytest.raises(ConnectionClosed, match="1008"):
            socket.receive_text()


def test_a_room_that_expires_tells_its_sockets(tiny):
    a, _ = tiny.start_pair("tiny")
    with a.socket() as socket:
        state_where(socket, bool)
        tiny.wait(100 * 24 * 60 * MINUTE)
        tiny.http.get(f"/api/rooms/{a.code}")
        assert reply_on(socket)["code"] == "unknown_code"


def test_a_player_has_only_so_many_connections(tiny):
    a, b = tiny.start_pair("tiny")
    with ExitStack() as sockets:
        for _ in range(WATCHERS_PER_PLAYER):
            state_where(sockets.enter_context(a.socket()), bool)
        assert sockets.enter_context(a.socket()).receive_json()["code"] == "too_many_connections"
        assert refused(a.get("view", after=0)) == (429, "too_many_connections")
        assert b.view(after=0)["seat"] == "B"
    assert a.view(after=0)["seat"] == "A"


@pytest.mark.parametrize("action_id", ["7", 7, 0, 0.25, 1e-7])
def test_an_id_comes_back_as_it_was_sent_and_counts_once(tiny, action_id):
    a, _ = tiny.start_pair("tiny")
    with a.socket() as socket:
        for text in ("first", "resent"):
            socket.send_json({"type": "notepad:update", "id": action_id, "text": text})
            reply = reply_on(socket)
            assert (reply["type"], reply["id"]) == ("ack", action_id)
    assert a.view()["notepad"]["text"] == "first"


def test_a_refusal_names_a_numbered_action_by_its_number(tiny):
    with tiny.create("tiny").socket() as socket:
        socket.send_json({"type": "peek", "id": 7})
        reply = reply_on(socket)
        assert (reply["type"], reply["id"], reply["code"]) == ("error", 7, "invalid")
