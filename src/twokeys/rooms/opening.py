"""Making a new room."""

import secrets

from pydantic import TypeAdapter

from twokeys.content.edition import Edition
from twokeys.rooms import dealing, seats
from twokeys.rooms.codes import new_code
from twokeys.rooms.decoding import parse
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.requests import CreateRoom
from twokeys.rooms.room import Couch, Policy, Room
from twokeys.rules.dealing import DealOptions
from twokeys.rules.refusal import Invalid


def new_room(
    edition: Edition, request: CreateRoom, policy: Policy, token: str, now: int, date: int | None = None
) -> EditableRoom:
    """`date` is the calendar's, where that differs from the server's own time."""
    card, asked = edition.card, dict(request.options or {})
    if (request.role or request.couch) and len(card.seats) < 2:
        raise Invalid("no_roles.one_seat")
    size, sizes = asked.pop("seats", None), list(range(card.fewest_seats, len(card.seats) + 1))
    if size is not None and not (type(size) is int and size in sizes):
        raise Invalid("invalid.seats", sizes=sizes)
    dealing.check_options(edition, asked)
    options = parse(TypeAdapter(edition.engine.options_model), asked)
    edition.engine.admit(edition.game, options)
    room = Room(
        id=secrets.token_urlsafe(16),
        code=new_code(),
        seed=secrets.token_hex(16),
        created_at=now,
        now=now,
        active_at=now,
        policy=policy,
        relaxed=request.relaxed,
        couch=Couch() if request.couch else None,
        team=request.team or None,
        lang=request.lang,
        options=options.model_dump(mode="json"),
        feeds={},
        most_seats=sizes[-1] if len(sizes) > 1 and not (size or request.couch) else None,
        play_format=edition.format,
    )
    if card.dealt:
        assert isinstance(options, DealOptions)
        room.deal = dealing.terms_of(options, date or now)
    for seat in card.seats[: size or sizes[0]]:
        seats.add_seat(room, seat)
    seats.require_seat(room, mine := request.role or card.seats[0])
    seats.seat_player(room, mine, token)
    return EditableRoom(room, edition)
