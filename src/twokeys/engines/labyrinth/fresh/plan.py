"""The Navigator's map of a generated maze. Nothing in it depends on the Explorer, a lantern or a rockfall."""

from twokeys.engines.labyrinth.fresh.deal import Chamber, MazeDeal
from twokeys.engines.labyrinth.fresh.passages import middle
from twokeys.engines.labyrinth.game import Spot
from twokeys.engines.labyrinth.maze import Cell
from twokeys.rules.model import Model


class InkedCorridor(Model):
    path: list[Cell]
    middle: Spot
    """Where it can be crossed off."""
    trap: bool


class Plan(Model):
    chambers: list[Chamber]
    corridors: list[InkedCorridor]
    door: Spot
    pawn: Spot | None
    crosses: list[Spot]


class Secrets(Model):
    """What the map left out."""

    lanterns: list[Spot]
    rockfalls: list[Spot]


def spot(cell: Cell) -> Spot:
    return Spot(x=cell[0], y=cell[1])


def plan(deal: MazeDeal, pawn: Cell | None, crosses: list[Cell]) -> Plan:
    return Plan(
        chambers=deal.chambers,
        corridors=[
            InkedCorridor(path=corridor.path, middle=spot(middle(corridor)), trap=corridor.trap)
            for corridor in deal.corridors
        ],
        door=spot(deal.legs[-1].goal),
        pawn=spot(pawn) if pawn else None,
        crosses=[*map(spot, crosses)],
    )


def secrets(deal: MazeDeal) -> Secrets:
    return Secrets(
        lanterns=[spot(leg.goal) for leg in deal.legs[:-1]],
        rockfalls=[spot(middle(corridor)) for corridor in deal.corridors if corridor.fallen],
    )
