"""The ways between a generated maze's chambers, for a game in play."""

from collections import deque
from dataclasses import dataclass

from twokeys.engines.labyrinth.fresh.deal import Corridor, MazeDeal
from twokeys.engines.labyrinth.maze import COMPASS, Cell, Compass, beside


@dataclass(frozen=True)
class Passage:
    corridor: Corridor
    to: Cell
    facing: Compass
    """On arriving, after any bends."""


def passages(deal: MazeDeal, cell: Cell) -> dict[Compass, Passage]:
    return {
        _heading(path[0], path[1]): Passage(corridor, path[-1], _heading(path[-2], path[-1]))
        for corridor in deal.corridors
        for path in (corridor.path, corridor.path[::-1])
        if path[0] == cell
    }


def _heading(cell: Cell, neighbour: Cell) -> Compass:
    return next(heading for heading in COMPASS if beside(cell, heading) == neighbour)


def safe_route(deal: MazeDeal, origin: Cell, goal: Cell) -> list[tuple[Compass, Passage]]:
    """The shortest, for one who knows everything."""
    routes: dict[Cell, list[tuple[Compass, Passage]]] = {origin: []}
    queue = deque([origin])
    while goal not in routes:
        cell = queue.popleft()
        for heading, passage in passages(deal, cell).items():
            if not (passage.to in routes or passage.corridor.trap or passage.corridor.fallen):
                routes[passage.to] = [*routes[cell], (heading, passage)]
                queue.append(passage.to)
    return routes[goal]


def middle(corridor: Corridor) -> Cell:
    """Where the map marks a corridor."""
    return corridor.path[len(corridor.path) // 2]
