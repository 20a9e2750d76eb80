"""The rules of a round: answer, reveal, earn the key or try again."""

from twokeys.engines.sync.actions import Answer
from twokeys.engines.sync.answers import agree, read_answer
from twokeys.engines.sync.dealing import can_replay, deal
from twokeys.engines.sync.game import Sync
from twokeys.engines.sync.state import SyncState
from twokeys.rules.engine import Reply
from twokeys.rules.model import Seat
from twokeys.rules.pairs import PAIR
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Refusal


def begin(game: Sync, state: SyncState, index: int, ctx: PlayContext) -> None:
    """Deals a round. There being no such round, it deals nothing, and the game is over."""
    state.choosing = state.closing = False
    if index < len(game.rounds):
        state.keys[index].reached_at = ctx.elapsed
        state.attempts.append(deal(game, state.attempts, index, ctx.rng, replay=False))


def answer(game: Sync, state: SyncState, seat: Seat, action: Answer, ctx: PlayContext) -> Reply:
    attempt = state.attempt
    kind, asked = game.rounds[attempt.round].type, attempt.waiting
    if asked is None or action.question_id != game.questions.id_of(kind, asked.index):
        raise Refusal("unknown_question.sync")
    if seat in asked.answers:
        raise Refusal("already_answered.sync")
    asked.answers[seat] = read_answer(kind, game.questions.of(kind)[asked.index], action)
    state.unseen[seat] = []
    if not asked.revealed:
        return Reply()
    asked.point = agree(kind, asked.answers["A"], asked.answers["B"])
    state.keys[attempt.round].wrong_count += not asked.point
    state.unseen = {each: ["reveal"] if attempt.waiting else ["reveal", "tally"] for each in PAIR}
    if attempt.waiting is None:
        _count_up(game, state, ctx)
    return Reply(correct=asked.point)


def _count_up(game: Sync, state: SyncState, ctx: PlayContext) -> None:
    index = state.attempt.round
    if state.attempt.points >= game.points_for_key(index):
        state.keys[index].open(ctx)
    elif can_replay(game, state.attempts):
        state.choosing = True
        return
    begin(game, state, index + 1, ctx)
    if state.over:
        undecided = any(a.counted_by and not a.point and not state.replaced(of) for of, a in state.reveals)
        state.closing = undecided or not state.attempt.asked[-1].point


def choose(game: Sync, state: SyncState, seat: Seat, replay: bool, ctx: PlayContext) -> None:
    if not state.choosing:
        raise Refusal("no_replay.sync")
    state.unseen[seat] = []
    if replay:
        state.choosing = False
        state.attempts.append(deal(game, state.attempts, state.attempt.round, ctx.rng, replay=True))
    else:
        begin(game, state, state.attempt.round + 1, ctx)


def go_on(state: SyncState, seat: Seat) -> None:
    unseen = state.unseen.get(seat)
    if not unseen:
        raise Refusal("nothing_to_continue.sync")
    if unseen == ["tally"] and state.choosing:
        raise Refusal("choose_replay.sync")
    if unseen.pop(0) == "tally":
        state.closing = False


def waive(game: Sync, state: SyncState, lock_id: str, ctx: PlayContext) -> None:
    attempt = state.attempt
    if state.over or lock_id != game.rounds[attempt.round].id:
        raise Refusal("unknown_lock.sync")
    attempt.asked = [asked for asked in attempt.asked if asked.revealed]
    state.keys[attempt.round].open(ctx, waived=True)
    state.unseen = {}
    begin(game, state, attempt.round + 1, ctx)
