"""Who sits where: joining, private links, and knocking for a lost seat."""

import secrets

from twokeys.rooms.codes import hashed, invite_of
from twokeys.rooms.room import Knock, Player, Room
from twokeys.rules.clock import MINUTE
from twokeys.rules.model import Seat
from twokeys.rules.refusal import Forbidden, Refusal, TooFast

PLAYERS_PER_SEAT = 40
"""A whole class can share one team."""
KNOCKS_WAITING = 8
KNOCK_MS = 10 * MINUTE
_ON_ONE_DEVICE = "This game is played on one device. Only its private link opens it on another."


class BadToken(Refusal):
    status = 401


def player_of(room: Room, token_hash: str) -> Player:
    for player in room.players:
        if player.token_hash == token_hash:
            return player
    if token_hash in room.replaced:
        raise BadToken("seat_moved", "Your seat was moved to another device. Knock to ask for it back.")
    raise BadToken("bad_token", "That token does not hold a seat in this room.")


def seat_player(room: Room, seat: Seat, token: str) -> None:
    _add(room, Player(token_hash=hashed(token), invite_hash=hashed(invite_of(token)), seat=seat))


def require_unlocked(room: Room) -> None:
    if room.policy.locked:
        raise Forbidden("room_locked", "Your teacher must let you in. Enter the lesson's code to ask.")


def join(room: Room, token: str, invite: str | None) -> None:
    require_unlocked(room)
    if invite:
        inviter = next((player for player in room.players if player.invite_hash == hashed(invite)), None)
        if inviter is None:
            raise Forbidden("bad_invite", "That private link does not open a seat here. Ask for a new one.")
        if room.couch:
            room.couch.covered = room.phase in ("playing", "paused")
        seat_player(room, inviter.seat, token)
        room.toast("device_joined", "Another device joined through a private link.")
        return
    for seat in room.seats:
        if not room.seated(seat) or (seat == "team" and room.phase == "lobby"):
            seat_player(room, seat, token)
            room.toast("partner_joined", "Someone has joined.")
            return
    if room.couch:
        raise Refusal("room_full", _ON_ONE_DEVICE)
    raise Refusal(
        "room_full", "Every seat is taken. If one is yours, open its private link, or knock for it."
    )


def knock(room: Room, token: str, wanted: Seat | None) -> Knock:
    if room.couch:
        raise Refusal("room_full", _ON_ONE_DEVICE)
    open_to_knocks = [seat for seat in room.seats if seat == "team" or not room.online(seat)]
    seat = next((seat for seat in open_to_knocks if wanted in (None, seat)), None)
    if seat is None:
        raise Refusal("seat_online", "Someone is using that seat. Close the game there, then knock again.")
    return add_knock(room, token, seat)


def add_knock(room: Room, token: str, seat: Seat) -> Knock:
    if len(room.knocks) >= KNOCKS_WAITING:
        raise TooFast("too_many_knocks", f"{KNOCKS_WAITING} knocks are already waiting for an answer.")
    taken = {knock.id for knock in room.knocks}
    number = secrets.choice([str(number) for number in range(100, 1000) if str(number) not in taken])
    knocked = Knock(
        id=number, token_hash=hashed(token), invite_hash=hashed(invite_of(token)), seat=seat, at=room.now
    )
    room.knocks.append(knocked)
    return knocked


def answer_knock(room: Room, by: Player | None, knock_id: str, *, allow: bool) -> None:
    """A partner's yes moves the seat to the knocker. A host's, with no player, shares it."""
    knocked = next((knock for knock in room.knocks if knock.id == knock_id), None)
    if knocked is None:
        raise Refusal("no_knock", "That knock is no longer waiting.")
    room.knocks.remove(knocked)
    if not allow:
        return
    if by and knocked.seat not in ("team", by.seat):
        if room.online(knocked.seat):
            raise Refusal("seat_online", "Your partner is back in that seat, so it cannot be given away.")
        for player in room.seated(knocked.seat):
            _remove(room, player)
    _add(room, Player(token_hash=knocked.token_hash, invite_hash=knocked.invite_hash, seat=knocked.seat))
    room.toast("seat_recovered", "A knock was answered, and a new device has that seat.")


def move_players(source: Room, target: Room, seat: Seat) -> None:
    for player in source.players:
        _add(target, Player(token_hash=player.token_hash, invite_hash=player.invite_hash, seat=seat))
    source.moved_to = target.code


def _add(room: Room, player: Player) -> None:
    sharing = room.seated(player.seat)
    if len(sharing) >= PLAYERS_PER_SEAT:
        idle = next((other for other in sharing if not other.online_at), None)
        if idle is None:
            raise Refusal("room_full", f"A seat can be open on at most {PLAYERS_PER_SEAT} devices.")
        _remove(room, idle)
    room.players.append(player)


def _remove(room: Room, player: Player) -> None:
    room.players.remove(player)
    room.replaced = [*room.replaced, player.token_hash][-PLAYERS_PER_SEAT:]
