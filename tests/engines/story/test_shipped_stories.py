"""Each shipped story is a whole game, and between them they use all that the engine can do."""

import re
from typing import get_args

import pytest

from tests.support.table import Table, shipped
from twokeys.engines.story.game import Accusation, ClueType, Story
from twokeys.engines.story.proving import prove_story
from twokeys.rules.answers import letters_and_digits

DIFFICULTY = {
    "clockmakers-attic": 1,
    "vineyard-hollow": 2,
    "station-echo": 2,
    "blue-lantern": 2,
    "southern-star": 3,
    "dead-air": 3,
    "alchemists-vault": 3,
    "masquerade-montague": 4,
    "deep-lab-nereid": 4,
    "kalahari-expedition": 5,
    "kestrel-heist": 5,
}
every_story = pytest.mark.parametrize("name", DIFFICULTY)


def story(name):
    return shipped().get(name).game


def clues(*names):
    dealt = (stage.clues for name in names for stage in story(name).stages)
    return [clue for each in dealt for clue in (*each.a, *each.b, *each.shared)]


def test_the_library_has_these_stories_from_gentle_to_hard():
    cards = (card for card in shipped().cards() if isinstance(story(card.id), Story))
    assert {card.id: card.difficulty for card in cards} == DIFFICULTY


@every_story
def test_it_has_four_to_six_chapters_and_two_clues_a_seat_in_every_stage(name):
    game = story(name)
    assert 4 <= len(game.chapters) <= 6
    assert [stage.id for stage in game.stages if min(len(stage.clues.a), len(stage.clues.b)) < 2] == []


@every_story
def test_each_lock_has_three_hints_a_near_miss_and_its_working(name):
    for stage in story(name).stages:
        assert len(set(stage.hints)) == 3, stage.id
        assert (stage.lock or story(name).finale).explanation, stage.id
        if stage.lock:
            assert stage.lock.near_misses, stage.id


@every_story
def test_each_lock_is_proved_and_none_is_thin(name):
    proofs = prove_story(story(name))
    assert [lock.status for lock in proofs.locks] == ["proved"] * len(story(name).stages)
    assert proofs.problems == []


@every_story
def test_a_mystery_has_suspects_and_a_timed_game_an_ending_for_the_clock(name):
    game = story(name)
    assert len(game.suspects) in (range(4, 7) if isinstance(game.finale, Accusation) else [0])
    assert game.finale.fail_ending or not game.rules.time_limit_minutes


def texts_in(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [text for part in parts for text in texts_in(part)]
    return [value] if isinstance(value, str) else []


def printed_answers(lock, view):
    """Those that the view spells out as up to four whole words. A very short one turns up by chance."""
    wanted, runs = {form for form in map(letters_and_digits, lock.answers) if len(form) > 2}, set()
    for text in texts_in(view):
        words = re.findall(r"[^\W_]+", text.upper())
        runs |= {"".join(words[at : at + size]) for at in range(len(words)) for size in range(1, 5)}
    return wanted & runs


@every_story
def test_no_seat_is_sent_an_answer_until_its_lock_is_open(name):
    table, seen_once_open = Table.started(shipped().get(name)), set()
    while table.room.phase == "playing":
        lock = table.game.stages[table.room.play.chapter].lock
        if lock and lock.input_type != "choice":
            printed = printed_answers(lock, [table.view(seat)["play"] for seat in "AB"])
            if table.room.play.stages[-1].solved:
                seen_once_open |= printed
            else:
                assert not printed, lock.id
        table.play(table.engine.solve(table.game, table.room.play, table.ctx))
    assert seen_once_open


def test_every_type_of_clue_is_used():
    assert {clue.type for clue in clues(*DIFFICULTY)} == set(get_args(ClueType))


def test_station_echo_flashes_its_signals():
    assert any(clue.signal for clue in clues("station-echo"))


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        pytest.param("deep-lab-nereid", "[\u2801-\u28ff]", id="Braille"),
        pytest.param("alchemists-vault", "[\U0001f700-\U0001f77f]", id="alchemy signs"),
        pytest.param("alchemists-vault", r"five by five.*windows", id="a stencil grid"),
        pytest.param("kestrel-heist", r"┌.*│ +\* +│.*│ +# +│.*┘", id="a box-drawn keypad"),
        pytest.param("kestrel-heist", r"SELECT.*FROM.*WHERE", id="a query"),
    ],
)
def test_a_story_has_the_clue_that_it_is_known_for(name, pattern):
    texts = (clue.body + (clue.picture.alt if clue.picture else "") for clue in clues(name))
    assert any(re.search(pattern, text, re.DOTALL) for text in texts)


def test_one_story_races_the_water_and_one_the_clock():
    rules = {name: story(name).rules for name in DIFFICULTY}
    timed = {name: each.time_limit_label for name, each in rules.items() if each.time_limit_minutes}
    assert timed == {"deep-lab-nereid": "Water level", "kestrel-heist": "Until the patrol"}


def test_the_hardest_mystery_allows_one_accusation():
    assert story("kalahari-expedition").finale.max_attempts == 1


def test_the_last_lock_of_the_bank_job_needs_a_clue_from_every_chapter():
    game = story("kestrel-heist")
    needed = {fact.source for fact in game.finale.lock.proof.facts}
    for chapter in game.chapters:
        assert needed & {clue.id for clue in (*chapter.clues.a, *chapter.clues.b)}, chapter.id
