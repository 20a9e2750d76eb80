"""A labyrinth in play."""

from typing import Literal

from twokeys.engines.labyrinth.actions import Direction
from twokeys.engines.labyrinth.fresh.deal import MazeDeal
from twokeys.engines.labyrinth.maze import Cell, Compass
from twokeys.rules.locks import LockRecord
from twokeys.rules.model import Model, Seat, State

NAVIGATOR: Seat = "A"
EXPLORER: Seat = "B"


class LastStep(Model):
    dir: Direction
    """As the Explorer knows it."""
    met: Literal["lantern", "trap"] | None = None


class LabyrinthState(State):
    at: Cell
    facing: Compass
    legs: list[LockRecord]
    """One for each lantern in the order taken, and one for the exit. A trap counts as a wrong guess."""
    taken: list[Cell] = []
    steps: int = 0
    last: LastStep | None = None
    pawn: Cell | None = None
    """Where the Navigator believes the Explorer to be, as on the map that they were given."""
    crosses: list[Cell] = []
    deal: MazeDeal | None = None
    """The maze, in a game that has none written."""

    @property
    def leg(self) -> LockRecord:
        return self.legs[len(self.taken)]

    @property
    def lanterns(self) -> int:
        return len(self.legs) - 1

    @property
    def traps(self) -> int:
        return sum(leg.wrong_count for leg in self.legs)

    @property
    def escaped(self) -> bool:
        return self.legs[-1].solved

    def step(self, seat: Seat) -> str:
        """A move is for the cell that the Explorer saw. A mark on the map is never out of date."""
        if seat != EXPLORER:
            return "map"
        # A waived lantern moves the Explorer of a generated maze without a step.
        return f"{self.steps}.{len(self.taken)}" if self.deal else str(self.steps)
