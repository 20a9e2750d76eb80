"""A WebSocket client that does only what a test makes it do."""

import json
import socket
from contextlib import suppress

from websockets.client import ClientProtocol
from websockets.uri import parse_uri


class Deaf:
    """A joined socket that reads nothing unless told to."""

    def __init__(self, server, player):
        self.wire = socket.socket()
        self.wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.wire.connect(("127.0.0.1", server.port))
        self.protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/rooms/{player.code}/live"))
        self.protocol.send_request(self.protocol.connect())
        self.wire.sendall(self.pending())
        self.protocol.receive_data(self.wire.recv(4096))
        self.protocol.send_text(json.dumps({"type": "room:join", "playerToken": player.token}).encode())
        self.wire.sendall(self.pending())

    def pending(self) -> bytes:
        return b"".join(self.protocol.data_to_send())

    def read_until(self, wanted: bytes) -> None:
        self.wire.settimeout(60)
        seen = b""
        while wanted not in seen:
            more = self.wire.recv(65536)
            assert more, "The server hung up."
            seen += more

    def flood(self, most: int) -> int:
        """Repeats what is pending until the server stops taking it, and returns how much it took."""
        burst, sent = self.pending() * 1000, 0
        self.wire.settimeout(2)
        with suppress(OSError):
            while sent < most:
                self.wire.sendall(burst)
                sent += len(burst)
        return sent
