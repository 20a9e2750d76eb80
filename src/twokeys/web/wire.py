"""uvicorn's WebSocket, with a bound on what a client that has stopped reading can make us hold."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

UNSENT_BYTES = 4 * 1024 * 1024
"""Views wait for the socket to drain, so only answers to a flood of pings can reach this."""


class BoundedWebSocket(WebSocketsSansIOProtocol):
    def handle_ping(self) -> None:
        if self.transport.get_write_buffer_size() > UNSENT_BYTES:
            self.transport.abort()
        elif not self.transport.is_closing():
            super().handle_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        if self.transport.get_write_buffer_size():
            self.transport.abort()  # A plain close would wait for ever for the rest to be read.
