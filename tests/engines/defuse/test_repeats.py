"""A move that is sent twice, or that was made before a strike was seen, does nothing."""

import pytest

from tests.support.table import Table, shipped
from twokeys.rules.refusal import Refusal


def armed_with(kind):
    table = Table.started(shipped().get("tick-tock-together"))
    while not (table.room.play.live and any(bay.id == kind for bay in table.room.play.live.bays)):
        table.play(table.engine.solve(table.game, table.room.play, table.ctx))
    return table


def test_a_move_behind_a_strike_is_dropped_and_the_expert_hears_of_neither():
    table = armed_with("wires")
    right = table.engine.solve(table.game, table.room.play, table.ctx).action.action.wire
    step, before = table.view("A")["play"]["step"], table.frame("B")
    first, second = [{"do": "cut", "wire": wire} for wire in range(1, 4) if wire != right][:2]
    table.send("A", "defuse:action", step=step, moduleId="wires", action=first)
    with pytest.raises(Refusal, match="moved on"):
        table.send("A", "defuse:action", step=step, moduleId="wires", action=second)
    assert table.frame("B") == before


def test_the_same_two_tins_do_not_use_both_weighings():
    table = armed_with("scales")
    one, other, *_ = table.game.pages["scales"].tins
    table.send("A", "defuse:action", moduleId="scales", action={"do": "weigh", "left": one, "right": other})
    with pytest.raises(Refusal, match="weighed those two"):
        table.send(
            "A", "defuse:action", moduleId="scales", action={"do": "weigh", "left": other, "right": one}
        )
