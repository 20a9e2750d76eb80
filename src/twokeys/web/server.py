"""Listening on a port, and running the application there."""

import asyncio
import errno
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import uvicorn
from fastapi import FastAPI

from twokeys.rooms.runtime.service import Rooms
from twokeys.rules.model import State
from twokeys.rules.refusal import Refusal
from twokeys.web.garbage import Collector
from twokeys.web.middleware.proxies import behind_proxies
from twokeys.web.transport.socket_pool import SocketPool


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Refusal("cannot_listen.in_use", port=port) from error
        raise Refusal("cannot_listen", host=host, port=port, reason=error) from error


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, on_ready: Callable[[], None]) -> None:
        rooms: Rooms = app.state.services.rooms
        self._sockets = SocketPool(app.state.services)
        config = uvicorn.Config(
            behind_proxies(app, app.state.services.settings.trusted_proxies),
            proxy_headers=False,
            loop="twokeys.web.transport.windows:new_loop" if sys.platform == "win32" else "auto",
            ws=cast("type[asyncio.Protocol]", self._sockets.new),
            access_log=False,  # Addresses and room codes are nobody's business.
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        _allow_many_sockets()
        self._rooms, self._on_ready = rooms, on_ready
        self._garbage = Collector(lambda: rooms.in_memory + rooms.connections)

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        # Once it has stopped, uvicorn raises the signal again, which would end us with the database open.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: sys.exit(0))
        super().run(sockets)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._garbage.start()
            self._on_ready()
            self._preparing = asyncio.create_task(_prepare_models())

    async def on_tick(self, counter: int) -> bool:
        self._garbage.tick(counter)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._rooms.release_watchers()
        await asyncio.gather(self._sockets.close(), super().shutdown(sockets))


async def _prepare_models() -> None:
    """The start puts off building pydantic's schemas. A move that needed many would hold everyone up."""
    await asyncio.sleep(1)
    waiting = State.__subclasses__()
    while waiting:
        model = waiting.pop()
        waiting += model.__subclasses__()
        if not model.__module__.startswith(("twokeys.authoring", "twokeys.teaching")):
            model.model_rebuild(raise_errors=False)
            await asyncio.sleep(0.001)


def _allow_many_sockets() -> None:
    """Many systems start a program with leave to open only 1,024 files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 1 << 20)), hard))
