"""The Sync engine."""

from typing import Literal

from pydantic import TypeAdapter

from twokeys.engines.sync import count_as_match, guide, rounds
from twokeys.engines.sync.actions import Answer, Continue, Count, Replay, SyncAction
from twokeys.engines.sync.answers import as_action
from twokeys.engines.sync.check import check_sync
from twokeys.engines.sync.game import Sync
from twokeys.engines.sync.state import SyncState
from twokeys.engines.sync.view import SyncView, sync_view
from twokeys.rules.engine import Engine, Move, NoOptions, Reply
from twokeys.rules.locks import LockProgress, LockRecord
from twokeys.rules.model import WHEN_USED, Seat
from twokeys.rules.outcome import Outcome, Verdict
from twokeys.rules.pairs import PAIR, partner
from twokeys.rules.play_context import PlayContext


class SyncEngine(Engine[Sync, SyncState, SyncAction]):
    name = "sync"
    game_model = Sync
    state_model = SyncState
    view_model = SyncView
    actions = TypeAdapter(SyncAction, config=WHEN_USED)

    view = staticmethod(sync_view)
    waive = staticmethod(rounds.waive)
    check = staticmethod(check_sync)
    preview = staticmethod(guide.preview)
    walkthrough = staticmethod(guide.walkthrough)

    def start(self, game: Sync, options: NoOptions, ctx: PlayContext) -> SyncState:
        state = SyncState(keys=[LockRecord() for _ in game.rounds])
        rounds.begin(game, state, 0, ctx)
        return state

    def act(self, game: Sync, state: SyncState, seat: Seat, action: SyncAction, ctx: PlayContext) -> Reply:
        match action:
            case Answer():
                return rounds.answer(game, state, seat, action, ctx)
            case Replay():
                rounds.choose(game, state, seat, action.replay, ctx)
            case Count():
                count_as_match.count(game, state, seat, action, ctx)
            case Continue():
                rounds.go_on(state, seat)
        return Reply()

    def current_step(self, game: Sync, state: SyncState, seat: Seat) -> str:
        return state.step(seat)

    def verdict(self, game: Sync, state: SyncState) -> Literal["won", "lost"] | None:
        if not state.over:
            return None
        return "won" if any(key.solved for key in state.keys) else "lost"

    def progress(self, game: Sync, state: SyncState) -> list[LockProgress]:
        return [key.progress(each.id, each.title) for each, key in zip(game.rounds, state.keys, strict=True)]

    def outcome(self, game: Sync, state: SyncState, verdict: Verdict) -> Outcome:
        keys, endings = sum(key.solved for key in state.keys), game.endings
        short = endings.some_keys if keys else endings.no_keys or endings.some_keys
        ending = endings.all_keys if keys == len(game.rounds) else short
        total = len(game.rounds)
        agreed = sum(attempt.points for attempt in state.attempts)
        figures = {"agreed": agreed, "surprises": len(state.reveals) - agreed}
        return Outcome(ending=ending, keys=keys, keys_total=total, keys_missed=total - keys, figures=figures)

    def solve(self, game: Sync, state: SyncState, ctx: PlayContext) -> Move:
        asked = state.attempt.waiting
        if asked is None:
            return Move("A", Replay() if state.choosing else Continue())
        kind = game.rounds[state.attempt.round].type
        seat = next(seat for seat in PAIR if seat not in asked.answers)
        anything = [option.id for option in game.questions.of(kind)[asked.index].choices] or ["together"]
        answer = asked.answers.get(partner(seat), anything)
        return Move(seat, as_action(kind, game.questions.id_of(kind, asked.index), answer))
