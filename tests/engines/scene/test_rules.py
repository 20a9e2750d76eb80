"""The rules of play, the hint ladder, and what crosses between two rooms."""

import json
from itertools import pairwise

import pytest

from tests.games.playing import play_out
from tests.support.scene_games import scene_game, shipped_scene_games
from tests.support.table import Table
from twokeys.engines.scene.locks import lit
from twokeys.rules.refusal import Refusal

CROSSING = {"a_done", "b_done", "bolt_a", "bolt_b"}


class Seat:
    def __init__(self, table, seat="team"):
        self.table, self.seat = table, seat

    @property
    def place(self):
        return self.table.view(self.seat)["play"]["place"]

    def do(self, action, **fields):
        return self.table.send(self.seat, f"scene:{action}", **fields)

    def click(self, *props):
        for prop in props:
            self.do("click", propId=prop)
        return self.place

    def open(self, lock, setting):
        self.click(lock)
        return self.do("try", lockId=lock, setting=setting)

    def hint(self, **fields):
        self.do("hint", **fields)
        return self.place["hint"]["rungs"]

    def refusal(self, action, **fields):
        with pytest.raises(Refusal) as refused:
            self.do(action, **fields)
        return refused.value.code


def shop(**options):
    player = Seat(Table.started(scene_game("locksmith"), options=options))
    player.do("enter", levelId="shop")
    return player


def bench(**options):
    player = shop(**options)
    player.open("till", [2, 7, 4])
    player.do("select", itemId="key")
    player.click("to-back", "door", "door")
    player.do("enter", levelId="bench")
    return player


def cells():
    table = Table.started(scene_game("two-cells"))
    return Seat(table, "A"), Seat(table, "B")


def ids(things):
    return [thing["id"] for thing in things]


def test_flags_change_the_backdrop_the_props_and_their_names():
    player = shop()
    assert "dust" in ids(player.place["props"])
    place = player.click("lamp")
    assert (place["description"], place["props"][0]["name"]) == ("A bright shop.", "Lit lamp")
    assert "dust" not in ids(place["props"])
    assert player.click("lamp")["notice"] == "nothing"


def test_an_item_is_carried_through_doors_and_used_up_only_where_it_fits():
    player = shop()
    player.open("till", [2, 7, 4])
    player.do("select", itemId="key")
    place = player.click("lamp")
    assert (place["notice"], place["selected"], ids(place["items"])) == ("no_use", None, ["key"])
    player.do("select", itemId="key")
    assert player.click("to-back")["selected"] == "key"
    place = player.click("door")
    assert (place["said"], place["items"]) == ("The key turns.", [])


@pytest.mark.parametrize(
    ("action", "fields", "code"),
    [
        ("click", {"propId": "door"}, "not_here"),
        ("click", {"propId": "dust"}, "not_here"),
        ("select", {"itemId": "key"}, "not_carried"),
        ("inspect", {"itemId": "bill"}, "not_carried"),
        ("try", {"lockId": "till", "setting": [2, 7, 4]}, "unknown_lock"),
        ("enter", {"levelId": "bench"}, "level_locked"),
    ],
)
def test_what_is_out_of_reach_is_refused(action, fields, code):
    assert shop().refusal(action, **fields) == code


@pytest.mark.parametrize("setting", [[], [2, 7], [2, 7, 4, 0], [2, 7, 10], [-1, 7, 4]])
def test_a_setting_that_the_dials_cannot_show_is_refused(setting):
    player = shop()
    player.click("till")
    assert player.refusal("try", lockId="till", setting=setting) == "bad_setting"


def test_a_near_miss_is_answered_and_the_next_guess_waits_two_seconds():
    player = shop()
    reply = player.open("till", [4, 7, 2])
    assert (reply["correct"], reply["message"]) == (False, "Backwards.")
    player.table.wait(1999)
    assert player.refusal("try", lockId="till", setting=[2, 7, 4]) == "too_fast"
    player.table.wait(1)
    assert player.do("try", lockId="till", setting=[2, 7, 4])["correct"]


def test_a_keypad_keeps_its_leading_zeros():
    player = bench()
    keys = [face["alt"] for face in player.click("keypad")["panel"]["faces"]]
    assert not player.open("keypad", [keys.index(key) for key in "42"])["correct"]
    assert player.place["panel"]["setting"] == []
    player.table.wait(2000)
    assert player.open("keypad", [keys.index(key) for key in "0042"])["correct"]


