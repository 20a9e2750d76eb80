"""A lesson's board, kept in memory so that only the teams that have changed are built again."""

import asyncio
import base64
import hashlib
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from twokeys.content.edition import Edition
from twokeys.rooms.runtime import channels
from twokeys.rooms.runtime.batch import Batch
from twokeys.rooms.runtime.service import Rooms
from twokeys.rules.clock import SECOND
from twokeys.rules.model import Model
from twokeys.rules.refusal import NotFound
from twokeys.store import lessons
from twokeys.store.lessons import TeamRevision
from twokeys.store.notifier import RECHECK, Notifier
from twokeys.teaching.lessons.api_models import GridChanges, GridView, TeamRecord
from twokeys.teaching.lessons.lesson import Lesson

PACE_SECONDS = 0.2
"""The least time between two reads for a waiting request, so that a busy class's changes go out together."""
DIGEST_LENGTH = 6


class UnknownLesson(NotFound):
    def __init__(self) -> None:
        super().__init__("unknown_lesson")


def channel_of(lesson_id: str) -> str:
    """Notified of each change to the lesson itself. Its rooms have channels of their own."""
    return f"lesson {lesson_id}"


class _Team(NamedTuple):
    record: TeamRecord
    digest: str
    revision: TeamRevision
    due_at: float
    """When time alone will change it."""


class Grid:
    """Every answer is checked against the stored revisions. A notification only says when to check.

    A version is the digests of the board's parts, end to end, so any node can tell what a browser lacks.
    """

    def __init__(self, lesson_id: str, edition: Edition, rooms: Rooms, notifier: Notifier) -> None:
        self._id, self._edition, self._rooms, self._notifier = lesson_id, edition, rooms, notifier
        self._lock = asyncio.Lock()
        self._teams: dict[int, _Team] = {}
        self._read_at = 0.0
        self._cluster: object = None
        self._channels: set[str] = set()
        self._woken = asyncio.Event()

    async def board(self) -> GridView:
        board = await self._read()
        return board.model_copy(update={"teams": [team.record for team in self._teams.values()]})

    async def changes(
        self, after: str, seconds: float, signed_in_until: Callable[[], Awaitable[int]]
    ) -> GridChanges:
        """Waits at most that long for a version other than `after`. `signed_in_until` may refuse."""
        ends_at = time.monotonic() + seconds
        while True:
            await asyncio.sleep(self._read_at + PACE_SECONDS - time.monotonic())
            woken = self._woken
            changes = self._changes(await self._read(), after)
            due_at = min([await signed_in_until(), *(team.due_at for team in self._teams.values())])
            if changes.version != after or time.monotonic() >= ends_at or self._rooms.closing:
                return changes
            self._listen()
            with suppress(TimeoutError):
                due_in = (due_at - self._rooms.node.now()) / SECOND
                await asyncio.wait_for(woken.wait(), min(due_in, ends_at - time.monotonic()))

    def close(self) -> None:
        self._listen_to(set())

    def _listen(self) -> None:
        codes = filter(None, (team.revision.room_code for team in self._teams.values()))
        self._listen_to({RECHECK, channel_of(self._id), *map(channels.of_hosted_room, codes)})

    def _listen_to(self, wanted: set[str]) -> None:
        for channel in self._channels - wanted:
            self._notifier.unlisten(channel, self._wake)
        for channel in wanted - self._channels:
            self._notifier.listen(channel, self._wake)
            self._wake()  # It may have been notified since the read.
        self._channels = wanted

    def _wake(self, _text: str = "") -> None:
        self._woken.set()
        self._woken = asyncio.Event()

    def _changes(self, board: GridView, after: str) -> GridChanges:
        known = {after[start : start + DIGEST_LENGTH] for start in range(0, len(after), DIGEST_LENGTH)}
        digest, teams = _digest(board.model_copy(update={"now": 0})), self._teams.values()
        return GridChanges(
            version=digest + "".join(team.digest for team in teams),
            now=board.now,
            board=None if digest in known else board,
            teams=[team.record for team in teams if team.digest not in known],
            numbers=list(self._teams),
        )

    async def _read(self) -> GridView:
        """Brings the teams up to date, and gives the rest of the board."""
        async with self._lock:
            self._read_at = time.monotonic()
            board, self._teams, self._cluster = await self._rooms.read_together(self._build)
            return board

    def _build(self, batch: Batch) -> tuple[GridView, dict[int, _Team], object]:
        cluster = self._rooms.node.cluster_state
        # The revisions are read first, so that nothing is ever kept under a newer one than its own.
        revisions = lessons.team_revisions(batch.connection, self._id)
        if (row := lessons.with_id(batch.connection, self._id)) is None:
            raise UnknownLesson
        teams = {
            number: team
            for number, team in self._teams.items()
            if team.revision == revisions.get(number) and batch.now < team.due_at and cluster == self._cluster
        }
        board = Lesson(batch, row, self._edition, only=list(revisions.keys() - teams.keys())).board()
        for record in board.teams:
            revision = revisions[record.number]
            due_at = batch.due_at.get(revision.room_code or "", float("inf"))
            teams[record.number] = _Team(record, _digest(record), revision, due_at)
        return board.model_copy(update={"teams": []}), dict(sorted(teams.items())), cluster


def _digest(part: Model) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(part.as_json()).digest())[:DIGEST_LENGTH].decode()
