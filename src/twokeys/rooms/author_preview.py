"""For authors: a room that the solver plays, up to some lock or to the end."""

from collections.abc import Iterator

from twokeys.rooms.editable import EditableRoom
from twokeys.rules.engine import Move
from twokeys.rules.locks import LockProgress
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Refusal

MOST_MOVES = 5000


def skip_to(draft: EditableRoom, lock: int) -> list[LockProgress]:
    """Starts the game, and plays until that lock, counted from 0, is reached. Returns every lock."""
    room, engine, game = draft.room, draft.engine, draft.game
    draft.start()
    for _ in range(MOST_MOVES):
        locks = engine.progress(game, room.play)
        if room.phase != "playing" or not locks or locks[min(lock, len(locks) - 1)].status != "unreached":
            break
        try:
            move = _next_move(draft)
        except Refusal:  # A level holds no plain answers, so its stations are waived instead.
            with draft.engine_call() as ctx:
                engine.waive(game, room.play, next(each.id for each in locks if each.status == "open"), ctx)
            continue
        _play(draft, move)
    for feed in room.feeds.values():
        feed.events = []
    return locks


def solver_moves(draft: EditableRoom) -> Iterator[Move]:
    """Plays a room that has started to its end."""
    for _ in range(MOST_MOVES):
        if draft.room.phase != "playing":
            return
        _play(draft, move := _next_move(draft))
        yield move


def _next_move(draft: EditableRoom) -> Move:
    room = draft.room
    asked = PlayContext(room.now, room.clock.elapsed(room.now), room.seed, room.relaxed, room.seats)
    return draft.engine.solve(draft.game, room.play, asked)


def _play(draft: EditableRoom, move: Move) -> None:
    draft.advance(draft.room.now + move.wait_ms)
    with draft.engine_call() as ctx:
        draft.engine.act(draft.game, draft.room.play, move.seat, move.action, ctx)
