"""The defuse engine."""

from typing import Literal

from pydantic import TypeAdapter

from twokeys.engines.defuse import guide, play
from twokeys.engines.defuse.actions import Arm, DefuseAction, Handle
from twokeys.engines.defuse.check import check_defuse
from twokeys.engines.defuse.game import Defuse
from twokeys.engines.defuse.state import EXPERT, TECHNICIAN, DefuseState, LevelRecord
from twokeys.engines.defuse.view import DefuseView, defuse_view
from twokeys.rules.engine import Engine, Move, NoOptions, Reply
from twokeys.rules.locks import LockProgress
from twokeys.rules.model import WHEN_USED, Seat
from twokeys.rules.outcome import Outcome, Verdict
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Refusal


class DefuseEngine(Engine[Defuse, DefuseState, DefuseAction]):
    name = "defuse"
    game_model = Defuse
    state_model = DefuseState
    view_model = DefuseView
    actions = TypeAdapter(DefuseAction, config=WHEN_USED)
    clock_needs = "everyone"

    view = staticmethod(defuse_view)
    check = staticmethod(check_defuse)
    preview = staticmethod(guide.preview)
    walkthrough = staticmethod(guide.walkthrough)

    def start(self, game: Defuse, options: NoOptions, ctx: PlayContext) -> DefuseState:
        return DefuseState(levels=[LevelRecord(reached_at=ctx.elapsed)])

    def act(
        self, game: Defuse, state: DefuseState, seat: Seat, action: DefuseAction, ctx: PlayContext
    ) -> Reply:
        if isinstance(action, Handle):
            return play.handle(game, state, seat, action, ctx)
        play.arm(game, state, seat, action.ready, ctx)
        return Reply()

    def current_step(self, game: Defuse, state: DefuseState, seat: Seat) -> str:
        return state.step(seat)

    def deadline(self, game: Defuse, state: DefuseState) -> int | None:
        return state.live.fuse.deadline() if state.live and state.live.fuse else None

    def expire(self, game: Defuse, state: DefuseState, ctx: PlayContext) -> None:
        play.stop(game, state, "timed-out", ctx)

    def verdict(self, game: Defuse, state: DefuseState) -> Literal["won"] | None:
        return "won" if state.levels[-1].solved else None

    def progress(self, game: Defuse, state: DefuseState) -> list[LockProgress]:
        records = state.levels + [LevelRecord()] * (len(game.levels) - len(state.levels))
        return [r.progress(level.id, level.title) for level, r in zip(game.levels, records, strict=True)]

    def outcome(self, game: Defuse, state: DefuseState, verdict: Verdict) -> Outcome:
        return Outcome(
            ending=game.success_ending if verdict == "won" else "",
            keys=sum(record.solved for record in state.levels),
            keys_total=len(game.levels),
            figures={
                "devices": sum(record.devices for record in state.levels),
                "strikes": sum(record.wrong_count for record in state.levels),
            },
        )

    def waive(self, game: Defuse, state: DefuseState, lock_id: str, ctx: PlayContext) -> None:
        if lock_id != game.levels[state.level].id or state.levels[-1].solved:
            raise Refusal("unknown_lock.defuse")
        play.clear(game, state, ctx, waived=True)

    def solve(self, game: Defuse, state: DefuseState, ctx: PlayContext) -> Move:
        device = state.live
        if device is None:
            return Move(TECHNICIAN if EXPERT in state.ready else EXPERT, Arm())
        bay = next(bay for bay in device.bays if not bay.solved)
        move, wait_ms = game.pages[bay.part.kind].solve(bay.part, play.context_of(device, ctx))
        return Move(TECHNICIAN, Handle(module_id=bay.id, action=move), wait_ms)
