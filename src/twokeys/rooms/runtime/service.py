"""Everything that can be asked of rooms."""

from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from sqlalchemy import Connection

from twokeys.content.edition import Edition
from twokeys.rooms import acting, going_on, seats
from twokeys.rooms.codes import hashed, new_token
from twokeys.rooms.dealing import DealsNeeded, ReadyDeals
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.hint_embargo import Embargo, NotVouched
from twokeys.rooms.opening import new_room
from twokeys.rooms.requests import Admission, CreateRoom, KnockStatus, KnockTicket
from twokeys.rooms.room import Policy, Room
from twokeys.rooms.runtime import channels
from twokeys.rooms.runtime.batch import Batch
from twokeys.rooms.runtime.cache import RoomCache
from twokeys.rooms.runtime.deals import Deals, RunApart
from twokeys.rooms.runtime.editions import Editions
from twokeys.rooms.runtime.live import LiveRoom, UnknownCode
from twokeys.rooms.runtime.node import Node
from twokeys.rooms.runtime.presence import GRACE_MS, REQUEST_LEASE_MS, Lease
from twokeys.rooms.runtime.snapshot import Snapshot
from twokeys.rooms.runtime.watch import Watch
from twokeys.rooms.view import Door, View, door
from twokeys.rules.model import Seat
from twokeys.rules.refusal import Refusal, TooFast
from twokeys.store import codes, games
from twokeys.store import rooms as rows
from twokeys.store.database import Database
from twokeys.store.notifier import RECHECK

T = TypeVar("T")
PLAYERS_DECIDE = Policy()
WATCHERS_PER_PLAYER = 16
"""Sockets and waiting polls, on one node: room for many tabs, and for those not yet seen to be dead."""
ACTIONS_WAITING_PER_PLAYER = 64


