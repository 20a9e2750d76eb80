"""What holds for every shipped level, in every language."""

import json
import re

import pytest

from tests.support.levels import wrong_value
from tests.support.table import Table, shipped
from twokeys.cli.run_solution import Workers
from twokeys.content.checking import check_paths
from twokeys.content.editors_copies import draft_path, solved
from twokeys.content.files import game_files, shipped_folder
from twokeys.engines.stations.actions import SubmitAnswer
from twokeys.engines.stations.editors_copy import build, to_editors_copy
from twokeys.rules.engine import Move

FOLDER = shipped_folder() / "levels"
every_level = pytest.mark.parametrize("path", game_files([FOLDER]), ids=lambda path: path.stem)


def contents(path):
    return json.loads(path.read_text(encoding="utf-8"))


def served(path):
    code, _, language = path.stem.partition(".")
    return shipped().get(code, language)


def test_they_pass_their_check_with_no_warning():
    assert [str(problem) for report in check_paths([FOLDER]) for problem in report.problems] == []


def test_every_editors_copy_has_been_built():
    assert sorted(FOLDER.glob("*.draft.json")) == sorted(map(draft_path, game_files([FOLDER])))


@every_level
def test_it_is_what_its_editors_copy_builds(path):
    level, copy = contents(path), contents(draft_path(path))
    assert build(copy).level == level, "Run: twokeys build-level content/levels --run"
    assert build(to_editors_copy(level, copy)).level == level


@every_level
def test_its_code_solutions_really_give_their_output(path):
    level = solved(served(path), path).game
    for name, station in level.stations.items():
        if station.type in ("python", "sql"):
            assert station.accepts(station.run(level.solutions[name].code, Workers()), level.salt), name


@every_level
def test_each_station_refuses_a_wrong_answer_and_takes_its_solution_and_no_frame_holds_a_secret(path):
    edition = served(path)
    assert edition.game.solutions == {}
    level, table = solved(edition, path).game, Table.started(edition)
    secrets = [level.salt, *re.findall(r"\b[0-9a-f]{64}\b", path.read_text(encoding="utf-8"))]
    while table.room.phase == "playing":
        move = table.engine.solve(level, table.room.play, table.ctx)
        name = move.action.station_id
        if (wrong := wrong_value(level.stations[name])) is not None:
            assert not table.play(Move("team", SubmitAnswer(station_id=name, value=wrong)))["correct"], name
        assert table.play(move)["correct"], name
        frame = table.frame("team").decode()
        assert [secret for secret in secrets if secret in frame] == []
    result = table.view("team")["result"]
    assert (result["verdict"], result["keys"]) == ("won", len(level.stations))
