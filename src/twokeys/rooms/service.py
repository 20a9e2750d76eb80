"""Everything that can be asked of rooms."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection

from twokeys.library.edition import Edition
from twokeys.rooms import acting, host, seats
from twokeys.rooms.cache import RoomCache
from twokeys.rooms.codes import hashed, new_token
from twokeys.rooms.draft import Draft
from twokeys.rooms.editions import Editions
from twokeys.rooms.live import LiveRoom, Saved
from twokeys.rooms.node import Node
from twokeys.rooms.opening import new_room
from twokeys.rooms.presence import GRACE_MS, REQUEST_LEASE_MS
from twokeys.rooms.requests import Admission, CreateRoom, KnockStatus, KnockTicket
from twokeys.rooms.room import Policy
from twokeys.rooms.view import Door, door
from twokeys.rooms.watch import Watch
from twokeys.rules.model import Seat
from twokeys.store import codes, games
from twokeys.store import rooms as rows
from twokeys.store.database import Database

T = TypeVar("T")
PLAYERS_DECIDE = Policy()


class Rooms:
    def __init__(self, database: Database, node: Node) -> None:
        self.node = node
        self.closing = False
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
            draft = new_room(edition, request, policy, token, self.node.now())
            if await self._add(draft):
                return await self._admitted(draft.room.code, token)

    async def door(self, code: str) -> Door:
        saved = await self.inspect(code)
        return door(saved.room, saved.draft.edition)

    async def join(self, code: str, invite: str | None = None) -> Admission:
        token = new_token()
        with self._cache.use(code) as live:
            await self.edit(code, lambda draft: seats.join(draft.room, token, invite))
            return await self._admitted(live.code, token)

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

    # With a token

    async def view(self, code: str, token: str) -> bytes:
        with self._cache.use(code) as live:
            await self._greet(live, token_hash := hashed(token))
            return (await live.current()).view(token_hash, self.node.now())[1]

    async def act(self, code: str, token: str, message: dict[str, Any]) -> str:
        """Returns the acknowledgement, as JSON, once the action is on disk."""
        token_hash = hashed(token)

        def decide(saved: Saved) -> str | Callable[[Draft], str]:
            earlier = acting.earlier_ack(seats.player_of(saved.room, token_hash), message)
            return earlier or (lambda draft: acting.act(draft, token_hash, message))

        with self._cache.use(code) as live:
            await self._greet(live, token_hash)
            return await live.change(decide)

    @asynccontextmanager
    async def watch(self, code: str, token: str) -> AsyncIterator[Watch]:
        token_hash = hashed(token)
        with self._cache.use(code) as live:
            await self._greet(live, token_hash, connections=1)
            watch = Watch(live, token_hash, self.node)
            live.bells.add(watch.bell)
            try:
                await live.current()
                self._cache.arm(live)
                yield watch
            finally:
                live.bells.discard(watch.bell)
                live.hear_from(token_hash, REQUEST_LEASE_MS if watch.returning else GRACE_MS, connections=-1)

    # For the layers above, never for a player

    async def inspect(self, code: str) -> Saved:
        with self._cache.use(code) as live:
            return await live.current()

    async def edit(self, code: str, change: Callable[[Draft], T]) -> T:
        """Applies a change and saves it. After a conflict, it is applied again to a fresh draft."""
        with self._cache.use(code) as live:
            return await live.change(lambda _: change)

    async def order(self, code: str, order_id: str, order: host.Order) -> None:
        await self.edit(code, lambda draft: host.obey(draft, order_id, order))

    def release_watchers(self) -> None:
        """Wakes every waiting poll, so that a shutdown need not wait for them."""
        self.closing = True
        self._cache.ring_all()

    async def close(self) -> None:
        await self._cache.close()

    async def _greet(self, live: LiveRoom, token_hash: str, connections: int = 0) -> None:
        """Settles what fell due while the player was away, checks their token, and renews their lease."""
        seats.player_of((await live.current()).room, token_hash)
        live.hear_from(token_hash, REQUEST_LEASE_MS, connections)

    async def _admitted(self, code: str, token: str) -> Admission:
        await self.view(code, token)
        return Admission(code=code, player_token=token)

    async def _add(self, draft: Draft) -> bool:
        room, edition = draft.room, draft.edition
        row = rows.RoomRow(room.id, room.code, edition.hash, 0, room.expires_at, draft.stored())

        def add(connection: Connection) -> bool:
            if not codes.claim(connection, row.code, "room"):
                return False
            games.keep(connection, edition.hash, edition.stored, edition.art)
            rows.add(connection, row)
            return True

        return await self._database.write(add)
