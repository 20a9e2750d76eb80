"""The lies, the truths beside them, and the evidence that breaks each lie."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import NamedTuple, TypeVar

from twokeys.engines.case.dealing.chain import Link, Misdeal, chain
from twokeys.engines.case.dealing.evening import Evening
from twokeys.engines.case.dealing.facts import TIMELESS, Fact, clash
from twokeys.engines.case.setting import TIMES, Ending, LineKind, Setting
from twokeys.rules.model import Seat

T = TypeVar("T")


class Level(NamedTuple):
    suspects: int
    waiting: int
    """Lies that cannot be broken at the start."""
    sworn_share: float
    """Of cases in which one lie is broken by another suspect's line."""
    herrings: int
    relative_memories: int
    belongings: bool
    endings: tuple[Ending, ...]


LEVELS = {
    1: Level(5, 1, 0, 0, 0, False, ("empty", "empty", "cover")),
    2: Level(5, 2, 0.6, 1, 0, True, ("empty", "cover", "clock", "moved", "coat")),
    3: Level(6, 4, 1, 2, 2, True, ("cover", "clock", "moved", "coat")),
}
_TIMED: tuple[LineKind, ...] = ("at", "alone", "with", "noticed", "heard")
_ANY: tuple[LineKind, ...] = (*_TIMED, "never", "apart")
_PLACE_ODDS = (2, 1, 2)
"""The first and the last are not always open."""
_BROKEN_BY = {"noticed": ("state", "noticed"), "alone": ("seen", "pair", "with", "at", "heard", "empty")}
"""So that these turn on their own detail, and are not "I was in X" again."""


@dataclass
class Clue:
    """An exhibit, before it has its words."""

    fact: Fact
    seat: Seat
    lead: str | None = None
    """The suspect whose lead turns it up."""
    proof: bool = False


