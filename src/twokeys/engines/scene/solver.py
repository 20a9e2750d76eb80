"""Plays a scene game one click at a time, as a player who follows the hints would."""

from twokeys.engines.scene import actions
from twokeys.engines.scene.game import Beat, SceneGame
from twokeys.engines.scene.level_graph import LevelGraph, Step
from twokeys.engines.scene.locks import Lock
from twokeys.engines.scene.play import Visit, act
from twokeys.engines.scene.puzzle_graph import PuzzleGraph
from twokeys.engines.scene.state import SceneState, cleared, facts_of
from twokeys.rules.engine import Move
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Refusal


def next_move(game: SceneGame, state: SceneState, ctx: PlayContext) -> Move:
    index = next(index for index in range(len(game.places)) if not cleared(game, state, index))
    if not game.rooms and state.level != index:
        return Move("team", actions.Enter(level_id=game.levels[index].id))
    puzzle = PuzzleGraph(game, index)
    offer = puzzle.next_step({i: (facts_of(game, state, i), state.places[i].scene) for i in puzzle.places})
    if offer is None:
        raise Refusal("no_way_on")
    return _towards(Visit(game, state, offer[0]), puzzle.graphs[offer[0]], offer[1], ctx)


def _towards(visit: Visit, graph: LevelGraph, step: Step, ctx: PlayContext) -> Move:
    place, seat = visit.place, visit.game.seat(visit.index)
    if step.lock and place.panel == step.lock.id:
        record = place.beats[visit.level.beat_of[step.lock.id].id]
        return Move(seat, _answer(visit, step.lock), wait_ms=max(0, record.retry_at - ctx.now))
    if place.panel or place.closeup:
        return Move(seat, actions.Close())
    step = graph.walks(visit.facts, place.scene)[step.scene.id] or step
    if place.selected != step.rule.use:
        return Move(seat, actions.Select(item_id=step.rule.use))
    return Move(seat, actions.Click(prop_id=step.prop.id))


def _answer(visit: Visit, lock: Lock) -> actions.SceneAction:
    if lock.type == "lights":
        return actions.Press(lock_id=lock.id, cell=visit.setting(lock).index(1))
    return actions.Try(lock_id=lock.id, setting=lock.solution)


def waive(visit: Visit, beat: Beat, ctx: PlayContext) -> None:
    """Plays the beat for the players, so that they hold all that it would have given them."""
    game, state, graph = visit.game, visit.state, PuzzleGraph(visit.game, visit.index).graphs[visit.index]
    record, level = visit.place.beats[beat.id], state.level
    record.retry_at = 0
    state.level = None if game.rooms else visit.index
    while not record.solved:
        plan = graph.plan((visit.facts, visit.place.scene), beat.flags)
        if not plan:
            raise Refusal("not_yet.scene")
        move = _towards(visit, graph, plan[0], ctx)
        act(game, state, move.seat, move.action, ctx)  # type: ignore[arg-type]
    record.waived, state.level = True, level
