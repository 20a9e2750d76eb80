"""A level in play."""

from twokeys.engines.stations.challenges.network import PingResult
from twokeys.engines.stations.values import NetworkSetup
from twokeys.rules.locks import LockRecord
from twokeys.rules.model import State


class StationRecord(LockRecord):
    deal: list[int] = []
    guessed_at: list[int] = []
    """The times of day of the latest guesses."""
    setup: NetworkSetup | None = None
    pings: list[PingResult] = []


class StationsState(State):
    stations: dict[str, StationRecord]
    relaxed: bool = False
    times_away: int = 0
    absences: list[str] = []
    """The names of the latest times away."""