class Plot:
    """Everyone speaks of the same three times, so nothing marks out the one who lies about the murder."""

    def __init__(
        self, setting: Setting, seats: list[Seat], level: Level, ending: Ending, rng: Random
    ) -> None:
        self.setting, self.seats, self.level, self.rng = setting, seats, level, rng
        self.evening = evening = Evening(setting, max(level.suspects, len(seats)), ending, rng)
        sworn = rng.random() < level.sworn_share
        self.links: dict[str, Link] = chain(evening.people, seats, level.waiting, sworn, rng)
        self.asked = self._times_asked()
        self.exhibits = {time: evening.exhibits(time) for time in self.asked}
        self.lie_times = self._lie_times()
        self.lies: dict[str, Fact] = {}
        self.truths: dict[str, dict[int, Fact]] = {person: {} for person in evening.people}
        self.clues: list[Clue] = []
        self.breakers: dict[str, Clue | tuple[str, int]] = {}
        self._kinds = {person: self._draw_kinds() for person in evening.people}
        for person in self.links:
            self._choose_lie(person)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        listed = list(items)
        self.rng.shuffle(listed)
        return listed

    def culprit_sooner(self, facts: Iterable[Fact]) -> list[Fact]:
        """Shuffled. Nothing may place the murderer at the time of death, so they are named more at others."""
        culprit, luck = self.evening.culprit, self.rng.random
        return sorted(facts, key=lambda fact: luck() * (0.5 if culprit in fact.who[-1:] else 1))

    def sure(self) -> list[tuple[Fact, Seat]]:
        """All that can be shown, and who would show it."""
        lines = [(fact, self.links[p].holder) for p, said in self.truths.items() for fact in said.values()]
        return lines + [(clue.fact, clue.seat) for clue in self.clues]

    def fits(self, fact: Fact, seat: Seat, but: str | None = None) -> bool:
        """Whether a seat can hold it: nobody breaks a lie alone, or one that is meant to wait."""
        return not any(
            clash(fact, lie)
            for person, lie in self.lies.items()
            if person != but and (self.links[person].holder == seat or self.links[person].after)
        )

    def spoils(self, fact: Fact) -> bool:
        """Whether it gives away what is kept for the ending."""
        evening = self.evening
        if fact.kind == "never":
            return fact.who[0] in (evening.culprit, evening.rival) and fact.room in (
                evening.scene,
                evening.found,
            )
        about = fact.who[1:] if fact.kind == "heard" else fact.who
        return (fact.time == evening.death and evening.culprit in about) or (
            fact.time == evening.seeming_death and evening.rival in about
        )

    def tell_truths(self, misleading: Fact | None) -> None:
        for time in self.asked:
            for person, said in self.truths.items():
                if time != self.lie_times[person] and time not in said:
                    said[time] = self._truth(person, time, misleading)

    def _times_asked(self) -> list[int]:
        """The time of death comes first here. By the clock, it is no likelier to be the middle one."""
        death = self.evening.death
        needed = list(dict.fromkeys([death, self.evening.seeming_death]))
        trios = [trio for trio in combinations(range(TIMES), 3) if set(needed) <= set(trio)]
        place = self.rng.choices(
            range(3), [any(trio[n] == death for trio in trios) * _PLACE_ODDS[n] for n in range(3)]
        )[0]
        trio = self.rng.choice([trio for trio in trios if trio[place] == death])
        return needed + self.shuffled(time for time in trio if time not in needed)

    def _lie_times(self) -> dict[str, int]:
        """Two lie about each time, or one about the last."""
        evening = self.evening
        times = {evening.culprit: evening.death, evening.rival: evening.seeming_death}
        left = [time for time in self.asked for _ in range(2 - list(times.values()).count(time))]
        return times | dict(
            zip(self.shuffled(p for p in evening.people if p not in times), left, strict=False)
        )

    def _draw_kinds(self) -> dict[int, list[LineKind]]:
        """For each time, the kinds of line to try. They are drawn alike for everyone, true or false."""
        kinds = self.shuffled(_ANY)
        timed = [kind for kind in kinds if kind not in TIMELESS]
        rest = [kind for kind in kinds if kind != timed[0]]
        return dict(zip(self.asked, (timed, rest, rest[1:]), strict=True))

    def _choose_lie(self, person: str) -> None:
        time, link, sure = self.lie_times[person], self.links[person], self.sure()
        for kind in self._kinds[person][time]:
            evidence = self._evidence(person, time, kind)
            for lie in self.culprit_sooner(self.evening.lines(person, time, kind, true=False))[:6]:
                if any(clash(lie, fact) for fact, seat in sure if link.after or seat == link.holder):
                    continue
                assert link.shower
                for fact in evidence:
                    if clash(lie, fact) and self.fits(fact, link.shower):
                        self.lies[person] = lie
                        self._keep_evidence(person, fact, link.shower)
                        return
        raise Misdeal("lie")

    def _evidence(self, person: str, time: int, kind: LineKind) -> list[Fact]:
        evening, link = self.evening, self.links[person]
        if evening.ending == "moved" and person == evening.culprit:  # It looks like an alibi.
            return [] if link.sworn else [Fact("seen", time, evening.scene, (person,))]
        if not link.sworn:
            facts = [fact for fact in self.exhibits[time] if all(fact != clue.fact for clue in self.clues)]
        elif link.after and self.lie_times[link.after] != time:
            facts = [fact for each in _TIMED for fact in evening.lines(link.after, time, each, true=True)]
        else:
            facts = []
        allowed = None if link.sworn else _BROKEN_BY.get(kind)
        return self.culprit_sooner(
            f for f in facts if (not allowed or f.kind in allowed) and not self.spoils(f)
        )

    def _keep_evidence(self, person: str, fact: Fact, shower: Seat) -> None:
        link, time = self.links[person], self.lie_times[person]
        if link.sworn and link.after:
            self.truths[link.after][time] = fact
            self.breakers[person] = (link.after, time)
        else:
            self.clues.append(clue := Clue(fact, shower, link.after))
            self.breakers[person] = clue

    def _truth(self, person: str, time: int, misleading: Fact | None) -> Fact:
        said = [self.lies[person], *self.truths[person].values()]
        for kind in self._kinds[person][time]:
            for fact in self.culprit_sooner(self.evening.lines(person, time, kind, true=True)):
                unfit = self.spoils(fact) or (misleading and clash(fact, misleading))
                if not unfit and fact not in said and self.fits(fact, self.links[person].holder):
                    return fact
        raise Misdeal("truth")
