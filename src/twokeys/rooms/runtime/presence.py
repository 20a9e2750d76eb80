"""Who is here. A node holds a lease for each player it hears from, and the room records whose it holds."""

from dataclasses import dataclass

from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.room import Player
from twokeys.rooms.runtime.node import Node
from twokeys.rooms.seats import KNOCK_MS
from twokeys.rules.clock import SECOND

REQUEST_LEASE_MS = 35 * SECOND
"""Longer than a poll, so that a program which only sends requests stays online between them."""
GRACE_MS = 4 * SECOND
"""After a connection drops: long enough for a reload, and short enough that little of the clock is lost."""


@dataclass
class Lease:
    until: int = 0
    connections: int = 0
    waiting: int = 0
    """Actions that have arrived, and have not been answered."""

    def holds(self, now: int) -> bool:
        return self.connections > 0 or self.until > now


Leases = dict[str, Lease]
"""By token hash."""


def settle(draft: EditableRoom, node: Node, leases: Leases, now: int) -> None:
    """Brings a room up to `now`: departures, outages and deadlines in the order they fell, then arrivals."""
    room = draft.room
    outages = node.outages_after(room.now)
    for instant, player, holder in _departures(draft, node, leases, now):
        while outages and outages[0][0] < instant:
            draft.skip(*outages.pop(0))
        draft.advance(instant)
        player.online_at.remove(holder)
        room.active_at = room.now
        draft.sync_clock()
    for outage in outages:
        draft.skip(*outage)
    draft.advance(now)
    room.knocks = [knock for knock in room.knocks if knock.at + KNOCK_MS > room.now]
    for player in room.players:
        lease = leases.get(player.token_hash)
        if lease and lease.holds(now) and node.id not in player.online_at:
            player.online_at.append(node.id)
            room.active_at = room.now
    draft.sync_clock()


def next_change(draft: EditableRoom, node_id: str, leases: Leases) -> int:
    """The next instant at which `settle` could change the room, unless a node goes first."""
    room = draft.room
    if any(player.token_hash in leases and node_id not in player.online_at for player in room.players):
        return 0  # Someone arrived while the room was being saved.
    instants = [room.expires_at, *(knock.at + KNOCK_MS for knock in room.knocks)]
    instants += [lease.until for lease in leases.values() if not lease.connections]
    if (deadline := draft.next_deadline()) is not None:
        instants.append(deadline)
    return min(instants)


def _departures(draft: EditableRoom, node: Node, leases: Leases, now: int) -> list[tuple[int, Player, str]]:
    found = []
    for player in draft.room.players:
        for holder in player.online_at:
            if holder == node.id:
                lease = leases.get(player.token_hash, Lease())
                left = None if lease.holds(now) else lease.until
            else:
                left = node.gone_at(holder)
            if left is not None:
                found.append((left, player, holder))
    return sorted(found, key=lambda departure: departure[0])
