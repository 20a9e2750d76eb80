import pytest

from tests.support.game_files import changed, line_of, only_fault, read


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[Look up., Look down., Look behind you.]", "[Look up.]", "exactly 3 hints"),
        ('answers: ["7391"]', 'answers: ["?!"]', "no letters or digits"),
        ('answers: ["7391"]', "answers: []", "no answer"),
        ("answers: [s]", "answers: [w]", "not among the options"),
        ("{id: b2,", "{id: a1,", "a1"),
        ("id: last-door", "id: hall-door", "hall-door"),
        ('signal: ".-/.."', 'signal: ".x"', "cannot be flashed"),
        ("type: signal,", 'type: signal, body: "It goes .-/..",', "prints its signal"),
        ("B: [{id: b2, title: Letter, type: letter, body: Dear Right.}]", "B: []", "Seat B has no clue"),
        ("keyName: Hall Key", "nearMisses: {73-91: Close.}", "opens the lock"),
    ],
)
def test_a_fault_in_a_story_gets_its_line_and_cause(old, new, cause):
    fault = only_fault(read(changed(old, new)))
    assert cause in fault.message
    assert fault.line == line_of(old)


def test_a_prompt_that_prints_its_answer_is_warned_of():
    (warning,) = read(changed("What is the code?", "Type a code such as 73-91.")).problems
    assert warning.warning
    assert "prints its answer" in warning.message
