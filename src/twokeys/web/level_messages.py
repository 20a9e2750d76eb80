"""The bodies of the routes for levels and leaderboards."""

from twokeys.engines.stations.view import LevelStart
from twokeys.rules.model import Model


class RoomLevel(LevelStart):
    """The level that a room is playing, for its lobby and while it is saved."""

    solved: int


class LeaderboardEntry(Model):
    team: str | None
    time_ms: int
    """With penalties."""
    hints: int
    finished_at: int


class Leaderboard(Model):
    """Today's fastest teams, fastest first."""

    entries: list[LeaderboardEntry]
