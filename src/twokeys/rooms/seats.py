"""Who sits where: joining, private links, rejoin words, and knocking for a lost seat."""

import secrets

from twokeys.rooms.codes import hashed, invite_of, new_token
from twokeys.rooms.rejoin_words import word_from
from twokeys.rooms.room import Feed, Knock, Player, Room
from twokeys.rules.answers import letters_and_digits
from twokeys.rules.clock import MINUTE
from twokeys.rules.model import ROLE_SEATS, Seat
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Forbidden, Invalid, Refusal, TooFast

PLAYERS_PER_SEAT = 40
"""A whole class can share one team."""
KNOCKS_WAITING = 8
KNOCK_MS = 10 * MINUTE


class BadToken(Refusal):
    status = 401


class WrongWord(Forbidden):
    def __init__(self) -> None:
        super().__init__("wrong_word")


def player_of(room: Room, token_hash: str) -> Player:
    for player in room.players:
        if player.token_hash == token_hash:
            return player
    if token_hash in room.replaced:
        raise BadToken("seat_moved")
    if room.sent_away.get(token_hash):
        raise BadToken("moved_by_host")
    if token_hash in room.sent_away:
        raise BadToken("removed_by_host")
    raise BadToken("bad_token.no_seat")


def require_seat(room: Room, seat: Seat) -> None:
    if seat not in room.feeds:
        raise Invalid("no_roles.not_in_room", seat=seat, seats=room.seats)


def free_seats(room: Room) -> list[Seat]:
    return [seat for seat in room.seats if not room.seated(seat)]


def add_seat(room: Room, seat: Seat | None = None) -> Seat:
    """By default, the next letter."""
    seat = seat or ROLE_SEATS[len(room.feeds)]
    room.feeds[seat], room.words[seat] = Feed(), _new_word(room)
    return seat


def swap_seats(room: Room, one: Seat, other: Seat) -> None:
    """Players, knocks and rejoin words all go across."""
    across = {one: other, other: one}
    for player in room.players:
        player.seat = across.get(player.seat, player.seat)
    for knocked in room.knocks:
        knocked.seat = across.get(knocked.seat, knocked.seat)
    if not room.couch:
        room.words[one], room.words[other] = room.words[other], room.words[one]
    room.ready = []
    room.level_feeds()


def close_up(room: Room, fewest: int) -> None:
    """Before the start: takes empty seats away. Whoever has the last seat moves into a gap."""
    while (free := free_seats(room)) and len(room.feeds) > fewest:
        last = room.seats[-1]
        swap_seats(room, free[-1], last)
        room.knocks = [knock for knock in room.knocks if knock.seat != last]
        del room.feeds[last], room.words[last]


def drop_seat(room: Room, seat: Seat, fewest: int) -> None:
    """So that someone who looked in and left does not keep the others from starting."""
    require_seat(room, seat)
    if room.most_seats is None or len(room.feeds) <= fewest:
        raise Refusal("seat_needed")
    if room.online(seat):
        raise Refusal("seat_online.drop")
    room.players = [player for player in room.players if player.seat != seat]
    close_up(room, fewest)


def seat_player(room: Room, seat: Seat, token: str) -> None:
    add_player(room, Player(token_hash=hashed(token), invite_hash=hashed(invite_of(token)), seat=seat))


def require_unlocked(room: Room) -> None:
    if not room.policy.players_admit:
        raise Forbidden("room_locked")


def join(room: Room, token: str, invite: str | None) -> None:
    require_unlocked(room)
    if invite:
        inviter = next((player for player in room.players if player.invite_hash == hashed(invite)), None)
        if inviter is None:
            raise Forbidden("bad_invite")
        if room.couch:
            room.couch.covered = room.phase in ("playing", "paused")
        seat_player(room, inviter.seat, token)
        room.toast(Phrase("device_joined.toast"))
        return
    if room.phase == "lobby" and len(room.feeds) < (room.most_seats or 0) and not free_seats(room):
        add_seat(room)
    for seat in room.seats:
        if not room.seated(seat) or (seat == "team" and room.phase == "lobby" and not room.sign_in):
            seat_player(room, seat, token)
            room.toast(Phrase("partner_joined.toast"))
            return
    if room.couch:
        raise Refusal("room_full.couch")
    if "team" in room.seats:
        raise Refusal("room_full.team")
    raise Refusal("room_full.taken")


