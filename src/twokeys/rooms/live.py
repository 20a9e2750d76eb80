"""One room in this node's memory: apply, save, and only then show."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from twokeys.rooms import presence, seats
from twokeys.rooms.draft import Draft
from twokeys.rooms.editions import Editions
from twokeys.rooms.node import Node
from twokeys.rooms.presence import Lease, Leases
from twokeys.rooms.room import Room
from twokeys.rules.refusal import NotFound
from twokeys.store import rooms as rows
from twokeys.store.database import Database
from twokeys.store.rooms import RoomRow

T = TypeVar("T")


class UnknownCode(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "unknown_code", "No game has that code. Check it: it may be mistyped, or have expired."
        )


class _Conflict(Exception):
    """Another writer saved the room first."""


@dataclass(frozen=True)
class Saved:
    """A room exactly as the database has it. Its draft is published, and is never changed again."""

    row: RoomRow
    draft: Draft

    @property
    def room(self) -> Room:
        return self.draft.room

    def view(self, token_hash: str, now: int) -> tuple[int, bytes]:
        """A player's version, and their `RoomView` as JSON."""
        room = self.room
        feed = room.feed_of(seats.player_of(room, token_hash).seat)
        version = room.feeds[feed].version
        return version, b'{"version":%d,"now":%d,%s' % (
            version,
            max(now, room.now),
            self.draft.publish()[feed][1:],
        )


class LiveRoom:
    def __init__(self, code: str, database: Database, editions: Editions, node: Node) -> None:
        self.code = code
        self.saved: Saved | None = None
        self.leases: Leases = {}
        self.bells: set[asyncio.Event] = set()
        """Each is set whenever `saved` changes."""
        self.due_at = 0
        """When the room next needs settling."""
        self._database, self._editions, self._node = database, editions, node
        self._lock = asyncio.Lock()
        self._doubtful = True

    async def current(self) -> Saved:
        """The room as it is now, with everything that has fallen due saved."""
        return await self.change(lambda saved: saved)

    async def change(self, decide: Callable[[Saved], T | Callable[[Draft], T]]) -> T:
        """Asks `decide` under the room's lock. It gives an answer, or an edit that makes the answer."""
        async with self._lock:
            while True:
                try:
                    saved = await self._settled()
                    decision = decide(saved)
                    if not callable(decision):
                        return decision
                    draft = Draft.load(saved.row.state, saved.draft.edition)
                    draft.advance(self._node.now())
                    answer: T = decision(draft)
                    await self._save(saved.row, draft)
                    return answer
                except _Conflict:
                    continue

    def hear_from(self, token_hash: str, ms: int, connections: int = 0) -> None:
        """Renews a player's lease for `ms`, and counts a connection opened or closed."""
        now = self._node.now()
        lease = self.leases.setdefault(token_hash, Lease())
        if not lease.holds(now):
            self.due_at = 0
        lease.until = now + ms
        lease.connections += connections
        if not lease.connections:
            self.due_at = min(self.due_at, lease.until)

    async def _settled(self) -> Saved:
        now, saved = self._node.now(), self.saved
        if saved and not self._doubtful:
            lost_time = saved.room.clock.running_since is not None and self._node.outages_after(
                saved.room.now
            )
            if now < self.due_at and not lost_time:
                return saved
            row, edition = saved.row, saved.draft.edition
        else:
            loaded = await self._database.read(lambda connection: rows.load(connection, self.code))
            if loaded is None:
                raise self._gone()
            row, edition = loaded, await self._editions.get(loaded.game_hash)
        draft = Draft.load(row.state, edition)
        if draft.room.expires_at <= now:
            raise self._gone()
        before = draft.room.now
        presence.settle(draft, self._node, self.leases, now)
        self.leases = {key: lease for key, lease in self.leases.items() if lease.holds(now)}
        draft.publish()
        after, draft.room.now = draft.room.now, before
        if draft.stored() == row.state:  # Only time has passed, which needs no write.
            return self._show(Saved(row, draft))
        draft.room.now = after
        return await self._save(row, draft)

    async def _save(self, before: RoomRow, draft: Draft) -> Saved:
        draft.publish()
        row = replace(
            before, revision=before.revision + 1, expires_at=draft.room.expires_at, state=draft.stored()
        )
        self._doubtful = True  # If the write fails or is cut short, only the database knows what happened.
        if not await self._database.write(lambda connection: rows.save(connection, row)):
            raise _Conflict
        return self._show(Saved(row, draft))

    def _show(self, saved: Saved) -> Saved:
        self.saved, self._doubtful = saved, False
        self.due_at = presence.next_change(saved.draft, self._node, self.leases, self._node.now())
        self._ring()
        return saved

    def _gone(self) -> UnknownCode:
        self.saved, self.leases = None, {}
        self._ring()
        return UnknownCode()

    def _ring(self) -> None:
        for bell in self.bells:
            bell.set()
