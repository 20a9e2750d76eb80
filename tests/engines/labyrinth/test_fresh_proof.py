"""Every generated maze is proved fair, and the proof catches one that is not."""

import ast
import os
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from tests.engines.labyrinth.mazes import HEADER
from tests.support.game_files import read
from twokeys.content import checking
from twokeys.engines.labyrinth import fresh
from twokeys.engines.labyrinth.fresh import dealer, levels
from twokeys.engines.labyrinth.fresh.deal import MazeDeal
from twokeys.engines.labyrinth.fresh.proof import Unfair, prove
from twokeys.rules.refusal import Refusal

ROOT = Path(__file__).parents[3]
GENERATED = HEADER + "generated: true\nsuccessEnding: Out.\n"
SPHINX = {"kind": "mask", "feature": "of-a-sphinx", "detail": "unlike-any-other"}
proved = cache(dealer.proved_deal)


def cell(chamber):
    return chamber["x"], chamber["y"]


def touching(deal, at):
    return [corridor for corridor in deal["corridors"] if at in (corridor["path"][0], corridor["path"][-1])]


def wall_in_a_chamber(deal):
    for corridor in touching(deal, deal["legs"][0]["goal"]):
        corridor["fallen"] = True


def trap_every_way_to_the_door(deal):
    for corridor in touching(deal, deal["legs"][-1]["goal"]):
        corridor["trap"] = True


def bend_a_corridor_through_rock(deal):
    deal["corridors"][0]["path"].insert(1, (40, 40))


def dig_a_corridor_twice(deal):
    deal["corridors"].append(deal["corridors"][0])


def carve_one_of_a_kind(deal):
    deal["chambers"][-1]["landmark"] = SPHINX


def swap_two_sketches(deal):
    first, second, *_ = deal["legs"]
    first["sketch"], second["sketch"] = second["sketch"], first["sketch"]


def tear_a_sketch(deal):
    deal["legs"][0]["sketch"]["nextDoor"].pop()


def turn_traps_into_rockfalls(deal):
    chambers = set(map(cell, deal["chambers"]))
    for corridor in deal["corridors"]:
        if corridor["trap"] and corridor["path"][-1] in chambers:
            corridor.update(trap=False, fallen=True)


def drop_a_leg(deal):
    del deal["legs"][1:3]


@pytest.mark.parametrize("level", [2, 3])
@pytest.mark.parametrize(
    ("spoil", "faults"),
    [
        (bend_a_corridor_through_rock, {"broken"}),
        (dig_a_corridor_twice, {"broken"}),
        (wall_in_a_chamber, {"cut off"}),
        (trap_every_way_to_the_door, {"cut off"}),
        (carve_one_of_a_kind, {"no twin"}),
        (swap_two_sketches, {"misleading sketch"}),
        (tear_a_sketch, {"misleading sketch"}),
        (turn_traps_into_rockfalls, {"few blind forks", "found too soon", "cannot be found"}),
        (drop_a_leg, {"wrong length", "few blind forks"}),
    ],
)
def test_a_spoiled_maze_is_caught(level, spoil, faults):
    for number in (1, 2, 3):
        deal = proved(number, level)[0].model_dump()
        spoil(deal)
        with pytest.raises(Unfair) as caught:
            prove(MazeDeal.model_validate(deal))
        assert str(caught.value) in faults


def drawn(drawing, *, start, door, compass="absolute"):
    """Letters are landmarks. Between them, `-` and `|` are corridors, `T` is a trap and `R` a rockfall."""
    tiles = {
        (x, y): tile for y, row in enumerate(drawing.split()) for x, tile in enumerate(row) if tile != "."
    }
    chambers = [
        {"x": x, "y": y, "landmark": SPHINX | {"detail": tile}}
        for (x, y), tile in tiles.items()
        if tile.islower()
    ]
    corridors = [
        {
            "path": [(x - x % 2, y - y % 2), (x, y), (x + x % 2, y + y % 2)],
            "trap": tile == "T",
            "fallen": tile == "R",
        }
        for (x, y), tile in tiles.items()
        if not tile.islower()
    ]
    legs = [{"start": start, "facing": "n", "goal": door, "sketch": None}]
    return MazeDeal(number=0, level=1, compass=compass, chambers=chambers, corridors=corridors, legs=legs)


@pytest.fixture
def standard(monkeypatch):
    def set_to(**wanted):
        lax = levels.Standard(decisions=range(99), first_search=1, surprises=0, blind_forks=0, lone_traps=0)
        monkeypatch.setitem(levels.STANDARDS, 1, replace(lax, **wanted))

    set_to()
    return set_to


