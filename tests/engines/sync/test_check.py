import pytest

from tests.engines.sync.games import sync_file
from tests.support.game_files import line_of, only_fault, read


@pytest.mark.parametrize("kind", ["match", "predict", "telepathy", "rank"])
def test_a_round_type_in_use_needs_fifteen_questions(kind):
    assert not read(sync_file(kind, size=15)).problems
    fault = only_fault(read(sync_file(kind, size=14)))
    assert fault.field == f"questions.{kind}"
    assert "at least 15 questions, and there are 14" in fault.message


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("rank", "items: [Ant, Bee, Cat]", "exactly 4 items, and this has 3"),
        ("rank", "items: [Ant, Bee, Cat, Dog, Eel]", "exactly 4 items, and this has 5"),
        ("rank", "items: [Ant, Bee, Cat, asleep]", "unquoted comma"),
        ("match", "options: [Tea, obviously, Coffee]", "“obviously” looks split from “Tea”"),
        ("predict", "options: [About 1,000, None]", "unquoted comma"),
        ("match", "options: [{id: a, label: Tea, obviously}, {id: b, label: Gin}]", "comma"),
        ("match", "options: [Tea]", "at least 2 options"),
        ("match", "options: [{id: a, label: Tea}, {id: b, label: Tea}]", "cannot tell them apart"),
    ],
)
def test_a_faulty_question_gets_its_line_and_cause(kind, fields, cause):
    text = sync_file(kind, first=f"{{prompt: Faulty, {fields}}}")
    fault = only_fault(read(text))
    assert fault.line == line_of("Faulty", text)
    assert cause in fault.advice


@pytest.mark.parametrize("options", ['["Tea, obviously", Coffee]', "[tea, coffee]", "[Radio, iPod]"])
def test_options_that_were_not_split_pass(options):
    assert not read(sync_file("match", first=f"{{prompt: Fine, options: {options}}}")).problems


@pytest.mark.parametrize(
    ("round_", "cause"),
    [
        ("match, pointsForKey: 6", "only 5 questions"),
        ("match, subject: A", "about both seats alike"),
        ("rank, subject: A, subjectPattern: [B]", "has both"),
    ],
)
def test_a_faulty_round_gets_its_line_and_cause(round_, cause):
    text = sync_file(round_)
    fault = only_fault(read(text))
    assert fault.line == line_of("id: r0", text)
    assert cause in fault.message


def test_a_bank_too_small_for_every_replay_is_only_a_warning():
    (problem,) = read(sync_file("match", "match", size=15)).problems
    assert problem.warning
    assert "20 would be enough" in problem.suggestion
