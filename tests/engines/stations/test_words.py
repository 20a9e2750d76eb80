"""Solutions, the answer key and wrong guesses read as a pupil saw them."""

import json
from pathlib import Path

import pytest

from tests.support.levels import edition_of, editors_copy
from twokeys.engines.stations import guide
from twokeys.engines.stations.challenges import TYPES
from twokeys.engines.stations.editors_copy import with_solutions
from twokeys.engines.stations.words import place_name
from twokeys.rules.locks import KEPT_GUESS_LENGTH

PROGRAM = ["if mark >= 40:", "    print('```')"]
LONG = [f"{number}. " + "A step that takes a good many words to tell" for number in range(3)]
MAIL = {
    "from": "IT <help@sch00l.example>",
    "html": '<p data-hotspot="p1">Dear <b>user</b>,<br>hurry</p><img data-hotspot="p2" alt="A logo">'
    '<a data-hotspot="button">Sign in</a><p data-hotspot="safe">Bye</p>',
    "hotspots": {"button": "The button"},
}
BOXES = {"b": {"x": 50, "y": 20, "w": 10, "h": 5}, "a": {"x": 0, "y": 0, "w": 9, "h": 9, "label": "The boat"}}
PICTURE = {"src": "https://x.example/p.png", "hotspots": BOXES}
GATES = {"n": {"type": "NOT", "inputs": ["Key"]}, "g": {"type": "AND", "inputs": ["Door", "n"]}}
NETWORK = {
    "devices": {
        "a": {"type": "pc", "label": "Office PC", "edit": True},
        "b": {"type": "server", "label": "Mail server", "ip": "10.0.0.2"},
    },
    "targets": [["a", "b"]],
    "cables": True,
}
CASES = [
    ("text", {}, {"answer": "Router"}, "Router"),
    ("terminal", {}, {"answer": "falcon"}, "falcon"),
    ("keypad", {}, {"answer": "0042"}, "0042"),
    ("binary", {"from": "hex", "to": "binary"}, {"answer": "1101"}, "00001101"),
    ("cipher", {"cipher": "caesar"}, {"message": "HELLO", "key": "3"}, "HELLO"),
    ("multichoice", {"options": ["a|b", "c", "d"], "multi": True}, {"answer": ["d", "a|b"]}, "a|b\nd"),
    ("multichoice", {"options": LONG, "multi": True}, {"answer": LONG}, "\n".join(LONG)),
    ("order", {"code": True}, {"answer": PROGRAM}, "\n".join(PROGRAM)),
    ("order", {}, {"answer": LONG}, "\n".join(LONG)),
    ("python", {}, {"code": PROGRAM, "output": ["x"]}, "\n".join(PROGRAM)),
    (
        "sql",
        {"schema": "CREATE TABLE t (a)"},
        {"code": "SELECT 2\n  >= 1", "output": [[1]]},
        "SELECT 2\n  >= 1",
    ),
    ("logic", {"inputs": ["Door", "Key"], "gates": GATES}, None, "Door on, Key off"),
    (
        "phishing",
        MAIL,
        {"answer": ["button", "from", "p1", "p2"]},
        "From: “IT <help@sch00l.example>”\n“Dear user, hurry”\n“A logo”\nThe button: “Sign in”",
    ),
    ("image", PICTURE, {"answer": "a"}, "The boat"),
    ("image", PICTURE, {"answer": "b"}, "Spot 2"),
    (
        "network",
        NETWORK,
        {"answer": {"devices": {"a": {"ip": "10.0.0.1"}}, "links": [["a", "b"]]}},
        "Office PC: IP address 10.0.0.1\nPlug in Office PC – Mail server",
    ),
]


def solved(kind, config, solution, **fields):
    copy = editors_copy({"type": kind, "config": config, "solution": solution}, **fields)
    return with_solutions(edition_of(copy).game, copy)


def test_every_type_with_an_answer_is_tried_here():
    assert {case[0] for case in CASES} == set(TYPES) - {"clue"}


@pytest.mark.parametrize(("kind", "config", "solution", "words"), CASES, ids=[case[0] for case in CASES])
def test_a_solution_and_a_kept_guess_read_as_a_pupil_would_enter_them(kind, config, solution, words):
    level = solved(kind, config, solution)
    shown = guide.solutions(level)[0]
    assert (shown.title, shown.answer) == ("PC 1", words)
    assert f"```\n{words}\n```" in guide.walkthrough(level)
    if kind not in ("python", "sql"):
        station = level.stations["pc_01"]
        kept = station.noted(guide.winning_value(level, "pc_01"))[:KEPT_GUESS_LENGTH]
        assert station.describe(kept, "en") == words


def test_a_program_that_holds_a_fence_stays_in_its_own():
    assert "````\nif mark" in guide.walkthrough(solved("python", {}, {"code": PROGRAM, "output": ["x"]}))


def test_a_ciphers_key_has_its_text_its_shift_and_its_message():
    level = solved("cipher", {"cipher": "caesar"}, {"message": "TWO AND TWO", "key": "3", "answer": "four"})
    for shown in (guide.walkthrough(level), guide.solutions(level)[0].explanation):
        assert [part for part in ("WZR DQG WZR", "**Shift:** 3", "TWO AND TWO") if part not in shown] == []


def test_the_key_shows_a_hotspot_and_the_other_answers():
    key = guide.walkthrough(solved("image", PICTURE, {"answer": "b", "also": ["a"]}))
    assert "https://x.example/p.png#xywh=percent:50,20,10,5" in key
    assert "**Also accepted**\n\n```\nThe boat\n```" in key


def test_a_welsh_levels_solution_is_in_welsh():
    level = solved("logic", {"inputs": ["Door", "Key"], "gates": GATES}, None, language="cy")
    assert [(each.title, each.answer) for each in guide.solutions(level)] == [
        ("PC 1", "Door ymlaen, Key i ffwrdd"),
        ("PC yr athro", "0042"),
    ]


def test_a_solution_that_does_not_open_the_level_is_not_shown_as_one():
    changed = editors_copy({"type": "text", "solution": {"answer": "ram"}})
    level = with_solutions(edition_of(editors_copy()).game, changed)
    assert [each.answer for each in guide.solutions(level)] == ["0042"]


@pytest.mark.parametrize(
    ("language", "file"), [("en", "engines/stations/en.json"), ("cy", "i18n/cy/stations.json")]
)
def test_places_have_the_names_that_pupils_see(language, file):
    path = Path(__file__).parents[3] / "client" / "src" / file
    places = json.loads(path.read_text(encoding="utf-8"))["place"]
    named = {name: words for name, words in places.items() if "_" in name}
    assert {name: place_name(name, language) for name in named} == named
    assert place_name("prop_fish_tank", language) == "Fish tank"
