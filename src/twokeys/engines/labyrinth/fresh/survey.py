"""A deal as its proof reads it. It is read from the stored form alone, with none of the generator's help."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

from twokeys.engines.labyrinth.fresh.deal import MazeDeal
from twokeys.engines.labyrinth.maze import Cell

_SIDES = {(0, -1): 0, (1, 0): 1, (0, 1): 2, (-1, 0): 3}


class Pose(NamedTuple):
    cell: Cell
    up: int
    """The side of the map that is at the top of the Explorer's screen, in quarter turns from north."""


class Exit(NamedTuple):
    corridor: int
    to: Cell
    arrives_by: int
    trap: bool
    fallen: bool

    @property
    def safe(self) -> bool:
        return not (self.trap or self.fallen)


class Survey:
    def __init__(self, deal: MazeDeal) -> None:
        self.turns = deal.compass == "relative"
        self.landmarks = {chamber.cell: chamber.landmark for chamber in deal.chambers}
        self.exits: dict[Cell, dict[int, Exit]] = {cell: {} for cell in self.landmarks}
        for number, corridor in enumerate(deal.corridors):
            for path in (corridor.path, corridor.path[::-1]):
                if path[0] in self.exits:
                    way = Exit(number, path[-1], _side(path[-1], path[-2]), corridor.trap, corridor.fallen)
                    self.exits[path[0]][_side(path[0], path[1])] = way
        self.looks: dict[Pose, Hashable] = {}
        """All that the Explorer can describe and the Navigator can look for. Rubble is not on the map."""
        self._alike: dict[Hashable, list[Pose]] = defaultdict(list)
        for cell, landmark in self.landmarks.items():
            for pose in (Pose(cell, up) for up in range(4 if self.turns else 1)):
                self.looks[pose] = (
                    landmark.kind,
                    landmark.feature,
                    landmark.detail,
                    *sorted(self.arches(pose)),
                )
                self._alike[self.looks[pose]].append(pose)

    def alike(self, pose: Pose) -> list[Pose]:
        return self._alike[self.looks[pose]]

    def arches(self, pose: Pose) -> dict[int, Exit]:
        """By their side of the Explorer's screen."""
        return {(side - pose.up) % 4: way for side, way in self.exits[pose.cell].items()}

    def step(self, pose: Pose, side: int) -> tuple[Pose, Hashable]:
        """Where an arch leads, and what the Explorer then says: the look of it, and the way they came in."""
        way = self.exits[pose.cell][(side + pose.up) % 4]
        after = Pose(way.to, (way.arrives_by + 2) % 4 if self.turns else 0)
        return after, (self.looks[after], (way.arrives_by - after.up) % 4)

    def routes(self, origin: Cell, usable: Callable[[Exit], bool]) -> dict[Cell, list[Exit]]:
        """The shortest to each chamber that can be reached, nearest first."""
        routes: dict[Cell, list[Exit]] = {origin: []}
        waiting = deque([origin])
        while waiting:
            cell = waiting.popleft()
            for way in self.exits[cell].values():
                if way.to not in routes and usable(way):
                    routes[way.to] = [*routes[cell], way]
                    waiting.append(way.to)
        return routes


def _side(cell: Cell, neighbour: Cell) -> int:
    return _SIDES[neighbour[0] - cell[0], neighbour[1] - cell[1]]
