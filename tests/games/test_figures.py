"""The results give each game's own figures."""

from tests.support.table import Table, shipped


def finished(table):
    while table.room.phase == "playing":
        table.play(table.engine.solve(table.game, table.room.play, table.ctx))
    view = table.view("A")
    return view["result"], view["game"]["mistakes"]


def test_a_story_counts_its_last_lock():
    result, mistakes = finished(Table.started(shipped().get("kestrel-heist")))
    assert (result["keys"], result["keysTotal"], mistakes) == (6, 6, "guesses")


def test_a_trap_is_no_wrong_guess():
    table = Table.started(shipped().get("labyrinth-of-lanterns"))
    for name in "wwn":
        table.send("B", "maze:move", dir=name)
    result, mistakes = finished(table)
    fewest = table.view("A")["play"]["journey"]["fewestSteps"]
    assert (result["figures"], result["wrongGuesses"]) == ({"traps": 1, "steps": 3 + fewest}, 0)
    assert mistakes == "traps"


def test_a_strike_is_no_wrong_guess():
    table = Table.started(shipped().get("tick-tock-together"))
    for seat in "AB":
        table.send(seat, "defuse:arm")
    right = table.engine.solve(table.game, table.room.play, table.ctx).action.action.wire
    table.send("A", "defuse:action", moduleId="wires", action={"do": "cut", "wire": right % 3 + 1})
    result, mistakes = finished(table)
    assert result["figures"] == {"devices": len(table.game.levels), "strikes": 1}
    assert (result["wrongGuesses"], mistakes) == (0, "strikes")


def test_a_disagreement_is_no_wrong_guess():
    table = Table.started(shipped().get("in-sync"))
    question = table.view("A")["play"]["question"]
    for seat, option in zip("AB", question["options"], strict=False):
        table.send(seat, "sync:answer", questionId=question["id"], optionId=option["id"])
    result, mistakes = finished(table)
    assert (result["figures"], result["wrongGuesses"]) == ({"agreed": 24, "surprises": 1}, 0)
    assert mistakes == "surprises"
