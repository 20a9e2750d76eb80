import pytest

from twokeys.authoring.questions import aiken
from twokeys.rules.questions import Choice, Multi

GOOD = "Fine?\nA. yes\nB. no\nANSWER: A\n"


def test_a_quiz_as_people_type_it_arrives():
    found = aiken.read(
        "Biology quiz\n\nE. coli is\nwhat?\n\na) A virus\nb)A kind of\n  bacterium\nAnswer: b\n"
        "Explanation: One cell.\n"
        "A. Fleming found?\nA. x\nB. y\nC. z\nANSWER: A and C\n"
    )
    assert found.title == "Biology quiz"
    assert [(read.line, read.question) for read in found.questions] == [
        (
            3,
            Choice(
                prompt="E. coli is\nwhat?",
                right=["A kind of bacterium"],
                wrong=["A virus"],
                explanation="One cell.",
            ),
        ),
        (11, Multi(prompt="A. Fleming found?", right=["x", "z"], wrong=["y"])),
    ]


@pytest.mark.parametrize("answer", ["B", "(b)", "B) Nile", "Nile"])
def test_the_answer_names_its_option_by_letter_or_in_its_words(answer):
    assert aiken.read(f"Q\nA. Po\nB. Nile\nANSWER: {answer}").questions[0].question.right == ["Nile"]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("Q\nA. x\nB. y", "no_answer_line"),
        ("Q\nA. x\nB. y\nANSWER: C", "no_such_option"),
        ("Q\nA. x\nB. y\nANSWER: A) y", "no_such_option"),
        ("Q\nA. x\nB. y\nB. z\nANSWER: B", "letter_twice"),
        ("Q\nANSWER: B", "no_options"),
    ],
)
def test_a_broken_question_is_skipped_and_loses_no_other(source, reason):
    found = aiken.read(f"{GOOD}\n{source}\n\n{GOOD}")
    assert [read.question.prompt for read in found.questions] == ["Fine?", "Fine?"]
    assert [(each.line, each.reason.key, each.text) for each in found.skipped] == [
        (6, f"unread.{reason}", "Q")
    ]


def test_options_that_differ_only_in_their_tags_stay_as_typed():
    question = aiken.read("Which is <i>bold</i>?\nA. <b>x</b>\nB. <u>x</u>\nANSWER: A").questions[0].question
    assert question == Choice(prompt="Which is bold?", right=["<b>x</b>"], wrong=["<u>x</u>"])
