from twokeys.engines.labyrinth.actions import Mark, Walk
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.maze import COMPASS, beside
from twokeys.engines.labyrinth.state import LastStep
from twokeys.rules.engine import Move


def wrong_moves(game, state, ctx, rng):
    x, y = rng.randrange(len(game.grid[0])), rng.randrange(len(game.grid))
    return [
        *(Move("B", Walk(dir=name)) for name in "neswfrbl"),
        Move("A", Walk(dir=rng.choice("nf"))),
        Move("A", Mark(mark=rng.choice(["pawn", "cross"]), x=x, y=y)),
        Move("A", Mark(mark="pawn", x=0, y=0)),
        Move("B", Mark(mark="cross", x=x, y=y)),
    ]


def redraw(game, state, seat, rng):
    data = game.model_dump(mode="json") | {"successEnding": f"other {rng.random()}"}
    (_move_the_explorer if seat == "A" else _rebuild_the_maze)(game, data, state, rng)
    return Labyrinth.model_validate(data), state


def _move_the_explorer(game, data, state, rng):
    """The Navigator does not know where the Explorer is or began, or which lanterns they hold."""
    floor = game.maze.all(".")
    rows = [list(row.replace("S", ".")) for row in game.grid]
    x, y = rng.choice(floor)
    rows[y][x] = "S"
    data["grid"] = ["".join(row) for row in rows]
    data["explorer"]["facing"] = rng.choice(COMPASS)
    data["lanterns"], data["trapTexts"] = [], []
    rng.shuffle(data["glyphs"])
    rng.shuffle(data["oneWay"])
    state.at, state.facing, state.steps = rng.choice(floor), rng.choice(COMPASS), rng.randrange(1000)
    state.taken = rng.sample(game.maze.all("K"), len(state.taken))
    state.last = LastStep(dir=rng.choice(COMPASS))


def _rebuild_the_maze(game, data, state, rng):
    """The Explorer knows their own cell and which of its sides are open, but not what lies beyond."""
    around = {beside(state.at, heading): heading for heading in COMPASS}

    def tile(cell):
        if cell == state.at or (cell in around and game.maze.tile(cell) == "#"):
            return game.maze.tile(cell)
        return rng.choice(".TKE" if cell in around else "#.TKE")

    data["grid"] = ["".join(tile((x, y)) for x in range(len(row))) for y, row in enumerate(game.grid)]
    for name in ("glyphs", "lanterns"):
        data[name] = [spot for spot in data[name] if (spot["x"], spot["y"]) == state.at]
    data["oneWay"] = [
        gate for gate in data["oneWay"] if beside((gate["x"], gate["y"]), gate["dir"]) == state.at
    ]
    data["navigatorView"] = {"mapTransform": rng.choice(["none", "mirror-x"])}
    state.pawn, state.crosses = (rng.randrange(9), rng.randrange(9)), [(rng.randrange(9), 0)]
