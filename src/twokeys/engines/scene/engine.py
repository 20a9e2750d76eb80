"""The scene engine."""

from collections.abc import Callable
from typing import Literal

from pydantic import TypeAdapter

from twokeys.engines.scene import guide, play, solver
from twokeys.engines.scene.actions import SceneAction
from twokeys.engines.scene.bundle import OfflineFile, bundle
from twokeys.engines.scene.check import check_scene
from twokeys.engines.scene.game import Beat, SceneGame
from twokeys.engines.scene.legend import legend
from twokeys.engines.scene.proving import prove_scene
from twokeys.engines.scene.state import SceneOptions, SceneState, cleared
from twokeys.engines.scene.view import SceneView, scene_view, step
from twokeys.rules.engine import Engine
from twokeys.rules.guess_labels import GuessLabels
from twokeys.rules.locks import LockProgress
from twokeys.rules.model import WHEN_USED, Seat
from twokeys.rules.outcome import Outcome, Verdict
from twokeys.rules.pairs import PAIR
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Invalid, Refusal


class SceneEngine(Engine[SceneGame, SceneState, SceneAction]):
    name = "scene"
    game_model = SceneGame
    state_model = SceneState
    view_model = SceneView
    options_model = SceneOptions
    actions = TypeAdapter(SceneAction, config=WHEN_USED)
    offline_model = OfflineFile

    act = staticmethod(play.act)
    view = staticmethod(scene_view)
    current_step = staticmethod(step)
    solve = staticmethod(solver.next_move)
    check = staticmethod(check_scene)
    prove = staticmethod(prove_scene)
    preview = staticmethod(guide.preview)
    walkthrough = staticmethod(guide.walkthrough)

    def offline(self, game: SceneGame, to_html: Callable[[str], str]) -> OfflineFile:
        return OfflineFile(
            game=bundle(game), intro_html=to_html(game.intro), ending_html=to_html(game.ending)
        )

    def admit(self, game: SceneGame, options: SceneOptions) -> None:
        if options.hard and game.rooms:
            raise Invalid("no_hard_mode")

    def start(self, game: SceneGame, options: SceneOptions, ctx: PlayContext) -> SceneState:
        return play.start(game, ctx, hard=options.hard)

    def has_notepad(self, game: SceneGame) -> bool:
        return game.rooms is None

    def verdict(self, game: SceneGame, state: SceneState) -> Literal["won", "lost"] | None:
        return "won" if all(cleared(game, state, index) for index in range(len(game.places))) else None

    def progress(self, game: SceneGame, state: SceneState) -> list[LockProgress]:
        return [
            place.beats[beat.id].progress(_beat_id(game, index, beat), f"{level.title}: {beat.title}")
            for index, (level, place) in enumerate(zip(game.places, state.places, strict=True))
            for beat in level.beats
        ]

    def outcome(self, game: SceneGame, state: SceneState, verdict: Verdict) -> Outcome:
        return Outcome(
            ending=game.ending if verdict == "won" else "",
            keys=sum(cleared(game, state, index) for index in range(len(game.places))),
            keys_total=len(game.places),
            solutions=guide.solutions(game),
        )

    def describe_guesses(self, game: SceneGame) -> dict[str, GuessLabels]:
        return {
            _beat_id(game, index, beat): legend(level.lock[lock_id])
            for index, level in enumerate(game.places)
            for lock_id, beat in level.beat_of.items()
        }

    def grant_hint(self, game: SceneGame, state: SceneState, lock_id: str, ctx: PlayContext) -> None:
        visit, beat = _open_beat(game, state, lock_id)
        visit.place.asked, visit.place.rung = beat.id, visit.place.beats[beat.id].hints
        visit.ask(beat)

    def only_seat_at(self, game: SceneGame, lock_id: str) -> Seat | None:
        return next((seat for seat in PAIR if game.rooms and lock_id.startswith(f"{seat}.")), None)

    def waive(self, game: SceneGame, state: SceneState, lock_id: str, ctx: PlayContext) -> None:
        solver.waive(*_open_beat(game, state, lock_id), ctx)


def _beat_id(game: SceneGame, index: int, beat: Beat) -> str:
    return f"{game.seat(index) if game.rooms else game.places[index].id}.{beat.id}"


def _open_beat(game: SceneGame, state: SceneState, beat_id: str) -> tuple[play.Visit, Beat]:
    for visit in play.visits(game, state):
        for beat in visit.level.beats:
            record = visit.place.beats[beat.id]
            if (
                _beat_id(game, visit.index, beat) == beat_id
                and record.reached_at is not None
                and not record.solved
            ):
                return visit, beat
    raise Refusal("unknown_lock.beat")
