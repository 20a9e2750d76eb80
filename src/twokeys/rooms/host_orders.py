"""What a room's host, such as a teacher, can do to it. No player's message reaches these."""

from dataclasses import dataclass

from twokeys.rooms import seats
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.rejoin_words import WordTries
from twokeys.rooms.room import Announcement, Policy, Room
from twokeys.rules.clock import MINUTE, minutes_and_seconds
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Refusal

ANNOUNCEMENTS_KEPT = 3
STALE_ANNOUNCEMENT_MS = 6 * 60 * MINUTE
"""Last week's “Five minutes left” must not greet a game that is resumed."""


@dataclass(frozen=True)
class SetPolicy:
    policy: Policy


@dataclass(frozen=True)
class Run:
    """Starts a room that is in its lobby, and resumes one that is paused."""

    extra_ms: int = 0
    """Added to the time limit of a room that this starts."""


@dataclass(frozen=True)
class Hold:
    """A pause that the players cannot lift."""


@dataclass(frozen=True)
class Stop:
    pass


@dataclass(frozen=True)
class AddTime:
    ms: int


@dataclass(frozen=True)
class Announce:
    message: str


@dataclass(frozen=True)
class AllowHints:
    """Answers a room that wants hints. After a no, it can ask again."""

    allow: bool


@dataclass(frozen=True)
class GrantHint:
    lock_id: str


@dataclass(frozen=True)
class Waive:
    lock_id: str


@dataclass(frozen=True)
class Rename:
    team: str


@dataclass(frozen=True)
class AnswerKnock:
    knock_id: str
    allow: bool


Order = (
    SetPolicy | Run | Hold | Stop | AddTime | Announce | AllowHints | GrantHint | Waive | Rename | AnswerKnock
)


def carry_out(draft: EditableRoom, order: Order) -> None:
    room = draft.room
    room.active_at = room.now
    match order:
        case SetPolicy():
            room.policy = order.policy
        case Run() | Hold() | Stop():
            _set_phase(draft, order)
        case AddTime():
            _add_time(draft, order.ms)
        case Announce():
            room.announced += 1
            latest = Announcement(number=room.announced, at=room.now, text=order.message)
            room.announcements = [*room.announcements, latest][-ANNOUNCEMENTS_KEPT:]
        case AllowHints():
            _vouch(room, allow=order.allow)
        case Rename():
            room.team = order.team
        case AnswerKnock():
            seats.answer_knock(room, None, order.knock_id, allow=order.allow)
        case GrantHint() | Waive():
            draft.require_playing()
            help_with = draft.engine.waive if isinstance(order, Waive) else draft.engine.grant_hint
            with draft.engine_call() as ctx:
                help_with(draft.game, room.play, order.lock_id, ctx)


def _set_phase(draft: EditableRoom, order: Run | Hold | Stop) -> None:
    room = draft.room
    if room.phase == "finished":
        return
    room.held = isinstance(order, Hold) and room.phase != "lobby"
    if room.held:
        draft.pause()
    if room.phase == "lobby" and not isinstance(order, Hold):
        draft.start()
        _extend(room, order.extra_ms if isinstance(order, Run) else 0)
    if isinstance(order, Run):
        draft.resume()
        room.word_tries = WordTries()
        room.announcements = [a for a in room.announcements if a.at + STALE_ANNOUNCEMENT_MS > room.now]
    if isinstance(order, Stop):
        draft.finish("stopped")


def _add_time(draft: EditableRoom, ms: int) -> None:
    room = draft.room
    if room.phase == "lobby":
        raise Refusal("not_started.add_time")
    if room.clock.limit is None or room.phase == "finished":
        raise Refusal("no_time_limit")
    _extend(room, ms)
    room.toast(Phrase("time_added.toast", time=minutes_and_seconds(ms)))


def _extend(room: Room, ms: int) -> None:
    if limit := room.clock.limit:
        room.clock.limit = limit.model_copy(update={"ms": limit.ms + ms})


def _vouch(room: Room, *, allow: bool) -> None:
    if room.wants_hints and allow:
        room.toast(Phrase("hints_allowed.toast"))
    elif room.wants_hints:
        room.toast(Phrase("hints_refused.toast"))
    room.policy, room.wants_hints = room.policy.model_copy(update={"vouched": allow}), False
