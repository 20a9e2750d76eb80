import pytest

from tests.support.game_files import STORY, changed, game_in
from twokeys.engines.story.guide import preview, walkthrough
from twokeys.rules.refusal import Refusal


def test_a_preview_holds_the_seats_own_clues_and_the_shared_ones():
    text = preview(game_in(STORY), "A", 1)
    for seen in ("She said “hello”.", "A long hall.", "Ticket", "Doors at eight.", "What is the code?"):
        assert seen in text


@pytest.mark.parametrize(
    "secret",
    ["Lamp", ".-/..", "7391", "Look up.", "It swings wide.", "Hall Key", "Count the seats.", "Get out."],
)
def test_a_preview_does_not_change_with_what_the_seat_has_not_seen(secret):
    other = "--" if secret == ".-/.." else "Other"
    assert preview(game_in(changed(secret, other)), "A", 1) == preview(game_in(STORY), "A", 1)


def test_the_finale_is_last_and_shows_how_earlier_locks_opened():
    text = preview(game_in(STORY), "B", None)
    assert text == preview(game_in(STORY), "B", 2)
    for seen in ("Opened with: 7391", "It swings wide.", "Get out.", "Dear Right.", "- South"):
        assert seen in text
    assert "You are out." not in text


def test_a_signal_is_described_as_flashes():
    text = preview(game_in(STORY), "B", 1)
    assert "short long, pause, short short" in text
    assert ".-" not in text


def test_a_picture_is_given_as_its_alt_text():
    game = game_in(changed("type: note", "type: note, picture: {src: a.svg, alt: A torn stub.}"))
    assert "[Picture: A torn stub.]" in preview(game, "A", 1)


@pytest.mark.parametrize("chapter", [0, 3, -1])
def test_a_chapter_that_does_not_exist_is_refused(chapter):
    with pytest.raises(Refusal, match="1 to 2"):
        preview(game_in(STORY), "A", chapter)


def test_the_walkthrough_gives_hints_then_the_answer_then_the_working():
    text = walkthrough(game_in(STORY))
    steps = ["Left: Ticket", "Look behind you.", "**Answer:** 7391", "Count the seats.", "**Answer:** South"]
    assert sorted(steps, key=text.index) == steps
