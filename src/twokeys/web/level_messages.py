"""The bodies of the routes for levels, leaderboards and saved games."""

from typing import Literal

from twokeys.engines.stations.view import LevelStart
from twokeys.rooms.requests import Admission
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


class SaveFile(Model):
    """An `.escaperoom` file. Only `format` and `saveToken` are needed: the rest is for a teacher to read."""

    format: Literal[1] = 1
    save_token: str
    room_code: str
    title: str
    team: str | None
    saved_at: str
    time_used: str
    time_left: str | None
    stations_solved: int
    stations_total: int
    checksum: str
    """Shows whether the rest has been edited."""


class SavedGame(Model):
    file_name: str
    file: SaveFile


class LoadedGame(Admission):
    """The room stays paused until `room:resume`.

    Refusals: `not_a_save`, `newer_save`, `unknown_save` and `save_finished`.
    """

    edited: bool
    """The file had been changed, which changed nothing in the game."""
