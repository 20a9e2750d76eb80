"""Expected answers are read off the shipped manuals. The default case is parcel 1000, with one stamp."""

import json

import pytest

from tests.support.defuse_bench import CLASSIC, OVERTIME, armed, device_of, status_of, touch
from tests.support.table import Table, shipped
from twokeys.rules.refusal import Refusal

WIRES = {"kind": "wires", "colours": ["blue", "red", "blue", "yellow"]}  # Cut the only red one: 2.
BUTTON = {"kind": "button", "colour": "green", "label": "HELLO", "flag": "FOG"}
KEYPAD = {"kind": "keypad", "marks": ["eye", "snail", "bow", "boat"]}  # Column 1, upwards: 3 1 4 2.
SCALES = {"kind": "scales", "seal": "FOX", "packing": 5}  # Row 6: 3, 2, 3, 3 and 2 ounces. Open INK.
PASSWORDS = {"kind": "passwords", "columns": ["TB", "EA", "EN", "TJ", "HX"]}
MORSE = {"kind": "morse", "signal": "-/..../---/.-./-."}  # THORN.
SIMON = {"kind": "simon", "flashes": ["red", "green", "blue"]}  # Table B.


def face_of(table):
    return device_of(table)["modules"][0]["face"]


def test_nothing_is_dealt_until_both_are_ready():
    table = Table.started(shipped().get(CLASSIC))
    table.send("A", "defuse:arm")
    table.send("A", "defuse:arm", ready=False)
    table.send("B", "defuse:arm")
    table.wait(3_600_000)
    assert device_of(table) is None
    table.send("A", "defuse:arm")
    assert device_of(table)["fuse"]["leftMs"] == 180_000


def test_a_level_earns_its_key_once_every_module_is_safe():
    table = armed(CLASSIC, WIRES, KEYPAD)
    assert [touch(table, "keypad", "press", key=key) for key in (3, 1, 4, 2)] == [None, None, None, True]
    assert status_of(table) == "ticking"
    table.wait(60_000)
    assert touch(table, "wires", "cut", wire=2)
    play = table.view("B")["play"]
    assert [(level["keyName"], level["spareMs"]) for level in play["cleared"]] == [("Tin Key", 120_000)]
    assert (play["level"]["number"], play["aftermath"]["status"]) == (2, "defused")


def test_the_third_strike_costs_no_key_and_brings_a_new_device():
    table = armed(CLASSIC, WIRES, level=1)
    for wire in (1, 3, 4):
        assert status_of(table) == "ticking"
        assert touch(table, "wires", "cut", wire=wire) is False
    assert status_of(table) == "struck-out"
    dealt = set()
    for _ in range(3):
        for seat in "AB":
            table.send(seat, "defuse:arm")
        device = device_of(table)
        assert (device["strikes"], device["fuse"]["leftMs"], device["fuse"]["rate"]) == (0, 240_000, 1)
        dealt.add(json.dumps([device["number"], device["modules"]]))
        table.wait(300_000)
    assert len(dealt) == 3
    assert len(table.view("A")["play"]["cleared"]) == 1


@pytest.mark.parametrize(("level", "strikes"), [(4, 2), (5, 1)])
def test_strikes_override_sets_the_device_off_sooner(level, strikes):
    table = armed(OVERTIME, MORSE, level=level)
    for _ in range(strikes):
        assert status_of(table) == "ticking"
        touch(table, "morse", "transmit", frequency="3.600")
    assert status_of(table) == "struck-out"


def test_a_wrong_key_leaves_the_right_ones_down():
    table = armed(CLASSIC, KEYPAD)
    assert [touch(table, "keypad", "press", key=key) for key in (3, 4, 1)] == [None, False, None]
    assert face_of(table)["pressed"] == [3, 1]


def test_the_flag_shows_only_while_the_button_is_down():
    table = armed(CLASSIC, BUTTON)
    assert b"FOG" not in table.frame("A")
    touch(table, "button", "push")
    assert face_of(table)["flag"] == "FOG"
    assert touch(table, "button", "release", figure=1) is False
    assert face_of(table)["flag"] is None


