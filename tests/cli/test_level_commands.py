import hashlib
import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from typer.testing import CliRunner

from tests.support.levels import editors_copy
from twokeys.cli import app
from twokeys.engines.stations.editors_copy import build

SQL = {"schema": ["CREATE TABLE t (n)"], "seed": ["INSERT INTO t VALUES (1)", "INSERT INTO t VALUES (3)"]}
NOR = {"inputs": ["A", "B"], "gates": {"g": {"type": "NOR", "inputs": ["A", "B"]}}}
PAGE = {"url": "x.example", "html": '<p data-hotspot="spelling">Helo</p><p data-hotspot="logo">X</p>'}
DOUBLE = 'print(int(input("N: ")) * 2, end="")'


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def twokeys(*arguments, status=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def sha(text):
    return hashlib.sha256(text.encode()).hexdigest()


def put(contents, name="TEST.json"):
    Path(name).write_text(json.dumps(contents), encoding="utf-8")


def put_level(station):
    level = build(editors_copy()).level
    level["stations"]["pc_01"] = station
    put(level)


def test_hash_follows_the_steps():
    assert twokeys("hash", "bin42-2026", " 173 ").stdout == sha("bin42-2026173") + "\n"
    assert twokeys("hash", "s", " Paris", "trim,lower").stdout == sha("sparis") + "\n"
    assert "“lower”?" in twokeys("hash", "s", "Paris", "lowr", status=1).stderr


@pytest.mark.parametrize(
    ("station", "answer", "form"),
    [
        ({"type": "text", "normalise": ["lower"], "answerHash": "not a hash"}, ["CPU"], "cpu"),
        ({"type": "binary", "config": {"from": "denary", "to": "hex"}}, ["0xf"], "0F"),
        ({"type": "multichoice", "config": {"options": ["a", "b", "c"], "multi": True}}, ["c, a"], "a|c"),
        ({"type": "python", "config": {"tests": ["4", "5"]}}, ["mine.py"], "N: 4\n8\n---\nN: 5\n10"),
        ({"type": "sql", "config": SQL}, ["SELECT avg(n), NULL FROM t"], "2|NULL"),
        ({"type": "logic", "config": NOR}, [], "00"),
        ({"type": "phishing", "config": PAGE}, ["url,spelling"], "spelling|url"),
        ({"type": "order", "config": {"items": ["a", "b", "c"]}}, [], "a\nb\nc"),
    ],
    ids=lambda value: value["type"] if isinstance(value, dict) else "",
)
def test_hash_station_hashes_what_the_game_hands_in(station, answer, form):
    put_level(station)
    Path("mine.py").write_text(DOUBLE, encoding="utf-8-sig")
    assert (
        twokeys("hash-station", "TEST.json", "pc_01", *answer, "--write").stdout
        == sha(f"pepper{form}") + "\n"
    )
    assert sha(f"pepper{form}") in Path("TEST.json").read_text(encoding="utf-8")
    assert "no problems." in twokeys("check", "TEST.json").stdout


def test_an_order_is_not_hashed_again_once_it_is_scrambled():
    put_level({"type": "order", "config": {"items": ["a", "b", "c"]}})
    twokeys("hash-station", "TEST.json", "pc_01", "--write")
    before = Path("TEST.json").read_bytes()
    assert "already scrambled" in twokeys("hash-station", "TEST.json", "pc_01", "--write", status=1).stderr
    assert Path("TEST.json").read_bytes() == before


@pytest.mark.parametrize(
    ("station", "arguments", "says"),
    [
        ({"type": "text"}, ["pc_1", "x"], "Did you mean “pc_01”?"),
        ({"type": "text"}, ["pc_01"], "Give the answer"),
        ({"type": "text"}, ["pc_01", " "], "Give an answer"),
        ({"type": "clue"}, ["pc_01"], "has no hash"),
        ({"type": "python"}, ["pc_01", "gone.py"], "cannot be read"),
        ({"type": "sql", "config": SQL}, ["pc_01", "SELECT m FROM t"], "no such column"),
        ({"type": "phishing", "config": PAGE}, ["pc_01", "speling"], "matches no choice"),
        ({"type": "binary"}, ["pc_01", "1"], "“config” is missing"),
    ],
)
def test_hash_station_changes_nothing_when_it_fails(station, arguments, says):
    put_level(station)
    before = Path("TEST.json").read_bytes()
    assert says in twokeys("hash-station", "TEST.json", *arguments, "--write", status=1).stderr
    assert Path("TEST.json").read_bytes() == before


def test_build_level_runs_code_only_when_asked_and_gives_an_answer_key():
    put(
        editors_copy({"type": "python", "config": {"input": "4"}, "solution": {"code": DOUBLE}}),
        "TEST.draft.json",
    )
    assert "--run" in twokeys("build-level", ".", status=1).stderr
    assert not Path("TEST.json").exists()
    twokeys("build-level", ".", "--run")
    level = Path("TEST.json").read_text(encoding="utf-8")
    assert sha("pepperN: 4\n8") in level
    assert "solution" not in level
    assert DOUBLE in twokeys("walkthrough", "TEST").stdout
    assert DOUBLE not in twokeys("preview", "TEST").stdout


@pytest.mark.parametrize(("options", "band"), [([], "B"), (["--channel", "red"], "R")])
def test_a_hidden_message_is_in_bit_0_of_one_channel(options, band):
    photo = Image.radial_gradient("L").convert("RGB")
    photo.save("photo.png")
    twokeys("hide-message", "photo.png", "out.png", "MEET AT 4", *options)
    with Image.open("out.png") as hidden:
        changes = dict(zip("RGB", ImageChops.difference(photo, hidden).getextrema(), strict=True))
        left, top, right, bottom = hidden.getchannel(band).point(lambda level: level & 1).getbbox()
    assert changes == dict.fromkeys("RGB", (0, 0)) | {band: (0, 1)}
    assert 0 < left < 30 < 226 < right < 256
    assert 90 < top < bottom < 166


def test_a_faint_message_is_a_tiny_change_of_brightness():
    Image.new("RGB", (200, 100), (128, 128, 128)).save("grey.png")
    twokeys("hide-message", "grey.png", "out.png", "HI", "--faint")
    with Image.open("out.png") as hidden:
        assert hidden.getextrema() == ((128, 132),) * 3


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["grey.png", "out.jpg", "HI"], "wipe"),
        (["gone.png", "out.png", "HI"], "cannot be read"),
        (["grey.png", "out.png", "W" * 200], "too long"),
        (["grey.png", "out.png", "鍵"], "has no “鍵”"),
    ],
)
def test_hide_message_says_why_it_cannot(arguments, says):
    Image.new("RGB", (200, 100)).save("grey.png")
    assert says in twokeys("hide-message", *arguments, status=1).stderr
    assert not Path(arguments[1]).exists()
