"""Faults in a labyrinth's structure."""

from collections.abc import Iterator, Sequence

from twokeys.engines.labyrinth.game import Labyrinth, Spot
from twokeys.engines.labyrinth.maze import EXIT, LANTERN, START, TILES, TRAP, WALL, Cell, beside, turned
from twokeys.engines.labyrinth.routes import outset, points_of_no_return, safely_reachable, way_out
from twokeys.rules.checks import check_header
from twokeys.rules.findings import FieldPath, Problem

_COUNTING = "x counts columns from 0 at the left, and y rows from 0 at the top."
_NAMES = {START: "start", EXIT: "exit", LANTERN: "lantern", TRAP: "trap", WALL: "wall"}


def check_labyrinth(game: Labyrinth) -> list[Problem]:
    """Each stage assumes that the one before it found nothing."""
    problems = list(_check_rows(game))
    if not problems:
        problems = [*_check_counts(game), *_check_glyphs(game), *_check_gates(game), *_check_lanterns(game)]
    return check_header(game) + (problems or list(_check_reach(game)) or list(_check_stranding(game)))


def _at(cell: Cell) -> str:
    return f"x {cell[0]}, y {cell[1]}"


def _check_rows(game: Labyrinth) -> Iterator[Problem]:
    lengths = [len(row) for row in game.grid]
    usual = max(lengths, key=lengths.count)
    for y, row in enumerate(game.grid):
        if len(row) != usual:
            message = f"The row at y {y} has {len(row)} cells, where others have {usual}."
            yield Problem(("grid", y), message, "Make every row the same length.")
        if stray := next((tile for tile in row if tile not in TILES), None):
            yield Problem(
                ("grid", y),
                f"“{stray}”, at {_at((row.index(stray), y))}, is not a kind of cell.",
                "Use # for a wall, . for floor, S for the start, E the exit, K a lantern and T a trap.",
            )


def _check_counts(game: Labyrinth) -> Iterator[Problem]:
    for tile, wanted in ((START, 1), (EXIT, 1), (LANTERN, game.lanterns_required)):
        cells = game.maze.all(tile)
        if len(cells) != wanted:
            listing = f" ({'; '.join(map(_at, cells))})" if cells else ""
            yield Problem(
                ("grid", cells[wanted][1]) if len(cells) > wanted else ("grid",),
                f"The grid needs exactly {wanted} {tile} ({_NAMES[tile]}), and has {len(cells)}{listing}.",
                "Add or remove some" + (", or change `lanternsRequired`." if tile == LANTERN else "."),
            )


def _unfit(game: Labyrinth, cell: Cell) -> str | None:
    """Why nothing can stand on a cell."""
    if not (0 <= cell[0] < len(game.grid[0]) and 0 <= cell[1] < len(game.grid)):
        return "outside the grid"
    tile = game.maze.tile(cell)
    return f"on a {_NAMES[tile]}" if tile in (WALL, TRAP) else None


def _repeats(field: str, noun: str, spots: Sequence[Spot]) -> Iterator[Problem]:
    seen = set()
    for number, spot in enumerate(spots):
        if spot.cell in seen:
            yield Problem((field, number), f"There is already a {noun} at {_at(spot.cell)}.", "Remove one.")
        seen.add(spot.cell)


def _check_glyphs(game: Labyrinth) -> Iterator[Problem]:
    for number, glyph in enumerate(game.glyphs):
        tile = game.maze.tile(glyph.cell)
        taken = f"on the {_NAMES[tile]}, which would hide it" if tile in (LANTERN, EXIT) else None
        if where := _unfit(game, glyph.cell) or taken:
            message = f"The glyph at {_at(glyph.cell)} is {where}."
            yield Problem(("glyphs", number), message, f"Move it to the floor. {_COUNTING}")
    yield from _repeats("glyphs", "glyph", game.glyphs)


def _check_gates(game: Labyrinth) -> Iterator[Problem]:
    seen = set()
    for number, gate in enumerate(game.one_way):
        path, beyond = ("oneWay", number), beside(gate.cell, gate.dir)
        if where := _unfit(game, gate.cell):
            yield Problem(path, f"The gate at {_at(gate.cell)} is {where}.", f"Move it. {_COUNTING}")
        elif where := _unfit(game, beyond):
            message = f"The gate at {_at(gate.cell)} leads to {_at(beyond)}, which is {where}."
            yield Problem(path, message, "Point `dir` along a passage.")
        elif (gate.cell, gate.dir) in seen or (beyond, turned(gate.dir, 2)) in seen:
            message = f"There is already a gate between {_at(gate.cell)} and {_at(beyond)}."
            yield Problem(path, message, "Remove one.")
        seen.add((gate.cell, gate.dir))


def _check_lanterns(game: Labyrinth) -> Iterator[Problem]:
    places = "; ".join(map(_at, game.maze.all(LANTERN))) or "none"
    for number, lantern in enumerate(game.lanterns):
        if game.maze.tile(lantern.cell) != LANTERN:
            message = f"“{lantern.name}” is at {_at(lantern.cell)}, which is not a K."
            yield Problem(("lanterns", number), message, f"Use the place of a K: {places}.")
    yield from _repeats("lanterns", "lantern", game.lanterns)


def _check_reach(game: Labyrinth) -> Iterator[Problem]:
    safe = safely_reachable(game.maze)
    for tile in (LANTERN, EXIT):
        for cell in game.maze.all(tile):
            if cell not in safe:
                yield Problem(
                    ("grid", cell[1]),
                    f"The {_NAMES[tile]} at {_at(cell)} cannot be reached from the start without a trap.",
                    "Open a wall, move a trap or turn a gate round.",
                )


def _check_stranding(game: Labyrinth) -> Iterator[Problem]:
    """A trap is a way back to the start, so where it is the only one the Explorer is not stuck for good."""
    if not game.one_way:
        return
    gates: dict[tuple[Cell, str], FieldPath] = {
        (gate.cell, gate.dir): ("oneWay", number) for number, gate in enumerate(game.one_way)
    }
    for traps in (True, False):
        culprits = {
            gates[cell, heading]: (cell, position[0])
            for cell, heading, position in points_of_no_return(game.maze, traps=traps)
            if (cell, heading) in gates
        }
        for path, (cell, beyond) in culprits.items():
            fate = "is stuck for good" if traps else "may have no way on but a trap"
            lost = traps and not way_out(game.maze, outset(game.maze))
            cause = "no route takes in every lantern and then the exit" if lost else "they cannot get back"
            yield Problem(
                path,
                f"Past the gate at {_at(cell)}, the Explorer {fate}: from {_at(beyond)}, {cause}.",
                "Give that part of the maze a way back, or remove the gate.",
                warning=not traps,
            )
        if culprits:
            return
