"""Applying a socket's patches gives exactly the view that HTTP returns."""

import json
import random
from contextlib import ExitStack

import jsonpatch
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.kits import Kit
from tests.support.bots import a_game_of_each_engine
from tests.support.table import message_of
from twokeys.rules.play_context import PlayContext
from twokeys.web.transport import websocket
from twokeys.web.transport.patches import patch_between

MOVES = 40
values = st.recursive(
    st.none() | st.integers(2, 5) | st.sampled_from(["a", "b"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["a", "~1", "/", ""]), inner),
    max_leaves=12,
)


@given(values, values)
def test_a_patch_turns_any_value_into_any_other(before, after):
    patch = patch_between({"view": before}, {"view": after})
    assert jsonpatch.apply_patch({"view": before}, patch) == {"view": after}
    assert (patch == []) == (before == after)


def test_a_list_of_the_latest_few_costs_only_its_ends():
    assert patch_between({"a": [1, 2, 3, 4]}, {"a": [2, 3, 4, 5]}) == [
        {"op": "remove", "path": "/a/0"},
        {"op": "add", "path": "/a/-", "value": 5},
    ]


class Follower:
    """A client that keeps its view from patches alone, as ours does."""

    def __init__(self, player):
        self.player, self.patches, self._open = player, 0, ExitStack()
        self.reconnect()

    def reconnect(self):
        self.close()
        self.socket = self._open.enter_context(self.player.socket(patches=True))
        first = self.socket.receive_json()
        assert first["type"] == "room:state"
        self.view = first["state"]

    def close(self):
        self._open.close()

    def catch_up(self):
        """Returns how many messages came before the answer to a beat."""
        self.socket.send_json({"type": "beat"})
        heard = 0
        while (message := self.socket.receive_json())["type"] != "beat":
            assert (message["type"], message["from"]) == ("room:patch", self.view["version"])
            self.view = jsonpatch.apply_patch(self.view, message["patch"])
            assert self.view["version"] == message["version"]
            heard += 1
        self.patches += heard
        return heard


def strictly(view, *without):
    return json.dumps({key: value for key, value in view.items() if key not in without}, sort_keys=True)


@pytest.mark.parametrize("game_id", a_game_of_each_engine())
def test_patches_give_the_view_across_reconnects_and_a_hidden_move_sends_nothing(site, game_id):
    rng = random.Random(game_id)
    players = [site.create(game_id)]
    seats = [seat["seat"] for seat in players[0].view()["seats"]]
    players += [site.join(players[0].code) for _ in seats[1:]]
    by_seat, followers = dict(zip(seats, players, strict=True)), [Follower(player) for player in players]

    def send(player, message):
        before = [strictly(each.view, "now", "version") for each in followers]
        player.post(message["type"], **message)
        for follower, was in zip(followers, before, strict=True):
            heard, view = follower.catch_up(), follower.player.view()
            assert strictly(follower.view, "now") == strictly(view, "now")
            assert bool(heard) == (strictly(view, "now", "version") != was)

    for player in players:
        send(player, {"type": "room:ready"})
    for number in range(MOVES):
        draft = site.run(site.services.rooms.inspect, players[0].code).draft
        room, kit = draft.room, Kit(draft.engine)
        if room.phase == "finished":
            break
        if number % 7 == 3:
            rng.choice(followers).reconnect()
        if rng.random() < 0.3:
            for message in rng.choice(ASIDES):
                send(rng.choice(players), message)
        ctx = PlayContext(room.now, room.clock.elapsed(room.now), room.seed, room.relaxed)
        move = kit.solve(draft.game, room.play, ctx)
        site.wait(move.wait_ms)
        send(by_seat[move.seat], message_of(move))
    for follower in followers:
        follower.close()
    assert all(follower.patches for follower in followers)


ASIDES = [
    [{"type": "ping", "emoji": "💡"}],
    [{"type": "notepad:update", "text": "a/b ~ c"}, {"type": "notepad:update", "text": ""}],
    [{"type": "room:pause"}, {"type": "room:resume"}],
    [{"type": "room:reveal", "seat": "A"}],
]


def test_a_mark_on_the_map_sends_the_explorer_nothing(site):
    navigator, explorer = map(Follower, site.start_pair("labyrinth-of-lanterns"))
    navigator.catch_up(), explorer.catch_up()
    navigator.player.act("maze:mark", mark="cross", x=7, y=3, on=True)
    assert (navigator.catch_up(), explorer.catch_up()) == (1, 0)
    navigator.close(), explorer.close()


def test_a_quiet_socket_gets_beats_only_if_it_asks(tiny, monkeypatch):
    monkeypatch.setattr(websocket, "QUIET_SECONDS", 0.01)
    a, b = tiny.start_pair("tiny")
    with a.socket(beats=True) as beating, b.socket() as quiet:
        assert [beating.receive_json()["type"] for _ in range(3)] == ["room:state", "beat", "beat"]
        a.act("ping", emoji="💡")
        assert [quiet.receive_json()["type"] for _ in range(2)] == ["room:state"] * 2
