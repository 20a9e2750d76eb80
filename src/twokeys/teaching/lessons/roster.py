"""Who is in a team and who is at its door, as the teacher sees them."""

from collections import Counter

from twokeys.rooms.codes import device_number
from twokeys.rooms.room import Player, Room
from twokeys.rules.model import Seat
from twokeys.rules.refusal import NotFound
from twokeys.teaching.lessons.api_models import Pupil, PupilKnock


def pupils(room: Room) -> list[Pupil]:
    return [
        Pupil(
            id=_id(player),
            number=device_number(player.token_hash),
            seat=player.seat,
            online=bool(player.online_at),
            superseded=player.superseded and not player.online_at,
        )
        for player in room.players
    ]


def player(room: Room, pupil_id: str) -> Player:
    for each in room.players:
        if _id(each) == pupil_id:
            return each
    raise NotFound("unknown_pupil")


def knocks(room: Room) -> list[PupilKnock]:
    """One knock too many for a seat means that somebody is at the wrong door, so none of them is expected.

    Nor is one while another seat is in the game: that pupil may be knocking from a second window.
    """
    missing = Counter(p.seat for p in room.players if not (p.online_at or p.superseded))
    asking = Counter(knock.seat for knock in room.knocks)
    online = set(filter(room.online, room.seats))

    def expected(seat: Seat) -> bool:
        return room.phase != "finished" and asking[seat] <= missing[seat] and online <= {seat}

    return [PupilKnock(id=knock.id, seat=knock.seat, expected=expected(knock.seat)) for knock in room.knocks]


def _id(player: Player) -> str:
    return player.token_hash[:16]
