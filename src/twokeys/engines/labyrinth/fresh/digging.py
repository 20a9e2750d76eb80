"""The bare plan of a generated maze: chambers where the way forks or ends, and the corridors between."""

from collections.abc import Collection
from itertools import combinations
from random import Random
from typing import NamedTuple

from twokeys.engines.labyrinth.fresh.levels import Recipe
from twokeys.engines.labyrinth.maze import COMPASS, Cell, Compass, beside, turned

MOST_ARCHES = 3
"""A crossroads looks the same from every side, so with a trap and no compass it has no safe way out."""

Path = tuple[Cell, ...]


class DeadEnd(Exception):
    """This attempt cannot be finished, and another must be begun."""


class Arch(NamedTuple):
    heading: Compass
    corridor: Path
    """The same from both its ends."""
    to: Cell


class Diggings:
    """Chambers are at even coordinates, so that a corridor has a cell of its own between any two."""

    def __init__(self, recipe: Recipe, rng: Random) -> None:
        sides = _open_sides(recipe, rng)
        self.arches = {
            cell: [_follow(sides, cell, heading) for heading in _clockwise(headings)]
            for cell, headings in sides.items()
            if len(headings) != 2
        }
        if any(arch.to == cell for cell, arches in self.arches.items() for arch in arches):
            raise DeadEnd
        self.shapes = {
            cell: "".join(arch.heading if recipe.compass else "?" for arch in arches)
            for cell, arches in self.arches.items()
        }
        """In chambers of one shape, arches of the same index look the same to the Explorer."""
        self.pits = [self.arches.pop(cell)[0].corridor for cell in self._spare_ends(rng)]
        self.corridors = sorted({arch.corridor for arches in self.arches.values() for arch in arches})

    def _spare_ends(self, rng: Random) -> list[Cell]:
        """All the blind ends but one pair that look alike."""
        ends = [cell for cell, arches in self.arches.items() if len(arches) == 1]
        rng.shuffle(ends)
        twins = next(
            (pair for pair in combinations(ends, 2) if len({self.shapes[end] for end in pair}) == 1), ()
        )
        return [end for end in ends if end not in twins]

    def distances(self, origin: Cell, shut: Collection[Path]) -> dict[Cell, int]:
        far, queue = {origin: 0}, [origin]
        for cell in queue:
            for _, corridor, to in self.arches[cell]:
                if to not in far and to in self.arches and corridor not in shut:
                    far[to] = far[cell] + 1
                    queue.append(to)
        return far

    def holds_together(self, shut: Collection[Path]) -> bool:
        return len(self.distances(next(iter(self.arches)), shut)) == len(self.arches)


def _open_sides(recipe: Recipe, rng: Random) -> dict[Cell, list[Compass]]:
    """Kruskal's spanning tree, and then some loops."""
    sides: dict[Cell, list[Compass]] = {
        (2 * x, 2 * y): [] for y in range(recipe.rows) for x in range(recipe.columns)
    }
    walls = [(cell, heading) for cell in sides for heading in COMPASS[1:3] if _next(cell, heading) in sides]
    rng.shuffle(walls)

    def breach(cell: Cell, heading: Compass) -> bool:
        near, far = sides[cell], sides[_next(cell, heading)]
        if heading in near or MOST_ARCHES in (len(near), len(far)):
            return False
        near.append(heading)
        far.append(turned(heading, 2))
        return True

    regions = {cell: [cell] for cell in sides}
    for cell, heading in walls:
        one, other = regions[cell], regions[_next(cell, heading)]
        if one is not other and breach(cell, heading):
            one += other
            regions |= dict.fromkeys(other, one)
    loops = 0
    for wall in walls:
        loops += loops < recipe.loops and breach(*wall)
    if len(regions[0, 0]) < len(sides):
        raise DeadEnd
    return sides


def _next(cell: Cell, heading: Compass) -> Cell:
    return beside(beside(cell, heading), heading)


def _clockwise(headings: list[Compass]) -> list[Compass]:
    """Starting after a wall."""
    wall = next(heading for heading in COMPASS if heading not in headings)
    return [heading for quarters in (1, 2, 3) if (heading := turned(wall, quarters)) in headings]


def _follow(sides: dict[Cell, list[Compass]], cell: Cell, first: Compass) -> Arch:
    path, heading = [cell], first
    while True:
        path += [beside(path[-1], heading), _next(path[-1], heading)]
        onward = [side for side in sides[path[-1]] if side != turned(heading, 2)]
        if len(onward) != 1:
            return Arch(first, min(tuple(path), tuple(reversed(path))), path[-1])
        heading = onward[0]
