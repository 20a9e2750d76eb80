"""The rules of the maze: steps, traps, lanterns and the way out."""

from typing import Literal

from twokeys.engines.labyrinth.actions import Direction, Mark, Relative, Walk
from twokeys.engines.labyrinth.chart import as_charted
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.maze import COMPASS, EXIT, LANTERN, TRAP, WALL, Cell, Compass, beside, turned
from twokeys.engines.labyrinth.state import EXPLORER, NAVIGATOR, LabyrinthState, LastStep
from twokeys.rules.clock import SECOND
from twokeys.rules.locks import LockRecord
from twokeys.rules.model import Seat
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Forbidden, Invalid, Refusal

_RELATIVE: tuple[Relative, ...] = ("f", "r", "b", "l")


def enter(game: Labyrinth, elapsed: int) -> LabyrinthState:
    legs = [LockRecord(reached_at=elapsed), *(LockRecord() for _ in range(game.lanterns_required))]
    return LabyrinthState(at=game.maze.start, facing=game.explorer.facing, legs=legs)


def directions(game: Labyrinth, facing: Compass) -> dict[Direction, Compass]:
    """The Explorer's four names for the ways on, clockwise from the top of their screen."""
    if game.explorer.compass == "relative":
        return {name: turned(facing, quarters) for quarters, name in enumerate(_RELATIVE)}
    return {heading: heading for heading in COMPASS}


def name_of(game: Labyrinth, facing: Compass, heading: Compass) -> Direction:
    return next(name for name, named in directions(game, facing).items() if named == heading)


def walk(game: Labyrinth, state: LabyrinthState, seat: Seat, action: Walk, ctx: PlayContext) -> None:
    if seat != EXPLORER:
        raise Forbidden("not_explorer.labyrinth")
    known = directions(game, state.facing)
    name = next((name for name in known if name == action.dir[0]), None)
    if name is None:
        raise Invalid("wrong_compass", directions=list(known))
    heading = known[name]
    way = game.maze.way(state.at, heading)
    if way != "open":
        raise Refusal(f"{way}.labyrinth")
    state.at, state.facing = beside(state.at, heading), heading
    state.steps += 1
    state.last = LastStep(dir=name, met=_arrive(game, state, ctx))
    _leave_if_able(game, state, ctx)


def _arrive(game: Labyrinth, state: LabyrinthState, ctx: PlayContext) -> Literal["lantern", "trap"] | None:
    if game.maze.tile(state.at) == TRAP:
        state.at, state.facing = game.maze.start, game.explorer.facing
        state.leg.wrong_count += 1
        ctx.penalise(round(game.trap_penalty_seconds * SECOND))
        return "trap"
    if state.at in untaken(game, state):
        _take(state, state.at, ctx)
        return "lantern"
    return None


def untaken(game: Labyrinth, state: LabyrinthState) -> list[Cell]:
    return [cell for cell in game.maze.all(LANTERN) if cell not in state.taken]


def _take(state: LabyrinthState, lantern: Cell, ctx: PlayContext, *, waived: bool = False) -> None:
    state.leg.open(ctx, waived=waived)
    state.taken.append(lantern)
    state.leg.reached_at = ctx.elapsed


def _leave_if_able(game: Labyrinth, state: LabyrinthState, ctx: PlayContext) -> None:
    if game.maze.tile(state.at) == EXIT and not untaken(game, state):
        state.leg.open(ctx)


def leg_names(game: Labyrinth) -> list[tuple[str, str]]:
    """Each leg's id and title."""
    numbers = range(1, game.lanterns_required + 1)
    return [*((f"lantern-{number}", f"Lantern {number}") for number in numbers), ("exit", "The way out")]


def waive(game: Labyrinth, state: LabyrinthState, leg_id: str, ctx: PlayContext) -> None:
    if state.escaped or leg_id != leg_names(game)[len(state.taken)][0]:
        raise Refusal("unknown_lock.labyrinth")
    state.last = None
    if wanted := untaken(game, state):
        _take(state, wanted[0], ctx, waived=True)
        _leave_if_able(game, state, ctx)
    else:
        state.leg.open(ctx, waived=True)


def mark(game: Labyrinth, state: LabyrinthState, seat: Seat, action: Mark) -> None:
    if seat != NAVIGATOR:
        raise Forbidden("not_navigator.labyrinth")
    cell = action.x, action.y
    if game.maze.tile(as_charted(game, cell)) == WALL:
        raise Invalid("not_floor.labyrinth")
    if action.mark == "cross":
        state.crosses = sorted({*state.crosses, cell} if action.on else set(state.crosses) - {cell})
    elif action.on or state.pawn == cell:
        state.pawn = cell if action.on else None