def fault_of(deal):
    with pytest.raises(Unfair) as caught:
        prove(deal)
    return str(caught.value)


# With no compass, the two `a`s look alike, as do the two `b`s and the two `c`s.
LOPSIDED = "a-b-b-c-c-a"


def test_the_figures_of_a_maze_small_enough_to_work_out(standard):
    proof = prove(drawn(LOPSIDED, start=(0, 0), door=(10, 0), compass="relative"))
    assert (proof.pair.searches, len(proof.pair.moves), proof.pair.decisions) == ([1], 5, 4)
    assert (proof.blind_forks, proof.lone_traps) == (0, 0)


def test_a_maze_that_looks_the_same_from_either_end_hides_the_explorer_for_ever(standard):
    assert fault_of(drawn("a-b-b-a", start=(0, 0), door=(6, 0), compass="relative")) == "cannot be found"


def test_twins_that_can_be_told_apart_only_by_risking_a_trap_are_caught(standard):
    """A `b` looks the same from both sides, so one trap beside it makes both of its arches a risk."""
    ring = """
        a-b{}c-b-a
        |.......|
        d-e-e-c-d
    """
    places = {"start": (0, 0), "door": (4, 2), "compass": "relative"}
    prove(drawn(ring.format("-"), **places))
    assert fault_of(drawn(ring.format("T"), **places)) == "cannot be found"


@pytest.mark.parametrize(
    ("wanted", "fault"),
    [
        ({"first_search": 2}, "found too soon"),
        ({"blind_forks": 1}, "few blind forks"),
        ({"decisions": range(5, 9)}, "wrong length"),
        ({"surprises": 1}, "no surprise"),
        ({"lone_traps": 1}, "easy alone"),
    ],
)
def test_a_maze_below_its_levels_standard_is_caught(standard, wanted, fault):
    standard(**wanted)
    assert fault_of(drawn(LOPSIDED, start=(0, 0), door=(10, 0), compass="relative")) == fault


def test_the_proof_and_the_generator_share_only_the_deal_and_the_levels():
    def imports(*names):
        trees = [ast.parse((Path(fresh.__file__).parent / f"{name}.py").read_bytes()) for name in names]
        found = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
        return {
            f"{node.module}.{each.name}" for node in found for each in node.names if "twokeys" in node.module
        }

    proving, making = imports("proof", "players", "survey"), imports("generator", "digging")
    assert {name.rpartition(".")[2] for name in proving & making} == {"Cell", "Leg", "MazeDeal", "Sketch"}
    assert not [name for name in proving if "generator" in name or "digging" in name]


def test_the_measuring_script_finds_the_same_mazes_whatever_the_hash_seed():
    def measured(seed):
        command = [sys.executable, ROOT / "scripts/measure_mazes.py", "--count", "4"]
        table = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}, text=True)
        rows = (line.strip("| ").split(" | ") for line in table.splitlines())
        return {name: cells for name, *cells in rows if "CPU" not in name}

    figures = measured("1")
    assert figures == measured("2")
    easy, middle, hard = (float(cell.split()[0]) for cell in figures["Decisions"])
    assert easy <= 16 < 22 <= min(middle, hard) <= max(middle, hard) <= 28
    assert figures["Different layouts"] == ["4", "4", "4"]


def test_check_proves_the_game_by_dealing_at_each_level():
    report = checking.prove(read(GENERATED))
    assert (report.problems, report.count("proved")) == ([], 3)


def test_a_standard_that_no_maze_meets_is_refused_after_a_bounded_search(standard, monkeypatch):
    standard(blind_forks=99)
    monkeypatch.setattr(dealer, "MOST_ATTEMPTS", 30)
    with pytest.raises(Refusal, match="No fair maze"):
        dealer.proved_deal(1, 1)
    problem = checking.prove(read(GENERATED)).problems[0]
    assert "No fair maze was found at level 1 in 30 attempts." in str(problem)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (GENERATED + 'grid: ["SKE"]\n', "A generated maze has no use for `grid`."),
        (GENERATED + "navigatorView: {mapTransform: mirror-x}\n", "no use for `navigatorView`."),
        (HEADER + "successEnding: Out.\n", "The maze has no rows."),
    ],
)
def test_a_file_either_draws_a_maze_or_has_them_generated(text, words):
    (problem,) = read(text).problems
    assert words in str(problem)
