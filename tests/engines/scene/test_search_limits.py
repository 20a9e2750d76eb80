"""Flags multiply a level's states. Only those that matter are searched, and only up to a limit."""

import gc
import json
import sys

import pytest
from typer.testing import CliRunner

from tests.support.game_files import changed
from tests.support.scene_games import sample_text
from tests.support.table import Table
from twokeys.cli import app
from twokeys.content.checking import prove
from twokeys.content.reading import read_game
from twokeys.engines.scene import search_budget
from twokeys.rules.refusal import Refusal

ART = '<svg viewBox="0 0 8 6"/>'


def candles(count, *, needed):
    """A hall of candles, lit in any order. The door opens once the first `needed` are alight."""
    flags = [f"lit{n}" for n in range(count)]
    props = [
        {
            "id": f"candle{n}",
            "name": "Candle",
            "at": [n % 8 * 12, n // 8 * 16, 12, 16],
            "looks": {"when": flag, "name": "Lit candle"},
            "does": [{"when": f"not {flag}", "set": flag}, {"say": f"Candle {n} burns."}],
        }
        for n, flag in enumerate(flags)
    ]
    door = {"id": "door", "name": "Door", "at": [0, 84, 12, 16]}
    door["does"] = {"when": flags[:needed], "set": "escaped"}
    level = {
        "id": "hall",
        "title": "Hall",
        "scenes": [
            {"id": "hall", "title": "Hall", "description": "Dark.", "art": ART, "props": [*props, door]}
        ],
        "beats": [{"id": "light", "title": "Light", "done": flags[:needed], "hints": ["A.", "B.", "C."]}],
    }
    return sample_text("locksmith").partition("levels:")[0] + f"levels: [{json.dumps(level)}]"


def read(text):
    reading = read_game("locksmith.yaml", text.encode(), None)
    assert reading.edition, reading.problems
    return reading


def messages(text):
    return [problem.message for problem in prove(read(text)).problems]


@pytest.fixture
def few_states(monkeypatch):
    monkeypatch.setattr(search_budget, "MAX_STATES", 500)


def test_thirty_flags_that_all_matter_are_refused_by_the_limit_and_nothing_is_kept():
    reading = read(candles(30, needed=30))
    gc.collect()
    gc.disable()
    try:
        before = sys.getallocatedblocks()
        (problem,) = prove(reading).problems
        kept = sys.getallocatedblocks() - before
    finally:
        gc.enable()
    assert "more than 50,000 states" in problem.message
    assert "“when”" in problem.suggestion
    assert kept < 10_000


def test_flags_that_change_only_words_and_pictures_are_not_searched(few_states):
    assert messages(candles(30, needed=2)) == []


def test_a_level_is_searched_right_up_to_the_limit(monkeypatch):
    states = 2**10 + 1  # Each choice of candles, and the escape.
    monkeypatch.setattr(search_budget, "MAX_STATES", states)
    assert messages(candles(10, needed=10)) == []
    monkeypatch.setattr(search_budget, "MAX_STATES", states - 1)
    assert "more than 1,024 states" in messages(candles(10, needed=10))[0]


def test_large_states_meet_a_limit_of_their_own(monkeypatch):
    monkeypatch.setattr(search_budget, "MAX_DETAIL", 1000)
    assert "more than 1,000 flags and moves" in messages(candles(10, needed=10))[0]


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        (
            {'{"when": "not lit0"': '{"when": "not lit0, not lit29"'},
            "dead end: after the moves click “candle29”",
        ),
        ({'[{"when": "not lit0"': '[{"when": "lit29", "say": "No."}, {"when": "not lit0"'}, "dead end"),
        ({'"id": "candle0",': '"id": "candle0", "when": "not lit29",'}, "dead end"),
        ({'{"when": "lit29",': '{"when": "lit29", "at": [48, 48, 24, 16],'}, "“candle28” cannot be tapped"),
    ],
)
def test_a_flag_that_can_bar_the_way_or_hide_a_prop_is_still_searched(few_states, edits, cause):
    text = candles(30, needed=2)
    for old, new in edits.items():
        text = changed(old, new, text)
    assert cause in messages(text)[0]


def test_the_solver_and_the_preview_play_through_flags_that_do_not_matter(few_states):
    edition = read(candles(30, needed=2)).edition
    table = Table.started(edition)
    for _ in range(3):
        table.play(table.engine.solve(table.game, table.room.play, table.ctx))
    assert table.room.verdict == "won"
    assert "Candle 29 burns." in edition.engine.preview(edition.game, "team", None)


def test_the_solver_and_a_waiver_stop_at_the_limit(few_states):
    table = Table.started(read(candles(30, needed=30)).edition)
    where = (table.game, table.room.play)
    with pytest.raises(Refusal, match="more than 500 states"):
        table.engine.solve(*where, table.ctx)
    with pytest.raises(Refusal, match="more than 500 states"):
        table.engine.waive(*where, "hall.light", table.ctx)


@pytest.mark.parametrize("command", [["check"], ["walkthrough"], ["preview", "--seat", "team"]])
def test_each_command_that_searches_names_the_limit(few_states, tmp_path, command):
    path = tmp_path / "locksmith.yaml"
    path.write_text(candles(30, needed=30), encoding="utf-8")
    result = CliRunner().invoke(app, [*command, str(path)])
    assert result.exit_code == 1
    assert "more than 500 states" in " ".join(result.output.split())
