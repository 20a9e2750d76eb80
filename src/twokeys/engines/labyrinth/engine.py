"""The Labyrinth engine."""

from typing import Literal

from pydantic import TypeAdapter

from twokeys.engines.labyrinth import guide, walking
from twokeys.engines.labyrinth.actions import LabyrinthAction, Mark, Walk
from twokeys.engines.labyrinth.check import check_labyrinth
from twokeys.engines.labyrinth.fresh import text as fresh_text
from twokeys.engines.labyrinth.fresh import walking as fresh_walking
from twokeys.engines.labyrinth.fresh.deal import MazeDeal
from twokeys.engines.labyrinth.fresh.dealer import MazeDealer, prove_by_dealing, proved_deal
from twokeys.engines.labyrinth.fresh.passages import safe_route
from twokeys.engines.labyrinth.fresh.view import fresh_view
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.routes import way_out
from twokeys.engines.labyrinth.state import EXPLORER, NAVIGATOR, LabyrinthState
from twokeys.engines.labyrinth.view import LabyrinthView, labyrinth_view
from twokeys.rules.dealing import USUAL_LEVEL, DealOptions
from twokeys.rules.engine import Engine, Move, Reply
from twokeys.rules.findings import Problem, Proofs
from twokeys.rules.locks import LockProgress
from twokeys.rules.model import WHEN_USED, Seat
from twokeys.rules.outcome import Outcome, Verdict
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Forbidden, Invalid, Refusal


class LabyrinthEngine(Engine[Labyrinth, LabyrinthState, LabyrinthAction]):
    name = "labyrinth"
    game_model = Labyrinth
    state_model = LabyrinthState
    view_model = LabyrinthView
    actions = TypeAdapter(LabyrinthAction, config=WHEN_USED)
    options_model = DealOptions
    dealer = MazeDealer()

    def start(self, game: Labyrinth, options: DealOptions, ctx: PlayContext) -> LabyrinthState:
        if isinstance(ctx.deal, MazeDeal):
            return fresh_walking.enter(ctx.deal, ctx.elapsed)
        return walking.enter(game, ctx.elapsed)

    def act(
        self, game: Labyrinth, state: LabyrinthState, seat: Seat, action: LabyrinthAction, ctx: PlayContext
    ) -> Reply:
        match action:
            case Walk() if seat != EXPLORER:
                raise Forbidden("not_explorer.labyrinth")
            case Mark() if seat != NAVIGATOR:
                raise Forbidden("not_navigator.labyrinth")
            case Walk() if state.deal:
                fresh_walking.walk(game, state.deal, state, action, ctx)
            case Mark() if state.deal:
                fresh_walking.mark(state.deal, state, action)
            case Walk():
                walking.walk(game, state, action, ctx)
            case Mark():
                walking.mark(game, state, action)
        return Reply()

    def view(self, game: Labyrinth, state: LabyrinthState, seat: Seat) -> LabyrinthView:
        return fresh_view(game, state.deal, state, seat) if state.deal else labyrinth_view(game, state, seat)

    def current_step(self, game: Labyrinth, state: LabyrinthState, seat: Seat) -> str:
        return state.step(seat)

    def verdict(self, game: Labyrinth, state: LabyrinthState) -> Literal["won", "lost"] | None:
        return "won" if state.escaped else None

    def progress(self, game: Labyrinth, state: LabyrinthState) -> list[LockProgress]:
        names = walking.leg_names(state.lanterns)
        return [leg.progress(*named) for leg, named in zip(state.legs, names, strict=True)]

    def outcome(self, game: Labyrinth, state: LabyrinthState, verdict: Verdict) -> Outcome:
        return Outcome(
            ending=game.success_ending if verdict == "won" else "",
            keys=len(state.taken),
            keys_total=state.lanterns,
            figures={"traps": state.traps, "steps": state.steps},
            solutions=fresh_text.solutions(state.deal) if state.deal else guide.solutions(game),
            number=state.deal.number if state.deal else None,
        )

    def waive(self, game: Labyrinth, state: LabyrinthState, lock_id: str, ctx: PlayContext) -> None:
        if state.escaped or lock_id != walking.leg_names(state.lanterns)[len(state.taken)][0]:
            raise Refusal("unknown_lock.labyrinth")
        state.last = None
        if state.deal:
            fresh_walking.finish_leg(state.deal, state, ctx, waived=True)
        else:
            walking.waive(game, state, ctx)

    def check(self, game: Labyrinth) -> list[Problem]:
        return check_labyrinth(game)

    def prove(self, game: Labyrinth) -> Proofs:
        return prove_by_dealing() if game.generated else Proofs()

    def solve(self, game: Labyrinth, state: LabyrinthState, ctx: PlayContext) -> Move:
        if deal := state.deal:
            (heading, _), *_ = safe_route(deal, state.at, fresh_walking.current_leg(deal, state).goal)
        else:
            heading, *_ = way_out(game.maze, (state.at, frozenset(walking.untaken(game, state))))
        compass = deal.compass if deal else game.explorer.compass
        return Move(EXPLORER, Walk(dir=walking.name_of(compass, state.facing, heading)))

    def preview(self, game: Labyrinth, seat: Seat, chapter: int | None) -> str:
        if chapter not in (None, 1):
            raise Invalid("unknown_chapter.labyrinth")
        if not game.generated:
            return guide.preview(game, seat)
        deal, _ = proved_deal(1, USUAL_LEVEL)
        return fresh_text.screen(game, deal, fresh_walking.enter(deal, 0), seat)

    def walkthrough(self, game: Labyrinth) -> str:
        return fresh_text.walkthrough(game) if game.generated else guide.walkthrough(game)
