"""One WebSocket, with a bound on what a client that floods, stalls or falls asleep can cost.

uvicorn hands the connection over at the upgrade, and the `websockets` library does the framing. Going
through ASGI would cost a queue, a task and a write for each message: see docs/speed.md.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from http import HTTPStatus
from typing import Protocol, cast

from websockets import Frame, Opcode, Request, ServerProtocol, State

from twokeys.rooms.decoding import MESSAGE_BYTES

QUIET_SECONDS = 3.3
"""So that a client which asks for beats can call a line dead within five seconds."""
PING_SECONDS = 9.0
SILENT_SECONDS = 17.0
"""A phone that has fallen asleep, or has stopped reading, is dropped at the next look after this."""
FRAME_BYTES = 16 * MESSAGE_BYTES
"""Up to this, an oversized message gets a refusal that names the limit. Past it, the socket is closed."""
UNSENT_BYTES = 4 * 1024 * 1024
"""Views wait for the socket to drain, so only answers to a flood of pings can reach this."""
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


class Closed(Exception):
    pass


class Host(Protocol):
    def accept(self, socket: "WebSocket", request: Request) -> bool:
        """Starts serving the socket, if there is anything at that path."""

    def read_soon(self, socket: "WebSocket") -> None:
        """Calls its `read`, now or in a moment."""


def _nothing() -> None:
    pass


class WebSocket(asyncio.Protocol):
    def __init__(self, host: Host) -> None:
        self.backed_up = False
        self.when_drained: Callable[[], None] = _nothing
        self.when_quiet: Callable[[], None] = _nothing
        self._host, self._loop = host, asyncio.get_running_loop()
        self._frames = ServerProtocol(max_size=FRAME_BYTES)
        self._unread = b""
        self._parts: list[bytes] = []
        self._messages: deque[bytes] | None = None
        self._waiter: asyncio.Future[None] | None = None
        self._heard_at = self._sent_at = self._loop.time()

    # For whoever serves it

    async def receive(self) -> bytes:
        """Waits while the client is behind with its reading. What came before a close still counts."""
        while not self._messages or (self.backed_up and self._is_open()):
            if not self._is_open():
                raise Closed
            if not self._messages:
                self.transport.resume_reading()
            self._waiter = self._loop.create_future()
            await self._waiter
        message = self._messages.popleft()
        self._messages = self._messages or None  # An empty deque takes most of a kilobyte.
        return message

    def send(self, *texts: bytes) -> None:
        """In one write. Each is UTF-8."""
        if self._is_open():
            self._sent_at = self._loop.time()
            self.transport.write(b"".join([Frame(Opcode.TEXT, text).serialize(mask=False) for text in texts]))

    def close(self, code: int) -> None:
        if self._is_open():
            self._frames.send_close(code)
            self._flush()
            self.transport.resume_reading()  # The client's answer ends the connection.

    # For the event loop

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._next_look = self._loop.call_later(QUIET_SECONDS, self._look)

    def data_received(self, data: bytes) -> None:
        behind, self._unread = bool(self._unread), self._unread + data
        if behind or self._frames.state is not State.OPEN:
            self.read()
        else:
            self._host.read_soon(self)

    def eof_received(self) -> None:
        self.read()

    def connection_lost(self, exc: Exception | None) -> None:
        self.read()
        self._next_look.cancel()
        self._frames.parser.close()  # It is in a cycle, which only a search of the whole heap would free.
        self.when_drained = self.when_quiet = _nothing
        self._wake()

    def pause_writing(self) -> None:
        self.backed_up = True

    def resume_writing(self) -> None:
        self.backed_up, self._heard_at = False, self._loop.time()
        self.when_drained()
        self._wake()

    def read(self) -> None:
        data, self._unread = self._unread, b""
        if not data:
            return
        if not self.backed_up and self._frames.state is State.OPEN:
            self._heard_at = self._loop.time()
        if self._messages and self._is_open():
            self.transport.pause_reading()
        self._frames.receive_data(data)
        for event in self._frames.events_received():
            if isinstance(event, Request):
                self._shake_hands(event)
            elif isinstance(event, Frame) and event.opcode in _DATA:
                self._parts.append(bytes(event.data))
                if event.fin:
                    self._messages = self._messages or deque()
                    self._messages.append(b"".join(self._parts))
                    self._parts = []
                    self._wake()
        self._flush()

    def _shake_hands(self, request: Request) -> None:
        response = self._frames.accept(request)
        if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS and not self._host.accept(self, request):
            response = self._frames.reject(HTTPStatus.FORBIDDEN, "")
        self._frames.send_response(response)
        request.headers.clear()  # The parser would keep them for as long as the socket is open.

    def _look(self) -> None:
        """Each socket has one timer, for its beats, its pings and its end."""
        now = self._loop.time()
        if self._is_open() and not (self.backed_up or self.transport.is_reading()):
            self._heard_at = now  # It is we who are not listening.
        wait = self._sent_at + QUIET_SECONDS - now
        quiet = wait < QUIET_SECONDS / 10
        self._next_look = self._loop.call_later(QUIET_SECONDS if quiet else wait, self._look)
        if now - self._heard_at > SILENT_SECONDS:
            self.transport.abort()
        elif self._is_open() and not self.backed_up:
            if now - self._heard_at > PING_SECONDS:
                self._frames.send_ping(b"")
            if quiet:
                self.when_quiet()
            self._flush()

    def _flush(self) -> None:
        if (chunks := self._frames.data_to_send()) and not self.transport.is_closing():
            self.transport.write(b"".join(chunks))
            ending = not chunks[-1]
            if self.transport.get_write_buffer_size() > (0 if ending else UNSENT_BYTES):
                self.transport.abort()  # A close would wait for ever for the rest to be read.
            elif ending:
                self.transport.close()

    def _is_open(self) -> bool:
        return self._frames.state is State.OPEN and not self.transport.is_closing()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)
