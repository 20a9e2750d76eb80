"""From a finished room to the next, with everyone in the same seat."""

from twokeys.rooms import seats
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.requests import CreateRoom
from twokeys.rooms.room import Player, Room
from twokeys.rooms.runtime.batch import Batch
from twokeys.rules.model import Seat
from twokeys.rules.refusal import Forbidden, Refusal
from twokeys.store import rooms as rows


def follow(batch: Batch, last: EditableRoom, token_hash: str) -> str | None:
    """The code of the room to which the table has gone on, if it has. The token then works there."""
    player, code = seats.player_of(last.room, token_hash), last.room.next_room
    row = rows.load(batch.connection, code) if code else None
    if row is None or row.expires_at <= batch.now or row.game_hash != last.edition.hash:
        return None
    draft = batch.open(row, last.edition)
    room = draft.room
    if room.last_room != last.room.code:  # It expired, and its code went to another.
        return None
    if not any(other.token_hash == token_hash for other in room.players):
        # This device came to the last room after the table had left it.
        if room.word_of(player.seat) != last.room.word_of(player.seat):
            raise Refusal("room_full.given_away")
        seats.add_player(room, _carried(player, room.players[0].seat if room.couch else player.seat))
        batch.save(row, draft)
    return room.code


def next_room(batch: Batch, last: EditableRoom) -> EditableRoom:
    """In its lobby, and not yet stored. The last room's tokens, private links and rejoin words open it."""
    room = last.room
    _require_next(room)
    options = room.options | {"number": None, "daily": False, "seats": len(room.seats)}
    request = CreateRoom(
        game_id=last.edition.card.id,
        couch=room.couch is not None,
        relaxed=room.relaxed,
        team=room.team,
        lang=room.lang,
        options=options,
    )
    draft = batch.new(last.edition, request, room.policy, "")
    draft.room.players = [_carried(player, player.seat) for player in room.players]
    draft.room.words, draft.room.sign_in, draft.room.last_room = dict(room.words), room.sign_in, room.code
    draft.room.dealt_traits = list(room.dealt_traits)
    return draft


def _require_next(room: Room) -> None:
    if room.deal is None:
        raise Refusal("no_next_game")
    if room.phase != "finished":
        raise Refusal("not_finished.next")
    if not (room.policy.players_admit or room.policy.next_game):
        raise Forbidden("host_only.policy")


def _carried(player: Player, seat: Seat) -> Player:
    return Player(
        token_hash=player.token_hash, invite_hash=player.invite_hash, seat=seat, superseded=player.superseded
    )
