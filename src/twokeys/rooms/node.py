"""This process as one server of rooms: its time, its heartbeat, and what it knows of the others."""

import secrets
import time
from collections.abc import Callable, Iterable

from sqlalchemy import Connection

from twokeys.rules.clock import SECOND
from twokeys.store import uptime
from twokeys.store.database import Database
from twokeys.store.uptime import Span

BEAT_MS = 2 * SECOND
SILENCE_MS = 3 * BEAT_MS
"""A node that has missed three beats is gone, or asleep, or has lost its database."""


class SteadyTime:
    """The time of day in milliseconds. If the system's clock is set back, this one ticks on."""

    def __init__(self) -> None:
        self._offset = 0

    def __call__(self) -> int:
        ticks = time.monotonic_ns() // 1_000_000
        self._offset = max(self._offset, time.time_ns() // 1_000_000 - ticks)
        return ticks + self._offset


class Node:
    def __init__(self, database: Database, clock: Callable[[], int] | None = None) -> None:
        self.id = secrets.token_hex(4)
        self.upsets = 0
        """Counts the nodes seen to go and the outages seen to end. After each, every room needs settling."""
        self.has_peers = database.backend.shared
        """Whether another process may be changing rooms."""
        self._database = database
        self._peers: set[str] = set()
        self._clock = clock or SteadyTime()
        self._ahead = 0
        self._seen: dict[str, int] = {}
        self._outages: list[Span] = []

    def now(self) -> int:
        return self._clock() + self._ahead

    async def start(self) -> None:
        # A machine with no battery can start up in the past. Rooms must not.
        self._ahead = max(0, (await self._database.read(uptime.last_beat) or 0) - self._clock())
        await self.beat(longest_gap=BEAT_MS + BEAT_MS // 4)

    async def beat(self, longest_gap: int = SILENCE_MS) -> None:
        now = self.now()

        def record(connection: Connection) -> tuple[dict[str, int], list[Span]]:
            return uptime.beat(connection, self.id, now, longest_gap), uptime.all_outages(connection)

        known = self._outages[-1:]
        self._seen, self._outages = await self._database.write(record)
        peers = {node for node in self._seen if node != self.id and self.gone_at(node) is None}
        self.upsets += bool(self._peers - peers) or known != self._outages[-1:]
        self._peers, self.has_peers = peers, self._database.backend.shared or bool(peers)

    async def meet(self, named: Iterable[str]) -> None:
        """Asks after any of these nodes that seem gone, since one may have started since our last beat."""
        if self.has_peers and any(self.gone_at(node) is not None for node in named):
            await self.look_around()

    async def look_around(self) -> None:
        if self.has_peers:
            seen = await self._database.read(uptime.last_seen)
            self._seen |= {node: at for node, at in seen.items() if at > self._seen.get(node, 0)}
            self._peers |= {node for node in seen if node != self.id and self.gone_at(node) is None}

    def healthy(self) -> bool:
        return self.now() - self._seen[self.id] <= SILENCE_MS

    def gone_at(self, node: str) -> int | None:
        """When another node last served, or None if it still does."""
        seen = self._seen.get(node, 0)
        heard = seen
        if self._database.backend.shared and self._outages and seen >= self._outages[-1][0] - SILENCE_MS:
            heard = max(seen, self._outages[-1][1])  # No node could beat then. Give it time to come back.
        return seen if self._seen[self.id] - heard > SILENCE_MS else None

    def outages_after(self, instant: int) -> list[Span]:
        """The spans in which no node could serve, with the one that this node may be waking from."""
        spans = self._outages if self.healthy() else [*self._outages, (self._seen[self.id], self.now())]
        return [span for span in spans if span[1] > instant] if spans and spans[-1][1] > instant else []
