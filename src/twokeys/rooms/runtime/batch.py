"""Several rooms in one transaction, so that a host's order reaches all of them or none."""

from dataclasses import replace

from sqlalchemy import Connection

from twokeys.content.edition import Edition
from twokeys.rooms.codes import new_code
from twokeys.rooms.dealing import ReadyDeals
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.opening import new_room
from twokeys.rooms.requests import CreateRoom
from twokeys.rooms.results import leaderboard_entry
from twokeys.rooms.room import Policy
from twokeys.rooms.runtime import channels, presence
from twokeys.rooms.runtime.node import Node
from twokeys.rooms.runtime.presence import Lease
from twokeys.rules.clock import Clock
from twokeys.store import codes, leaderboard
from twokeys.store import rooms as rows
from twokeys.store.rooms import RoomRow


class Batch:
    def __init__(self, connection: Connection, node: Node, deals: ReadyDeals) -> None:
        self.connection, self.now, self.deals = connection, node.now(), deals.copy()
        self.changed: list[str] = []
        """The codes of the rooms that were saved or deleted."""
        self.to_notify: dict[str, set[str]] = {}
        """The channels of each room that was opened, by its code."""
        self.due_at: dict[str, int] = {}
        """When time alone next changes each room that was opened and has not expired."""
        self._node = node

    def open(self, row: RoomRow, edition: Edition) -> EditableRoom:
        """The room as it is now, or as it was when it expired."""
        draft = EditableRoom.load(row.state, edition)
        draft.deals = self.deals
        self.to_notify.setdefault(row.code, set()).update(channels.to_notify(draft.room))
        # Whether this node's own players have left is for the room in its memory to say.
        here = {
            p.token_hash: Lease(connections=1) for p in draft.room.players if self._node.id in p.online_at
        }
        presence.settle(draft, self._node, here, min(self.now, row.expires_at))
        if self.now < row.expires_at:
            self.due_at[row.code] = presence.next_change(draft, self._node.id, {})
        return draft

    def give_back_outages(self, clock: Clock) -> None:
        """For a host's own clock, so that it keeps step with the rooms'."""
        if clock.running_since is not None:
            for start, end in self._node.outages_after(clock.running_since):
                clock.stop(start)
                clock.run(end)

    def new(self, edition: Edition, request: CreateRoom, policy: Policy, token: str) -> EditableRoom:
        """It is lost unless it is added."""
        draft = new_room(edition, request, policy, token, self.now, self._node.date())
        draft.deals = self.deals
        return draft

    def add(self, draft: EditableRoom, game_hash: str) -> RoomRow:
        room = draft.room
        while not codes.claim(self.connection, room.code, "room"):
            room.code = new_code()
        row = RoomRow(room.id, room.code, game_hash, 0, room.expires_at, draft.stored())
        rows.add(self.connection, row)
        return row

    def save(self, before: RoomRow, draft: EditableRoom) -> RoomRow:
        draft.publish()
        revision, expires_at = before.revision + 1, draft.room.expires_at
        row = RoomRow(before.id, before.code, before.game_hash, revision, expires_at, draft.stored())
        saved = rows.save(self.connection, row)
        assert saved, "A batch that writes runs alone."
        if draft.just_finished and (entry := leaderboard_entry(draft.room, draft.edition)):
            leaderboard.add(self.connection, replace(entry, finished_at=self._node.date(entry.finished_at)))
        self.changed.append(row.code)
        return row
