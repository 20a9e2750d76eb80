"""The Navigator's map. It is made from the game alone, so it cannot follow the Explorer."""

from typing import cast

from twokeys.engines.labyrinth.game import Gate, Glyph, Labyrinth, Symbol
from twokeys.engines.labyrinth.maze import FLOOR, START, Cell, Compass
from twokeys.rules.model import Model

_MIRRORED: dict[Compass, Compass] = {"n": "n", "e": "w", "s": "s", "w": "e"}


class Chart(Model):
    grid: list[str]
    """As in the file, but with the start drawn as plain floor."""
    glyphs: list[Glyph]
    one_way: list[Gate]


def as_charted(game: Labyrinth, cell: Cell) -> Cell:
    """Where a cell is on the map, or the other way about."""
    return (len(game.grid[0]) - 1 - cell[0], cell[1]) if game.mirrored else cell


def chart(game: Labyrinth) -> Chart:
    """Its lists are in reading order: the file's own order might begin at the start."""
    flip = game.mirrored
    glyphs = [
        Glyph(
            x=as_charted(game, each.cell)[0], y=each.y, symbol=_reflect(each.symbol) if flip else each.symbol
        )
        for each in game.glyphs
    ]
    gates = [
        Gate(x=as_charted(game, each.cell)[0], y=each.y, dir=_MIRRORED[each.dir] if flip else each.dir)
        for each in game.one_way
    ]
    return Chart(
        grid=[(row[::-1] if flip else row).replace(START, FLOOR) for row in game.grid],
        glyphs=sorted(glyphs, key=lambda glyph: (glyph.y, glyph.x)),
        one_way=sorted(gates, key=lambda gate: (gate.y, gate.x, gate.dir)),
    )


def _reflect(symbol: Symbol) -> Symbol:
    creature, _, side = symbol.partition("-")
    return cast(Symbol, f"{creature}-{'left' if side == 'right' else 'right'}") if side else symbol
