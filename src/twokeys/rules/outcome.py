"""How a game ended, in one shape for all engines."""

from typing import Literal

from twokeys.rules.art import Crop
from twokeys.rules.model import Model

Verdict = Literal["won", "lost", "timeout", "stopped"]
"""An engine gives `won` or `lost`. The room gives `timeout`, and `stopped` when its host ends it."""


class Solution(Model):
    title: str
    prompt: str
    answer: str
    picture: Crop | None = None
    explanation: str | None = None


class Outcome(Model):
    ending: str
    """Markdown."""
    reveal: str | None = None
    """Markdown that gives the game away. Like `solutions`, it is shown only if the room's policy allows."""
    keys: int
    keys_total: int
    """Of whatever the game is won by: locks, stations, lanterns or keys."""
    keys_missed: int = 0
    """Played for and not earned, in a game that can be won without them. Each counts against the rank."""
    figures: dict[str, int] = {}
    """The engine's own counts, by name, shown in place of hints and wrong guesses."""
    solutions: list[Solution] = []
    number: int | None = None
    """Of a generated game."""
