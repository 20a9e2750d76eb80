"""A toy engine: each seat is dealt a digit, and the digits in seat order open the safe."""

from typing import Literal

from pydantic import TypeAdapter

from twokeys.rules.engine import Engine, Move, PlayView, Reply
from twokeys.rules.game import Header, Roles
from twokeys.rules.locks import LockRecord
from twokeys.rules.model import Action, Seat, State
from twokeys.rules.outcome import Outcome


class Safe(Header):
    engine: Literal["toy"]
    roles: Roles


class SafeState(State):
    digits: dict[Seat, str]
    lock: LockRecord

    @property
    def combination(self) -> str:
        return "".join(self.digits.values())


class SafeView(PlayView):
    digit: str
    order: list[Seat]
    misses: int


class Dial(Action):
    type: Literal["toy:dial"] = "toy:dial"
    value: str


class ToyEngine(Engine[Safe, SafeState, Dial]):
    name = "toy"
    game_model = Safe
    state_model = SafeState
    view_model = SafeView
    actions = TypeAdapter(Dial)

    def start(self, game, options, ctx):
        digits = {seat: str(ctx.rng.randrange(10)) for seat in ctx.seats}
        return SafeState(digits=digits, lock=LockRecord(reached_at=0))

    def act(self, game, state, seat, action, ctx):
        if action.value == state.combination:
            state.lock.open(ctx)
        else:
            state.lock.miss(action.value, ctx)
        return Reply(correct=state.lock.solved)

    def view(self, game, state, seat):
        order, misses = list(state.digits), state.lock.wrong_count
        return SafeView(step="safe", digit=state.digits[seat], order=order, misses=misses)

    def current_step(self, game, state, seat):
        return "safe"

    def verdict(self, game, state):
        return "won" if state.lock.solved else None

    def progress(self, game, state):
        return [state.lock.progress("safe", game.title)]

    def outcome(self, game, state, verdict):
        return Outcome(ending=game.tagline, keys=int(state.lock.solved), keys_total=1)

    def waive(self, game, state, lock_id, ctx):
        state.lock.open(ctx, waived=True)

    def solve(self, game, state, ctx):
        return Move(ctx.seats[-1], Dial(value=state.combination))

    def check(self, game):
        return []

    def preview(self, game, seat, chapter):
        return game.intro

    def walkthrough(self, game):
        return "Dial the digits in seat order."
