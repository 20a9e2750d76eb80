import asyncio
import json
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.cli.test_backup import run
from twokeys.cli import app
from twokeys.store import question_sets, teachers
from twokeys.store.database import Database

GIFT = """Who won? {=William ~Harold ####In 1066.}

Discuss. {}

When? {#1066:1}

Pair {=a -> 1 =b -> 2 = -> 3}
"""


@pytest.fixture
def quiz(tmp_path):
    (tmp_path / "Normans.gift").write_text(GIFT)
    return tmp_path / "Normans.gift"


def test_json_lists_the_questions_and_what_was_skipped_and_nothing_is_stored(quiz, tmp_path):
    status, output = run("import", quiz, "--json", "--data", tmp_path / "data")
    assert status == 0
    assert json.loads(output) == {
        "questions": [
            {
                "kind": "choice",
                "prompt": "Who won?",
                "right": ["William"],
                "wrong": ["Harold"],
                "explanation": "In 1066.",
            },
            {"kind": "number", "prompt": "When?", "right": ["1066"], "tolerance": 1, "explanation": ""},
            {
                "kind": "match",
                "prompt": "Pair",
                "right": [["a", "1"], ["b", "2"]],
                "wrong": ["3"],
                "explanation": "",
            },
        ],
        "skipped": [{"line": 3, "reason": "An essay has no right answer to check."}],
    }
    assert not (tmp_path / "data").exists()


def test_without_json_it_is_for_reading(quiz):
    status, output = run("import", quiz)
    assert status == 0
    assert output.startswith(
        "1. Who won? (choice, line 1)\n   Right: William\n   Wrong: Harold\n   Why: In 1066.\n"
    )
    assert "Right: 1066 ± 1\n" in output
    assert output.endswith(
        "Skipped line 3, “Discuss.”: An essay has no right answer to check.\n3 read, 1 skipped.\n"
    )


def test_it_fails_when_no_question_could_be_read():
    result = CliRunner().invoke(app, ["import", "-", "--json"], input="Discuss. {}")
    assert (result.exit_code, result.stderr) == (1, "No question could be read.\n")
    assert [each["line"] for each in json.loads(result.stdout)["skipped"]] == [1]


def test_a_missing_file_is_named(tmp_path):
    status, output = run("import", tmp_path / "gone.csv")
    assert status == 1
    assert "gone.csv cannot be read" in output


def test_unclear_columns_are_asked_about_and_can_be_given(tmp_path):
    table = tmp_path / "table.csv"
    table.write_text("Capital of Peru?,Quito,Lima,Cusco\nCapital of Chile?,Arica,Santiago,Talca\n")
    status, output = run("import", table)
    assert status == 1
    assert "--columns" in output
    assert "“Lima”" in output
    status, output = run("import", table, "--json", "--columns", "prompt,wrong,Right,wrong")
    assert [each["right"] for each in json.loads(output)["questions"]] == [["Lima"], ["Santiago"]]
    assert "Did you mean “prompt”?" in run("import", table, "--columns", "promt")[1]


def test_a_set_is_kept_only_for_a_teacher_who_exists(quiz, tmp_path):
    CliRunner().invoke(
        app, ["admin", "user", "Ann", "--password-stdin", "--data", str(tmp_path)], input="a long password\n"
    )
    status, output = run("import", quiz, "--teacher", "Bob", "--data", tmp_path)
    assert status == 1
    assert "no login called “Bob”" in output
    assert run("import", quiz, "--teacher", "ann", "--data", tmp_path)[0] == 0
    with closing(Database(tmp_path, None)) as store:
        ann = asyncio.run(store.read(teachers.called, "Ann"))
        kept = asyncio.run(store.read(question_sets.owned_by, ann.id))
    assert [(each.title, each.question_count) for each in kept] == [("Normans", 3)]
