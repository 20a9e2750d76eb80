"""The bodies of the routes for levels and leaderboards."""

from functools import cache

from pydantic import create_model

from twokeys.rules.model import Model


class InRoom(Model):
    solved: int
    opens_by_code: bool
    """False for a private level, which takes its link, and for one that has been deleted."""


@cache
def room_level(start_model: type[Model]) -> type[Model]:
    about = "The level that a room is playing, for its lobby and while it is saved."
    return create_model("RoomLevel", __base__=(InRoom, start_model), __doc__=about)


class Kept(Model):
    id: str


class LeaderboardEntry(Model):
    team: str | None
    time_ms: int
    """With penalties."""
    hints: int
    finished_at: int


class Leaderboard(Model):
    """Today's fastest teams, fastest first."""

    entries: list[LeaderboardEntry]
