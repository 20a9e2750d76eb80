"""What every game has, whichever engine runs it."""

from abc import abstractmethod
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field, StringConstraints

from twokeys.rules.art import Art
from twokeys.rules.findings import BadValue
from twokeys.rules.model import ROLE_SEATS, Model, Seat, Text

GameId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=80)]
Category = Literal["murder-mystery", "escape-room", "co-op", "classroom"]
Colour = Annotated[str, StringConstraints(pattern=r"^#([0-9a-fA-F]{3}){1,2}$")]
Mistakes = Literal["guesses", "surprises", "traps", "strikes"]
NIGHTMARE = 5
FEWEST_ROLES = 2


class Theme(Model):
    primary: Colour
    accent: Colour
    background: Colour
    heading_font: Text = "Playfair Display"
    """Playfair Display, Inter, Caveat or JetBrains Mono. Any other is used if the device has it."""


class Role(Model):
    name: Text
    blurb: str = ""


def _in_order(roles: dict[Seat, Role]) -> dict[Seat, Role]:
    seats = ROLE_SEATS[: max(len(roles), FEWEST_ROLES)]
    if set(roles) != set(seats):
        raise BadValue("role_seats", seats=list(seats))
    return {seat: roles[seat] for seat in seats}


Roles = Annotated[dict[Seat, Role], AfterValidator(_in_order)]


class Players(Model):
    min: int = Field(default=2, ge=1)
    max: int = Field(default=2, ge=1)


class CardWords(Model):
    title: str
    tagline: str
    intro: str


class GameCard(Model):
    """What anyone may know of a game before playing it."""

    id: str
    engine: str
    category: Category
    title: str
    tagline: str
    difficulty: int
    estimated_minutes: int
    players: Players
    seats: list[Seat]
    """All that a room can have. One with fewer has the first of them."""
    theme: Theme
    roles: Roles | None
    intro: str
    cover: str | None
    time_limit_minutes: float | None = None
    downloadable: bool = False
    """`/api/games/ID/download` gives it as one offline file."""
    dealt: bool = False
    """It is generated afresh for each room, which takes the options `number`, `level` and `daily`."""
    mistakes: Mistakes = "guesses"
    """What a lock's `wrongCount` counts. Only a game of guesses has hints."""
    translations: dict[str, CardWords] = {}
    """By language: the others in which a player of this room can read the game."""

    @property
    def fewest_seats(self) -> int:
        return min(max(self.players.min, FEWEST_ROLES), len(self.seats))


class Game(Model):
    """Authored content. Validators hold only its shape: a stored game is loaded again, never re-checked."""

    def __hash__(self) -> int:
        """So that what is drawn from a game alone can be cached."""
        return id(self)

    @abstractmethod
    def card(self) -> GameCard: ...


class Header(Game):
    """The fields that every YAML game starts with."""

    id: GameId
    """The file's name, without `.yaml`."""
    engine: str
    category: Category
    title: Text
    tagline: Text
    estimated_minutes: int = Field(ge=1, le=1440)
    difficulty: int = Field(ge=1, le=NIGHTMARE)
    """1 Easy, 2 Medium, 3 Hard, 4 Expert, 5 Nightmare."""
    players: Players = Players()
    theme: Theme
    cover: Art | None = None
    """An illustration, 640 by 400, as a path from this file's folder."""
    roles: Roles | None = None
    """One for each seat, from `A` on. With a smaller `players.min`, the last can be left out of a room."""
    intro: str
    """Markdown, shown in the lobby."""

    mistakes: ClassVar[Mistakes] = "guesses"

    def card(self) -> GameCard:
        roles = self.model_dump(include={"roles"})["roles"]  # An engine may give them a model of its own.
        return GameCard.taken_from(self, seats=list(roles or ["team"]), roles=roles)