class Rooms:
    def __init__(self, database: Database, node: Node, run_apart: RunApart) -> None:
        self.node = node
        self.deals = Deals(database, run_apart)
        self.closing = False
        self.connections = 0
        self.actions: Counter[str] = Counter()
        """By `ok`, or the code of the refusal."""
        self.embargo = Embargo()
        self._database = database
        self._editions = Editions(database)
        self._cache = RoomCache(database, self._editions, node)

    @property
    def in_memory(self) -> int:
        return len(self._cache)

    # With a code

    async def create(
        self, edition: Edition, request: CreateRoom, policy: Policy = PLAYERS_DECIDE
    ) -> Admission:
        token = new_token()
        self._editions.remember(edition)
        while True:
            draft = new_room(edition, request, policy, token, self.node.now(), self.node.date())
            if await self._add(draft):
                return await self.admitted(draft.room.code, token)

    async def door(self, code: str) -> Door:
        saved = await self.inspect(code)
        return door(saved.room, saved.edition)

    async def join(self, code: str, invite: str | None = None) -> Admission:
        token = new_token()
        with self._cache.use(code) as live:
            await self.edit(code, lambda draft: seats.join(draft.room, token, invite))
            return await self.admitted(live.code, token)

    async def rejoin(self, code: str, word: str) -> Admission:
        token = new_token()
        with self._cache.use(code) as live:
            if not await self.edit(code, lambda draft: seats.rejoin(draft.room, token, word)):
                raise seats.WrongWord
            return await self.admitted(live.code, token)

    async def knock(self, code: str, seat: Seat | None = None) -> KnockTicket:
        token = new_token()
        knock = await self.edit(code, lambda draft: seats.knock(draft.room, token, seat))
        return KnockTicket(id=knock.id, knock_token=token)

    async def knock_status(self, code: str, token: str) -> KnockStatus:
        room, token_hash = (await self.inspect(code)).room, hashed(token)
        if any(player.token_hash == token_hash for player in room.players):
            return KnockStatus(status="allowed")
        waiting = any(knock.token_hash == token_hash for knock in room.knocks)
        return KnockStatus(status="waiting" if waiting else "refused")

    async def withdraw_knock(self, code: str, token: str) -> KnockStatus:
        """It may have been allowed just before."""
        if (await self.knock_status(code, token)).status == "waiting":
            await self.edit(code, lambda draft: seats.withdraw_knock(draft.room, hashed(token)))
        return await self.knock_status(code, token)

    # With a token

    async def moved(self, code: str, token: str) -> str:
        """The code of the room where a token that a host has moved works now."""
        room = (await self.inspect(code)).room
        if not (target := room.sent_away.get(hashed(token))):
            seats.player_of(room, hashed(token))
        return target or room.code

    async def go_on(self, code: str, token: str) -> Admission:
        """One transaction makes the next room and points this one at it, so two who ask get the same."""
        saved = await self.inspect(code)

        def work(batch: Batch) -> str:
            row = rows.load(batch.connection, saved.row.code)
            if row is None or row.id != saved.row.id:
                raise UnknownCode
            last = batch.open(row, saved.edition)
            if following := going_on.follow(batch, last, hashed(token)):
                return following
            draft = going_on.next_room(batch, last)
            draft.start()
            last.room.next_room, last.room.active_at = batch.add(draft, row.game_hash).code, batch.now
            batch.save(row, last)
            return draft.room.code

        return await self.admitted(await self.change_together(work), token)

    async def view(self, code: str, token: str) -> View:
        with self._cache.use(code) as live:
            await self._greet(live, token_hash := hashed(token))
            return (await live.current()).view(token_hash, self.node.now())

    async def act(self, code: str, token: str, message: dict[str, Any]) -> str:
        """Returns the acknowledgement, as JSON, once the action is on disk."""
        with self._cache.use(code) as live:
            return await self._act(live, hashed(token), message)

    async def act_through(self, watch: Watch, message: dict[str, Any]) -> str:
        """The same, for a connection that holds its room already."""
        try:
            return await self._act(watch.live, watch.token_hash, message)
        finally:
            self._cache.set_timer(watch.live)

    async def _act(self, live: LiveRoom, token_hash: str, message: dict[str, Any]) -> str:
        def act(draft: EditableRoom) -> str:
            return acting.act(draft, token_hash, message)

        def earlier(room: Room) -> str | None:
            return acting.earlier_ack(seats.player_of(room, token_hash), message)

        try:
            lease = await self._greet(live, token_hash)
            if lease.waiting >= ACTIONS_WAITING_PER_PLAYER:
                raise TooFast("too_many_actions", count=lease.waiting)
            lease.waiting += 1
            try:
                ack = await live.change(act, earlier)
            except DealsNeeded:
                ack = await self.deals.supply(lambda ready: live.change(act, earlier, ready))
            finally:
                lease.waiting -= 1
        except Refusal as refusal:
            self.actions[refusal.code] += 1
            if isinstance(refusal, NotVouched):
                await live.change(lambda draft: setattr(draft.room, "wants_hints", True))
            raise
        self.actions["ok"] += 1
        return ack

    @asynccontextmanager
    async def watch(self, code: str, token: str, listener: Callable[[], object]) -> AsyncIterator[Watch]:
        """`listener` is called whenever the room changes."""
        token_hash = hashed(token)
        with self._cache.use(code) as live:
            if (await self._greet(live, token_hash)).connections >= WATCHERS_PER_PLAYER:
                raise TooFast("too_many_connections", limit=WATCHERS_PER_PLAYER)
            live.hear_from(token_hash, REQUEST_LEASE_MS, connections=1)
            watch = Watch(live, token_hash, self.node)
            live.listeners.append(listener)
            self.connections += 1
            try:
                await live.current()
                self._cache.set_timer(live)
                yield watch
            finally:
                self.connections -= 1
                live.listeners.remove(listener)
                live.hear_from(token_hash, REQUEST_LEASE_MS if watch.returning else GRACE_MS, connections=-1)

    # For the layers above, never for a player

    async def inspect(self, code: str) -> Snapshot:
        with self._cache.use(code) as live:
            return await live.current()

    async def edit(self, code: str, change: Callable[[EditableRoom], T]) -> T:
        """Applies a change and saves it. After a conflict, it is applied again to a fresh draft."""
        with self._cache.use(code) as live:
            return await self.deals.supply(lambda ready: live.change(change, deals=ready))

    async def admitted(self, code: str, token: str) -> Admission:
        """Marks a player who has just been seated as online."""
        await self.view(code, token)
        return Admission(code=code, player_token=token)

    async def read_together(self, work: Callable[[Batch], T]) -> T:
        await self.node.read_heartbeats()
        return await self._database.read(lambda connection: work(Batch(connection, self.node, [])))

    async def change_together(self, work: Callable[[Batch], T]) -> T:
        """One transaction, with no other writer on any node. A refusal undoes all of it."""
        return await self.deals.supply(lambda ready: self._change_together(work, ready))

    async def _change_together(self, work: Callable[[Batch], T], ready: ReadyDeals) -> T:
        changed: dict[str, set[str]] = {}

        def run(connection: Connection) -> T:
            answer = work(batch := Batch(connection, self.node, ready))
            changed.update({code: batch.to_notify.get(code, {channels.EVERY_NODE}) for code in batch.changed})
            return answer

        await self.node.read_heartbeats()
        try:
            return await self._database.write(run)
        finally:  # A commit that seemed to fail may have happened.
            for code, to_notify in changed.items():
                self._cache.mark_stale(code)
                self.node.announce(code, to_notify)

    async def sweep(self) -> None:
        await self._cache.sweep()
        await self.review_embargo()

    async def review_embargo(self) -> None:
        """Looks again at which games are under it, and tells the rooms that are in use here."""
        if not self.in_memory:
            self.embargo.games = None  # The next player to arrive has it looked up.
            return
        await self.embargo.refresh()
        for stale in [live for live in self._cache if self._misses_embargo(live)]:
            with self._cache.use(stale.code) as live, suppress(UnknownCode):
                await self._apply_embargo(live)

    def release_watchers(self) -> None:
        """Wakes every waiting poll, so that a shutdown need not wait for them."""
        self.closing = True
        self._cache.call_listeners()
        self._database.notifier.notify_here(RECHECK)

    async def close(self) -> None:
        await self._cache.close()

    async def _greet(self, live: LiveRoom, token_hash: str) -> Lease:
        """Renews a player's lease. One who was away has what fell due settled, and their token checked."""
        lease = live.leases.get(token_hash)
        if not (lease and (lease.connections or lease.holds(self.node.now()))):
            (await live.current()).seats_view(token_hash)
            if self.embargo.games is None:
                await self.embargo.refresh()
        if self._misses_embargo(live):
            await self._apply_embargo(live)
        return lease if lease and lease.connections else live.hear_from(token_hash, REQUEST_LEASE_MS)

    def _misses_embargo(self, live: LiveRoom) -> bool:
        saved = live.saved
        return bool(saved and saved.embargoed not in (None, self.embargo.covers(saved.edition)))

    async def _apply_embargo(self, live: LiveRoom) -> None:
        def mark(draft: EditableRoom) -> None:
            draft.room.embargoed = self.embargo.covers(draft.edition)

        await live.change(mark)

    async def _add(self, draft: EditableRoom) -> bool:
        room, edition = draft.room, draft.edition
        row = rows.RoomRow(room.id, room.code, edition.hash, 0, room.expires_at, draft.stored())

        def add(connection: Connection) -> bool:
            if not codes.claim(connection, row.code, "room"):
                return False
            games.keep(connection, edition.hash, edition.stored, edition.art, edition.stored_art)
            rows.add(connection, row)
            return True

        return await self._database.write(add)
