import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.support.game_files import STORY, changed, line_of, write_story
from twokeys.cli import app
from twokeys.engines import ENGINES


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def checked(*arguments):
    result = run("check", "--json", *arguments)
    return result.exit_code, json.loads(result.stdout)


def python(code, *arguments, **environment):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, check=True).stdout


@pytest.mark.parametrize("engine", ENGINES)
def test_every_engines_new_game_passes_a_strict_check(engine):
    assert run("new", engine, "FRESH").exit_code == 0
    code, found = checked(".", "--strict")
    assert (code, found["problems"], found["warnings"]) == (0, [], [])
    assert [(game["id"], game["engine"]) for game in found["games"]] == [("FRESH", engine)]
    assert run("walkthrough", "FRESH").stdout.strip()


def test_the_new_story_has_a_proved_lock_and_a_proved_accusation():
    run("new", "story", "007")
    assert checked("007.yaml")[1]["games"] == [
        {"id": "007", "engine": "story", "locks": 2, "proved": 2, "linked": 0}
    ]
    explained = run("check", "007", "--explain").stdout
    assert "padlock: proved" in explained
    assert "radish" in explained.lower()


def test_new_never_overwrites():
    Path("mine.yaml").write_text("a year's work")
    result = run("new", "story", "mine")
    assert (result.exit_code, Path("mine.yaml").read_text()) == (1, "a year's work")
    assert "already exists" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["new", "stroy", "x"], "Did you mean “story”?"),
        (["new", "story", "../x"], "cannot be an id"),
        (["schema", "chess"], "no engine called “chess”"),
        (["preview", "clockmaker-attic", "--seat", "A"], "Did you mean “clockmakers-attic”?"),
        (["preview", "clockmakers-attic"], "--seat A or --seat B"),
        (["preview", "clockmakers-attic", "--seat", "C"], "--seat A or --seat B"),
        (["preview", "clockmakers-attic", "--seat", "A", "--chapter", "99"], "is the finale"),
        (["walkthrough", "gone.yaml"], "gone.yaml:1: This cannot be read"),
    ],
)
def test_a_bad_argument_gets_its_cause(arguments, advice):
    result = run(*arguments)
    assert (result.exit_code, result.stdout, list(Path().iterdir())) == (1, "", [])
    assert advice in result.stderr


def test_an_unproved_lock_fails_only_a_strict_check():
    write_story(Path())
    assert checked("tiny.yaml")[0] == 0
    code, found = checked("tiny.yaml", "--strict")
    assert (code, len(found["problems"])) == (1, 2)
    assert "hall-door" in found["problems"][0]["message"]


def test_a_problem_has_its_file_line_field_and_suggestion():
    write_story(Path("games"), "good")
    write_story(Path("games"), "bad", changed("type: note", "type: notes"))
    code, found = checked("games")
    (problem,) = found["problems"]
    assert (code, [game["id"] for game in found["games"]]) == (1, ["good"])
    assert problem.pop("message").endswith("Did you mean “note”?")
    assert problem == {
        "file": str(Path("games/bad.yaml")),
        "line": line_of("type: note"),
        "field": "chapters[0].clues.A[0].type",
    }
    assert f"bad.yaml:{line_of('type: note')}: chapters[0].clues.A[0].type: " in run("check", "games").stdout


def test_an_engines_own_rules_are_placed_on_their_line():
    write_story(Path(), text=changed("Look up., ", ""))
    (problem,) = checked("tiny.yaml")[1]["problems"]
    assert (problem["line"], problem["field"]) == (line_of("Look up."), "chapters[0].lock.hints")


def test_a_warning_is_printed_and_fails_nothing():
    write_story(Path(), text=changed("Small.", "Room #3"))
    code, found = checked("tiny.yaml")
    assert (code, found["problems"]) == (0, [])
    assert "tiny.yaml:5: warning: tagline: " in run("check", "tiny.yaml").stdout


def test_checking_nothing_is_not_a_pass():
    assert checked(".")[0] == 1
    assert checked("missing.yaml")[0] == 1


def test_two_files_with_one_id_fail():
    write_story(Path("a"))
    write_story(Path("b"))
    (problem,) = checked("a", "b")[1]["problems"]
    assert "same id" in problem["message"]


def test_piped_text_is_unchanged_in_any_locale():
    long_line = "word " * 60 + "end"
    write_story(Path(), text=changed("A long hall.", long_line, STORY))
    printed = python(
        "from twokeys.cli import main; main()",
        *("preview", "tiny.yaml", "--seat", "a"),
        LC_ALL="C",
        PYTHONUTF8="0",
        PYTHONIOENCODING="cp437",
    ).decode()
    for text in ("She said “hello”.", "Row [bold]nine[/bold] :smile:", long_line):
        assert text in printed


def test_starting_a_command_imports_nothing_slow():
    loaded = python("import sys, twokeys.cli; print(*sys.modules)").decode().split()
    assert not {"fastapi", "sqlalchemy", "uvicorn", "twokeys.engines"} & set(loaded)
