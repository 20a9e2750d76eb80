"""A generated maze in a room."""

import json
from itertools import product
from pathlib import Path

import pytest

from tests.engines.labyrinth.mazes import dealt_table
from tests.support.table import Table, shipped
from twokeys.engines.labyrinth.fresh.deal import LANDMARKS
from twokeys.engines.labyrinth.fresh.proof import prove
from twokeys.rooms import host_orders
from twokeys.rules.refusal import Refusal

CLIENT = Path(__file__).parents[3] / "client/src/engines/labyrinth"
OFFSETS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
HEADINGS = {offset: name for name, offset in OFFSETS.items()}


def heading(cell, neighbour):
    return HEADINGS[neighbour[0] - cell[0], neighbour[1] - cell[1]]


def at_the_mouth_of(table, wanted):
    """Puts the Explorer at one end of such a corridor, and gives its path."""
    deal = table.room.play.deal
    path = next(each.path for each in deal.corridors if wanted(each) and each.path[-1] != deal.legs[0].goal)
    table.edit(lambda draft: setattr(draft.room.play, "at", path[0]))
    return path


def seen(table):
    return table.view("B")["play"]["cell"]


def play_a_leg(table):
    found = len(table.room.play.taken)
    while len(table.room.play.taken) == found and table.room.phase == "playing":
        table.play(table.engine.solve(table.game, table.room.play, table.ctx))


def test_a_corridor_that_bends_is_one_move_and_the_navigator_hears_nothing():
    table = dealt_table(1, 2)
    path = at_the_mouth_of(table, lambda each: len(each.path) > 3 and not (each.trap or each.fallen))
    before = table.frame("A")
    table.send("B", "maze:move", dir=heading(*path[:2]))
    assert table.room.play.at == path[-1]
    assert (seen(table)["steps"], seen(table)["cameBy"]) == (1, heading(path[-1], path[-2]))
    assert table.frame("A") == before


def test_with_no_compass_the_way_in_is_behind_the_explorer():
    table = dealt_table(1, 3)
    with pytest.raises(Refusal, match="directions are f, r, b, l"):
        table.send("B", "maze:move", dir="n")
    start = table.room.play.at
    table.play(table.engine.solve(table.game, table.room.play, table.ctx))
    assert seen(table)["cameBy"] == "b"
    table.send("B", "maze:move", dir="back")
    assert table.room.play.at == start


def test_rubble_is_seen_and_stops_the_explorer():
    table = dealt_table(1, 2)
    way = heading(*at_the_mouth_of(table, lambda each: each.fallen)[:2])
    assert {"dir": way, "way": "rubble"} in seen(table)["ways"]
    with pytest.raises(Refusal, match="roof has fallen"):
        table.send("B", "maze:move", dir=way)


def test_a_trap_looks_open_costs_a_minute_and_returns_the_explorer_to_the_last_landing():
    table = dealt_table(1, 2)
    play_a_leg(table)
    landing = table.room.play.at
    way = heading(*at_the_mouth_of(table, lambda each: each.trap)[:2])
    assert {"dir": way, "way": "open"} in seen(table)["ways"]
    table.send("B", "maze:move", dir=way)
    assert (table.room.play.at, table.room.clock.penalty_ms) == (landing, 60_000)
    assert (seen(table)["place"], seen(table)["cameBy"]) == ("start", None)
    assert table.view("A")["play"]["trapsSprung"] == 1


def test_a_lantern_drops_the_explorer_elsewhere_and_rubs_out_all_but_crossed_corridors():
    table = dealt_table(1, 2)
    plan, sketch = table.view("A")["play"]["plan"], seen(table)["sketch"]
    middle = plan["corridors"][0]["middle"]
    for mark, spot in (("pawn", plan["door"]), ("cross", plan["door"]), ("cross", middle)):
        table.send("A", "maze:mark", mark=mark, **spot)
    play_a_leg(table)
    assert table.room.play.at == table.room.play.deal.legs[1].start
    assert seen(table)["sketch"] not in (sketch, None)
    assert table.view("A")["play"]["plan"] == plan | {"crosses": [middle]}


