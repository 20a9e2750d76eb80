"""A generated maze, as a room stores it."""

from typing import Literal

from twokeys.engines.labyrinth.game import Spot
from twokeys.engines.labyrinth.maze import Cell, Compass, CompassKind
from twokeys.rules.dealing import Deal
from twokeys.rules.model import Model

Kind = Literal["owl", "key", "ship", "mask", "urn", "tower"]

LANDMARKS: dict[Kind, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "owl": (("awake", "asleep", "winking"), ("on-a-branch", "on-a-book")),
    "key": (("round-head", "square-head", "heart-head"), ("two-teeth", "three-teeth")),
    "ship": (("one-sail", "two-sails", "square-sail"), ("on-waves", "with-oars")),
    "mask": (("smiling", "frowning", "gasping"), ("horned", "crowned")),
    "urn": (("no-handles", "one-handle", "two-handles"), ("zigzag", "spotted")),
    "tower": (("battlements", "spire", "dome"), ("one-window", "two-windows")),
}
"""Each kind's features, and its details. The client draws and names every one."""


class Landmark(Model):
    kind: Kind
    feature: str
    detail: str


class Chamber(Spot):
    landmark: Landmark


class Corridor(Model):
    path: list[Cell]
    """From a chamber, a cell at a time, to another chamber or to a pit."""
    trap: bool = False
    """Only the Navigator knows."""
    fallen: bool = False
    """Only the Explorer can see, from either end."""


class Sketch(Model):
    """The Explorer's clue to a lantern's chamber."""

    here: Landmark | None
    next_door: list[Landmark]
    """Each is one corridor away, whether or not that corridor can be walked."""


class Leg(Model):
    start: Cell
    facing: Compass
    goal: Cell
    sketch: Sketch | None
    """None on the last leg, whose goal is the door on the Navigator's map."""


class MazeDeal(Deal):
    compass: CompassKind
    chambers: list[Chamber]
    corridors: list[Corridor]
    legs: list[Leg]
