"""A level in play."""

from twokeys.engines.stations.challenges import Feedback
from twokeys.rules.capabilities import WorkRecord
from twokeys.rules.model import State


class StationRecord(WorkRecord, Feedback):
    deal: list[int] = []
    translated_deals: dict[str, list[int]] = {}
    language: str | None = None
    """That of the latest guess."""
    repeated: bool = False
    answers: dict[str, list[str]] = {}
    """By language: what solved it."""
    hints_given: int = 0
    guessed_at: list[int] = []
    """The times of day of the latest guesses."""


class StationsState(State):
    stations: dict[str, StationRecord]
    relaxed: bool = False
    times_away: int = 0
    absences: list[str] = []
    """The names of the latest times away."""
