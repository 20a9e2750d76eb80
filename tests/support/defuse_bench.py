"""A defuse room with a device of the test's own drawing in it."""

from tests.support.table import Table, shipped
from twokeys.engines.defuse.casing import Casing
from twokeys.engines.defuse.state import Bay

CLASSIC, OVERTIME = "tick-tock-together", "tick-tock-overtime"


def armed(game_id=CLASSIC, *parts, casing=None, level=0, **options) -> Table:
    """The device of a level is ticking. `parts` replace its modules, and `casing` its outside."""
    table = Table.started(shipped().get(game_id), **options)
    while table.room.play.level < level or not table.room.play.live:
        table.play(table.engine.solve(table.game, table.room.play, table.ctx))

    def rig(draft):
        device = draft.room.play.device
        device.casing = Casing(**casing or {})
        device.bays = [Bay(id=part["kind"], part=part) for part in parts]

    if parts:
        table.edit(rig)
    return table


def touch(table: Table, module_id: str, do: str, **fields) -> bool | None:
    """True if the move makes the module safe, and False if it is a strike."""
    return table.send("A", "defuse:action", moduleId=module_id, action={"do": do, **fields}).get("correct")


def device_of(table: Table) -> dict:
    return table.view("A")["play"]["device"]


def status_of(table: Table) -> str:
    return table.room.play.device.status
