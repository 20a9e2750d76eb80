"""The rooms in this node's memory, each with a timer. A room stays only while someone is using it."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from twokeys.rooms.codes import tidy_code
from twokeys.rooms.editions import Editions
from twokeys.rooms.live import LiveRoom
from twokeys.rooms.node import Node
from twokeys.rules.clock import SECOND
from twokeys.rules.refusal import Refusal
from twokeys.store.database import Database

RETRY_MS = SECOND
"""How soon a deadline is tried again when the database would not take it."""


class RoomCache:
    def __init__(self, database: Database, editions: Editions, node: Node) -> None:
        self._database, self._editions, self._node = database, editions, node
        self._rooms: dict[str, LiveRoom] = {}
        self._users: Counter[str] = Counter()
        self._timers: dict[str, tuple[int, asyncio.TimerHandle]] = {}
        self._waking: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._rooms)

    @contextmanager
    def use(self, typed_code: str) -> Iterator[LiveRoom]:
        code = tidy_code(typed_code)
        live = self._rooms.get(code)
        if live is None:
            live = self._rooms[code] = LiveRoom(code, self._database, self._editions, self._node)
        self._users[code] += 1
        try:
            yield live
        finally:
            self._users[code] -= 1
            if self._users[code] or live.leases:
                self.arm(live)
            else:
                del self._rooms[code], self._users[code]
                self._disarm(code)

    def arm(self, live: LiveRoom) -> None:
        """Makes sure that the room is woken by the time it is due."""
        armed = self._timers.get(live.code)
        if live.saved is None or (armed and armed[0] <= live.due_at):
            return
        self._disarm(live.code)
        wait = live.due_at - self._node.now()
        timer = asyncio.get_running_loop().call_later(
            (wait if wait > 0 else RETRY_MS) / SECOND, self._wake, live.code
        )
        self._timers[live.code] = (live.due_at, timer)

    def ring_all(self) -> None:
        for live in self._rooms.values():
            for bell in live.bells:
                bell.set()

    async def close(self) -> None:
        await asyncio.gather(*self._waking)
        for code in list(self._timers):
            self._disarm(code)

    def _disarm(self, code: str) -> None:
        if armed := self._timers.pop(code, None):
            armed[1].cancel()

    def _wake(self, code: str) -> None:
        async def settle() -> None:
            with self.use(code) as live, suppress(Refusal):
                await live.current()

        del self._timers[code]
        task = asyncio.create_task(settle())
        self._waking.add(task)
        task.add_done_callback(self._waking.discard)
