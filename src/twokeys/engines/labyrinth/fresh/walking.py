"""The rules of a generated maze: a corridor is one move, and each lantern opens a chute."""

from typing import Literal

from twokeys.engines.labyrinth.actions import Mark, Walk
from twokeys.engines.labyrinth.fresh.deal import Leg, MazeDeal
from twokeys.engines.labyrinth.fresh.passages import middle, passages
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.state import LabyrinthState, LastStep
from twokeys.engines.labyrinth.walking import chosen_way, pencil, spring_trap, take
from twokeys.rules.locks import LockRecord
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Invalid, Refusal


def enter(deal: MazeDeal, elapsed: int) -> LabyrinthState:
    records = [LockRecord(reached_at=elapsed), *(LockRecord() for _ in deal.legs[1:])]
    return LabyrinthState(at=deal.legs[0].start, facing=deal.legs[0].facing, legs=records, deal=deal)


def current_leg(deal: MazeDeal, state: LabyrinthState) -> Leg:
    return deal.legs[len(state.taken)]


def walk(game: Labyrinth, deal: MazeDeal, state: LabyrinthState, action: Walk, ctx: PlayContext) -> None:
    name, heading = chosen_way(deal.compass, state.facing, action)
    passage = passages(deal, state.at).get(heading)
    if passage is None:
        raise Refusal("wall.labyrinth")
    if passage.corridor.fallen:
        raise Refusal("rubble.labyrinth")
    met: Literal["lantern", "trap"] | None = None
    if passage.corridor.trap:
        met = "trap"
        spring_trap(game, state, ctx)
        _drop(deal, state)
    else:
        state.at, state.facing = passage.to, passage.facing
        if state.at == current_leg(deal, state).goal:
            finish_leg(deal, state, ctx)
            met = None if state.escaped else "lantern"
    state.steps += 1
    state.last = LastStep(dir=name, met=met)


def finish_leg(deal: MazeDeal, state: LabyrinthState, ctx: PlayContext, *, waived: bool = False) -> None:
    if len(state.taken) == state.lanterns:
        state.leg.open(ctx, waived=waived)
        return
    take(state, current_leg(deal, state).goal, ctx, waived=waived)
    _drop(deal, state)
    # The search begins again, but the rockfalls that the Navigator has noted are still there.
    corridors = set(map(middle, deal.corridors))
    state.pawn, state.crosses = None, [cell for cell in state.crosses if cell in corridors]


def _drop(deal: MazeDeal, state: LabyrinthState) -> None:
    leg = current_leg(deal, state)
    state.at, state.facing = leg.start, leg.facing


def mark(deal: MazeDeal, state: LabyrinthState, action: Mark) -> None:
    places = [chamber.cell for chamber in deal.chambers]
    if action.mark == "cross":
        places += map(middle, deal.corridors)
    if (action.x, action.y) not in places:
        raise Invalid("not_floor.plan")
    pencil(state, action)
