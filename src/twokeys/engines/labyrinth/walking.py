"""The rules of the maze: steps, traps, lanterns and the way out."""

from typing import Literal

from twokeys.engines.labyrinth.actions import Direction, Mark, Relative, Walk
from twokeys.engines.labyrinth.chart import as_charted
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.maze import (
    COMPASS,
    EXIT,
    LANTERN,
    TRAP,
    WALL,
    Cell,
    Compass,
    CompassKind,
    beside,
    turned,
)
from twokeys.engines.labyrinth.state import LabyrinthState, LastStep
from twokeys.rules.clock import SECOND
from twokeys.rules.locks import LockRecord
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Invalid, Refusal

_RELATIVE: tuple[Relative, ...] = ("f", "r", "b", "l")


def enter(game: Labyrinth, elapsed: int) -> LabyrinthState:
    legs = [LockRecord(reached_at=elapsed), *(LockRecord() for _ in range(game.lanterns_required))]
    return LabyrinthState(at=game.maze.start, facing=game.explorer.facing, legs=legs)


def directions(compass: CompassKind, facing: Compass) -> dict[Direction, Compass]:
    """The Explorer's four names for the ways on, clockwise from the top of their screen."""
    if compass == "relative":
        return {name: turned(facing, quarters) for quarters, name in enumerate(_RELATIVE)}
    return {heading: heading for heading in COMPASS}


def name_of(compass: CompassKind, facing: Compass, heading: Compass) -> Direction:
    return next(name for name, named in directions(compass, facing).items() if named == heading)


def chosen_way(compass: CompassKind, facing: Compass, action: Walk) -> tuple[Direction, Compass]:
    known = directions(compass, facing)
    name = next((name for name in known if name == action.dir[0]), None)
    if name is None:
        raise Invalid("wrong_compass", directions=list(known))
    return name, known[name]


def walk(game: Labyrinth, state: LabyrinthState, action: Walk, ctx: PlayContext) -> None:
    name, heading = chosen_way(game.explorer.compass, state.facing, action)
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
        spring_trap(game, state, ctx)
        return "trap"
    if state.at in untaken(game, state):
        take(state, state.at, ctx)
        return "lantern"
    return None


def spring_trap(game: Labyrinth, state: LabyrinthState, ctx: PlayContext) -> None:
    state.leg.wrong_count += 1
    ctx.penalise(round(game.trap_penalty_seconds * SECOND))


def untaken(game: Labyrinth, state: LabyrinthState) -> list[Cell]:
    return [cell for cell in game.maze.all(LANTERN) if cell not in state.taken]


def take(state: LabyrinthState, lantern: Cell, ctx: PlayContext, *, waived: bool = False) -> None:
    state.leg.open(ctx, waived=waived)
    state.taken.append(lantern)
    state.leg.reached_at = ctx.elapsed


def _leave_if_able(game: Labyrinth, state: LabyrinthState, ctx: PlayContext) -> None:
    if game.maze.tile(state.at) == EXIT and not untaken(game, state):
        state.leg.open(ctx)


def leg_names(lanterns: int) -> list[tuple[str, str]]:
    """Each leg's id and title."""
    numbers = range(1, lanterns + 1)
    return [*((f"lantern-{number}", f"Lantern {number}") for number in numbers), ("exit", "The way out")]


def waive(game: Labyrinth, state: LabyrinthState, ctx: PlayContext) -> None:
    if wanted := untaken(game, state):
        take(state, wanted[0], ctx, waived=True)
        _leave_if_able(game, state, ctx)
    else:
        state.leg.open(ctx, waived=True)


def mark(game: Labyrinth, state: LabyrinthState, action: Mark) -> None:
    if game.maze.tile(as_charted(game, (action.x, action.y))) == WALL:
        raise Invalid("not_floor.labyrinth")
    pencil(state, action)


def pencil(state: LabyrinthState, action: Mark) -> None:
    cell = action.x, action.y
    if action.mark == "cross":
        state.crosses = sorted({*state.crosses, cell} if action.on else set(state.crosses) - {cell})
    elif action.on or state.pawn == cell:
        state.pawn = cell if action.on else None
