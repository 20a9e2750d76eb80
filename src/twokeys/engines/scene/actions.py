"""What a scene game's players can do."""

from typing import Annotated, Literal

from pydantic import Field

from twokeys.rules.model import Action, Id

Setting = Annotated[list[int], Field(max_length=64)]


class Enter(Action):
    type: Literal["scene:enter"] = "scene:enter"
    level_id: Id | None = None
    """Left out, back to the menu."""


class Click(Action):
    type: Literal["scene:click"] = "scene:click"
    prop_id: Id


class Select(Action):
    type: Literal["scene:select"] = "scene:select"
    item_id: Id | None = None
    """Left out, the item in hand is put away."""


class Inspect(Action):
    type: Literal["scene:inspect"] = "scene:inspect"
    item_id: Id


class Close(Action):
    """Steps back from a panel or a close-up."""

    type: Literal["scene:close"] = "scene:close"


class Adjust(Action):
    """Moves the open panel's dials, without trying them."""

    type: Literal["scene:adjust"] = "scene:adjust"
    lock_id: Id
    setting: Setting


class Try(Action):
    type: Literal["scene:try"] = "scene:try"
    lock_id: Id
    setting: Setting


class Press(Action):
    """Presses one of the lights in lights-out."""

    type: Literal["scene:press"] = "scene:press"
    lock_id: Id
    cell: int = Field(ge=0)


class AskHint(Action):
    type: Literal["scene:hint"] = "scene:hint"
    tier: int | None = Field(default=None, ge=1, le=3)
    """The rung wanted. Asking for one that is already shown climbs no further."""


class HideHint(Action):
    type: Literal["scene:hideHint"] = "scene:hideHint"


SceneAction = Annotated[
    Enter | Click | Select | Inspect | Close | Adjust | Try | Press | AskHint | HideHint,
    Field(discriminator="type"),
]
