"""What a lesson's report holds."""

from twokeys.rules.game import Mistakes
from twokeys.rules.model import Model
from twokeys.teaching.lessons.api_models import LockName


class WrongAnswer(Model):
    answer: str
    teams: int


class LockReport(LockName):
    reached: int
    solved: int
    waived: int
    solve_rate: float | None
    """The share of the teams that started which solved it. A waived lock is not solved."""
    median_ms: int | None
    """From when it could be tried to when it was solved."""
    hints: int
    wrong_count: int
    wrong_answers: list[WrongAnswer]
    """Those that most teams gave."""
    other_wrong: int
    """How much of `wrongCount` those leave out."""


class TeamResult(Model):
    number: int
    name: str
    result: str
    started: bool
    solved: int
    waived: int
    time_ms: int
    """Time played plus penalties."""
    penalty_ms: int
    hints: int
    wrong_count: int
    rating: float | None


class Report(Model):
    """GET lessons/ID/report."""

    mistakes: Mistakes
    """What each `wrongCount` counts."""
    started: int
    won: int
    median_ms: int | None
    """Of the teams that won."""
    ratings: list[int]
    """How many gave one star, two stars, and so on."""
    locks: list[LockReport]
    teams: list[TeamResult]
