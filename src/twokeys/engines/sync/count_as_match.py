"""The pair's own ruling that two different answers count as the same."""

from twokeys.engines.sync.actions import Count
from twokeys.engines.sync.game import Sync
from twokeys.engines.sync.rounds import begin
from twokeys.engines.sync.state import SyncState
from twokeys.rules.events import Toast
from twokeys.rules.model import Seat
from twokeys.rules.pairs import PAIR, partner
from twokeys.rules.phrases import Phrase
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Refusal


def count(game: Sync, state: SyncState, seat: Seat, action: Count, ctx: PlayContext) -> None:
    reveals = state.reveals
    if action.reveal >= len(reveals) or state.replaced(reveals[action.reveal][0]):
        raise Refusal("not_countable.sync")
    attempt, asked = reveals[action.reveal]
    if asked.point:
        return
    other = partner(seat)
    if not action.count:
        if other in asked.counted_by:
            ctx.tell(Toast.of(Phrase("refused.toast")), only=other)
        asked.counted_by = []
        return
    asked.counted_by = sorted({*asked.counted_by, seat})
    if len(asked.counted_by) < len(PAIR):
        return
    asked.point = True
    key = state.keys[attempt.round]
    key.wrong_count -= 1
    ctx.tell(Toast.of(Phrase("counted.toast")), only=other)
    if attempt.waiting is None and not key.solved and attempt.points >= game.points_for_key(attempt.round):
        key.open(ctx)
        if state.choosing and attempt is state.attempt:
            begin(game, state, attempt.round + 1, ctx)
