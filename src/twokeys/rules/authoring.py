"""The half of an engine that authors and teachers use. No player can reach it."""

from abc import ABC, abstractmethod
from typing import Generic, Protocol, TypeVar

from twokeys.rules.findings import Problem, Proofs
from twokeys.rules.game import Game
from twokeys.rules.guess_labels import GuessLabels
from twokeys.rules.model import Seat

GameT = TypeVar("GameT", bound=Game)


class ArtFinder(Protocol):
    """Finds a game's pictures and models, wherever they are kept. Both methods raise BadValue."""

    collected: dict[str, bytes]
    """What will be stored with the game, by name."""

    def __call__(self, written: str) -> str:
        """The name that the file at this path is served under."""

    def objects_in(self, name: str) -> set[str]:
        """The names in a model that has been found."""


class Authoring(ABC, Generic[GameT]):
    """A file is parsed into `game_model`, and then goes through `load`, `check` and `prove`."""

    game_model: type[GameT]

    def load(self, game: GameT, art: ArtFinder) -> tuple[GameT, list[Problem]]:
        """Finds any art that the game can be played without. Fields of the type `Art` are found already."""
        return game, []

    def extended(self, game: GameT, addition: GameT) -> GameT:
        """The game with the contents of another file, whose `adds_to` names it."""
        raise NotImplementedError

    def adds_to(self, game: GameT) -> str | None:
        """The id of a game that this one joins, in place of being listed itself."""
        return None

    @abstractmethod
    def check(self, game: GameT) -> list[Problem]:
        """Faults of structure. Quick, since the server runs it on every game at start-up."""

    def prove(self, game: GameT) -> Proofs:
        """The slow searches, for `twokeys check`. Called only on a game that passed `check`."""
        return Proofs()

    @abstractmethod
    def preview(self, game: GameT, seat: Seat, chapter: int | None) -> str:
        """As text, what the seat has seen on reaching a chapter (from 1; None is the last), and no more."""

    @abstractmethod
    def walkthrough(self, game: GameT) -> str:
        """The teacher's answer key and the spoiler guide, in Markdown."""

    def describe_guesses(self, game: GameT) -> dict[str, GuessLabels]:
        """For each lock, named as in `progress`, whose wrong guesses are not kept in plain words."""
        return {}
