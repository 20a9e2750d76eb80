"""Faults in a labyrinth's structure."""

from collections.abc import Iterator, Sequence

from twokeys.engines.labyrinth.game import Labyrinth, Spot
from twokeys.engines.labyrinth.maze import EXIT, LANTERN, START, TILES, TRAP, WALL, Cell, beside, turned
from twokeys.engines.labyrinth.routes import points_of_no_return, safely_reachable, start_position, way_out
from twokeys.rules.checks import check_header
from twokeys.rules.findings import FieldPath, Problem
from twokeys.rules.phrases import Phrase

_NAMES = {START: "start", EXIT: "exit", LANTERN: "lantern", TRAP: "trap", WALL: "wall"}
_DRAWN = ("grid", "lanterns_required", "lanterns", "glyphs", "one_way", "explorer", "navigator_view")


def check_labyrinth(game: Labyrinth) -> list[Problem]:
    """Each stage assumes that the one before it found nothing."""
    if game.generated:
        return [*check_header(game), *_check_nothing_drawn(game)]
    problems = list(_check_rows(game)) if game.grid else [Problem(("grid",), "no_grid")]
    if not problems:
        problems = [*_check_counts(game), *_check_glyphs(game), *_check_gates(game), *_check_lanterns(game)]
    return check_header(game) + (problems or list(_check_reach(game)) or list(_check_stranding(game)))


def _check_nothing_drawn(game: Labyrinth) -> Iterator[Problem]:
    for name in _DRAWN:
        if getattr(game, name) != (field := Labyrinth.model_fields[name]).default:
            yield Problem((field.alias or name,), "drawn_and_generated", field=field.alias)


def _at(cell: Cell) -> str:
    return f"x {cell[0]}, y {cell[1]}"


def _name(tile: str) -> Phrase:
    return Phrase(f"maze_part.{_NAMES[tile]}")


def _check_rows(game: Labyrinth) -> Iterator[Problem]:
    lengths = [len(row) for row in game.grid]
    usual = max(lengths, key=lengths.count)
    for y, row in enumerate(game.grid):
        if len(row) != usual:
            yield Problem(("grid", y), "uneven_row", y=y, length=len(row), usual=usual)
        if stray := next((tile for tile in row if tile not in TILES), None):
            yield Problem(("grid", y), "unknown_tile", tile=stray, at=_at((row.index(stray), y)))


def _check_counts(game: Labyrinth) -> Iterator[Problem]:
    for tile, wanted in ((START, 1), (EXIT, 1), (LANTERN, game.lanterns_required)):
        cells = game.maze.all(tile)
        if len(cells) != wanted:
            path = ("grid", cells[wanted][1]) if len(cells) > wanted else ("grid",)
            found = f"{len(cells)} ({'; '.join(map(_at, cells))})" if cells else 0
            fix = Phrase("tile_count:fix_lanterns") if tile == LANTERN else None
            yield Problem(
                path, "tile_count", fix=fix, wanted=wanted, tile=tile, name=_name(tile), found=found
            )


def _blocked(game: Labyrinth, cell: Cell) -> Phrase | None:
    """Why nothing can stand on a cell."""
    if not (0 <= cell[0] < len(game.grid[0]) and 0 <= cell[1] < len(game.grid)):
        return Phrase("maze_place.outside")
    tile = game.maze.tile(cell)
    return Phrase("maze_place.on", name=_name(tile)) if tile in (WALL, TRAP) else None


def _repeats(field: str, name: Phrase, spots: Sequence[Spot]) -> Iterator[Problem]:
    seen = set()
    for number, spot in enumerate(spots):
        if spot.cell in seen:
            yield Problem((field, number), "cell_taken", name=name, at=_at(spot.cell))
        seen.add(spot.cell)


def _check_glyphs(game: Labyrinth) -> Iterator[Problem]:
    for number, glyph in enumerate(game.glyphs):
        tile = game.maze.tile(glyph.cell)
        taken = Phrase("maze_place.hidden", name=_name(tile)) if tile in (LANTERN, EXIT) else None
        if where := _blocked(game, glyph.cell) or taken:
            yield Problem(("glyphs", number), "misplaced_glyph", at=_at(glyph.cell), where=where)
    yield from _repeats("glyphs", Phrase("maze_part.glyph"), game.glyphs)


def _check_gates(game: Labyrinth) -> Iterator[Problem]:
    seen = set()
    for number, gate in enumerate(game.one_way):
        path, beyond = ("oneWay", number), beside(gate.cell, gate.dir)
        if where := _blocked(game, gate.cell):
            yield Problem(path, "misplaced_gate", at=_at(gate.cell), where=where)
        elif where := _blocked(game, beyond):
            yield Problem(
                path, "misplaced_gate.leads_nowhere", at=_at(gate.cell), beyond=_at(beyond), where=where
            )
        elif (gate.cell, gate.dir) in seen or (beyond, turned(gate.dir, 2)) in seen:
            yield Problem(path, "repeated_gate", at=_at(gate.cell), beyond=_at(beyond))
        seen.add((gate.cell, gate.dir))


def _check_lanterns(game: Labyrinth) -> Iterator[Problem]:
    places = "; ".join(map(_at, game.maze.all(LANTERN))) or Phrase("maze_place.none")
    for number, lantern in enumerate(game.lanterns):
        if game.maze.tile(lantern.cell) != LANTERN:
            yield Problem(
                ("lanterns", number),
                "misplaced_lantern",
                name=lantern.name,
                at=_at(lantern.cell),
                places=places,
            )
    yield from _repeats("lanterns", _name(LANTERN), game.lanterns)


def _check_reach(game: Labyrinth) -> Iterator[Problem]:
    safe = safely_reachable(game.maze)
    for tile in (LANTERN, EXIT):
        for cell in game.maze.all(tile):
            if cell not in safe:
                yield Problem(("grid", cell[1]), "unreachable_tile", name=_name(tile), at=_at(cell))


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
            key = "stranded.but_for_a_trap"
            if traps:
                key = "stranded" if way_out(game.maze, start_position(game.maze)) else "stranded.no_route"
            yield Problem(
                path, key, warning=not traps, fix=Phrase("stranded:fix"), gate=_at(cell), beyond=_at(beyond)
            )
        if culprits:
            return