@pytest.mark.parametrize(
    ("pressed", "on"),
    [("... .x. ...", ".x. xxx .x."), ("..x ... ...", ".xx ..x ..."), ("... x.x ...", "x.x x.x x.x")],
)
def test_a_light_flips_its_neighbours_and_never_wraps_round(pressed, on):
    def board(rows):
        return [int(mark == "x") for mark in rows.replace(" ", "")]

    assert lit(board(pressed), 3) == board(on)


def test_the_ladder_climbs_stops_at_the_top_and_starts_again_for_a_new_beat():
    player = shop()
    assert [len(player.hint()) for _ in range(4)] == [1, 2, 3, 3]
    assert player.click("lamp")["hint"] is None
    assert player.hint() == ["Someone owes money."]


def test_asking_twice_for_one_rung_climbs_once():
    player = shop()
    assert player.hint(tier=1) == player.hint(tier=1) == ["It is dark."]


def test_an_open_panel_wins_the_hint_and_its_answer_is_sent_only_with_the_last_rung():
    player = shop()
    player.click("till")
    answers = [(player.hint()[-1], player.place["panel"]["solution"]) for _ in range(3)]
    assert answers == [
        ("Someone owes money.", None),
        ("Read the bill.", None),
        ("Set the till to 274.", [2, 7, 4]),
    ]


def test_with_every_beat_done_the_hint_is_the_exit():
    player = shop()
    player.click("lamp")
    player.open("till", [2, 7, 4])
    player.do("select", itemId="key")
    player.click("to-back", "door")
    assert player.hint() == ["Leave by the back door."]


def test_hard_mode_has_more_lights_and_no_last_rung():
    assert bench().click("lights")["panel"]["size"] == 25
    player = bench(hard=True)
    assert player.click("lights")["panel"]["size"] == 64
    assert [len(player.hint(tier=3)) for _ in range(3)] == [1, 2, 2]
    assert player.place["panel"]["solution"] is None


def test_two_rooms_have_no_hard_mode_and_no_notepad():
    with pytest.raises(Refusal, match="no hard mode"):
        Table.started(scene_game("two-cells"), options={"hard": True})
    assert cells()[0].table.view("A")["notepad"] is None


def test_a_seat_hears_nothing_of_its_partners_clicks_guesses_and_hints():
    a, b = cells()
    before = b.table.frame("B")
    a.click("plate")
    a.open("chest", [1, 1])
    a.hint()
    assert b.table.frame("B") == before


def test_a_seat_cannot_reach_into_the_other_room():
    a, b = cells()
    b.click("safe")
    assert a.refusal("click", propId="chart") == "not_here"
    assert a.refusal("try", lockId="safe", setting=[1, 0]) == "unknown_lock"


def test_the_door_needs_both_bolts():
    a, b = cells()
    a.open("chest", [4, 2])
    assert a.click("east-bolt")["notice"] == "nothing"
    b.open("safe", [1, 0])
    b.click("west-bolt")
    assert a.table.view("A")["play"]["door"] == {"myBolt": False, "theirBolt": True}
    assert a.table.room.phase == "playing"
    a.click("east-bolt")
    assert a.table.room.verdict == "won"


@pytest.mark.parametrize("game_id", ["two-cells", *shipped_scene_games(seats=2)])
def test_only_four_facts_cross_and_none_goes_back(game_id):
    table = Table.started(scene_game(game_id))
    positions = [*play_out(table), table]

    def crossed(position):
        return CROSSING.intersection(flag for place in position.room.play.places for flag in place.flags)

    for before, after in pairwise(positions):
        assert crossed(before) <= crossed(after)
        mover = before.engine.solve(before.game, before.room.play, before.ctx).seat
        other = "B" if mover == "A" else "A"
        if crossed(before) == crossed(after):
            assert after.frame(other) == before.frame(other)
    assert {"bolt_a", "bolt_b"} <= crossed(table)


def test_a_view_holds_only_the_scene_in_front_of_the_player():
    sent = json.dumps(shop().table.view("team"))
    assert "Shop front" in sent
    for unseen in ("Back door", "Brass key", "Hinges", "It creaks", "Find a lamp", "Eight locks", "a job"):
        assert unseen not in sent
