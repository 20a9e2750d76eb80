"""A case in play."""

from typing import Annotated, Literal

from pydantic import Field

from twokeys.engines.case.case import Card, Case, Line, Memory, Suspect
from twokeys.engines.case.setting import Mismatch
from twokeys.rules.locks import LockRecord
from twokeys.rules.model import Model, Seat, State

CANDLES = 5


class Shown(Model):
    type: Literal["shown"] = "shown"
    seat: Seat
    suspect: str
    line: str
    evidence: str
    mismatch: Mismatch | None
    """None if it broke the lie."""


class Searched(Model):
    type: Literal["searched"] = "searched"
    seat: Seat
    place: str
    lead: str | None
    """The suspect whose lead it answered. None if it was in vain."""


class PencilMark(Model):
    suspect: str
    time: int
    room: str


class Charge(Model):
    who: str
    how: str
    why: str


class CaseState(State):
    case: Case
    locks: list[LockRecord]
    """One for each lie, in the order that they are broken, and one for the accusation."""
    log: list[Annotated[Shown | Searched, Field(discriminator="type")]] = []
    candles: int = CANDLES
    pressed: dict[str, str] = {}
    """By suspect."""
    rungs: dict[str, int] = {}
    """Hints taken, by what they are about."""
    pencil: list[PencilMark] = []
    pencilled_death: int | None = None
    dealt_out: list[Seat] = []
    proposal: Charge | None = None
    agreed: list[Seat] = []
    charge: Charge | None = None

    @property
    def broken(self) -> list[str]:
        return [entry.suspect for entry in self.log if entry.type == "shown" and not entry.mismatch]

    @property
    def followed(self) -> list[str]:
        return [entry.lead for entry in self.log if entry.type == "searched" and entry.lead]

    @property
    def open_leads(self) -> list[Suspect]:
        followed = self.followed
        return [self.case.suspect(person) for person in self.broken if person not in followed]

    @property
    def lock(self) -> LockRecord:
        return self.locks[len(self.broken)]

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.case.seats if seat not in self.dealt_out]

    def holder(self, held: Suspect | Memory | Card | str) -> Seat:
        """Of a suspect, a memory, a card or a room. A seat that is dealt out has its things shared round."""
        case = self.case
        if isinstance(held, Card | str):
            room = held if isinstance(held, str) else held.room
            seat, keys, key = case.rooms[room], list(case.rooms.items()), room
        elif isinstance(held, Suspect):
            seat, keys, key = held.seat, [(each.id, each.seat) for each in case.suspects], held.id
        else:
            seat, keys, key = held.seat, [(each.event, each.seat) for each in case.memories], held.event
        if seat not in self.dealt_out:
            return seat
        left = [name for name, owner in keys if owner in self.dealt_out]
        return self.playing[(left.index(key) + len(keys)) % len(self.playing)]

    def evidence(self) -> dict[str, tuple[Card | Line, Seat]]:
        """All that can be shown now, by id, and who holds it."""
        case, broken = self.case, self.broken
        searched = {None, *(case.suspect(person).place for person in self.followed)}
        found: dict[str, tuple[Card | Line, Seat]]
        found = {card.id: (card, self.holder(card)) for card in case.cards if card.place in searched}
        for suspect in map(case.suspect, broken):
            found |= {
                line.id: (line, self.holder(suspect)) for line in suspect.lines if line.id != suspect.lie
            }
        return found

    def breakable(self) -> dict[str, str]:
        """The suspects whose lies can be broken now, in the planned order, each with evidence that would."""
        case, broken, evidence = self.case, self.broken, self.evidence()
        able = {
            person: [
                each for each in (planned, *case.conflicts[case.suspect(person).lie]) if each in evidence
            ]
            for person, planned in case.truth.breakers.items()
            if person not in broken
        }
        return {person: found[0] for person, found in able.items() if found}
