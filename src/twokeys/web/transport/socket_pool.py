"""All of a node's sockets: taking them from uvicorn, reading them in batches, and closing them."""

import asyncio
import re
from contextlib import suppress
from urllib.parse import unquote, urlsplit

from fastapi.requests import HTTPConnection
from websockets import CloseCode, Request

from twokeys.rules.refusal import Refusal
from twokeys.web.middleware.proxies import as_forwarded
from twokeys.web.services import Services
from twokeys.web.transport.player_socket import PlayerSocket
from twokeys.web.transport.websocket import Closed, WebSocket

BATCH_SECONDS = 0.005
"""The longest that a message is held. A batch shares one commit, and finds the CPU's caches warm."""
CLOSING_SECONDS = 5


class SocketPool:
    def __init__(self, services: Services) -> None:
        self._services = services
        prefix = re.escape(unquote(urlsplit(services.settings.public_url or "").path.rstrip("/")))
        self._path = re.compile(f"(?:{prefix})?/api/rooms/(?P<code>[^/]+)/live")
        self._serving: dict[WebSocket, asyncio.Task[None]] = {}
        self._last_socket, self._last_at = 0, 0.0
        self._batch: list[WebSocket] = []

    def new(self, **_from_uvicorn: object) -> WebSocket:
        return WebSocket(self)

    def accept(self, socket: WebSocket, request: Request) -> bool:
        if found := self._path.fullmatch(unquote(request.path.partition("?")[0])):
            headers = [
                (k.lower().encode(), v.encode(errors="replace")) for k, v in request.headers.raw_items()
            ]
            client = socket.transport.get_extra_info("peername")
            scope = {"type": "websocket", "client": client and client[:2], "headers": headers}
            self._serving[socket] = asyncio.create_task(
                self._serve(socket, found["code"], HTTPConnection(scope))
            )
        return bool(found)

    def read_soon(self, socket: WebSocket) -> None:
        """Nothing is held back until two sockets are heard from within a moment of each other."""
        loop = asyncio.get_running_loop()
        now = loop.time()
        if self._batch:
            self._batch.append(socket)
        elif id(socket) != self._last_socket and now - self._last_at < BATCH_SECONDS:
            self._batch.append(socket)
            loop.call_later(BATCH_SECONDS, self._read_batch)
        else:
            socket.read()
        self._last_socket, self._last_at = id(socket), now

    async def close(self) -> None:
        """Lets the actions that have arrived be saved."""
        for socket in self._serving:
            socket.close(CloseCode.SERVICE_RESTART)
            socket.transport.close()
        if self._serving:
            await asyncio.wait(self._serving.values(), timeout=CLOSING_SECONDS)

    def _read_batch(self) -> None:
        batch, self._batch = self._batch, []
        for socket in batch:
            socket.read()

    async def _serve(self, socket: WebSocket, code: str, client: HTTPConnection) -> None:
        services, player = self._services, PlayerSocket(socket, self._services.rooms)
        try:
            await as_forwarded(client.scope, services.settings.trusted_proxies)
            del client.scope["headers"]
            with suppress(Closed):
                token = await player.read_join()
                with services.limits.lookup(client, has_token=True):
                    async with services.rooms.watch(code, token, player.room_changed) as watch:
                        await player.serve(watch)
        except Refusal as refusal:
            player.hang_up(refusal)
        finally:
            socket.close(CloseCode.INTERNAL_ERROR)  # Unless it is closed already.
            del self._serving[socket]
