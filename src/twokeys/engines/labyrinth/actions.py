"""What a labyrinth's players can do."""

from typing import Annotated, Literal

from pydantic import Field

from twokeys.engines.labyrinth.maze import Compass
from twokeys.rules.model import Action

Relative = Literal["f", "r", "b", "l"]
Direction = Compass | Relative


class Walk(Action):
    """The Explorer's step: by the compass, or from the way that they face, as the game has it."""

    type: Literal["maze:move"] = "maze:move"
    dir: Literal["n", "e", "s", "w", "f", "r", "b", "l", "forward", "right", "back", "left"]


class Mark(Action):
    """The Navigator's pencil, which changes nothing but their own map. `x` and `y` are as on that map."""

    type: Literal["maze:mark"] = "maze:mark"
    mark: Literal["pawn", "cross"]
    x: int = Field(ge=0)
    y: int = Field(ge=0)
    on: bool = True
    """False rubs it out."""


LabyrinthAction = Annotated[Walk | Mark, Field(discriminator="type")]
