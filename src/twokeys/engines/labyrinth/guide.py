"""A labyrinth as text: one seat's preview, the worked route, and the spoiler guide."""

from itertools import groupby

from twokeys.engines.labyrinth.actions import Direction, Walk
from twokeys.engines.labyrinth.chart import chart
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.routes import start_position, way_out
from twokeys.engines.labyrinth.state import NAVIGATOR
from twokeys.engines.labyrinth.view import cell_view
from twokeys.engines.labyrinth.walking import enter, name_of, walk
from twokeys.rules.guides import opening, page
from twokeys.rules.model import Seat
from twokeys.rules.outcome import Solution
from twokeys.rules.play_context import PlayContext

WORDS = {word[0]: word for word in ("north", "east", "south", "west", "forward", "right", "back", "left")}
_LEGEND = "`#` is a wall, `.` floor, `K` a lantern, `T` a trap and `E` the exit. x and y count from 0."


def solutions(game: Labyrinth) -> list[Solution]:
    """The shortest route, a leg at a time, in the Explorer's own directions."""
    worked: list[Solution] = []
    leg: list[Direction] = []
    state, origin = enter(game, 0), "the start"
    for heading in way_out(game.maze, start_position(game.maze)):
        leg.append(name_of(game.explorer.compass, state.facing, heading))
        walk(game, state, Walk(dir=leg[-1]), PlayContext(now=0, elapsed=0, seed=""))
        if len(state.taken) > len(worked):
            lantern = game.lantern_at(state.at)
            title = lantern.name if lantern else f"Lantern {len(worked) + 1}"
            worked.append(Solution(title=title, prompt=f"From {origin}", answer=spoken(leg)))
            leg, origin = [], "the last lantern"
    return [*worked, Solution(title="The way out", prompt=f"From {origin}", answer=spoken(leg))]


def spoken(leg: list[Direction]) -> str:
    runs = ((WORDS[name], len(list(run))) for name, run in groupby(leg))
    return ", ".join(word if count == 1 else f"{word} ×{count}" for word, count in runs)


def preview(game: Labyrinth, seat: Seat) -> str:
    return page([*opening(game, seat), *(_map(game) if seat == NAVIGATOR else _cell(game))])


def _map(game: Labyrinth) -> list[str]:
    drawn = chart(game)
    glyphs = [f"- {glyph.symbol} at x {glyph.x}, y {glyph.y}" for glyph in drawn.glyphs]
    gates = [f"- a gate leading {WORDS[gate.dir]} from x {gate.x}, y {gate.y}" for gate in drawn.one_way]
    return ["## Your map", _fenced(drawn.grid), _LEGEND, "\n".join(glyphs + gates)]


def _cell(game: Labyrinth) -> list[str]:
    cell = cell_view(game, enter(game, 0))
    ways = [f"- {WORDS[each.dir]}: {each.way}" for each in cell.ways]
    return ["## Where you stand", f"On the floor: {cell.glyph or 'nothing'}.", "\n".join(ways)]


def walkthrough(game: Labyrinth) -> str:
    parts = [f"# {game.title}: walkthrough", "This gives everything away.", _fenced(game.grid)]
    parts.append(f"`S` is the start, which the Navigator is not shown. {_LEGEND}")
    if game.mirrored:
        parts.append("The Navigator's map is this one, flipped left to right.")
    for leg in solutions(game):
        parts += [f"## {leg.title}", f"{leg.prompt}: {leg.answer}."]
    return page(parts)


def _fenced(rows: list[str]) -> str:
    return "\n".join(["```", *rows, "```"])
