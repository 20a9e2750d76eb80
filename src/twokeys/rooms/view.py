"""The one way out for a room's state."""

from functools import lru_cache
from typing import Any

from pydantic_core import from_json

from twokeys.content.edition import Edition
from twokeys.rooms.dealing import DealTerms
from twokeys.rooms.results import Result, result
from twokeys.rooms.room import Announcement, Notepad, Phase, Policy, Room
from twokeys.rules.clock import Clock
from twokeys.rules.engine import PlayView
from twokeys.rules.events import Event
from twokeys.rules.game import GameCard
from twokeys.rules.model import Model, Seat

View = dict[str, Any]
"""A `RoomView` as JSON values, which views share and nobody changes. A seat's lacks `now` and `device`."""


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


class _RoomSummary(Model):
    code: str
    phase: Phase
    team: str | None
    couch: bool
    seats: list[SeatView]
    most_seats: int | None
    """In a lobby that takes whoever comes: how many seats it can grow to."""


class Door(_RoomSummary):
    """What anyone with a room's code may know."""

    game: GameCard
    hosted: bool
    """It is part of a lesson, so its code admits nobody and takes no knocks."""


class Common(_RoomSummary):
    """The part of a view that changes, and is the same for every seat."""

    covered: bool
    """A couch's device is being passed."""
    passed: bool
    """While covered: the next seat is to look next, not this one."""
    relaxed: bool
    deal: DealTerms | None
    """In a game that is dealt."""
    policy: Policy
    clock: Clock
    notepad: Notepad | None
    knocks: list[KnockView]
    announcements: list[Announcement]
    """The host's latest messages, oldest first."""
    embargoed: bool
    """A class is playing this game, so there are no hints and no solutions here for now."""
    solutions_later: bool
    """The game is over, and has solutions that are kept back until a lesson ends."""
    result: Result | None
    moved_to: str | None
    """A teacher has moved this player to the room with this code, where the same token works."""
    next_room: str | None
    """The table has gone on to another game. The `next` route takes this player there."""
    last_room: str | None
    """The code of the finished room that the table came from, where its tokens still work."""


class Own(Model):
    """The part that is one seat's alone, whatever the engine."""

    seat: Seat
    events: list[Event]
    rating: int | None
    word: str
    """The rejoin word, which opens this seat on any device."""


class RoomView(Own, Common):
    """All that one seat may know now."""

    game: GameCard
    play: PlayView | None
    """The engine's view. None in the lobby, while paused and while covered."""
    version: int
    """Counts the changes to the rest of the view, `now` aside."""
    now: int
    """The server's time, in milliseconds since 1970."""
    device: int
    """This player's number, by which a teacher tells apart those who share a seat."""


def shows_play(room: Room) -> bool:
    return room.phase in ("playing", "finished") and not (room.couch and room.couch.covered)


def door(room: Room, edition: Edition) -> Door:
    return Door.model_validate(
        _summary(room) | {"game": edition.card, "hosted": not room.policy.players_admit}
    )


def common(room: Room, edition: Edition) -> dict[str, Any]:
    """The fields of a `Common`. None is changed in place later, so two calls can be compared."""
    couch = room.couch
    return dict(
        **_summary(room),
        covered=couch is not None and couch.covered,
        passed=couch is not None and couch.passed,
        relaxed=room.relaxed,
        deal=room.deal,
        policy=room.policy,
        clock=vars(room.clock).copy(),
        notepad=room.notepad if edition.engine.has_notepad(edition.game) else None,
        knocks=[KnockView(id=knock.id, seat=knock.seat) for knock in room.knocks],
        announcements=room.announcements,
        embargoed=room.embargoed,
        solutions_later=_solutions_later(room, edition),
        result=_result(room, edition),
        moved_to=room.moved_to,
        next_room=room.next_room,
        last_room=room.last_room,
    )


def own(room: Room, seat: Seat) -> View:
    """The fields of an `Own`."""
    events = list(map(_event, room.feeds[room.feed_of(seat)].events))
    return {"seat": seat, "events": events, "rating": room.ratings.get(seat), "word": room.word_of(seat)}


@lru_cache(maxsize=4096)
def _event(stored: str) -> Any:
    return from_json(stored)


def _result(room: Room, edition: Edition) -> Result | None:
    earned = result(room, edition)
    return (
        earned.model_copy(update={"reveal": None, "solutions": []}) if earned and room.embargoed else earned
    )


def _solutions_later(room: Room, edition: Edition) -> bool:
    if room.verdict is None or (room.policy.solutions and not room.embargoed):
        return False
    outcome = edition.engine.outcome(edition.game, room.play, room.verdict)
    return bool(outcome.solutions or outcome.reveal)


def _summary(room: Room) -> dict[str, Any]:
    return {
        "code": room.code,
        "phase": room.phase,
        "team": room.team,
        "couch": room.couch is not None,
        "seats": [_seat(room, seat) for seat in room.feeds],
        "most_seats": room.most_seats if room.phase == "lobby" else None,
    }


def _seat(room: Room, seat: Seat) -> SeatView:
    online = [bool(player.online_at) for player in room.players if room.couch or player.seat == seat]
    return _seat_view(seat, len(online), any(online), seat in room.ready)


@lru_cache(maxsize=256)
def _seat_view(seat: Seat, devices: int, online: bool, ready: bool) -> SeatView:
    return SeatView(seat=seat, taken=devices > 0, online=online, ready=ready, devices=devices)
