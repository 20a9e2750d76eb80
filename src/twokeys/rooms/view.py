"""The one way out for a room's state."""

import hashlib
from dataclasses import dataclass

from twokeys.library.edition import Edition
from twokeys.rooms.results import Result, result
from twokeys.rooms.room import Notepad, Phase, Policy, Room
from twokeys.rules.clock import Clock
from twokeys.rules.engine import PlayView
from twokeys.rules.events import Event
from twokeys.rules.game import GameCard
from twokeys.rules.model import Model, Seat


class SeatView(Model):
    seat: Seat
    taken: bool
    online: bool
    ready: bool
    devices: int
    """How many players hold the seat."""


class KnockView(Model):
    id: str
    """Also shown to the knocker, so that the two can compare."""
    seat: Seat


class Door(Model):
    """What anyone with a room's code may know."""

    code: str
    phase: Phase
    game: GameCard
    team: str | None
    couch: bool
    seats: list[SeatView]


class Sight(Door):
    """The part of a view that every engine has."""

    seat: Seat
    covered: bool
    """A couch's device is being passed."""
    relaxed: bool
    policy: Policy
    clock: Clock
    notepad: Notepad | None
    knocks: list[KnockView]
    events: list[Event]
    result: Result | None
    rating: int | None
    moved_to: str | None
    """A teacher has moved this player to the room with this code, where the same token works."""


class RoomView(Sight):
    """All that one seat may know now."""

    play: PlayView | None
    """The engine's view. None in the lobby, while paused and while covered."""
    version: int
    """Counts the changes to the rest of the view, `now` aside."""
    now: int
    """The server's time, in milliseconds since 1970."""


@dataclass(frozen=True, slots=True)
class Part:
    """Some of a view, as JSON."""

    data: bytes
    digest: bytes

    @classmethod
    def of(cls, view: Model | None) -> "Part":
        data = b"null" if view is None else view.__pydantic_serializer__.to_json(view, by_alias=True)
        return cls(data, hashlib.sha256(data).digest()[:12])


@dataclass(frozen=True, slots=True)
class Frame:
    """A view in two parts, so that a ping or a note need not draw the whole game again."""

    sight: Part
    play: Part

    @property
    def digest(self) -> str:
        return (self.sight.digest + self.play.digest).hex()

    def joined(self, opening: bytes = b"{") -> bytes:
        return b"".join((opening, b'"play":', self.play.data, b",", self.sight.data[1:]))


HIDDEN = Part.of(None)


def shows_play(room: Room) -> bool:
    return room.phase in ("playing", "finished") and not (room.couch and room.couch.covered)


def door(room: Room, edition: Edition) -> Door:
    return Door(
        code=room.code,
        phase=room.phase,
        game=edition.card,
        team=room.team,
        couch=room.couch is not None,
        seats=_seats(room),
    )


def sight(room: Room, edition: Edition, seat: Seat) -> Sight:
    return Sight(
        code=room.code,
        phase=room.phase,
        game=edition.card,
        team=room.team,
        couch=room.couch is not None,
        seats=_seats(room),
        seat=seat,
        covered=room.couch is not None and room.couch.covered,
        relaxed=room.relaxed,
        policy=room.policy,
        clock=room.clock,
        notepad=room.notepad if edition.engine.has_notepad(edition.game) else None,
        knocks=[
            KnockView(id=knock.id, seat=knock.seat) for knock in room.knocks if room.policy.players_admit
        ],
        events=room.feeds[room.feed_of(seat)].events,
        result=result(room, edition),
        rating=room.ratings.get(seat),
        moved_to=room.moved_to,
    )


def _seats(room: Room) -> list[SeatView]:
    return [
        SeatView(
            seat=seat,
            taken=bool(players := room.seated(seat)),
            online=room.online(seat),
            ready=seat in room.ready,
            devices=len(players),
        )
        for seat in room.seats
    ]
