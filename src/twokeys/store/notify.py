"""The doorbell over PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import json
import secrets
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg

from twokeys.store.doorbell import Doorbell

Line = psycopg.Connection[Any]
CHANNEL = "twokeys"
RINGS_WAITING = 20_000
"""While the database is away, older rings are dropped. The sweep finds what they would have told."""
PAYLOAD_BYTES = 7000
"""PostgreSQL takes fewer than 8,000."""
BATCH_SECONDS = 0.003
REDIAL_SECONDS = 0.5


class NotifyDoorbell(Doorbell):
    """One thread listens and another rings, each on a connection of its own that it redials when dropped."""

    def __init__(self, connect: Callable[[], Line]) -> None:
        super().__init__()
        self._connect = connect
        self._name = secrets.token_hex(4)
        self._rings: deque[tuple[str, str]] = deque(maxlen=RINGS_WAITING)
        self._pressed, self._closed = threading.Event(), threading.Event()

    def ring(self, topic: str, text: str) -> None:
        self._rings.append((topic, text))
        self._pressed.set()

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        for job in (self._listen, self._send):
            threading.Thread(target=self._keep_up, args=[job], name="twokeys-doorbell", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._pressed.set()

    def _keep_up(self, job: Callable[[Line], None]) -> None:
        while not self._closed.is_set():
            with suppress(psycopg.Error), self._connect() as line:
                job(line)
            self._closed.wait(REDIAL_SECONDS)

    def _listen(self, line: Line) -> None:
        line.execute(f"LISTEN {CHANNEL}")
        while not self._closed.is_set():
            for notice in line.notifies(timeout=REDIAL_SECONDS):
                sender, _, rings = notice.payload.partition(" ")
                if sender != self._name:
                    with suppress(RuntimeError, ValueError):  # The loop has closed, or it is not our ring.
                        self._loop.call_soon_threadsafe(self._hear, json.loads(rings))

    def _send(self, line: Line) -> None:
        line.execute("SET synchronous_commit = off")
        while not self._closed.is_set():
            self._pressed.clear()
            while self._rings:
                line.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{self._name} {self._batch()}"])
            self._closed.wait(BATCH_SECONDS)
            self._pressed.wait()

    def _batch(self) -> str:
        rings: list[str] = []
        size = 0
        while self._rings and size < PAYLOAD_BYTES:
            rings.append(json.dumps(self._rings.popleft()))
            size += len(rings[-1]) + 1
        return f"[{','.join(rings)}]"
