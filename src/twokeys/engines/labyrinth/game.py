"""A labyrinth as its author writes it."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from twokeys.engines.labyrinth.maze import Cell, Compass, CompassKind, Maze
from twokeys.rules.model import Model, Text
from twokeys.rules.pairs import PairHeader

LONGEST_SIDE = 25
MOST_LANTERNS = 6
"""Each lantern doubles the search for places where the Explorer could be stranded."""

Symbol = Literal[
    "sun",
    "moon",
    "star",
    "eye",
    "crown",
    "bell",
    "hourglass",
    "gem",
    "anchor",
    "shell",
    "drop",
    "waves",
    "fish-left",
    "fish-right",
    "bird-left",
    "bird-right",
    "rabbit-left",
    "rabbit-right",
]


class Spot(Model):
    x: int = Field(ge=0)
    """The column, from 0 at the left."""
    y: int = Field(ge=0)
    """The row, from 0 at the top."""

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class Glyph(Spot):
    symbol: Symbol


class Gate(Spot):
    dir: Compass
    """The gate is on this side of the cell, and lets the Explorer out but not back in."""


class Lantern(Spot):
    name: Text
    text: str = ""
    """What the Explorer reads on taking it."""


class Explorer(Model):
    compass: CompassKind = "absolute"
    facing: Compass = "n"
    """With a relative compass, the way that the Explorer faces at the start and after a trap."""


class NavigatorView(Model):
    map_transform: Literal["none", "mirror-x"] = "none"


def _as_rows(value: object) -> object:
    return value.split() if isinstance(value, str) else value


Row = Annotated[str, Field(max_length=LONGEST_SIDE)]
Grid = Annotated[
    list[Row],
    Field(max_length=LONGEST_SIDE),
    BeforeValidator(_as_rows, json_schema_input_type=list[str] | str),
]


class Labyrinth(PairHeader):
    mistakes = "traps"

    engine: Literal["labyrinth"]
    generated: bool = False
    """Each room is dealt a maze of its own, so the file draws none."""
    grid: Grid = []
    """Rows of `#` wall, `.` floor, `S` start, `E` exit, `K` lantern and `T` trap."""
    lanterns_required: int = Field(default=3, ge=1, le=MOST_LANTERNS)
    lanterns: list[Lantern] = []
    glyphs: list[Glyph] = []
    one_way: list[Gate] = []
    explorer: Explorer = Explorer()
    navigator_view: NavigatorView = NavigatorView()
    setting: Literal["stone", "water", "mirrors"] = "stone"
    """What the Explorer's surroundings are made of."""
    trap_penalty_seconds: float = Field(default=60, ge=0, le=3600)
    trap_texts: list[Text] = []
    """What the Explorer reads after each trap, in turn."""
    success_ending: Text
    """Markdown."""

    @cached_property
    def maze(self) -> Maze:
        return Maze(self.grid, ((gate.cell, gate.dir) for gate in self.one_way))

    @property
    def mirrored(self) -> bool:
        return self.navigator_view.map_transform == "mirror-x"

    def lantern_at(self, cell: Cell) -> Lantern | None:
        return next((lantern for lantern in self.lanterns if lantern.cell == cell), None)

    def symbol_at(self, cell: Cell) -> Symbol | None:
        return next((glyph.symbol for glyph in self.glyphs if glyph.cell == cell), None)
