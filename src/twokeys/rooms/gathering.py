"""Under load, actions are applied in bunches. A bunch shares one commit, and finds the CPU's caches warm."""

import asyncio

GATHER_SECONDS = 0.01
"""The longest that an action is held."""


class Gathering:
    """It holds nothing back until two rooms act within a moment of each other."""

    def __init__(self) -> None:
        self._last_code, self._last_at = "", 0.0
        self._release: asyncio.Event | None = None

    async def wait(self, code: str) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        if self._release is None and code != self._last_code and now - self._last_at < GATHER_SECONDS:
            self._release = asyncio.Event()
            loop.call_later(GATHER_SECONDS, self._let_go, self._release)
        self._last_code, self._last_at = code, now
        if self._release:
            await self._release.wait()

    def _let_go(self, release: asyncio.Event) -> None:
        self._release = None
        release.set()
