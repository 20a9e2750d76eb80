"""The suite that every game shares."""

import json
import random
from functools import partial

import pytest

from tests.games.kits import Kit, has_kit
from tests.games.playing import play_out, played, playings, twin
from tests.support.site import Clock, Seated, open_site
from tests.support.table import Table, message_of
from twokeys.content.edition import Edition
from twokeys.engines import ENGINES
from twokeys.rooms import acting, host_orders
from twokeys.rooms.codes import hashed
from twokeys.rooms.editable import EditableRoom
from twokeys.rules.refusal import Refusal
from twokeys.store import codes, games, rooms

every_game = pytest.mark.parametrize("name", playings())
POSITIONS_COMPARED = 40
BAD_MESSAGES = ["{", "[]", '{"type": "peek"}', '{"type": "room:rate", "stars": 3}', '{"type": "room:pass"}']


def spread(positions, most=POSITIONS_COMPARED):
    return positions[:: -(-len(positions) // most)]


@pytest.mark.parametrize("engine", ENGINES)
def test_every_engine_has_a_kit(engine):
    assert has_kit(ENGINES[engine])


@every_game
def test_it_is_won_despite_mistakes(name):
    _, end = played(name)
    for seat in end.room.seats:
        assert end.view(seat)["result"]["verdict"] == "won"


@every_game
def test_what_is_sent_is_the_engines_view(name):
    positions, end = played(name)
    for table in [*spread(positions), end]:
        for seat in table.room.seats:
            asked = (table.game, table.room.play, seat)
            assert table.view(seat)["play"] == end.engine.view(*asked).model_dump(mode="json")


@every_game
def test_saving_and_loading_loses_nothing_at_any_step(name):
    positions, end = played(name)
    reloaded = Edition.from_stored(end.edition.stored)
    assert reloaded.hash == end.edition.hash
    for table in [*positions, end]:
        draft = EditableRoom.load(table.stored, reloaded)
        draft.publish()  # A view that differed from the one drawn before the save would count a version.
        assert json.loads(draft.stored()) == json.loads(table.stored)


@every_game
def test_a_room_that_stays_in_memory_plays_as_one_that_is_reloaded(name):
    edition, options = playings()[name]
    reloaded = Table.started(edition, options=options)
    kept, kit = EditableRoom.load(reloaded.stored, edition), Kit(edition.engine)
    while reloaded.room.phase != "finished":
        move = kit.solve(edition.game, reloaded.room.play, reloaded.ctx)
        reloaded.play(move)
        for change in (
            partial(kept.advance, kept.room.now + move.wait_ms),
            partial(acting.act, kept, hashed(move.seat), message_of(move)),
        ):
            kept.reopen()
            change()
            kept.publish()
        assert kept.stored() == reloaded.stored


@every_game
def test_every_listed_answer_is_accepted(name):
    positions, end = played(name)
    for table in positions:
        for move in Kit(end.engine).answers(table.game, table.room.play, table.ctx):
            assert table.copy().play(move)["correct"], move


@every_game
def test_a_seats_view_does_not_change_with_what_it_must_not_know(name):
    rng, redrawn = random.Random(name), 0
    for table in spread(played(name)[0]):
        for seat in table.room.seats:
            other = twin(table, seat, rng)
            redrawn += other.game != table.game or other.room.play != table.room.play
            assert other.frame(seat) == table.frame(seat)
    assert redrawn


@every_game
def test_no_frame_on_the_wire_changes_with_what_a_seat_must_not_know(name, tmp_path):
    positions, _ = played(name)
    table, rng = positions[len(positions) // 2], random.Random(name)
    for seat in table.room.seats:
        other = twin(table, seat, rng)
        mistakes = Kit(table.engine).wrong_moves(table.game, table.room.play, table.ctx, rng)
        illegal = [json.dumps(message_of(m)) for m in mistakes if m.seat == seat and is_refused(table, m)]
        sent = [*BAD_MESSAGES, *illegal, '{"type": "ping", "emoji": "💡"}']
        heard = [overhear(t, seat, sent, tmp_path / f"{seat}{n}") for n, t in enumerate([table, other])]
        assert heard[0] == heard[1]


def is_refused(table, move):
    message = message_of(move)
    try:
        table.copy().send(move.seat, message.pop("type"), **message)
    except Refusal:
        return True
    return False


def overhear(table, seat, messages, folder):
    """All that a seat is sent: in answer to `messages`, whole and as patches, on rejoining and over HTTP."""
    room, edition = table.room, table.edition

    def put(connection):
        codes.claim(connection, room.code, "room")
        games.keep(connection, edition.hash, edition.stored, {})
        rooms.add(
            connection, rooms.RoomRow(room.id, room.code, edition.hash, 0, room.expires_at, table.stored)
        )

    with open_site(folder, clock=Clock(room.now)) as site:
        site.run(site.services.database.write, put)
        player = Seated(site, room.code, seat)
        frames = []
        for patches in (False, True):
            with player.socket(patches=patches) as socket:
                frames.append(socket.receive_text())
                for message in messages:
                    socket.send(message)
                    frames.append(socket.receive_text())
                    while json.loads(frames[-1])["type"] in ("room:state", "room:patch"):
                        frames.append(socket.receive_text())
                socket.send_json({"type": "beat"})  # Its answer follows whatever was still to come.
                while json.loads(frames[-1])["type"] != "beat":
                    frames.append(socket.receive_text())
        assert {"room:state", "room:patch"} <= {json.loads(frame)["type"] for frame in frames}
        with player.socket() as socket:
            frames.append(socket.receive_text())
        assert json.loads(frames[-1])["state"]["play"]
        return [*frames, player.get("view").text, site.http.get(f"/api/rooms/{room.code}").text]


@every_game
def test_a_relaxed_game_has_no_penalty_and_no_rank(name):
    edition, options = playings()[name]
    table = Table.started(edition, options=options, relaxed=True)
    table.wait(24 * 3_600_000)
    play_out(table, random.Random(name))
    result = table.view(table.room.seats[0])["result"]
    assert (result["verdict"], result["penaltyMs"], result["rank"]) == ("won", 0, None)


@every_game
def test_a_host_can_waive_an_open_lock_and_the_game_goes_on(name):
    edition, options = playings()[name]
    table = Table.started(edition, options=options)

    def locks():
        return {lock.id: lock.status for lock in table.engine.progress(table.game, table.room.play)}

    lock_id = next(lock_id for lock_id, status in locks().items() if status == "open")
    table.edit(lambda draft: host_orders.carry_out(draft, host_orders.Waive(lock_id)))
    assert locks()[lock_id] == "waived"
    play_out(table)
    assert table.room.verdict == "won"
