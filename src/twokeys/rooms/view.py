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


class Common(Door):
    """The part of a view that is the same for every seat."""

    covered: bool
    """A couch's device is being passed."""
    passed: bool
    """While covered: the other seat is to look next, not this one."""
    relaxed: bool
    policy: Policy
    clock: Clock
    notepad: Notepad | None
    knocks: list[KnockView]
    result: Result | None
    moved_to: str | None
    """A teacher has moved this player to the room with this code, where the same token works."""


class Own(Model):
    """The part that is one seat's alone, whatever the engine."""

    seat: Seat
    events: list[Event]
    rating: int | None


class RoomView(Own, Common):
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

    pieces: list[bytes]
    digest: bytes

    @classmethod
    def of(cls, pieces: list[bytes]) -> "Part":
        return cls(pieces, hashlib.sha256(b"".join(pieces)).digest()[:8])

    @classmethod
    def of_fields(cls, view: Model) -> "Part":
        """Without its braces."""
        return cls.of([view.as_json()[1:-1]])


@dataclass(frozen=True, slots=True)
class Frame:
    """A view in parts, so that what the seats share is drawn once, and a ping need not draw the game."""

    common: Part
    own: Part
    play: Part

    @property
    def digest(self) -> str:
        return (self.common.digest + self.own.digest + self.play.digest).hex()

    def joined(self, opening: bytes = b"{") -> bytes:
        play, shared, mine = self.play.pieces, self.common.pieces, self.own.pieces
        return b"".join([opening, b'"play":', *play, b",", *shared, b",", *mine, b"}"])


HIDDEN = Part.of([b"null"])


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


def common(room: Room, edition: Edition) -> Common:
    return Common(
        code=room.code,
        phase=room.phase,
        game=edition.card,
        team=room.team,
        couch=room.couch is not None,
        seats=_seats(room),
        covered=room.couch is not None and room.couch.covered,
        passed=room.couch is not None and room.couch.passed,
        relaxed=room.relaxed,
        policy=room.policy,
        clock=room.clock,
        notepad=room.notepad if edition.engine.has_notepad(edition.game) else None,
        knocks=[
            KnockView(id=knock.id, seat=knock.seat) for knock in room.knocks if room.policy.players_admit
        ],
        result=result(room, edition),
        moved_to=room.moved_to,
    )


def own(room: Room, seat: Seat) -> Own:
    return Own(seat=seat, events=room.feeds[room.feed_of(seat)].events, rating=room.ratings.get(seat))


def _seats(room: Room) -> list[SeatView]:
    return [
        SeatView(
            seat=seat,
            taken=bool(players := room.seated(seat)),
            online=any(player.online_at for player in players),
            ready=seat in room.ready,
            devices=len(players),
        )
        for seat in room.seats
    ]
