"""A thousand seeds for each ruleset, each dealing one device with every module on it."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from tests.support.defuse_bench import CLASSIC, OVERTIME
from tests.support.table import shipped
from twokeys.engines import ENGINES
from twokeys.engines.defuse.modules import RULESETS
from twokeys.engines.defuse.play import context_of, deal
from twokeys.engines.defuse.state import DefuseState, LevelRecord
from twokeys.rules.play_context import PlayContext

SEEDS = 1000
ENGINE = ENGINES["defuse"]
MODULES = [(CLASSIC, kind) for kind in RULESETS["classic"]] + [
    (OVERTIME, kind) for kind in RULESETS["overtime"]
]


@cache
def dealt(game_id):
    game = shipped().get(game_id).game
    level = game.levels[0].model_copy(update={"modules": RULESETS[game.ruleset], "strikes_override": None})
    game = game.model_copy(update={"levels": [level]})
    return game, [deal(game, 0, PlayContext(0, 0, f"seed {seed}")) for seed in range(SEEDS)]


def parts(game_id, kind):
    _, devices = dealt(game_id)
    return [(device, next(bay.part for bay in device.bays if bay.id == kind)) for device in devices]


@pytest.mark.parametrize("game_id", [CLASSIC, OVERTIME])
def test_every_device_is_defused_with_no_further_strike(game_id):
    game, devices = dealt(game_id)
    for seed, device in enumerate(devices):
        state = DefuseState(levels=[LevelRecord()], device=device.model_copy(deep=True))
        state.device.strikes = seed % 3
        ctx = PlayContext(0, 0, str(seed))
        for _ in range(16):  # One each for three modules; two, three, four and four for the others.
            if state.live:
                move = ENGINE.solve(game, state, ctx)
                ctx.now += move.wait_ms
                assert ENGINE.act(game, state, move.seat, move.action, ctx).correct is not False, seed
        assert ENGINE.verdict(game, state) == "won", seed


def winner(page, device, part):
    """The answer that wins, and how many a guesser who knew the manual's lists would choose from."""
    if part.kind == "scales":
        return page.seals[part.seal][part.packing].open, len(page.tins)
    answer = page.answer(part, context_of(device, PlayContext(0, 0, "")))
    match part.kind:
        case "wires":
            return answer[0], len(part.colours)
        case "button":
            return answer[0], 6
        case "keypad":
            return tuple(answer), 24
        case "passwords":
            return answer[0], len(page.words)
        case "morse":
            return answer[0], len(page.frequencies)
        case "simon":
            return tuple(answer[:2]), 16


@pytest.mark.parametrize(("game_id", "kind"), MODULES)
def test_no_answer_wins_much_more_often_than_chance(game_id, kind):
    page = dealt(game_id)[0].pages[kind]
    wins = Counter(winner(page, device, part) for device, part in parts(game_id, kind))
    for (answer, choices), count in wins.items():
        by_chance = sum(n for (_, among), n in wins.items() if among == choices) / choices
        # Luck stays within four standard deviations.
        assert count <= by_chance + 4 * (by_chance * (1 - 1 / choices)) ** 0.5, (answer, count, by_chance)


def test_the_wheels_are_full_spell_one_word_and_do_not_start_on_it():
    words, showing = dealt(OVERTIME)[0].pages["passwords"].words, 0
    for _, part in parts(OVERTIME, "passwords"):
        assert [len(set(column)) for column in part.columns] == [6] * 5
        (word,) = [word for word in words if all(map(str.__contains__, part.columns, word))]
        showing += sum(map(str.startswith, part.columns, word))
    assert showing / (5 * SEEDS) == pytest.approx(1 / 6, abs=0.03)


@pytest.mark.parametrize("game_id", [CLASSIC, OVERTIME])
def test_any_first_weighing_that_follows_the_manuals_advice_finds_the_tin(game_id):
    page = shipped().get(game_id).game.pages["scales"]
    assert "at most three rows" in page.blocks()[0].text
    for seal, rows in page.seals.items():
        splits = [
            [[row for row in rows if page.tilt(row, *pair) == tilt] for tilt in ("left", "level", "right")]
            for pair in combinations(page.tins, 2)
        ]
        advised = [split for split in splits if max(map(len, split)) <= 3]
        assert advised, seal
        for split in advised:
            assert all(page.plan(remaining, 1) for remaining in split), seal
