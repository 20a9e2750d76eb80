"""The geometry of a maze. `x` counts columns from 0 at the left, and `y` rows from 0 at the top."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal

Cell = tuple[int, int]
Compass = Literal["n", "e", "s", "w"]
CompassKind = Literal["absolute", "relative"]
Way = Literal["open", "wall", "gate", "rubble"]

COMPASS: tuple[Compass, ...] = ("n", "e", "s", "w")
WALL, FLOOR, START, EXIT, LANTERN, TRAP = TILES = ("#", ".", "S", "E", "K", "T")
_OFFSETS: dict[Compass, Cell] = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


def beside(cell: Cell, heading: Compass) -> Cell:
    across, down = _OFFSETS[heading]
    return cell[0] + across, cell[1] + down


def turned(heading: Compass, quarters: int) -> Compass:
    """Clockwise."""
    return COMPASS[(COMPASS.index(heading) + quarters) % len(COMPASS)]


class Maze:
    def __init__(self, rows: Sequence[str], gates: Iterable[tuple[Cell, Compass]]) -> None:
        self._tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
        self._barred = {(beside(cell, heading), turned(heading, 2)) for cell, heading in gates}

    def tile(self, cell: Cell) -> str:
        """Beyond the grid is wall."""
        return self._tiles.get(cell, WALL)

    def all(self, tile: str) -> list[Cell]:
        """In reading order."""
        return [cell for cell, found in self._tiles.items() if found == tile]

    @cached_property
    def start(self) -> Cell:
        return self.all(START)[0]

    def way(self, cell: Cell, heading: Compass) -> Way:
        if self.tile(beside(cell, heading)) == WALL:
            return "wall"
        return "gate" if (cell, heading) in self._barred else "open"

    def ways_on(self, cell: Cell) -> Iterator[tuple[Compass, Cell]]:
        for heading in COMPASS:
            if self.way(cell, heading) == "open":
                yield heading, beside(cell, heading)
