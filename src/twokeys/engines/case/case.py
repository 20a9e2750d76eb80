"""One dealt case, whole: every sentence, what it claims, who holds it, and what really happened."""

from typing import Literal

from twokeys.engines.case.setting import Ending, ExhibitKind, LineKind
from twokeys.rules.dealing import Deal
from twokeys.rules.model import Model, Seat

ClaimKind = Literal[LineKind, ExhibitKind, "cause", "unused", "motive"]


class Claim(Model):
    """What a sentence says, and no more. At each time, each suspect is in one room.

    P and Q are `people`, or else the owners of `belongings`. In a line, P is the speaker.

    at, seen      P was in the room                  alone, only   ...and no other suspect was
    noticed       ...and it was in state `value`     state         the room was in state `value`
    with          P and Q were in one room           pair          P and Q were in the room
    heard         Q was in the room                  empty         no suspect was in the room
    never         P was at no time in the room       apart         P and Q were at no time in one room
    alive         the murder came later              dead          the murder came earlier
    watch         it stopped at the murder           watchError    it was `value` half hours fast
    scene         the murder was in the room         lent          then, `people[0]` had `belongings[0]`
    cause         the method is of cause `subject`   unused        the method is not `subject`
    motive        the motive is `subject`            taken         if the method is `subject`, the
                                                                   murderer was in the room
    """

    kind: ClaimKind
    people: list[str] = []
    belongings: list[str] = []
    room: str | None = None
    time: int | None = None
    """From 0 to 4. Lines and the watch go by the clock."""
    event: str | None = None
    """Every other exhibit that has a time goes by one of these."""
    value: int | None = None
    subject: str | None = None


class Line(Model):
    id: str
    text: str
    claim: Claim


class Suspect(Model):
    """Exactly one line is false. Once it is broken, the other two are sworn, and can be shown."""

    id: str
    seat: Seat
    belonging: str | None
    """Its name, which only the suspect's holder sees. None where exhibits give people's names."""
    lines: list[Line]
    lie: str
    crack: str
    story: Line
    """The second story, which is only their word."""
    secret: str
    lead: str
    sense: str
    """The part of the lead that describes the place."""
    place: str
    """The id of the place that the lead describes: `ROOM.N`."""


class Card(Model):
    """An exhibit. It is true, and is held by whoever holds its room."""

    id: str
    title: str
    text: str
    claim: Claim
    room: str
    place: str | None
    """Where it is hidden. None if it lies in the open."""


class Memory(Model):
    """It gives `time`, or says that the event was one time later than the event `after`."""

    event: str
    seat: Seat
    text: str
    time: int | None = None
    after: str | None = None


class MethodOption(Model):
    id: str
    cause: str
    label: str


class Truth(Model):
    """The murderer was in the scene at the time of death, and no other suspect was."""

    culprit: str
    method: str
    motive: str
    time: int
    scene: str
    ending: Ending
    where: dict[str, list[str]]
    """Each suspect's room at each time."""
    victim_where: list[str]
    events: dict[str, int]
    breakers: dict[str, str]
    """For each suspect, in an order that works: the card or line that was planned to break their lie."""
    proof: list[str]
    """The cards that settle the accusation."""
    explanation: str
    deed: str
    confession: str


class Case(Deal):
    setting: str
    seats: list[Seat]
    victim: str
    opening: str
    found: str
    """The room where the body lay. Unless a `scene` card says otherwise, the murder was there."""
    rooms: dict[str, Seat]
    suspects: list[Suspect]
    cards: list[Card]
    memories: list[Memory]
    methods: list[MethodOption]
    motives: list[str]
    conflicts: dict[str, list[str]]
    """What the game accepts: for each lie's id, every card and true line that it cannot be squared with.

    A belonging is taken to mean its owner, as it is until a `lent` card is found.
    """
    truth: Truth

    def suspect(self, suspect_id: str) -> Suspect:
        return next(suspect for suspect in self.suspects if suspect.id == suspect_id)
