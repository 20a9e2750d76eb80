from twokeys.engines.labyrinth.actions import Mark, Walk
from twokeys.engines.labyrinth.fresh.deal import LANDMARKS, MazeDeal
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.maze import COMPASS, beside
from twokeys.engines.labyrinth.state import LastStep
from twokeys.rules.engine import Move


def options(game):
    return [{"level": 1}, {}, {"level": 3}] if game.generated else [{}]


def wrong_moves(game, state, ctx, rng):
    rows = game.grid or ["." * 9] * 11
    x, y = rng.randrange(len(rows[0])), rng.randrange(len(rows))
    return [
        *(Move("B", Walk(dir=name)) for name in "neswfrbl"),
        Move("A", Walk(dir=rng.choice("nf"))),
        Move("A", Mark(mark=rng.choice(["pawn", "cross"]), x=x, y=y)),
        Move("A", Mark(mark="pawn", x=0, y=0)),
        Move("B", Mark(mark="cross", x=x, y=y)),
    ]


def redraw(game, state, seat, rng):
    data = game.model_dump(mode="json") | {"successEnding": f"other {rng.random()}"}
    if state.deal:
        deal = state.deal.model_dump() | {"number": rng.randrange(10**9)}
        (_hide_from_the_map if seat == "A" else _change_all_but_this_chamber)(deal, state, rng)
        state.deal = MazeDeal.model_validate(deal)
    else:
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


def _any_landmark(rng):
    kind = rng.choice(list(LANDMARKS))
    feature, detail = map(rng.choice, LANDMARKS[kind])
    return {"kind": kind, "feature": feature, "detail": detail}


def _any_leg(cells, rng):
    sketch = {"here": _any_landmark(rng), "nextDoor": [_any_landmark(rng)]}
    return {
        "start": rng.choice(cells),
        "facing": rng.choice(COMPASS),
        "goal": rng.choice(cells),
        "sketch": sketch,
    }


def _hide_from_the_map(deal, state, rng):
    """The Navigator knows nothing of the Explorer, the chutes, the lanterns or the rockfalls."""
    cells = [chamber.cell for chamber in state.deal.chambers]
    deal["legs"] = [_any_leg(cells, rng) for _ in deal["legs"]]
    deal["legs"][-1]["goal"] = state.deal.legs[-1].goal
    for corridor in deal["corridors"]:
        corridor["fallen"] = rng.random() < 0.5
    state.at, state.facing, state.steps = rng.choice(cells), rng.choice(COMPASS), rng.randrange(1000)
    state.taken = rng.sample(cells, len(state.taken))
    state.last = LastStep(dir=rng.choice(COMPASS))


def _change_all_but_this_chamber(deal, state, rng):
    """The Explorer knows one landmark, its arches and a sketch, but not where any is or which is trapped."""
    was, leg = state.at, state.deal.legs[len(state.taken)]
    state.at = rng.randrange(50, 99), rng.randrange(50, 99)
    others = [(x, rng.randrange(9)) for x in range(rng.randrange(2, 9))]
    here = next(chamber for chamber in deal["chambers"] if (chamber["x"], chamber["y"]) == was)
    deal["chambers"] = [{"x": x, "y": y, "landmark": _any_landmark(rng)} for x, y in others]
    deal["chambers"].append(here | {"x": state.at[0], "y": state.at[1]})
    deal["corridors"] = [
        {"path": [state.at, beside(state.at, heading)], "fallen": corridor.fallen, "trap": rng.random() < 0.5}
        for corridor in state.deal.corridors
        for heading in COMPASS
        if [was, beside(was, heading)] in (corridor.path[:2], corridor.path[:-3:-1])
    ]
    deal["legs"] = [_any_leg(others, rng) for _ in deal["legs"]]
    deal["legs"][len(state.taken)] |= {"sketch": leg.sketch} | (
        {"start": state.at} if was == leg.start else {}
    )
    state.pawn, state.crosses = rng.choice(others), [rng.choice(others)]