def test_the_scales_weigh_twice_and_repack_for_nothing():
    table = armed(CLASSIC, SCALES)
    touch(table, "scales", "weigh", left="JAM", right="TEA")
    touch(table, "scales", "weigh", left="INK", right="WAX")
    assert [weighing["sinks"] for weighing in face_of(table)["weighings"]] == ["right", "level"]
    with pytest.raises(Refusal, match="Both weighings are used"):
        touch(table, "scales", "weigh", left="INK", right="TEA")
    assert touch(table.copy(), "scales", "open", tin="INK")
    assert touch(table.copy(), "scales", "open", tin="TEA") is False
    touch(table, "scales", "repack")
    assert (face_of(table)["weighingsLeft"], device_of(table)["strikes"]) == (2, 0)


def test_only_the_listed_word_and_its_frequency_are_safe():
    table = armed(OVERTIME, PASSWORDS, MORSE)
    assert touch(table, "passwords", "spell", word="BANTH") is False
    assert touch(table, "morse", "transmit", frequency="3.530") is False
    assert touch(table, "passwords", "spell", word="teeth")
    assert touch(table, "morse", "transmit", frequency=3.535)


def test_simon_shows_one_stage_at_a_time_and_its_answers_move_with_each_strike():
    table = armed(OVERTIME, SIMON)
    assert face_of(table)["flashes"] == ["red"]
    assert touch(table, "simon", "echo", colours=["yellow"]) is None
    assert face_of(table)["flashes"] == ["red", "green"]
    assert touch(table, "simon", "echo", colours=["blue", "red"]) is False
    assert touch(table, "simon", "echo", colours=["blue", "red"]) is None
    assert touch(table, "simon", "echo", colours=["yellow", "blue", "red"]) is False
    assert touch(table, "simon", "echo", colours=["green", "yellow", "blue"])


def test_the_expert_hears_nothing_of_the_device_until_it_stops():
    table = armed(CLASSIC, WIRES, BUTTON)
    before = table.frame("B")
    touch(table, "wires", "cut", wire=1)
    touch(table, "wires", "cut", wire=2)
    touch(table, "button", "push")
    assert table.frame("B") == before
    assert table.view("B")["play"]["device"] is None
    assert table.view("A")["play"]["manual"] is None


@pytest.mark.parametrize(
    ("seat", "module_id", "action", "code"),
    [
        ("B", "wires", {"do": "cut", "wire": 2}, "hands_off"),
        ("A", "fuse", {"do": "cut", "wire": 2}, "unknown_module"),
        ("A", "wires", {"do": "push"}, "wrong_module"),
        ("A", "wires", {"do": "cut", "wire": 5}, "no_such_wire"),
        ("A", "wires", {"do": "cut", "wire": 1}, "already_cut"),
        ("A", "button", {"do": "release", "figure": 1}, "not_down"),
        ("A", "scales", {"do": "weigh", "left": "OIL", "right": "OIL"}, "bad_weighing"),
        ("A", "scales", {"do": "open", "tin": "HAM"}, "no_such_tin"),
        ("A", "passwords", {"do": "spell", "word": "TRUNK"}, "cannot_spell"),
        ("A", "morse", {"do": "transmit", "frequency": "3.601"}, "off_the_dial"),
        ("A", "simon", {"do": "echo", "colours": ["red", "red"]}, "wrong_length"),
    ],
)
def test_an_illegal_move_is_refused_and_is_no_strike(seat, module_id, action, code):
    parts = [WIRES | {"cut": [1]}, BUTTON, SCALES | {"seal": "CRAB"}, PASSWORDS, MORSE, SIMON]
    table = armed(OVERTIME, *parts)
    with pytest.raises(Refusal) as refusal:
        table.send(seat, "defuse:action", moduleId=module_id, action=action)
    assert refusal.value.code == code
    assert device_of(table)["strikes"] == 0


def test_a_move_meant_for_the_last_device_does_not_touch_the_next():
    table = armed(CLASSIC)
    step = table.view("A")["play"]["step"]
    table.wait(200_000)
    for seat in "AB":
        table.send(seat, "defuse:arm")
    with pytest.raises(Refusal, match="moved on"):
        table.send("A", "defuse:action", step=step, moduleId="wires", action={"do": "cut", "wire": 1})
