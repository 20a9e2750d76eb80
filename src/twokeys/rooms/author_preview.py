"""For authors: a room that the solver has already played up to some lock."""

from twokeys.rooms.editable import EditableRoom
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
            asked = PlayContext(room.now, room.clock.elapsed(room.now), room.seed, True, room.seats)
            move = engine.solve(game, room.play, asked)
        except Refusal:  # A level holds no plain answers, so its stations are waived instead.
            with draft.engine_call() as ctx:
                engine.waive(game, room.play, next(each.id for each in locks if each.status == "open"), ctx)
            continue
        draft.advance(room.now + move.wait_ms)
        with draft.engine_call() as ctx:
            engine.act(game, room.play, move.seat, move.action, ctx)
    for feed in room.feeds.values():
        feed.events = []
    return locks
