"""What some of a case's seats can find out between them."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from twokeys.engines.case.case import Case, Claim, Suspect
from twokeys.engines.case.solver.evenings import Evenings
from twokeys.engines.case.solver.search import Fact, every
from twokeys.rules.model import Seat


class Evidence(NamedTuple):
    """A card, or a line that will be sworn."""

    id: str
    claim: Claim
    seat: Seat
    fact: Fact
    """At face value, with every seat's memories and belongings known."""
    freed_by: frozenset[str] | None
    """Breaking any one of these suspects brings it to hand. None if it is there from the start."""

    def in_hand(self, broken: Collection[str]) -> bool:
        return self.freed_by is None or not self.freed_by.isdisjoint(broken)


Breakers = dict[str, list[Evidence]]
"""For each suspect, what would break their lie."""


class Reading:
    """A case's sentences as facts, worked out once for all of its tables."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.evenings = evenings = Evenings(case)
        self.known = self.known_to(case.seats)
        self.lines = {line.id: evenings.true(line.claim) for each in case.suspects for line in each.lines}
        self.lying = {each.id: evenings.lying(each) for each in case.suspects}
        self.cards = [
            Evidence(
                card.id,
                card.claim,
                case.rooms[card.room],
                evenings.true(card.claim, self.known.ruled_out),
                frozenset(each.id for each in case.suspects if each.place == card.place)
                if card.place
                else None,
            )
            for card in case.cards
        ]
        self.sworn = [
            Evidence(line.id, line.claim, each.seat, self.lines[line.id], frozenset([each.id]))
            for each in case.suspects
            for line in each.lines
            if line.id != each.lie
        ]
        self._about = [(each, evenings.about(each.fact)) for each in self.cards + self.sworn]

    def known_to(self, seats: Collection[Seat]) -> Fact:
        """The seats' memories, and their suspects' belongings."""
        evenings = self.evenings
        memories = [each for each in self.case.memories if each.seat in seats]
        owned = [(each.id, each.belonging) for each in self.case.suspects if each.seat in seats]
        ruled_out, relative = every(
            [*map(evenings.remembered, memories), *(Fact(evenings.owns(who, it)) for who, it in owned if it)]
        )
        unsettled = []
        for choice in relative:
            left = [option for option in choice.options if evenings.possible(Fact(ruled_out), option)]
            if len(left) == 1:
                ruled_out |= left[0].ruled_out
            else:
                unsettled.append(choice)
        return Fact(ruled_out, unsettled)

    def against(self, line: str) -> list[Evidence]:
        """Every card and true line that cannot be true together with the line."""
        fact = self.lines[line]
        about = self.evenings.about(fact)
        return [
            each
            for each, its_about in self._about
            if about & its_about and not self.evenings.possible(self.known, fact, each.fact)
        ]

    @cached_property
    def conflicts(self) -> Breakers:
        return {each.id: self.against(each.lie) for each in self.case.suspects}


class Table:
    def __init__(self, reading: Reading, seats: Collection[Seat]) -> None:
        self.reading, self.evenings, self.seats = reading, reading.evenings, seats
        self.known = reading.known_to(seats)
        self.suspects = [each for each in reading.case.suspects if each.seat in seats]

    def fact(self, evidence: Evidence, loans: Sequence[Claim] = ()) -> Fact:
        if not evidence.claim.event:
            return evidence.fact
        return self.evenings.true(evidence.claim, self.known.ruled_out, loans)

    def refutes(self, evidence: Evidence, suspect: Suspect, loans: Sequence[Claim] = ()) -> bool:
        lie = self.reading.lines[suspect.lie]
        return not self.evenings.possible(self.known, lie, self.fact(evidence, loans))

    @cached_property
    def breakers(self) -> Breakers:
        return {
            suspect.id: [
                each
                for each in self.reading.conflicts[suspect.id]
                if each.seat in self.seats and each.seat != suspect.seat and self.refutes(each, suspect)
            ]
            for suspect in self.suspects
        }

    @cached_property
    def broken(self) -> set[str]:
        return break_all(self.breakers)

    @cached_property
    def cards(self) -> list[Evidence]:
        return [each for each in self.reading.cards if each.seat in self.seats and each.in_hand(self.broken)]

    def claims(self, kind: str) -> list[Claim]:
        return [each.claim for each in self.cards if each.claim.kind == kind]

    @cached_property
    def scene(self) -> str:
        return next((claim.room for claim in self.claims("scene") if claim.room), self.reading.case.found)

    @cached_property
    def exhibited(self) -> list[Fact]:
        loans = self.claims("lent")
        return [self.fact(each, loans) for each in self.cards]

    @cached_property
    def everything(self) -> Fact:
        facts = [self.known, *self.exhibited]
        for suspect in self.suspects:
            lying = self.reading.lying[suspect.id]
            broken = suspect.id in self.broken
            facts.append(lying[suspect.lie] if broken else self.evenings.either(list(lying.values())))
        return every(facts)

    def methods_of(self, person: str) -> Iterator[str]:
        """Each way in which they could have done it."""
        evenings = self.evenings
        murder = every([self.everything, evenings.murder(person, self.scene)])
        for method in self.reading.case.methods if evenings.possible(murder) else ():
            thefts = [evenings.took(person, it) for it in self.claims("taken") if it.subject == method.id]
            if (
                all(claim.subject == method.cause for claim in self.claims("cause"))
                and all(claim.subject != method.id for claim in self.claims("unused"))
                and (not thefts or evenings.possible(murder, *thefts))
            ):
                yield method.id

    def fits(self, person: str) -> bool:
        return any(self.methods_of(person))

    def culprits(self) -> Iterator[str]:
        """Those who fit, and the true one, whom a twist that these seats cannot see may have hidden."""
        culprit = self.reading.case.truth.culprit
        yield culprit
        yield from (person for person in self.evenings.people if person != culprit and self.fits(person))


def breakable(breakers: Breakers, broken: Collection[str]) -> set[str]:
    return {
        person
        for person, evidence in breakers.items()
        if person not in broken and any(each.in_hand(broken) for each in evidence)
    }


def break_all(breakers: Breakers) -> set[str]:
    broken: set[str] = set()
    while more := breakable(breakers, broken):
        broken |= more
    return broken
