"""Every evening that a case's people could have spent, and which of them each claim allows."""

from collections.abc import Sequence
from itertools import chain, product
from typing import Any

from twokeys.engines.case.case import Case, Claim, Memory, Suspect
from twokeys.engines.case.setting import TIMES
from twokeys.engines.case.solver.search import Fact, Search, Unknown, every

CLOCK = range(TIMES)
TIMING = ("alive", "dead", "watch", "watchError")


class Evenings(Search):
    def __init__(self, case: Case) -> None:
        super().__init__()
        self.rooms = list(case.rooms)
        self.people = [suspect.id for suspect in case.suspects]
        belongings = [suspect.belonging for suspect in case.suspects if suspect.belonging]
        events = [card.claim.event for card in case.cards]
        events += [event for memory in case.memories for event in (memory.event, memory.after)]
        self.where = {person: [self.unknown(self.rooms) for _ in CLOCK] for person in self.people}
        self.state = {room: [self.unknown((0, 1)) for _ in CLOCK] for room in self.rooms}
        self.when = {event: self.unknown(CLOCK) for event in dict.fromkeys(events) if event}
        self.owner = {belonging: self.unknown(self.people) for belonging in belongings}
        self.carries = {person: self.unknown(belongings) for person in self.people if belongings}
        self.death = self.unknown(CLOCK)
        self.watch_error = self.unknown((-1, 0, 1))

    def owns(self, person: str, belonging: str) -> int:
        """Said both ways round, so that nobody owns two."""
        return self.owner[belonging].is_(person) | self.carries[person].is_(belonging)

    def only(self, people: Sequence[str], room: str, time: int) -> int:
        """They were in the room, and no other suspect was."""
        return sum(
            where[time].is_(room) if person in people else where[time].is_not[room]
            for person, where in self.where.items()
        )

    def murder(self, person: str, scene: str, times: Sequence[int] = CLOCK) -> Fact:
        return self.either([Fact(self.death.is_(time) | self.only([person], scene, time)) for time in times])

    def took(self, person: str, theft: Claim) -> Fact:
        assert theft.event
        when, where = self.when[theft.event], self.where[person]
        return self.either([Fact(when.is_(time) | where[time].is_(theft.room or "")) for time in CLOCK])

    def remembered(self, memory: Memory) -> Fact:
        when = self.when[memory.event]
        if memory.after:
            earlier = self.when[memory.after]
            return self.either([Fact(earlier.is_(time - 1) | when.is_(time)) for time in CLOCK[1:]])
        assert memory.time is not None
        return Fact(when.is_(memory.time))

    def true(self, claim: Claim, known: int = 0, loans: Sequence[Claim] = ()) -> Fact:
        """`known` only saves listing the times and the owners that it has ruled out."""
        if not claim.event:
            return self._plain(claim, claim.people, claim.time)
        if claim.kind in ("lent", "taken"):
            return Fact()
        when, options = self.when[claim.event], []
        for time in when.left(known):
            for borne in product(*(self._bearers(thing, time, known, loans) for thing in claim.belongings)):
                ruled_out, choices = self._plain(claim, claim.people or [person for person, _ in borne], time)
                for _, supposed in borne:
                    ruled_out |= supposed
                options.append(Fact(ruled_out | when.is_(time), choices))
        return self.either(options)

    def false(self, line: Claim) -> Fact:
        if line.kind == "with":
            assert line.time is not None
            return self._parted(line.people, line.time)
        if line.kind == "apart":
            return self.either([self._together(line.people, time) for time in CLOCK])
        # Any other line only rules values out, so it is false when some unknown has one of those.
        ruled_out = self.true(line).ruled_out
        unknowns: list[Unknown[Any]] = [*chain(*self.where.values()), *chain(*self.state.values())]
        return self.either([Fact(each.bits & ~ruled_out) for each in unknowns if each.bits & ruled_out])

    def lying(self, suspect: Suspect) -> dict[str, Fact]:
        """For each line: it is false, and the others are true."""
        true = {line.id: self.true(line.claim) for line in suspect.lines}
        return {line.id: every((true | {line.id: self.false(line.claim)}).values()) for line in suspect.lines}

    def _bearers(self, thing: str, time: int, known: int, loans: Sequence[Claim]) -> list[tuple[str, int]]:
        """Who may have had it then, each with what that supposes. A loan lasts for its event's time."""
        bearers, not_lent = [], 0
        for loan in loans:
            if loan.event and thing in loan.belongings:
                bearers.append((loan.people[0], self.when[loan.event].is_(time)))
                not_lent |= self.when[loan.event].is_not[time]
        owners = self.owner[thing].left(known)
        return bearers + [(person, self.owns(person, thing) | not_lent) for person in owners]

    def _plain(self, claim: Claim, people: Sequence[str], time: int | None) -> Fact:
        if time is None:
            return self._timeless(claim)
        if claim.kind in TIMING:
            return self._timing(claim, time)
        room, value = claim.room or "", claim.value or 0
        match claim.kind:
            case "at" | "seen" | "heard":
                return Fact(self.where[people[-1]][time].is_(room))
            case "pair":
                return Fact(self.where[people[0]][time].is_(room) | self.where[people[1]][time].is_(room))
            case "alone" | "only" | "empty":
                return Fact(self.only(people, room, time))
            case "noticed":
                return Fact(self.where[people[0]][time].is_(room) | self.state[room][time].is_(value))
            case "state":
                return Fact(self.state[room][time].is_(value))
            case "with":
                return self._together(people, time)
        raise ValueError(f"A claim of the kind {claim.kind} has no time")

    def _timeless(self, claim: Claim) -> Fact:
        match claim.kind:
            case "never":
                return Fact(sum(where.is_not[claim.room or ""] for where in self.where[claim.people[0]]))
            case "apart":
                return every(self._parted(claim.people, time) for time in CLOCK)
            case "watchError":
                return Fact(self.watch_error.is_(claim.value or 0))
            case "scene" | "cause" | "unused" | "motive":
                return Fact()
        raise ValueError(f"A claim of the kind {claim.kind} needs a time")

    def _timing(self, claim: Claim, time: int) -> Fact:
        if claim.kind == "watch":
            error = self.watch_error
            return self.either([Fact(error.is_(by) | self.death.is_(time - by)) for by in error.left(0)])
        excluded = CLOCK[: time + 1] if claim.kind == "alive" else CLOCK[time:]
        return Fact(sum(self.death.is_not[each] for each in excluded))

    def _together(self, people: Sequence[str], time: int) -> Fact:
        one, other = (self.where[person][time] for person in people)
        return self.either([Fact(one.is_(room) | other.is_(room)) for room in self.rooms])

    def _parted(self, people: Sequence[str], time: int) -> Fact:
        one, other = (self.where[person][time] for person in people)
        return self.either([Fact(one.is_(room) | other.is_not[room]) for room in self.rooms])
