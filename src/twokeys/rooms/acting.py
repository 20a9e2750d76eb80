"""Applying one player's action to a room."""

from functools import lru_cache
from typing import Any

from twokeys.rooms import actions, hint_embargo, seats
from twokeys.rooms.decoding import parse
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.room import Ack, Notepad, Player, Room
from twokeys.rules.engine import Reply
from twokeys.rules.events import Ping
from twokeys.rules.model import Action, Seat
from twokeys.rules.refusal import Forbidden, Refusal

ACKS_KEPT = 64
_NO_REPLY = Reply()


def earlier_ack(player: Player, message: dict[str, Any]) -> str | None:
    action_id = message.get("id")
    return player.acks.get(str(action_id)) if isinstance(action_id, str | int | float) else None


def act(draft: EditableRoom, token_hash: str, message: dict[str, Any]) -> str:
    """Applies an action that has not been seen before, and returns its acknowledgement as JSON."""
    room = draft.room
    player = seats.player_of(room, token_hash)
    for_room = str(message.get("type")) in actions.ROOM_ACTION_TYPES
    action: Any = parse(actions.ROOM_ACTIONS if for_room else draft.engine.actions, message)
    reply = _NO_REPLY
    if for_room:
        _check_step(draft, player.seat, action)
        _act_on_room(draft, player, action)
    else:
        draft.require_playing()
        _check_step(draft, player.seat, action)
        if action.asks_for_hint:
            hint_embargo.require_hints(room)
        with draft.engine_call() as ctx:
            reply = draft.engine.act(draft.game, room.play, player.seat, action, ctx)
        draft.advance(room.now)  # A penalty may have used up the time.
    room.active_at = room.now
    draft.publish()
    version = room.feeds[room.feed_of(player.seat)].version
    ack = _ack(version, reply.correct, reply.message)
    if action.id is not None:
        player.acks[action.id] = ack
        if len(player.acks) > ACKS_KEPT:
            del player.acks[next(iter(player.acks))]
    return ack


@lru_cache(maxsize=2048)
def _ack(version: int, correct: bool | None, message: str | None) -> str:
    return Ack(version=version, correct=correct, message=message).model_dump_json(exclude_none=True)


def _check_step(draft: EditableRoom, seat: Seat, action: Action) -> None:
    play = draft.room.play
    if action.step is not None and (
        play is None or action.step != draft.engine.current_step(draft.game, play, seat)
    ):
        raise Refusal("stale.step")


def _act_on_room(draft: EditableRoom, player: Player, action: actions.RoomAction) -> None:
    room = draft.room
    match action:
        case actions.PickRole() | actions.DropSeat() | actions.Ready() | actions.Relax():
            _act_in_lobby(draft, player, action)
        case actions.Pause() | actions.Resume():
            _pause(draft, paused=isinstance(action, actions.Pause))
        case actions.Pass():
            _hand_over(draft, None, passed=not action.stay)
        case actions.Reveal():
            _hand_over(draft, action.seat)
        case actions.AnswerKnock():
            seats.answer_knock(room, player, action.knock_id, allow=action.allow)
        case actions.Rate():
            _rate(room, player.seat, action.stars)
        case actions.UpdateNotepad():
            _write_notepad(draft, player.seat, action)
        case actions.SendPing():
            room.tell(Ping(sender=player.seat, emoji=action.emoji))


def _act_in_lobby(draft: EditableRoom, player: Player, action: actions.LobbyAction) -> None:
    room = draft.room
    if room.phase != "lobby":
        if isinstance(action, actions.Ready) and action.ready:
            return  # A team-mate, or another tab, got there first.
        raise Refusal("not_in_lobby")
    match action:
        case actions.PickRole():
            seats.require_seat(room, action.role)
            if action.role != player.seat:
                seats.swap_seats(room, player.seat, action.role)
        case actions.DropSeat():
            seats.drop_seat(room, action.seat, draft.edition.card.fewest_seats)
        case actions.Relax():
            _require(room.policy.players_start)
            if room.relaxed != action.relaxed:
                room.relaxed, room.ready = action.relaxed, []
        case actions.Ready():
            mine = room.seats if room.couch else [player.seat]
            room.ready = [s for s in room.seats if (action.ready if s in mine else s in room.ready)]
            if room.ready == room.seats and room.policy.players_start:
                draft.start()


def _pause(draft: EditableRoom, *, paused: bool) -> None:
    _require(draft.room.policy.players_pause and not draft.room.held)
    if paused:
        draft.pause()
    else:
        draft.resume()


def _hand_over(draft: EditableRoom, seat: Seat | None, *, passed: bool = False) -> None:
    room = draft.room
    if room.couch is None:
        raise Refusal("not_couch")
    if seat:
        seats.require_seat(room, seat)
    if room.phase != "finished":
        draft.require_playing()
    room.couch.covered, room.couch.passed = seat is None, passed
    for player in room.players:
        player.seat = seat or player.seat
    draft.sync_clock()


def _write_notepad(draft: EditableRoom, seat: Seat, action: actions.UpdateNotepad) -> None:
    if not draft.engine.has_notepad(draft.game):
        raise Refusal("no_notepad")
    revision = draft.room.notepad.revision
    if action.revision not in (None, revision):
        raise Refusal("stale.notepad")
    draft.room.notepad = Notepad(text=action.text, seat=seat, revision=revision + 1)


def _rate(room: Room, seat: Seat, stars: int) -> None:
    if room.phase != "finished":
        raise Refusal("not_finished")
    room.ratings[seat] = stars


def _require(allowed: bool) -> None:
    if not allowed:
        raise Forbidden("host_only.policy")
