"""What each seat may know of a generated maze."""

from twokeys.engines.labyrinth.fresh.deal import MazeDeal
from twokeys.engines.labyrinth.fresh.passages import passages, safe_route
from twokeys.engines.labyrinth.fresh.plan import plan, secrets
from twokeys.engines.labyrinth.fresh.walking import current_leg
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.maze import Compass, Way, turned
from twokeys.engines.labyrinth.state import EXPLORER, NAVIGATOR, LabyrinthState
from twokeys.engines.labyrinth.view import CellView, Journey, LabyrinthView, Opening, trap_text
from twokeys.engines.labyrinth.walking import directions, name_of
from twokeys.rules.model import Seat


def fresh_view(game: Labyrinth, deal: MazeDeal, state: LabyrinthState, seat: Seat) -> LabyrinthView:
    return LabyrinthView(
        step=state.step(seat),
        setting=game.setting,
        compass=deal.compass,
        lanterns_found=len(state.taken),
        lanterns_required=state.lanterns,
        traps_sprung=state.traps,
        trap_penalty_seconds=game.trap_penalty_seconds,
        cell=_chamber(game, deal, state) if seat == EXPLORER else None,
        plan=plan(deal, state.pawn, state.crosses) if seat == NAVIGATOR or state.escaped else None,
        journey=_journey(deal, state) if state.escaped else None,
    )


def _chamber(game: Labyrinth, deal: MazeDeal, state: LabyrinthState) -> CellView:
    leg, here = current_leg(deal, state), passages(deal, state.at)
    walked_in = state.last and not state.last.met

    def way(heading: Compass) -> Way:
        if heading not in here:
            return "wall"
        return "rubble" if here[heading].corridor.fallen else "open"

    return CellView(
        ways=[
            Opening(dir=name, way=way(heading))
            for name, heading in directions(deal.compass, state.facing).items()
        ],
        place="start" if state.at == leg.start else "floor",
        text=trap_text(game, state),
        last=state.last,
        steps=state.steps,
        landmark=next(chamber.landmark for chamber in deal.chambers if chamber.cell == state.at),
        came_by=name_of(deal.compass, state.facing, turned(state.facing, 2)) if walked_in else None,
        sketch=leg.sketch,
    )


def _journey(deal: MazeDeal, state: LabyrinthState) -> Journey:
    fewest = sum(len(safe_route(deal, leg.start, leg.goal)) for leg in deal.legs)
    return Journey(steps=state.steps, fewest_steps=fewest, secrets=secrets(deal))
