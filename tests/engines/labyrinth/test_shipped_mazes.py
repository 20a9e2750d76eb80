"""The shipped mazes make the Navigator work out where the Explorer is, and let them do it without luck."""

from collections import Counter

import pytest

from tests.support.table import shipped
from twokeys.engines.labyrinth.chart import chart
from twokeys.engines.labyrinth.maze import COMPASS, Maze, beside
from twokeys.engines.labyrinth.routes import reachable
from twokeys.engines.labyrinth.walking import directions

every_maze = pytest.mark.parametrize("name", ["labyrinth-of-lanterns", "drowned-catacombs", "mirror-maze"])


class Reading:
    """One way of reading the map. A belief is a reading, a cell and the way that the Explorer faces."""

    def __init__(self, game, drawn):
        self.game = game
        self.maze = Maze(drawn.grid, ((gate.cell, gate.dir) for gate in drawn.one_way))
        self.glyphs = {glyph.cell: glyph.symbol for glyph in drawn.glyphs}


def sight(belief):
    reading, cell, facing = belief
    ways = {
        name: reading.maze.way(cell, to)
        for name, to in directions(reading.game.explorer.compass, facing).items()
    }
    return ways, reading.glyphs.get(cell), tile(belief).replace("S", ".")


def tile(belief):
    return belief[0].maze.tile(belief[1])


def after(belief, name):
    reading, cell, facing = belief
    heading = directions(reading.game.explorer.compass, facing)[name]
    return reading, beside(cell, heading), heading


def ways_on(belief):
    return [name for name, way in sight(belief)[0].items() if way == "open"]


def outset(name):
    """The truth, and every belief that fits the Explorer's first description."""
    game = shipped().get(name).game
    readings = [Reading(game, game), *([Reading(game, chart(game))] if game.mirrored else [])]
    truth = readings[0], game.maze.start, game.explorer.facing
    facings = COMPASS if game.explorer.compass == "relative" else [game.explorer.facing]
    beliefs = [(each, cell, facing) for each in readings for cell in each.glyphs for facing in facings]
    return truth, frozenset(belief for belief in beliefs if sight(belief) == sight(truth))


def to_nearest_lantern(belief):
    routes = [(belief, [])]
    seen = {belief[1]}
    for at, route in routes:
        if tile(at) == "K":
            return route
        for name in ways_on(at):
            further = after(at, name)
            if tile(further) != "T" and further[1] not in seen:
                seen.add(further[1])
                routes.append((further, [*route, name]))
    raise AssertionError("No lantern can be reached.")


def springs_a_trap_unwarned(truth, belief):
    for name in to_nearest_lantern(belief):
        truth, belief = after(truth, name), after(belief, name)
        if sight(truth) != sight(belief):
            break
    return tile(truth) == "T"


@every_maze
def test_no_glyph_gives_away_a_cell(name):
    assert min(Counter(glyph.symbol for glyph in shipped().get(name).game.glyphs).values()) >= 2


@every_maze
def test_three_wrong_beliefs_each_lead_to_a_trap_before_anything_looks_amiss(name):
    truth, beliefs = outset(name)
    assert sum(springs_a_trap_unwarned(truth, belief) for belief in beliefs) >= 3


@every_maze
def test_a_careful_navigator_finds_the_explorer_at_no_risk_but_not_within_three_steps(name):
    steps = {outset(name): 0}

    def safe_steps(position):
        truth, beliefs = position
        for way in ways_on(truth):
            moved = [after(belief, way) for belief in beliefs]
            if all(tile(belief) != "T" for belief in moved):
                now = after(truth, way)
                further = now, frozenset(belief for belief in moved if sight(belief) == sight(now))
                steps.setdefault(further, steps[position] + 1)
                yield further

    sure = [steps[position] for position in reachable(list(steps), safe_steps) if len(position[1]) == 1]
    assert min(sure) > 3
