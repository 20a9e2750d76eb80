import pytest

from tests.support.question_sets import HISTORY, QUESTIONS, UNCLEAR
from tests.support.site import refused, succeeded


def preview(staff, data, **params):
    return succeeded(staff.post("question-sets/preview", data, **params))


def test_a_preview_lists_what_was_skipped_and_stores_nothing(first):
    found = preview(first, b"Rome is in Italy.{T}\n\nDiscuss Rome.{}\n")
    assert [(each["line"], each["question"]["right"]) for each in found["questions"]] == [(1, ["true"])]
    [skipped] = found["skipped"]
    assert (skipped["line"], found["skippedCount"]) == (3, 1)
    assert "essay" in skipped["reason"].lower()
    assert succeeded(first.get("question-sets")) == {"sets": []}


def test_a_table_with_unclear_columns_is_read_once_they_have_roles(first):
    asked = preview(first, UNCLEAR.encode(), name="capitals.csv")
    assert asked["questions"] == []
    assert [column["role"] for column in asked["columns"]] == ["prompt", None, None]
    found = preview(first, UNCLEAR.encode(), name="capitals.csv", roles=["prompt", "wrong", "right"])
    assert [each["question"]["right"] for each in found["questions"]] == [["Paris"], ["Rome"]]


def test_a_file_past_the_limit_is_refused_by_its_name(first):
    reply = first.post("question-sets/preview", b"x" * (10 * 2**20 + 1))
    assert refused(reply) == (413, "too_large")
    assert "10 MiB for a question set" in reply.json()["message"]


@pytest.mark.parametrize("ending", ["csv", "gift"])
def test_an_export_reads_back_as_the_same_questions(first, ending):
    kept = succeeded(first.post("question-sets", HISTORY | {"title": 'Glyndŵr: "wars"'}))
    reply, name = first.get(f"question-sets/{kept['id']}/{ending}"), f"Glyndwr-wars.{ending}"
    assert reply.headers["content-disposition"] == f'attachment; filename="{name}"'
    assert [each["question"] for each in preview(first, reply.content, name=name)["questions"]] == QUESTIONS
