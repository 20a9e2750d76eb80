"""The Labyrinth engine."""

from typing import Literal

from pydantic import TypeAdapter

from twokeys.engines.labyrinth import guide, walking
from twokeys.engines.labyrinth.actions import LabyrinthAction, Mark, Walk
from twokeys.engines.labyrinth.check import check_labyrinth
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.routes import way_out
from twokeys.engines.labyrinth.state import EXPLORER, LabyrinthState
from twokeys.engines.labyrinth.view import LabyrinthView, labyrinth_view
from twokeys.rules.engine import Engine, Move, NoOptions, Reply
from twokeys.rules.findings import Problem
from twokeys.rules.locks import LockProgress
from twokeys.rules.model import WHEN_USED, Seat
from twokeys.rules.outcome import Outcome, Verdict
from twokeys.rules.play_context import PlayContext


class LabyrinthEngine(Engine[Labyrinth, LabyrinthState, LabyrinthAction]):
    name = "labyrinth"
    game_model = Labyrinth
    state_model = LabyrinthState
    view_model = LabyrinthView
    actions = TypeAdapter(LabyrinthAction, config=WHEN_USED)

    def start(self, game: Labyrinth, options: NoOptions, ctx: PlayContext) -> LabyrinthState:
        return walking.enter(game, ctx.elapsed)

    def act(
        self, game: Labyrinth, state: LabyrinthState, seat: Seat, action: LabyrinthAction, ctx: PlayContext
    ) -> Reply:
        match action:
            case Walk():
                walking.walk(game, state, seat, action, ctx)
            case Mark():
                walking.mark(game, state, seat, action)
        return Reply()

    def view(self, game: Labyrinth, state: LabyrinthState, seat: Seat) -> LabyrinthView:
        return labyrinth_view(game, state, seat)

    def current_step(self, game: Labyrinth, state: LabyrinthState, seat: Seat) -> str:
        return state.step(seat)

    def verdict(self, game: Labyrinth, state: LabyrinthState) -> Literal["won", "lost"] | None:
        return "won" if state.escaped else None

    def progress(self, game: Labyrinth, state: LabyrinthState) -> list[LockProgress]:
        return [leg.progress(*names) for leg, names in zip(state.legs, walking.leg_names(game), strict=True)]

    def outcome(self, game: Labyrinth, state: LabyrinthState, verdict: Verdict) -> Outcome:
        return Outcome(
            ending=game.success_ending if verdict == "won" else "",
            keys=len(state.taken),
            keys_total=game.lanterns_required,
            figures={"traps": state.traps, "steps": state.steps},
            solutions=guide.solutions(game),
        )

    def waive(self, game: Labyrinth, state: LabyrinthState, lock_id: str, ctx: PlayContext) -> None:
        walking.waive(game, state, lock_id, ctx)

    def check(self, game: Labyrinth) -> list[Problem]:
        return check_labyrinth(game)

    def solve(self, game: Labyrinth, state: LabyrinthState, ctx: PlayContext) -> Move:
        heading, *_ = way_out(game.maze, (state.at, frozenset(walking.untaken(game, state))))
        return Move(EXPLORER, Walk(dir=walking.name_of(game, state.facing, heading)))

    def preview(self, game: Labyrinth, seat: Seat, chapter: int | None) -> str:
        return guide.preview(game, seat, chapter)

    def walkthrough(self, game: Labyrinth) -> str:
        return guide.walkthrough(game)
