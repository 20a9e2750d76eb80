"""The bodies and socket messages that belong to no room."""

from typing import Annotated, Any, Literal

from pydantic import Field

from twokeys.rooms.room import Ack
from twokeys.rooms.view import RoomView
from twokeys.rules.game import GameCard
from twokeys.rules.model import Model


class Refused(Model):
    code: str
    message: str
    values: dict[str, Any] = {}
    """What the message was made from, for a client that has words of its own. Left out if there is none."""


class GameList(Model):
    games: list[GameCard]


class CodeKind(Model):
    kind: Literal["room", "level", "lesson"]


class Link(Model):
    url: str
    qr: str
    """The address as a QR code: an SVG in a `data:` URL."""


class Links(Model):
    join: Link
    """`/join/CODE`, for the partner."""
    seat: Link
    """`/join/CODE#invite=SECRET`, which opens this player's seat on another device."""
    reach: Literal["public", "network", "this-device"]
    """Who can open the links: anyone, devices on the same network, or only the machine that serves."""


class StateMessage(Model):
    type: Literal["room:state"]
    state: RoomView


class PatchMessage(Model):
    """For a socket that joined with `patches: true`."""

    type: Literal["room:patch"]
    start: int = Field(serialization_alias="from")
    version: int
    now: int
    patch: list[dict[str, Any]]
    """RFC 6902. It turns the view at version `from` into the one at `version`, `now` aside."""


class AckMessage(Ack):
    type: Literal["ack"] = "ack"
    id: str | None


class ErrorMessage(Refused):
    type: Literal["error"] = "error"
    id: str | None


class BeatMessage(Model):
    """The answer to a client's own. A socket that joined with `beats: true` gets one whenever it is quiet."""

    type: Literal["beat"] = "beat"
    now: int


ServerMessage = Annotated[
    StateMessage | PatchMessage | AckMessage | ErrorMessage | BeatMessage, Field(discriminator="type")
]
