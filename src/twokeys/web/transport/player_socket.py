"""Playing over a WebSocket. It carries the same messages as the HTTP routes, and can send patches."""

import asyncio
import time
from typing import Any

from pydantic_core import from_json, to_json
from websockets import CloseCode

from twokeys.rooms.decoding import decode
from twokeys.rooms.runtime.service import Rooms
from twokeys.rooms.runtime.watch import Watch
from twokeys.rooms.seats import BadToken
from twokeys.rooms.view import View
from twokeys.rules.refusal import Invalid, Refusal
from twokeys.web.errors import refusal_body
from twokeys.web.transport.patches import patch_between
from twokeys.web.transport.websocket import WebSocket

JOIN_SECONDS = 10
"""A socket that has not said whose it is by now never will."""
MESSAGES_PER_SECOND = 100
BURST_SECONDS = 2
"""A socket may run this far ahead of its pace. Past that, it is read more slowly, and nothing is dropped."""
Message = dict[str, Any]


class PlayerSocket:
    def __init__(self, socket: WebSocket, rooms: Rooms) -> None:
        self._socket, self._rooms = socket, rooms
        self._watch: Watch | None = None
        self._wants_patches = self._answering = False
        self._sent: View | None = None
        self._paced_until = 0.0

    async def read_join(self) -> str:
        """Returns the player's token."""
        try:
            async with asyncio.timeout(JOIN_SECONDS):
                message = decode(await self._socket.receive())
        except TimeoutError as error:
            raise Invalid("invalid.late_join", seconds=JOIN_SECONDS) from error
        if message.get("type") != "room:join":
            raise Invalid("invalid.not_a_join")
        token = message.get("playerToken")
        if not isinstance(token, str):
            raise BadToken("bad_token.not_in_join")
        self._wants_patches = message.get("patches") is True
        if message.get("beats") is True:
            self._socket.when_quiet = self._beat
        return token

    async def serve(self, watch: Watch) -> None:
        self._watch, self._socket.when_drained = watch, self.room_changed
        self.room_changed()
        while True:
            data = await self._socket.receive()
            self._answering = True
            reply = await self._answer(watch, data)
            self._answering = False
            self._socket.send(*self._news(watch), to_json(reply))
            if (ahead := self._ahead_of_pace()) > 0:
                await asyncio.sleep(ahead)

    def room_changed(self) -> None:
        """While an action is being answered, the view goes with the reply."""
        if self._watch and not self._answering and not self._socket.backed_up:
            try:
                if news := self._news(self._watch):
                    self._socket.send(*news)
            except Refusal as refusal:
                self.hang_up(refusal)

    def hang_up(self, refusal: Refusal) -> None:
        self._watch = None
        self._socket.send(to_json({"type": "error", "id": None, **refusal_body(refusal)}))
        self._socket.close(CloseCode.POLICY_VIOLATION)

    async def _answer(self, watch: Watch, data: bytes) -> Message:
        message: Message = {}
        try:
            message = decode(data)
            if message.get("type") == "beat":
                return {"type": "beat", "now": self._rooms.node.now()}
            reply: Message = from_json(await self._rooms.act_through(watch, message))
            reply["type"] = "ack"
        except Refusal as refusal:
            reply = {"type": "error", **refusal_body(refusal)}
        reply["id"] = _id(message.get("id"))
        return reply

    def _ahead_of_pace(self) -> float:
        now = time.monotonic()
        self._paced_until = max(self._paced_until, now) + 1 / MESSAGES_PER_SECOND
        return self._paced_until - now - BURST_SECONDS

    def _beat(self) -> None:
        if self._watch:
            self._socket.send(b'{"type":"beat","now":%d}' % self._rooms.node.now())

    def _news(self, watch: Watch) -> list[bytes]:
        before, view = self._sent, watch.seats_view()
        self._sent = view
        if before and before["version"] == view["version"]:
            return []
        if before is None or not self._wants_patches:
            return [to_json({"type": "room:state", "state": watch.view()})]
        versions = {"from": before["version"], "version": view["version"], "now": watch.now()}
        return [to_json({"type": "room:patch", **versions, "patch": patch_between(before, view)})]


def _id(value: object) -> str | float | None:
    """An action's id as it was sent, so that a program which numbers its actions knows each reply."""
    if isinstance(value, str):
        return value[:64]
    return value if isinstance(value, int | float) and abs(value) < 1e64 else None
