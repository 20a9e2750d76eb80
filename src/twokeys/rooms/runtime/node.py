"""This process as one server of rooms: its time, its heartbeat, and what it knows of the others."""

import secrets
from collections.abc import Callable, Iterable

from sqlalchemy import Connection

from twokeys.rooms.runtime import channels
from twokeys.rooms.runtime.timekeeping import Calendar, Stopwatch
from twokeys.rules.clock import SECOND
from twokeys.store import installation, uptime
from twokeys.store.database import Database
from twokeys.store.notifier import RECHECK
from twokeys.store.uptime import Span

BEAT_MS = 2 * SECOND
SILENCE_MS = 3 * BEAT_MS
"""A node that has missed three beats is gone, or asleep, or has lost its database."""


class Node:
    def __init__(self, database: Database, clock: Callable[[], int] | None = None) -> None:
        """`clock` stands in for both the stopwatch and the machine's clock."""
        self.id = secrets.token_hex(4)
        self.disruptions = 0
        """Counts the nodes seen to go and the outages seen to end. After each, every room needs settling."""
        self.has_peers = database.backend.shared
        """Whether another process may be changing rooms."""
        self._database = database
        self._peers: set[str] = set()
        self._uncounted: list[int] = []
        self._stopwatch = clock or Stopwatch(self._uncounted)
        self._read_date = (lambda _: clock()) if clock else database.backend.date
        self._calendar = Calendar()
        self._origin = 0
        self._seen: dict[str, int] = {}
        self._outages: list[Span] = []

    def now(self) -> int:
        """The server's own time. It goes on from the last stored beat, whatever the machine's clock does."""
        return self._origin + self._stopwatch()

    def date(self, instant: int | None = None) -> int:
        """The calendar's milliseconds since 1970, now or at a recent instant."""
        return (self.now() if instant is None else instant) + self._calendar.offset

    @property
    def started(self) -> bool:
        return bool(self._seen)

    @property
    def cluster_state(self) -> object:
        """While this stays equal, a stored room changes only at its own deadlines."""
        return self.disruptions, self.healthy(), frozenset(self._peers)

    async def start(self) -> None:
        def resume(connection: Connection) -> None:
            installation.set_up(connection)
            date = self._read_date(connection)
            now = uptime.resume(connection, date)
            self._origin, self._calendar.offset = now - self._stopwatch(), date - now
            uptime.beat(connection, self.id, now, date, longest_gap=BEAT_MS + BEAT_MS // 4)

        await self._database.write(resume)
        await self.beat()

    async def beat(self, longest_gap: int = SILENCE_MS) -> None:
        now, cluster_before = self.now(), self.started and self.cluster_state
        uncounted, known, before = self._uncounted.copy(), self._outages[-1:], self._seen

        def record(connection: Connection) -> tuple[int, dict[str, int], list[Span]]:
            uptime.age_sign_ins(connection, sum(uncounted))
            date = self._read_date(connection)
            seen = uptime.beat(connection, self.id, now, date, longest_gap)
            return date, seen, uptime.all_outages(connection)

        date, self._seen, self._outages = await self._database.write(record)
        self._origin += max(0, self._seen[self.id] - self.now())
        del self._uncounted[: len(uncounted)]
        self._calendar.compare(self._seen[self.id], date)
        peers = {node for node in self._seen if node != self.id and self.gone_at(node) is None}
        restored = bool(before) and bool(self._seen.keys() - before.keys())
        self.disruptions += bool(self._peers - peers) or known != self._outages[-1:]
        self._peers, self.has_peers = peers, self._database.backend.shared or bool(peers) or restored
        if self.cluster_state != cluster_before:
            self._database.notifier.notify_here(RECHECK)

    def announce(self, code: str, to_notify: set[str]) -> None:
        """Tells those channels, other than this node's own, that a room has been saved."""
        for channel in to_notify - {channels.of_node(self.id)}:
            self._database.notifier.notify(channel, code)

    async def meet(self, named: Iterable[str]) -> None:
        """Asks after any of these nodes that seem gone, since one may have started since our last beat."""
        if self.has_peers and any(self.gone_at(node) is not None for node in named):
            await self.read_heartbeats()

    async def read_heartbeats(self) -> None:
        if self.has_peers:
            seen = await self._database.read(uptime.last_seen)
            self._seen |= {node: at for node, at in seen.items() if at > self._seen.get(node, 0)}
            self._peers = self._peers | {
                node for node in seen if node != self.id and self.gone_at(node) is None
            }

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
