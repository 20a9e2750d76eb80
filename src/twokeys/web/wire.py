"""uvicorn's WebSocket, with a quicker way to send, and a bound on what a stalled client can make us hold."""

from collections.abc import Awaitable, Callable

from fastapi import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import Request, State

SendTexts = Callable[[list[bytes]], Awaitable[None]]
"""Sends each of these as a text message. They are UTF-8 already."""
_SEND_TEXTS = "twokeys.send_texts"
UNSENT_BYTES = 4 * 1024 * 1024
"""Views wait for the socket to drain, so only answers to a flood of pings can reach this."""


def text_sender(socket: WebSocket) -> SendTexts:
    """Ours, or plain ASGI under any other server."""

    async def one_by_one(texts: list[bytes]) -> None:
        try:
            for text in texts:
                await socket.send_text(text.decode())
        except RuntimeError as error:  # Another task saw the socket close first.
            raise WebSocketDisconnect from error

    ours = (socket.scope.get("extensions") or {}).get(_SEND_TEXTS)
    return ours["send"] if ours else one_by_one


class BoundedWebSocket(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_SEND_TEXTS] = {"send": self._send_texts}

    def start_keepalive(self) -> None:
        super().start_keepalive()
        del self.request, self.response  # The handshake is over, and they are a tenth of a socket's memory.

    async def _send_texts(self, texts: list[bytes]) -> None:
        """ASGI would have each decoded, encoded again, and written by itself."""
        await self.writable.wait()
        if self.close_sent or self.transport.is_closing() or self.conn.state is not State.OPEN:
            raise WebSocketDisconnect
        for text in texts:
            self.conn.send_text(text)
        self.transport.writelines(self.conn.data_to_send())

    def handle_ping(self) -> None:
        if self.transport.get_write_buffer_size() > UNSENT_BYTES:
            self.transport.abort()
        elif not self.transport.is_closing():
            super().handle_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        if self.transport.get_write_buffer_size():
            self.transport.abort()  # A plain close would wait for ever for the rest to be read.
