from contextlib import closing

import pytest

from tests.support.question_sets import HISTORY, QUESTIONS
from tests.support.site import open_site, refused, succeeded
from tests.support.teachers import teacher
from twokeys.authoring import question_sets
from twokeys.store import backup, teachers
from twokeys.store import question_sets as stored
from twokeys.store.sqlite import Sqlite


def keep(staff, **changes):
    return succeeded(staff.post("question-sets", HISTORY | changes))


def titles(staff):
    return sorted(each["title"] for each in succeeded(staff.get("question-sets"))["sets"])


def test_a_set_is_kept_whole_backed_up_and_deleted_with_its_login(tmp_path, database_url):
    with open_site(tmp_path, database=database_url) as site:
        first, backend = teacher(site), site.services.database.backend
        kept = keep(first)
        assert succeeded(first.get(f"question-sets/{kept['id']}")) == kept | HISTORY | {"questionCount": 7}
        backup.back_up(backend, tmp_path / "backup", 0)
        with backend.engine.begin() as connection:
            backend.begin_writing(connection, alone=True)
            owner = teachers.called(connection, "first").id
            before = stored.load(connection, owner, kept["id"])
            teachers.remove(connection, owner)
            assert stored.count(connection, owner) == 0
    with backup.checked(tmp_path / "backup") as loaded, closing(Sqlite(tmp_path / "other.sqlite3")) as other:
        backup.restore(loaded, other, 0, overwrite=False)
        with other.engine.connect() as connection:
            assert before
            assert stored.load(connection, owner, kept["id"]) == before


def test_a_save_from_a_stale_tab_is_a_conflict_and_changes_nothing(first):
    kept = keep(first)
    path, opened = f"question-sets/{kept['id']}", HISTORY | {"revision": kept["revision"]}
    saved = succeeded(first.put(path, opened | {"questions": QUESTIONS[:2]}))
    assert refused(first.put(path, opened | {"title": "Stale"})) == (409, "conflict")
    assert succeeded(first.get(path)) == saved | {"questions": QUESTIONS[:2]}


def test_a_copy_outlives_its_original(first):
    kept = keep(first, title="x" * 100)
    copied = succeeded(first.post(f"question-sets/{kept['id']}/copy"))
    succeeded(first.delete(f"question-sets/{kept['id']}"))
    assert titles(first) == ["x" * 93 + " (copy)"]
    assert succeeded(first.get(f"question-sets/{copied['id']}"))["questions"] == QUESTIONS
    late = first.put(f"question-sets/{kept['id']}", HISTORY | {"revision": kept["revision"]})
    assert refused(late) == (404, "unknown_set")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"title": "\u200b"}, "title: this cannot be blank"),
        ({"questions": QUESTIONS[:1] * 2001}, "2000"),
        ({"questions": [QUESTIONS[0] | {"right": []}]}, "questions.0.choice.right"),
        (
            {"questions": [QUESTIONS[0] | {"prompt": "x" * 4000, "explanation": "x" * 4000}] * 1400},
            "10 MiB for a question set",
        ),
    ],
)
def test_a_bad_set_is_refused_with_its_cause(first, change, words):
    assert words in first.post("question-sets", HISTORY | change).json()["message"]
    assert titles(first) == []


def test_each_teacher_has_a_limit_of_sets(first, second, monkeypatch):
    monkeypatch.setattr(question_sets, "MOST_SETS", 1)
    kept = keep(first)
    assert refused(first.post("question-sets", HISTORY)) == (409, "too_many_sets")
    assert refused(first.post(f"question-sets/{kept['id']}/copy")) == (409, "too_many_sets")
    keep(second, title="Hers")
    assert titles(second) == ["Hers"]
