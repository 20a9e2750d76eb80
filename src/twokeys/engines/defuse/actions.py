"""What a defuse game's players can do."""

from typing import Annotated, Literal

from pydantic import Field

from twokeys.engines.defuse.modules import AnyMove
from twokeys.rules.model import Action, Id


class Arm(Action):
    """The device is dealt, and its clock starts, once both seats are ready."""

    type: Literal["defuse:arm"] = "defuse:arm"
    ready: bool = True


class Handle(Action):
    type: Literal["defuse:action"] = "defuse:action"
    module_id: Id
    action: AnyMove


DefuseAction = Annotated[Arm | Handle, Field(discriminator="type")]
