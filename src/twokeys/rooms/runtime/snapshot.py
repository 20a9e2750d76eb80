"""A room exactly as the database has it."""

from functools import cached_property

from twokeys.rooms import hint_embargo, seats
from twokeys.rooms.codes import device_number
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.room import Room
from twokeys.rooms.view import View
from twokeys.store.rooms import RoomRow


class Snapshot:
    """It copies what it needs from a published draft, so that the draft can go on to the next action."""

    def __init__(self, row: RoomRow, draft: EditableRoom) -> None:
        room, views = draft.room, draft.publish()
        self.row, self.edition = row, draft.edition
        self.now, self.ticking = room.now, room.clock.running_since is not None
        self.embargoed = room.embargoed if hint_embargo.applies_to(room) else None
        """None if no embargo can apply."""
        self._views = {player.token_hash: views[room.feed_of(player.seat)] for player in room.players}

    @cached_property
    def draft(self) -> EditableRoom:
        """For reading only."""
        return EditableRoom.load(self.row.state, self.edition)

    @property
    def room(self) -> Room:
        return self.draft.room

    def seats_view(self, token_hash: str) -> View:
        """Refuses a token that holds no seat."""
        if token_hash not in self._views:
            seats.player_of(self.room, token_hash)
        return self._views[token_hash]

    def view(self, token_hash: str, now: int) -> View:
        """A player's whole `RoomView`."""
        return self.seats_view(token_hash) | {"now": max(now, self.now), "device": device_number(token_hash)}
