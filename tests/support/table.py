"""A room with no server: its time is moved by hand, and it is saved and loaded around every action."""

import json
from functools import cache

from pydantic_core import to_json

from twokeys.content.catalog import Catalog
from twokeys.content.edition import Edition
from twokeys.rooms import acting, seats
from twokeys.rooms.codes import hashed
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.opening import new_room
from twokeys.rooms.requests import CreateRoom
from twokeys.rooms.room import Policy
from twokeys.rules.engine import Move
from twokeys.rules.play_context import PlayContext

EPOCH = 1_800_000_000_000


@cache
def shipped() -> Catalog:
    return Catalog.load([])


def message_of(move: Move) -> dict:
    return move.action.model_dump(mode="json", exclude_none=True)


class Table:
    """Each seat's token is the seat's name. Everyone is online."""

    def __init__(self, edition: Edition, stored: str):
        self.edition, self.engine, self.game = edition, edition.engine, edition.game
        self.stored = stored

    @classmethod
    def in_lobby(cls, edition: Edition, *, seed="seed", policy=None, **request) -> "Table":
        first = edition.card.seats[0]
        draft = new_room(edition, CreateRoom(game_id="-", **request), policy or Policy(), first, EPOCH)
        draft.room.seed = seed
        while len(draft.room.seats) < (draft.room.most_seats or 0):
            seats.add_seat(draft.room)
        for seat in [] if draft.room.couch else draft.room.seats[1:]:
            seats.seat_player(draft.room, seat, seat)
        for player in draft.room.players:
            player.online_at = ["here"]
        draft.publish()
        return cls(edition, draft.stored())

    @classmethod
    def started(cls, edition: Edition, **options) -> "Table":
        table = cls.in_lobby(edition, **options)
        for player in table.room.players:
            table.send(player.seat, "room:ready")
        return table

    @property
    def room(self):
        """A fresh copy, so changing it changes nothing."""
        return EditableRoom.load(self.stored, self.edition).room

    @property
    def ctx(self) -> PlayContext:
        room = self.room
        return PlayContext(room.now, room.clock.elapsed(room.now), room.seed, room.relaxed, room.seats)

    def copy(self) -> "Table":
        return Table(self.edition, self.stored)

    def edit(self, change):
        """Keeps what `change(draft)` does, unless it raises."""
        draft = EditableRoom.load(self.stored, self.edition)
        answer = change(draft)
        draft.publish()
        self.stored = draft.stored()
        return answer

    def wait(self, ms: int) -> None:
        self.edit(lambda draft: draft.advance(draft.room.now + ms))

    def send(self, token: str, action: str, /, **fields) -> dict:
        message = {"type": action, **fields}
        return json.loads(self.edit(lambda draft: acting.act(draft, hashed(token), message)))

    def play(self, move: Move) -> dict:
        if move.wait_ms:
            self.wait(move.wait_ms)
        message = message_of(move)
        return self.send(move.seat, message.pop("type"), **message)

    def frame(self, seat: str) -> bytes:
        """The seat's version, and the bytes of its view."""
        draft = EditableRoom.load(self.stored, self.edition)
        return to_json(draft.publish()[draft.room.feed_of(seat)])

    def view(self, seat: str) -> dict:
        return json.loads(self.frame(seat))
