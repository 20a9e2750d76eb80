"""What an author writes: a place, its people and the sentences that any evening there is told in."""

from typing import Annotated, Literal

from pydantic import Field

from twokeys.rules.art import Art
from twokeys.rules.game import GameId, Header, Players, Role, Roles
from twokeys.rules.model import ROLE_SEATS, Id, Model, Text

TIMES = 5
LineKind = Literal["at", "alone", "with", "noticed", "heard", "never", "apart"]
SpeechKind = Literal[LineKind, "crack", "recall"]
ExhibitKind = Literal[
    "seen", "only", "pair", "empty", "state", "alive", "dead", "watch", "watchError", "scene", "lent", "taken"
]
PatternKind = Literal[
    "seen", "only", "pair", "empty", "state", "alive", "dead", "scene", "lent", "taken",
    "watch", "watchFast", "watchSlow", "watchRight",
]  # fmt: skip
Ending = Literal["empty", "cover", "clock", "moved", "coat"]
Mismatch = Literal["time", "subject", "room", "agrees", "beside"]
Remark = Literal[
    Mismatch, "nothing",
    "whom", "comparePerson", "compareRoom", "compareState", "compareSworn", "pairing",
    "leadSeat", "leadRoom", "leadPlace", "when", "proof",
]  # fmt: skip
Patterns = Annotated[list[Text], Field(min_length=1)]


class Named(Model):
    name: Text
    """As a label has it, and as `{slot}` gives it."""
    forms: dict[str, Text] = {}
    """For inside a sentence: `{room.in}` gives a room's form `in`."""


class Portrayed(Named):
    role: Text
    portrait: Art | None = None
    """200 by 240."""


class Person(Portrayed):
    id: Id
    says: dict[SpeechKind, Patterns] = {}
    """Any kind that is left out is said in the setting's `voice`."""
    secrets: Patterns
    """Why they lied."""
    grudges: dict[Id, Text]
    """For each of the setting's motives, why they might have done it."""
    confessions: Patterns


class Victim(Portrayed):
    id: Id
    openings: Patterns


class Servant(Portrayed):
    says: dict[Remark, Text]


class Place(Model):
    name: Text
    senses: Patterns
    """Its sound, smell or feel, which must fit no other place and must not name it."""


class Box(Model):
    """In percent of the plan, from its top left corner."""

    x: float = Field(ge=0, le=100)
    y: float = Field(ge=0, le=100)
    w: float = Field(gt=0, le=100)
    h: float = Field(gt=0, le=100)


class Room(Named):
    id: Id
    box: Box
    states: list[Text] = Field(min_length=2, max_length=2)
    """Two that cannot be true at once, and that could follow each other in either order."""
    places: list[Place] = Field(min_length=3, max_length=3)


class Belonging(Named):
    someone: Text
    """How an exhibit speaks of whoever has it."""


class Exhibit(Model):
    title: Text
    text: Text
    hidden: bool = False
    """It is a thing that could have been tucked away, for a search to find."""


Exhibits = Annotated[list[Exhibit], Field(min_length=1)]


class Method(Model):
    id: Id
    label: Text
    weapon: Text
    """As a sentence would have it, such as "the candlestick"."""
    deed: Text
    """For the reveal."""
    unused: Exhibits
    """Each shows that it was not done this way."""


class Cause(Model):
    id: Id
    findings: Exhibits
    """Each shows that it was one of these methods, and not which."""
    methods: list[Method] = Field(min_length=2)


class EndingWords(Model):
    hint: Text
    reveals: Patterns


class Setting(Model):
    id: Id
    title: Text
    plan: Art | None = None
    """A square picture, with no lettering. The rooms' names are drawn over their boxes."""
    times: list[Named] = Field(min_length=TIMES, max_length=TIMES)
    """Half an hour apart."""
    servant: Servant
    victims: list[Victim] = Field(min_length=1)
    cast: list[Person] = Field(min_length=6, max_length=40)
    voice: dict[SpeechKind, Patterns] = {}
    rooms: list[Room] = Field(min_length=8, max_length=10)
    events: list[Named] = Field(min_length=10, max_length=100)
    """Each is noticed everywhere, happens once, and could fall at any of the times."""
    memory: Text = "{event}: {time}"
    memory_after: Text = "{event}: half an hour after {earlier.after}"
    belongings: list[Belonging] = Field(min_length=6, max_length=100)
    exhibits: dict[PatternKind, Exhibits]
    causes: list[Cause] = Field(min_length=2)
    motives: dict[Id, Exhibits] = Field(min_length=2, max_length=4)
    """Each kind of motive, with exhibits which show that it was of that kind."""
    endings: dict[Ending, EndingWords]
    won: Text
    lost: Text


_DETECTIVES = ("Inspector", "Sergeant", "Doctor", "Reporter", "Novelist", "Constable")


class CaseGame(Header):
    engine: Literal["case"]
    players: Players = Players(min=2, max=6)
    roles: Roles = {seat: Role(name=name) for seat, name in zip(ROLE_SEATS, _DETECTIVES, strict=True)}
    adds_to: GameId | None = None
    """A game that is also to deal from these settings, such as `fresh-case`. This one is then unlisted."""
    settings: list[Setting] = Field(min_length=1, max_length=20)

    def setting(self, setting_id: str) -> Setting:
        return next(setting for setting in self.settings if setting.id == setting_id)
