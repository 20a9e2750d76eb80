"""The games that lessons are playing now. Opened alone, those give no hints and no solutions."""

import asyncio
from collections import Counter
from collections.abc import Callable

from twokeys.authoring.library import Library
from twokeys.content.catalog import Catalog
from twokeys.content.edition import Edition
from twokeys.rooms.game_fingerprints import marks_of
from twokeys.rooms.room import KEPT_IDLE_MS, KEPT_PAUSED_MS
from twokeys.rules.clock import DAY, MINUTE
from twokeys.store import lessons
from twokeys.teaching.lessons.lesson import Plan

FORGOTTEN_MS = 14 * DAY
"""A lesson may go on next week. Once nobody has used it for this long, it holds up nobody else."""
NEVER_STARTED_MS = 120 * MINUTE


class GamesUnderWay:
    def __init__(self, library: Library, now: Callable[[], int]) -> None:
        """`now` is the time that rooms expire by, which a long stop leaves behind the calendar."""
        self._library, self._now = library, now
        self.marks: dict[str, frozenset[str]] = {}
        """Of the games that would spoil each one, by its hash."""

    async def __call__(self) -> frozenset[str]:
        found, now = await self._library.database.read(lessons.not_ended), self._now()
        hashes = {row.game_hash for row, expiry in found if _under_way(row.plan, expiry, now)}
        self.marks = {
            each: self.marks[each] if each in self.marks else await self._spoilers(each) for each in hashes
        }
        return frozenset().union(*self.marks.values())

    async def _spoilers(self, game_hash: str) -> frozenset[str]:
        return await asyncio.to_thread(
            _spoilers, self._library.catalog, await self._library.stored(game_hash)
        )


def _under_way(stored_plan: str, latest_expiry: int, now: int) -> bool:
    """A room expires a fixed time after it was last used, so its expiry says when that was."""
    phase = Plan.model_validate_json(stored_plan).phase
    used_at = latest_expiry - (KEPT_PAUSED_MS if phase == "paused" else KEPT_IDLE_MS)
    return phase != "ended" and now - used_at < (NEVER_STARTED_MS if phase == "waiting" else FORGOTTEN_MS)


def _spoilers(catalog: Catalog, taught: Edition) -> frozenset[str]:
    """Its own marks, and those of every language of a shipped game that it was copied from."""
    if taught.card.dealt:  # No other room has its tables' deals.
        return frozenset()
    ids = [card.id for card in catalog.cards() if card.engine == taught.card.engine]
    shipped = [frozenset().union(*map(marks_of, catalog.versions(each))) for each in ids]
    # A hint that several shipped games have is no sign of a copy.
    common = {
        mark for mark, games in Counter(mark for marks in shipped for mark in marks).items() if games > 1
    }
    own = marks_of(taught) - common
    return own.union(*(marks for marks in shipped if marks & own)) - common
