"""One room in this node's memory: apply, save, and only then show."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from sqlalchemy import Connection

from twokeys.rooms import presence, seats
from twokeys.rooms.draft import Draft
from twokeys.rooms.editions import Editions
from twokeys.rooms.node import Node
from twokeys.rooms.presence import Lease, Leases
from twokeys.rooms.results import leaderboard_entry
from twokeys.rooms.room import Room
from twokeys.rules.refusal import NotFound, Refusal
from twokeys.store import leaderboard
from twokeys.store import rooms as rows
from twokeys.store.database import Database
from twokeys.store.rooms import RoomRow

T = TypeVar("T")
ROOM_CHANGED = "room"
"""The doorbell's topic. Its text is the room's code."""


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
        self._doubts = 1
        """How many reasons there are to think that the database has something newer."""
        self._upsets = node.upsets

    @property
    def unsettled(self) -> bool:
        return self._doubts > 0 or self._upsets != self._node.upsets

    @property
    def revision(self) -> tuple[str, int] | None:
        return (self.saved.row.id, self.saved.row.revision) if self.saved else None

    def doubt(self) -> None:
        self._doubts += 1

    async def current(self, *, confirm: bool = True) -> Saved:
        """The room as it is now, with everything that has fallen due saved."""
        return await self.change(lambda saved: saved, confirm=confirm)

    async def change(self, decide: Callable[[Saved], T | Callable[[Draft], T]], *, confirm: bool = True) -> T:
        """Asks `decide` under the room's lock. It gives an answer, or an edit that makes the answer."""
        async with self._lock:
            while True:
                trusted = self._doubts > 0 or not confirm  # A doubted room is about to be read afresh.
                try:
                    saved = await self._settled()
                    try:
                        decision = decide(saved)
                        if callable(decision):
                            draft = Draft.load(saved.row.state, saved.draft.edition)
                            draft.advance(self._node.now())
                            answer: T = decision(draft)
                    except Refusal:
                        await self._confirm(trusted)
                        raise
                    if not callable(decision):
                        await self._confirm(trusted)
                        return decision
                    await self._save(saved.row, draft)
                    return answer
                except _Conflict:
                    self.doubt()

    def hear_from(self, token_hash: str, ms: int, connections: int = 0) -> Lease:
        """Renews a player's lease for `ms`, and counts a connection opened or closed."""
        now = self._node.now()
        lease = self.leases.setdefault(token_hash, Lease())
        if not lease.holds(now):
            self.due_at = 0
        lease.until = now + ms
        lease.connections = max(0, lease.connections + connections)
        if not lease.connections:
            self.due_at = min(self.due_at, lease.until)
        return lease

    async def _confirm(self, trusted: bool) -> None:
        """A reply that writes nothing meets no compare-and-swap, so it asks if another node has saved."""
        if self._node.has_peers and not trusted:
            stored = await self._database.read(lambda connection: rows.revisions(connection, [self.code]))
            if stored.get(self.code) != self.revision:
                raise _Conflict

    async def _settled(self) -> Saved:
        saved, node = self.saved, self._node
        if saved and not self._doubts:
            lost_time = saved.room.clock.running_since is not None and node.outages_after(saved.room.now)
            if node.now() < self.due_at and not lost_time and not self.unsettled:
                return saved
            row, edition, doubts = saved.row, saved.draft.edition, 0
        else:
            doubts = self._doubts
            loaded = await self._database.read(lambda connection: rows.load(connection, self.code))
            if loaded is None:
                raise self._gone()
            row, edition = loaded, await self._editions.get(loaded.game_hash)
        draft = Draft.load(row.state, edition)
        await node.meet(holder for player in draft.room.players for holder in player.online_at)
        now, before = node.now(), draft.room.now
        if draft.room.expires_at <= now:
            raise self._gone()
        upsets = node.upsets
        presence.settle(draft, node, self.leases, now)
        self.leases = {key: lease for key, lease in self.leases.items() if lease.holds(now)}
        draft.publish()
        after, draft.room.now = draft.room.now, before
        if draft.stored() == row.state:  # Only time has passed, which needs no write.
            saved = self._show(Saved(row, draft))
        else:
            draft.room.now = after
            saved = await self._save(row, draft)
        self._doubts, self._upsets = self._doubts - doubts, upsets
        return saved

    async def _save(self, before: RoomRow, draft: Draft) -> Saved:
        draft.publish()
        row = replace(
            before, revision=before.revision + 1, expires_at=draft.room.expires_at, state=draft.stored()
        )
        self._doubts += 1  # If the write fails or is cut short, only the database knows what happened.
        entry = leaderboard_entry(draft.room, draft.edition) if draft.just_finished else None

        def save(connection: Connection) -> bool:
            saved = rows.save(connection, row)
            if saved and entry:
                leaderboard.add(connection, entry)
            return saved

        if not await self._database.write(save, room=self.code):
            raise _Conflict
        self._doubts -= 1
        self._database.doorbell.ring(ROOM_CHANGED, self.code)
        return self._show(Saved(row, draft))

    def _show(self, saved: Saved) -> Saved:
        self.saved = saved
        self.due_at = presence.next_change(saved.draft, self._node.id, self.leases)
        self._ring()
        return saved

    def _gone(self) -> UnknownCode:
        self.saved, self.leases = None, {}
        self._doubts += 1
        self._ring()
        return UnknownCode()

    def _ring(self) -> None:
        for bell in self.bells:
            bell.set()
