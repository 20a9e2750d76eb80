"""The bodies and socket messages that belong to no room."""

from typing import Annotated, Literal

from pydantic import Field

from twokeys.rooms.room import Ack
from twokeys.rooms.view import RoomView
from twokeys.rules.game import GameCard
from twokeys.rules.model import Model


class Refused(Model):
    code: str
    message: str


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


class AckMessage(Ack):
    type: Literal["ack"] = "ack"
    id: str | None


class ErrorMessage(Refused):
    type: Literal["error"] = "error"
    id: str | None


class BeatMessage(Model):
    """The answer to a client's `{"type": "beat"}`."""

    type: Literal["beat"] = "beat"
    now: int


ServerMessage = Annotated[StateMessage | AckMessage | ErrorMessage | BeatMessage, Field(discriminator="type")]
