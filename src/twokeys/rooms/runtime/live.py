"""One room in this node's memory: apply, save, and only then show."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from sqlalchemy import Connection

from twokeys.rooms.dealing import ReadyDeals
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.results import leaderboard_entry
from twokeys.rooms.room import Room
from twokeys.rooms.runtime import channels, presence
from twokeys.rooms.runtime.editions import Editions
from twokeys.rooms.runtime.node import Node
from twokeys.rooms.runtime.presence import Lease, Leases
from twokeys.rooms.runtime.snapshot import Snapshot
from twokeys.rules.refusal import NotFound, Refusal
from twokeys.store import leaderboard
from twokeys.store import rooms as rows
from twokeys.store.database import Database
from twokeys.store.rooms import RoomRow

T = TypeVar("T")


class UnknownCode(NotFound):
    def __init__(self) -> None:
        super().__init__("unknown_code")


class _Conflict(Exception):
    """Another writer saved the room first."""


class LiveRoom:
    def __init__(self, code: str, database: Database, editions: Editions, node: Node) -> None:
        self.code = code
        self.saved: Snapshot | None = None
        self.leases: Leases = {}
        self.listeners: list[Callable[[], object]] = []
        """Each is called whenever `saved` changes, and must return at once."""
        self.due_at = 0
        """When the room next needs settling."""
        self._database, self._editions, self._node = database, editions, node
        self._lock = asyncio.Lock()
        self._draft: EditableRoom | None = None
        """The same room as `saved`, kept to spare the next action from parsing it."""
        self._stale_marks = 1
        """How many reasons there are to think that the database has something newer."""
        self._disruptions = node.disruptions

    @property
    def unsettled(self) -> bool:
        return self._stale_marks > 0 or self._disruptions != self._node.disruptions

    @property
    def revision(self) -> tuple[str, int] | None:
        return (self.saved.row.id, self.saved.row.revision) if self.saved else None

    def mark_stale(self) -> None:
        self._stale_marks += 1

    async def current(self, *, confirm: bool = True) -> Snapshot:
        """The room as it is now, with everything that has fallen due saved."""
        async with self._lock:
            while True:
                fresh = self._stale_marks > 0  # A stale room is about to be read afresh.
                with suppress(_Conflict):
                    saved = await self._settled()
                    await self._confirm(fresh or not confirm)
                    return saved
                self.mark_stale()

    async def change(
        self,
        edit: Callable[[EditableRoom], T],
        earlier: Callable[[Room], T | None] | None = None,
        deals: ReadyDeals | None = None,
    ) -> T:
        """Applies an edit and saves it, unless `earlier` finds the answer that it was given before."""
        async with self._lock:
            while True:
                try:
                    return await self._attempt(edit, earlier, deals)
                except _Conflict:
                    self.mark_stale()

    async def _attempt(
        self,
        edit: Callable[[EditableRoom], T],
        earlier: Callable[[Room], T | None] | None,
        deals: ReadyDeals | None,
    ) -> T:
        fresh = self._stale_marks > 0
        saved = await self._settled()
        draft = self._take_draft(saved)
        draft.deals = deals.copy() if deals else []
        to_notify = channels.to_notify(draft.room)
        try:
            answer = earlier(draft.room) if earlier else None
            if answer is None:
                draft.advance(self._node.now())
                answer = edit(draft)
            else:
                self._draft = draft
        except Refusal:
            await self._confirm(fresh)
            raise
        await (self._confirm(fresh) if self._draft else self._save(saved.row, draft, to_notify))
        return answer

    def _take_draft(self, saved: Snapshot) -> EditableRoom:
        """It comes back only once it is saved, so a refused or failed edit leaves no trace."""
        draft, self._draft = self._draft or EditableRoom.load(saved.row.state, saved.edition), None
        draft.reopen()
        return draft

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

    async def _settled(self) -> Snapshot:
        saved, node = self.saved, self._node
        if saved and not self._stale_marks:
            lost_time = saved.ticking and node.outages_after(saved.now)
            if node.now() < self.due_at and not lost_time and self._disruptions == node.disruptions:
                return saved
            row, draft, marks = saved.row, self._take_draft(saved), 0
        else:
            marks = self._stale_marks
            loaded = await self._database.read(lambda connection: rows.load(connection, self.code))
            if loaded is None:
                raise self._gone()
            row, draft = loaded, EditableRoom.load(loaded.state, await self._editions.get(loaded.game_hash))
        await node.meet(holder for player in draft.room.players for holder in player.online_at)
        now, before = node.now(), draft.room.now
        if draft.room.expires_at <= now:
            raise self._gone()
        disruptions, to_notify = node.disruptions, channels.to_notify(draft.room)
        presence.settle(draft, node, self.leases, now)
        self.leases = {key: lease for key, lease in self.leases.items() if lease.holds(now)}
        draft.publish()
        after, draft.room.now = draft.room.now, before
        if draft.stored() == row.state:  # Only time has passed, which needs no write.
            saved = self._show(row, draft)
        else:
            draft.room.now = after
            saved = await self._save(row, draft, to_notify)
        self._stale_marks, self._disruptions = self._stale_marks - marks, disruptions
        return saved

    async def _save(self, before: RoomRow, draft: EditableRoom, to_notify: set[str]) -> Snapshot:
        draft.publish()
        revision, expires_at = before.revision + 1, draft.room.expires_at
        row = RoomRow(before.id, before.code, before.game_hash, revision, expires_at, draft.stored())
        self._stale_marks += 1  # If the write fails or is cut short, only the database knows what happened.
        entry = leaderboard_entry(draft.room, draft.edition) if draft.just_finished else None

        def save(connection: Connection) -> bool:
            saved = rows.save(connection, row)
            if saved and entry:
                leaderboard.add(connection, replace(entry, finished_at=self._node.date(entry.finished_at)))
            return saved

        if not await self._database.write(save, room=self.code):
            raise _Conflict
        self._stale_marks -= 1
        self._node.announce(self.code, to_notify)
        return self._show(row, draft)

    def _show(self, row: RoomRow, draft: EditableRoom) -> Snapshot:
        self.saved, self._draft = Snapshot(row, draft), draft
        self.due_at = presence.next_change(draft, self._node.id, self.leases)
        self.call_listeners()
        return self.saved

    def _gone(self) -> UnknownCode:
        self.saved, self._draft, self.leases = None, None, {}
        self._stale_marks += 1
        self.call_listeners()
        return UnknownCode()

    def call_listeners(self) -> None:
        for listener in self.listeners:
            listener()
