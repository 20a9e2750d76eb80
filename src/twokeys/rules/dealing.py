"""Games that are generated afresh for each room."""

from abc import ABC, abstractmethod
from typing import Generic

from pydantic import JsonValue

from twokeys.rules.authoring import GameT
from twokeys.rules.model import Model, Seat, State

LAST_NUMBER = 10**15 - 1
"""Too many to search, and each is exact in JavaScript."""
LEVELS = (1, 2, 3)
USUAL_LEVEL = 2


class DealOptions(Model):
    number: int | None = None
    """Without one, the room gets a secret one."""
    level: int = USUAL_LEVEL
    daily: bool = False


class Deal(Model):
    """All that was generated. A room stores it whole, so a later generator changes no game in progress."""

    number: int
    level: int
    traits: list[str] = []
    """What players would notice if it came again. A table's next deal shares as few as it can.

    Never the answer, or the last game would be a clue to this one.
    """


class Dealer(ABC, Generic[GameT]):
    """The room deals before it calls `start`, which finds the deal in its context."""

    def deals(self, game: GameT) -> bool:
        """An engine may have games that are written, too."""
        return True

    @abstractmethod
    def deal(self, game: GameT, number: int, seats: int, level: int) -> Deal:
        """The same for the same arguments, and proved fair. It is slow, and may raise a Refusal.

        A server calls it in a child process, so the dealer, the game and the deal must all pickle.
        """

    @abstractmethod
    def screen(self, game: GameT, state: State, seat: Seat) -> str:
        """As text, all that the seat can read now."""

    def answers(self, game: GameT, deal: Deal) -> dict[str, JsonValue]:
        """What `twokeys deal` prints besides the screens and the moves."""
        return {}
