"""The registry of modules. Each has a file here, and a face in the client."""

from typing import Annotated, Any

from pydantic import Field

from twokeys.engines.defuse.modules.base import Page
from twokeys.engines.defuse.modules.button import Button, ButtonFace, ButtonPage, Push, Release
from twokeys.engines.defuse.modules.keypad import Keypad, KeypadFace, KeypadPage, Press
from twokeys.engines.defuse.modules.morse import Morse, MorseFace, MorsePage, Transmit
from twokeys.engines.defuse.modules.passwords import Passwords, PasswordsFace, PasswordsPage, Spell
from twokeys.engines.defuse.modules.scales import OpenTin, Repack, Scales, ScalesFace, ScalesPage, Weigh
from twokeys.engines.defuse.modules.simon import Echo, Simon, SimonFace, SimonPage
from twokeys.engines.defuse.modules.wires import Cut, Wires, WiresFace, WiresPage
from twokeys.rules.model import Model

AnyPage = Page[Any, Any]
AnyPart = Annotated[Wires | Button | Keypad | Scales | Passwords | Morse | Simon, Field(discriminator="kind")]
AnyFace = Annotated[
    WiresFace | ButtonFace | KeypadFace | ScalesFace | PasswordsFace | MorseFace | SimonFace,
    Field(discriminator="kind"),
]
AnyMove = Annotated[
    Cut | Push | Release | Press | Weigh | OpenTin | Repack | Spell | Transmit | Echo,
    Field(discriminator="do"),
]

_CLASSIC = ("wires", "button", "keypad", "scales")
RULESETS = {"classic": _CLASSIC, "overtime": (*_CLASSIC, "passwords", "morse", "simon")}


class Pages(Model):
    """A page for each module that the game uses."""

    wires: WiresPage | None = None
    button: ButtonPage | None = None
    keypad: KeypadPage | None = None
    scales: ScalesPage | None = None
    passwords: PasswordsPage | None = None
    morse: MorsePage | None = None
    simon: SimonPage | None = None
