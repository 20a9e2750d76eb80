"""What each seat may know: the Explorer one cell, and the Navigator everything but where that is."""

from functools import lru_cache
from typing import Literal

from twokeys.engines.labyrinth.actions import Direction
from twokeys.engines.labyrinth.chart import Chart, chart
from twokeys.engines.labyrinth.fresh.deal import Landmark, Sketch
from twokeys.engines.labyrinth.fresh.plan import Plan, Secrets
from twokeys.engines.labyrinth.game import Labyrinth, Spot, Symbol
from twokeys.engines.labyrinth.maze import EXIT, LANTERN, START, Cell, CompassKind, Way
from twokeys.engines.labyrinth.routes import start_position, way_out
from twokeys.engines.labyrinth.state import EXPLORER, NAVIGATOR, LabyrinthState, LastStep
from twokeys.engines.labyrinth.walking import directions
from twokeys.rules.engine import PlayView, SharedPart
from twokeys.rules.model import Model, Seat

Place = Literal["floor", "start", "lantern", "exit"]
_PLACES: dict[str, Place] = {START: "start", LANTERN: "lantern", EXIT: "exit"}


class Opening(Model):
    dir: Direction
    way: Way


class CellView(Model):
    ways: list[Opening]
    """Clockwise from the top of the screen."""
    glyph: Symbol | None = None
    place: Place
    lantern_name: str | None = None
    """Of the lantern that hung here."""
    text: str | None
    """The author's words on the trap or the lantern that the last step met."""
    last: LastStep | None
    steps: int
    landmark: Landmark | None = None
    """This and the next two are for a generated maze."""
    came_by: Direction | None = None
    sketch: Sketch | None = None


class MapView(Chart, SharedPart):
    pawn: Spot | None
    crosses: list[Spot]


class Journey(Model):
    steps: int
    fewest_steps: int
    secrets: Secrets | None = None


class LabyrinthView(PlayView):
    setting: Literal["stone", "water", "mirrors"]
    compass: CompassKind
    lanterns_found: int
    lanterns_required: int
    traps_sprung: int
    trap_penalty_seconds: float
    cell: CellView | None
    """The Explorer's."""
    map: MapView | None = None
    """The Navigator's, in a written maze."""
    plan: Plan | None = None
    """The Navigator's, in a generated maze. The Explorer gets it once they are out."""
    journey: Journey | None
    """Once they are out."""

    shared = frozenset({"map"})


def labyrinth_view(game: Labyrinth, state: LabyrinthState, seat: Seat) -> LabyrinthView:
    return LabyrinthView(
        step=state.step(seat),
        setting=game.setting,
        compass=game.explorer.compass,
        lanterns_found=len(state.taken),
        lanterns_required=game.lanterns_required,
        traps_sprung=state.traps,
        trap_penalty_seconds=game.trap_penalty_seconds,
        cell=cell_view(game, state) if seat == EXPLORER else None,
        map=_map_view(game, state.pawn, *state.crosses) if seat == NAVIGATOR else None,
        journey=_journey(game, state) if state.escaped else None,
    )


def cell_view(game: Labyrinth, state: LabyrinthState) -> CellView:
    lantern, met = game.lantern_at(state.at), state.last.met if state.last else None
    text = (lantern.text or None) if met == "lantern" and lantern else trap_text(game, state)
    return CellView(
        ways=[
            Opening(dir=name, way=game.maze.way(state.at, heading))
            for name, heading in directions(game.explorer.compass, state.facing).items()
        ],
        glyph=game.symbol_at(state.at),
        place=_PLACES.get(game.maze.tile(state.at), "floor"),
        lantern_name=lantern.name if lantern else None,
        text=text,
        last=state.last,
        steps=state.steps,
    )


def trap_text(game: Labyrinth, state: LabyrinthState) -> str | None:
    if state.last and state.last.met == "trap" and game.trap_texts:
        return game.trap_texts[(state.traps - 1) % len(game.trap_texts)]
    return None


@lru_cache(maxsize=512)
def _map_view(game: Labyrinth, pawn: Cell | None, *crosses: Cell) -> MapView:
    spots = [Spot(x=x, y=y) for x, y in crosses]
    return MapView(**dict(chart(game)), pawn=Spot(x=pawn[0], y=pawn[1]) if pawn else None, crosses=spots)


def _journey(game: Labyrinth, state: LabyrinthState) -> Journey:
    return Journey(steps=state.steps, fewest_steps=len(way_out(game.maze, start_position(game.maze))))
