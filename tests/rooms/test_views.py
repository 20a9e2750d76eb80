"""A view is put together from parts, some of them kept from earlier actions."""

import pytest

from tests.games.kits import Kit
from tests.support.bots import a_game_of_each_engine
from tests.support.table import Table, message_of, shipped
from twokeys.rooms import acting
from twokeys.rooms.codes import hashed
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.view import RoomView


def views(draft):
    return [view | {"now": 1, "device": 100} for view in draft.publish().values()]


def script(table):
    first = table.room.players[0].seat
    for player in table.room.players:
        yield player.seat, {"type": "room:ready"}
    yield first, {"type": "ping", "emoji": "💡"}
    yield first, {"type": "room:pause"}
    yield first, {"type": "room:resume"}
    while table.room.phase != "finished":
        move = Kit(table.engine).solve(table.game, table.room.play, table.ctx)
        yield move.seat, message_of(move), move.wait_ms
    yield first, {"type": "room:rate", "stars": 4}


@pytest.mark.parametrize("game_id", a_game_of_each_engine())
def test_a_room_kept_in_memory_shows_what_a_fresh_one_does_and_it_fits_the_schema(game_id):
    table = Table.in_lobby(shipped().get(game_id))
    draft = EditableRoom.load(table.stored, table.edition)
    for seat, message, *wait in script(table):
        draft.reopen()
        draft.advance(draft.room.now + sum(wait))
        acting.act(draft, hashed(seat), message)
        table.stored = draft.stored()
        assert views(draft) == views(EditableRoom.load(table.stored, table.edition))
        for view in views(draft):
            view["play"] = None
            assert RoomView.model_validate(view).model_dump(mode="json") == view
    assert draft.room.verdict == "won"