def test_a_mark_off_the_map_or_a_guess_in_a_corridor_is_refused():
    table = dealt_table(1, 1)
    middle = table.view("A")["play"]["plan"]["corridors"][0]["middle"]
    for mark, spot in (("cross", {"x": 99, "y": 0}), ("cross", {"x": 1, "y": 1}), ("pawn", middle)):
        with pytest.raises(Refusal, match="goes on a chamber"):
            table.send("A", "maze:mark", mark=mark, **spot)


def test_a_step_chosen_before_a_lantern_was_waived_is_not_taken_in_the_new_chamber():
    table = dealt_table(1, 1)
    step = table.view("B")["play"]["step"]
    table.edit(lambda draft: host_orders.carry_out(draft, host_orders.Waive("lantern-1")))
    way = next(each["dir"] for each in seen(table)["ways"] if each["way"] == "open")
    with pytest.raises(Refusal, match="moved on"):
        table.send("B", "maze:move", dir=way, step=step)


def test_the_number_and_the_secrets_are_shown_only_at_the_end():
    number = 918273645
    table = dealt_table(number, 1)
    while table.room.phase == "playing":
        for seat in "AB":
            assert str(number).encode() not in table.frame(seat)
            assert str(number) not in table.engine.dealer.screen(table.game, table.room.play, seat)
            assert table.view(seat)["play"]["journey"] is None
        play_a_leg(table)
    end = table.view("B")
    assert (end["result"]["number"], end["result"]["keys"], end["result"]["keysTotal"]) == (number, 2, 2)
    assert len(end["play"]["journey"]["secrets"]["lanterns"]) == 2
    assert end["play"]["plan"] == table.view("A")["play"]["plan"]


@pytest.mark.parametrize("level", [2, 3])
def test_the_worked_route_wins(level):
    solved, table = dealt_table(2, level), dealt_table(2, level)
    while solved.room.phase == "playing":
        play_a_leg(solved)
    for leg in solved.view("A")["result"]["solutions"]:
        for word, _, times in (run.partition(" ×") for run in leg["answer"].split(", ")):
            for _ in range(int(times or 1)):
                table.send("B", "maze:move", dir=word[0])
    assert (table.room.verdict, table.room.play.traps) == ("won", 0)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_pair_that_the_proof_imagines_win_by_the_real_rules(level):
    table = dealt_table(3, level)
    deal = table.room.play.deal
    for move in prove(deal).pair.moves:
        play, path = table.room.play, deal.corridors[move.corridor].path
        assert play.at in (path[0], path[-1])
        way = heading(play.at, path[1] if play.at == path[0] else path[-2])
        if deal.compass == "relative":
            way = "frbl"["nesw".index(way) - "nesw".index(play.facing)]
        table.send("B", "maze:move", dir=way)
    assert (table.room.verdict, table.room.play.traps) == ("won", 0)


@pytest.mark.parametrize("option", [{"number": 7}, {"level": 2}, {"daily": True}])
def test_a_written_maze_refuses_the_options_of_a_deal(option):
    with pytest.raises(Refusal) as caught:
        Table.in_lobby(shipped().get("mirror-maze"), options=option)
    assert caught.value.code == "invalid"
    assert next(iter(option)) in caught.value.message


def test_the_client_draws_and_names_every_landmark():
    words = json.loads((CLIENT / "en.json").read_bytes())
    drawings = (CLIENT / "landmarks.tsx").read_text(encoding="utf-8").replace('"', "")
    for kind, forms in LANDMARKS.items():
        assert len({tuple(words["part"][part] for part in form) for form in product(*forms)}) == 6
        assert kind in words["landmark"]
        assert all(f"\n  {name}: [" in drawings for name in (kind, *forms[0], *forms[1]))
