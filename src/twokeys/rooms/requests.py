"""Asking for a room or a seat, and the answers."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, JsonValue, StringConstraints

from twokeys.rules.model import Id, Model, RoleSeat, Seat
from twokeys.rules.names import clean_name
from twokeys.rules.refusal import Invalid

TEAM_NAME_LENGTH = 40


def _cleaned(typed: object) -> object:
    if not isinstance(typed, str):
        return typed
    name = clean_name(typed)
    if typed.strip() and not name:
        raise Invalid("name_empty")
    return name


TeamName = Annotated[str, StringConstraints(max_length=TEAM_NAME_LENGTH), BeforeValidator(_cleaned)]
"""Cleaned. A box that was left blank gives the empty name."""


class CreateRoom(Model):
    game_id: Id
    role: RoleSeat | None = None
    couch: bool = False
    relaxed: bool = False
    team: TeamName | None = None
    lang: str | None = Field(default=None, max_length=35)
    options: dict[str, JsonValue] | None = None
    """The engine's own, such as `{"hard": true}`, and `seats`: how many, for a game that takes several sizes.

    Without `seats`, such a game takes whoever is in the lobby when all are ready.
    A game that is dealt takes `level`, and `number` or `daily`.
    """


class JoinRoom(Model):
    invite: str | None = Field(default=None, max_length=200)
    """The secret in a private link. It admits to the seat of the player who made the link."""
    word: str | None = Field(default=None, max_length=80)
    """A rejoin word. It admits to the seat whose word it is."""


class Admission(Model):
    code: str
    player_token: str


class AskKnock(Model):
    seat: Seat | None = None
    """By default, the first seat that is offline."""


class KnockTicket(Model):
    id: str
    knock_token: str
    """Becomes the player token if the knock is allowed."""


class KnockStatus(Model):
    status: Literal["waiting", "allowed", "refused"]
