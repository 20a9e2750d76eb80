"""The one way out for a room's state."""

from pydantic import SerializeAsAny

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
    """A view without the two fields that change by themselves. `version` counts the changes to this."""

    seat: Seat
    covered: bool
    """A couch's device is being passed."""
    relaxed: bool
    policy: Policy
    clock: Clock
    notepad: Notepad | None
    knocks: list[KnockView]
    events: list[Event]
    play: SerializeAsAny[PlayView] | None
    """The engine's view. None in the lobby, while paused and while covered."""
    result: Result | None
    rating: int | None


class RoomView(Sight):
    """All that one seat may know now."""

    version: int
    now: int
    """The server's time, in milliseconds since 1970."""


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
    covered = room.couch is not None and room.couch.covered
    visible = room.phase in ("playing", "finished") and not covered
    return Sight(
        code=room.code,
        phase=room.phase,
        game=edition.card,
        team=room.team,
        couch=room.couch is not None,
        seats=_seats(room),
        seat=seat,
        covered=covered,
        relaxed=room.relaxed,
        policy=room.policy,
        clock=room.clock,
        notepad=room.notepad if edition.engine.has_notepad(edition.game) else None,
        knocks=[KnockView(id=knock.id, seat=knock.seat) for knock in room.knocks],
        events=room.feeds[room.feed_of(seat)].events,
        play=edition.engine.view(edition.game, room.play, seat) if visible else None,
        result=result(room, edition),
        rating=room.ratings.get(seat),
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