def rejoin(room: Room, token: str, word: str, wanted: Seat | None = None) -> bool:
    """Seats whoever has a seat's word. A wrong one is counted, so the room must be saved either way."""
    room.word_tries.admit(room.now)
    typed = letters_and_digits(word)
    seats = [seat for seat in room.seats if wanted in (None, seat)]
    seat = next((seat for seat in seats if typed == letters_and_digits(room.word_of(seat))), None)
    if seat is None:
        room.word_tries.miss(room.now)
        return False
    if room.couch:
        room.couch.covered, seat = room.phase in ("playing", "paused"), room.players[0].seat
    seat_player(room, seat, token)
    room.active_at = room.now
    room.toast(Phrase("word_used.toast"))
    return True


def renew_word(room: Room, seat: Seat) -> None:
    """Whoever loses a seat must not get back in with its word."""
    room.words[room.feed_of(seat)] = _new_word(room)


def _new_word(room: Room) -> str:
    while (word := word_from(new_token())) in room.words.values():
        pass
    return word


def knock(room: Room, token: str, wanted: Seat | None) -> Knock:
    require_unlocked(room)
    if room.couch:
        raise Refusal("room_full.couch")
    if wanted:
        require_seat(room, wanted)
    open_to_knocks = [seat for seat in room.seats if seat == "team" or not room.online(seat)]
    seat = next((seat for seat in open_to_knocks if wanted in (None, seat)), None)
    if seat is None:
        raise Refusal("seat_online.knock")
    return add_knock(room, token, seat)


def add_knock(room: Room, token: str, seat: Seat) -> Knock:
    most = KNOCKS_WAITING if room.policy.players_admit else PLAYERS_PER_SEAT
    if len(room.knocks) >= most:
        raise TooFast("too_many_knocks", limit=most)
    taken = {knock.id for knock in room.knocks}
    number = secrets.choice([str(number) for number in range(100, 1000) if str(number) not in taken])
    knocked = Knock(
        id=number, token_hash=hashed(token), invite_hash=hashed(invite_of(token)), seat=seat, at=room.now
    )
    room.knocks.append(knocked)
    return knocked


def withdraw_knock(room: Room, token_hash: str) -> None:
    room.knocks = [knock for knock in room.knocks if knock.token_hash != token_hash]


def answer_knock(room: Room, by: Player | None, knock_id: str, *, allow: bool) -> None:
    """Another player's yes moves the seat to the knocker. A host's, with no player, shares it."""
    knocked = next((knock for knock in room.knocks if knock.id == knock_id), None)
    if knocked is None:
        raise Refusal("no_knock")
    if by and not room.policy.players_admit and knocked.seat != by.seat:
        # Or a player could knock for another seat in a second window, and let themselves in.
        raise Forbidden("host_only.knock")
    room.knocks.remove(knocked)
    if not allow:
        return
    if by and knocked.seat not in ("team", by.seat):
        if room.online(knocked.seat):
            raise Refusal("seat_online.answer")
        for player in room.seated(knocked.seat):
            _remove(room, player)
        renew_word(room, knocked.seat)
    add_player(
        room, Player(token_hash=knocked.token_hash, invite_hash=knocked.invite_hash, seat=knocked.seat)
    )
    room.toast(Phrase("seat_recovered.toast"))


def move_players(source: Room, target: Room, seat: Seat) -> None:
    for player in source.players:
        add_player(target, Player(token_hash=player.token_hash, invite_hash=player.invite_hash, seat=seat))
    source.moved_to = target.code


def leave(room: Room, player: Player) -> None:
    room.players.remove(player)
    renew_word(room, player.seat)


def eject(room: Room, player: Player) -> None:
    _send_away(room, player, None)


def move_player(source: Room, player: Player, target: Room, seat: Seat) -> None:
    """Their token goes with them."""
    if source is target:
        leave(source, player)
        source.level_feeds()
    else:
        _send_away(source, player, target.code)
        target.sent_away.pop(player.token_hash, None)
    target.players.append(Player(token_hash=player.token_hash, invite_hash=player.invite_hash, seat=seat))


def _send_away(room: Room, player: Player, code: str | None) -> None:
    leave(room, player)
    room.sent_away = dict([*room.sent_away.items(), (player.token_hash, code)][-PLAYERS_PER_SEAT:])


def add_player(room: Room, player: Player) -> None:
    sharing = room.seated(player.seat)
    if len(sharing) >= PLAYERS_PER_SEAT:
        idle = next((other for other in sharing if not other.online_at), None)
        if idle is None:
            raise Refusal("room_full.devices", limit=PLAYERS_PER_SEAT)
        _remove(room, idle)
    if not room.policy.players_admit and room.phase != "lobby":
        for away in [other for other in sharing if not (other.online_at or other.superseded)][:1]:
            away.superseded = True
    room.players.append(player)


def _remove(room: Room, player: Player) -> None:
    room.players.remove(player)
    room.replaced = [*room.replaced, player.token_hash][-PLAYERS_PER_SEAT:]
