import pytest

from tests.support.game_files import STORY, changed, line_of, only_fault, read

ACCUSATION = """\
finale:
  type: accusation
  prompt: Who did it?
  questions:
    - id: who
      label: Who?
      options: [{id: cook, label: The cook}, {id: maid, label: The maid}]
      answer: cook
  maxAttempts: 1
  successEnding: Caught.
  failEnding: Gone.
  reveal: It was the cook.
"""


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
        (', signal: ".-/.."', "", "no signal to flash"),
        ("type: signal,", 'type: signal, body: "It goes .-/..",', "prints its signal"),
        ("B: [{id: b2, title: Letter, type: letter, body: Dear Right.}]", "B: []", "Seat B has no clue"),
        ("keyName: Hall Key", "nearMisses: {73-91: Close.}", "opens the lock"),
    ],
)
def test_a_fault_in_a_story_gets_its_line_and_cause(old, new, cause):
    fault = only_fault(read(changed(old, new)))
    assert cause in fault.message
    assert fault.line == line_of(old)


def test_a_chapter_needs_a_clue_for_each_seat():
    hand = STORY[STORY.index("      A:\n") : STORY.index("      B:\n")]
    fault = only_fault(read(changed(hand, "      A: []\n")))
    assert "Seat A has no clue in “The Hall”" in fault.message
    assert fault.line == line_of(hand)


def test_an_accusations_answer_must_be_one_of_its_options():
    story = STORY[: STORY.index("finale:")] + ACCUSATION
    assert read(story).problems == []
    fault = only_fault(read(changed("answer: cook", "answer: butler", story)))
    assert "`butler` is not among the options" in fault.message
    assert fault.line == line_of("answer: cook", story)


def test_a_prompt_that_prints_its_answer_is_warned_of():
    (warning,) = read(changed("What is the code?", "Type a code such as 73-91.")).problems
    assert warning.warning
    assert "prints its answer" in warning.message
