"""A generated maze as text: a seat's screen, and the worked route."""

from twokeys.engines.labyrinth.fresh.deal import Landmark, MazeDeal
from twokeys.engines.labyrinth.fresh.passages import passages, safe_route
from twokeys.engines.labyrinth.fresh.view import fresh_view
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.guide import WORDS, spoken
from twokeys.engines.labyrinth.maze import COMPASS, Cell, turned
from twokeys.engines.labyrinth.state import LabyrinthState
from twokeys.engines.labyrinth.view import CellView
from twokeys.engines.labyrinth.walking import leg_names, name_of
from twokeys.rules.guides import opening, page
from twokeys.rules.model import Seat
from twokeys.rules.outcome import Solution


def screen(game: Labyrinth, deal: MazeDeal, state: LabyrinthState, seat: Seat) -> str:
    view = fresh_view(game, deal, state, seat)
    parts = [f"Lanterns: {view.lanterns_found} of {view.lanterns_required}. Traps: {view.traps_sprung}."]
    if deal.compass == "relative":
        parts.append("There is no compass. The Explorer faces into each chamber as they enter it.")
    return page([*opening(game, seat), *parts, *(_chamber(view.cell) if view.cell else _map(deal))])


def _named(landmark: Landmark) -> str:
    return f"{landmark.kind} ({landmark.feature}, {landmark.detail})".replace("-", " ")


def _label(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0] // 2)}{cell[1] // 2 + 1}"


def _chamber(cell: CellView) -> list[str]:
    assert cell.landmark
    parts = ["## Where you stand", f"Landmark: {_named(cell.landmark)}."]
    parts.append("\n".join(f"- {WORDS[each.dir]}: {each.way}" for each in cell.ways))
    if cell.came_by:
        parts.append(f"You came in by: {WORDS[cell.came_by]}.")
    if cell.place == "start":
        parts.append("The chalk ring is where you landed.")
    if cell.sketch is None:
        return [*parts, "You have every lantern. The door is on your partner's map."]
    at = f"at this: {_named(cell.sketch.here)}, " if cell.sketch.here else ""
    near = " and ".join(map(_named, cell.sketch.next_door))
    return [*parts, "## Your sketch", f"The next lantern is {at}one corridor from: {near}."]


def _map(deal: MazeDeal) -> list[str]:
    chambers, lines = [chamber.cell for chamber in deal.chambers], []
    for chamber in deal.chambers:
        here, ways = passages(deal, chamber.cell), []
        for heading in (heading for heading in COMPASS if heading in here):
            way = here[heading]
            end = f"{_label(way.to)}'s {WORDS[turned(way.facing, 2)]} arch" if way.to in chambers else "a pit"
            ways.append(f"{WORDS[heading]} to {end}{' (TRAP)' if way.corridor.trap else ''}")
        lines.append(f"- {_label(chamber.cell)}, {_named(chamber.landmark)}: {'; '.join(ways)}")
    key = "Letters run from west to east, and numbers from north to south."
    return ["## Your map", f"{key} The door is in {_label(deal.legs[-1].goal)}.", "\n".join(lines)]


def solutions(deal: MazeDeal) -> list[Solution]:
    """The shortest route of each leg, in the Explorer's own directions."""
    worked = []
    for leg, (_, title) in zip(deal.legs, leg_names(len(deal.legs) - 1), strict=True):
        facing, names = leg.facing, []
        for heading, passage in safe_route(deal, leg.start, leg.goal):
            names.append(name_of(deal.compass, facing, heading))
            facing = passage.facing
        worked.append(Solution(title=title, prompt="From the chalk ring", answer=spoken(names)))
    return worked


def walkthrough(game: Labyrinth) -> str:
    how = f"`twokeys deal {game.id} --number N --level L --json` gives the winning moves of one."
    return page([f"# {game.title}: walkthrough", f"Each room is dealt a maze of its own. {how}"])
