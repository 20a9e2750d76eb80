"""The stations engine."""

from typing import Literal

from pydantic import TypeAdapter

from twokeys.engines.stations import check, guide, play
from twokeys.engines.stations.actions import GoAway, StationsAction, SubmitAnswer, TakeHint
from twokeys.engines.stations.art import with_art
from twokeys.engines.stations.commands import StationHasher
from twokeys.engines.stations.editor import StationsEditor
from twokeys.engines.stations.level import Level
from twokeys.engines.stations.state import StationRecord, StationsState
from twokeys.engines.stations.view import STEP, StationsView, stations_view
from twokeys.rules.authoring import ArtFinder
from twokeys.rules.capabilities import Json
from twokeys.rules.clock import MINUTE, TimeLimit
from twokeys.rules.engine import Engine, Move, NoOptions, Reply, Upgrade
from twokeys.rules.findings import Problem
from twokeys.rules.guess_labels import GuessLabels
from twokeys.rules.locks import LockProgress
from twokeys.rules.model import WHEN_USED, Seat
from twokeys.rules.outcome import Outcome, Verdict
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Refusal


def _drop_sentences(level: Json) -> None:
    """Format 1 stored an English sentence with each missing picture and name."""
    for each in (level, *level.get("translations", {}).values()):
        assets = each["assets"]
        assets["missing"], assets["unplaced"] = list(assets["missing"]), list(assets["unplaced"])


class StationsEngine(Engine[Level, StationsState, StationsAction]):
    name = "stations"
    game_model = Level
    state_model = StationsState
    view_model = StationsView
    actions = TypeAdapter(StationsAction, config=WHEN_USED)
    upgrades = (Upgrade(game=_drop_sentences, state=lambda _: None),)
    leaving_is_a_pause = True
    """In a lesson, closing the tab must not buy thinking time."""
    editor = StationsEditor()
    hasher = StationHasher()
    has_leaderboard = True
    has_save_files = True
    keeps_work = True

    def work_records(self, state: StationsState) -> dict[str, StationRecord]:
        return state.stations

    def start(self, game: Level, options: NoOptions, ctx: PlayContext) -> StationsState:
        return play.begin(game, ctx)

    def act(
        self, game: Level, state: StationsState, seat: Seat, action: StationsAction, ctx: PlayContext
    ) -> Reply:
        match action:
            case SubmitAnswer():
                return play.submit(game, state, action, ctx)
            case TakeHint():
                play.take_hint(game, state, action, ctx)
            case GoAway():
                play.go_away(game, state, action, ctx)
        return Reply()

    def view(self, game: Level, state: StationsState, seat: Seat) -> StationsView:
        return stations_view(game, state)

    def current_step(self, game: Level, state: StationsState, seat: Seat) -> str:
        return STEP

    def time_limit(self, game: Level) -> TimeLimit | None:
        return TimeLimit(ms=round(game.time_limit_minutes * MINUTE)) if game.time_limit_minutes else None

    def verdict(self, game: Level, state: StationsState) -> Literal["won"] | None:
        return "won" if state.stations[game.exit.station].solved else None

    def progress(self, game: Level, state: StationsState) -> list[LockProgress]:
        return [record.progress(name, game.title_of(name)) for name, record in state.stations.items()]

    def outcome(self, game: Level, state: StationsState, verdict: Verdict) -> Outcome:
        return Outcome(
            ending=game.exit.message if verdict == "won" else "",
            keys=sum(record.solved for record in state.stations.values()),
            keys_total=len(state.stations),
            solutions=guide.solutions(game),
        )

    def describe_guesses(self, game: Level) -> dict[str, GuessLabels]:
        return guide.legends(game)

    def grant_hint(self, game: Level, state: StationsState, lock_id: str, ctx: PlayContext) -> None:
        if play.show_hint(game, state, lock_id):
            state.stations[lock_id].hints_given += 1

    def waive(self, game: Level, state: StationsState, lock_id: str, ctx: PlayContext) -> None:
        play.open_station(game, state, lock_id)
        play.solve(game, state, lock_id, ctx, waived=True)

    def load(self, game: Level, art: ArtFinder) -> tuple[Level, list[Problem]]:
        return with_art(game, art)

    def check(self, game: Level) -> list[Problem]:
        return check.check_level(game)

    def solve(self, game: Level, state: StationsState, ctx: PlayContext) -> Move:
        name = next(name for name in guide.in_play_order(game) if not state.stations[name].solved)
        value = guide.winning_value(game, name)
        if value is None:
            raise Refusal("no_solution.station", name=name, level=game.code)
        wait_ms = max(0, state.stations[name].retry_at - ctx.now)
        return Move("team", SubmitAnswer(station_id=name, value=value), wait_ms)

    def preview(self, game: Level, seat: Seat, chapter: int | None) -> str:
        return guide.preview(game, chapter)

    def walkthrough(self, game: Level) -> str:
        return guide.walkthrough(game)
