import pytest

from tests.engines.labyrinth.mazes import maze_file
from tests.support.game_files import faults, line_of, only_fault, read

MAZE = """
    S..K
    .#T#
    ...E
"""


@pytest.mark.parametrize(
    ("drawing", "row", "cause"),
    [
        ("S..K .#T ...E", ".#T", "has 3 cells, where others have 4"),
        ("S..K .#X# ...E", ".#X#", "“X”, at x 2, y 1, is not a kind of cell"),
        ("S..K .#T# S..E", "S..E", "exactly 1 S (start), and has 2"),
        ("S..K E#T# ...E", "...E", "exactly 1 E (exit), and has 2"),
        ("S..K .#T# .K.E", ".K.E", "exactly 1 K (lantern), and has 2"),
        ("S.#K .#.# ...E", "S.#K", "lantern at x 3, y 0 cannot be reached"),
        ("S.TK .#.# ...E", "S.TK", "lantern at x 3, y 0 cannot be reached from the start without a trap"),
        ("S..K .#.# ..TE", "..TE", "exit at x 3, y 2 cannot be reached"),
    ],
)
def test_a_faulty_row_gets_its_line_and_cause(drawing, row, cause):
    text = maze_file(drawing)
    fault = only_fault(read(text))
    assert fault.line == line_of(row, text)
    assert cause in fault.message


@pytest.mark.parametrize("tile", "SEK")
def test_a_missing_start_exit_or_lantern_is_named(tile):
    assert f"exactly 1 {tile}" in only_fault(read(maze_file(MAZE.replace(tile, ".")))).message


def test_three_lanterns_are_required_by_default():
    assert "exactly 3 K" in only_fault(read(maze_file(MAZE, lanterns=None))).message


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("glyphs: [{x: 1, y: 1, symbol: sun}]", "glyph at x 1, y 1 is on a wall"),
        ("glyphs: [{x: 2, y: 1, symbol: sun}]", "glyph at x 2, y 1 is on a trap"),
        ("glyphs: [{x: 9, y: 0, symbol: sun}]", "outside the grid"),
        ("glyphs: [{x: 1, y: 0, symbol: sun}, {x: 1, y: 0, symbol: eye}]", "already a glyph"),
        ("oneWay: [{x: 1, y: 1, dir: n}]", "gate at x 1, y 1 is on a wall"),
        ("oneWay: [{x: 2, y: 1, dir: n}]", "gate at x 2, y 1 is on a trap"),
        ("oneWay: [{x: 1, y: 0, dir: s}]", "leads to x 1, y 1, which is on a wall"),
        ("oneWay: [{x: 1, y: 0, dir: e}, {x: 2, y: 0, dir: w}]", "already a gate"),
        ("lanterns: [{x: 2, y: 0, name: Lamp}]", "“Lamp” is at x 2, y 0, which is not a K"),
    ],
)
def test_a_misplaced_thing_gets_its_line_and_cause(field, cause):
    text = maze_file(MAZE, field)
    fault = only_fault(read(text))
    assert fault.line == line_of(field, text)
    assert cause in fault.message


def test_a_lantern_behind_a_gate_that_faces_the_wrong_way_cannot_be_reached():
    assert "cannot be reached" in only_fault(read(maze_file(MAZE, "oneWay: [{x: 1, y: 0, dir: w}]"))).message


@pytest.mark.parametrize(
    ("drawing", "gate"),
    [
        pytest.param("K.S.E ##.## ##.##", "{x: 2, y: 0, dir: s}", id="into a dead end"),
        pytest.param("K.S.E", "{x: 2, y: 0, dir: e}", id="to the exit, with a lantern left behind"),
        pytest.param("K.S.E", "{x: 2, y: 0, dir: w}", id="to the lantern, with the exit left behind"),
    ],
)
def test_a_gate_that_strands_the_explorer_is_named(drawing, gate):
    text = maze_file(drawing, "oneWay:", f"  - {gate}")
    (fault,) = faults(read(text))
    assert fault.line == line_of(gate, text)
    assert "Past the gate at x 2, y 0, the Explorer is stuck for good" in fault.message


def test_a_gate_with_a_way_round_passes():
    assert not read(maze_file("K.S.E ##.#. ##...", "oneWay: [{x: 2, y: 0, dir: s}]")).problems


def test_a_gate_whose_only_way_back_is_a_trap_is_a_warning():
    (problem,) = read(maze_file("K.S.E ##.## ##T##", "oneWay: [{x: 2, y: 0, dir: s}]")).problems
    assert problem.warning
    assert "no way on but a trap" in problem.message
