"""What settles the accusation: second stories, alibis, the time of death, the twist, the how and the why."""

from twokeys.engines.case.case import MethodOption
from twokeys.engines.case.dealing.chain import Misdeal
from twokeys.engines.case.dealing.facts import Fact, clash
from twokeys.engines.case.dealing.plot import Clue, Plot
from twokeys.rules.model import Seat

_HONEST_WATCH = 0.25
"""So that a stopped watch does not give the wrong clock away."""


class Ending:
    def __init__(self, plot: Plot) -> None:
        self.plot, self.evening, self.rng = plot, plot.evening, plot.rng
        evening = self.evening
        self.rivals_room = evening.where[evening.rival][evening.death]
        in_coat = Fact("seen", evening.death, self.rivals_room, (evening.culprit,))
        plot.tell_truths(in_coat if evening.ending == "coat" else None)
        self.stories = {person: self._true_story(person) for person in evening.people}
        self._twist(in_coat)
        self._time_of_death()
        self._how_and_why()
        self._alibis()
        self._herrings()
        for person, link in plot.links.items():  # No lead may come to nothing.
            if all(clue.lead != person for clue in plot.clues):
                self._add_herring(link.searcher, person)

    def _true_story(self, person: str) -> Fact:
        time = self.plot.lie_times[person]
        for kind in self.plot.shuffled(("at", "alone", "with")):
            if true := self.evening.lines(person, time, kind, true=True):  # type: ignore[arg-type]
                return self.rng.choice(true)
        raise AssertionError("Everyone was somewhere.")

    def _twist(self, in_coat: Fact) -> None:
        evening, stories = self.evening, self.stories
        time, culprit, rival = evening.death, evening.culprit, evening.rival
        match evening.ending:
            case "empty" | "clock":
                known = [fact for fact, _ in self.plot.sure()]
                rooms = [room for room in evening.empty_rooms(time) if room != self.plot.lies[culprit].room]
                claims = [Fact(self.rng.choice(("at", "alone")), time, room, (culprit,)) for room in rooms]
                if not (claims := [c for c in claims if not any(clash(c, fact) for fact in known)]):
                    raise Misdeal("story")
                stories[culprit] = self.rng.choice(claims)
                if evening.ending == "empty":
                    self._hide(Fact("empty", time, stories[culprit].room), last=True)
                    self._hide(Fact("seen", time, self.rivals_room, (rival,)))
            case "cover":
                stories[culprit] = Fact("with", time, None, (culprit, rival))
                stories[rival] = Fact("with", time, None, (rival, culprit))
                self._hide(Fact("only", time, self.rivals_room, (rival,)), last=True)
            case "moved":
                stories[culprit] = Fact("alone", time, evening.scene, (culprit,))
                self._hide(Fact("scene", None, evening.scene), last=True)
            case "coat":
                stories[culprit] = in_coat._replace(kind="at")
                if any(clash(in_coat, lie) for person, lie in self.plot.lies.items() if person != culprit):
                    raise Misdeal("story")
                for person, fact in ((culprit, in_coat), (rival, Fact("lent", time, None, (rival, culprit)))):
                    self.plot.clues.append(Clue(fact, self.plot.links[person].searcher, person, proof=True))

    def _time_of_death(self) -> None:
        time, seeming = self.evening.death, self.evening.seeming_death
        if seeming != time or (self.plot.level.belongings and self.rng.random() < _HONEST_WATCH):
            first, second = Fact("watch", seeming), Fact("watchError", value=seeming - time)
        else:
            first, second = Fact("alive", time - 1), Fact("dead", time + 1)
        self._lay_out(first, not_with=self._hide(second, last=seeming != time), proof=True)

    def _how_and_why(self) -> None:
        rng, setting = self.rng, self.plot.setting
        causes = rng.sample(setting.causes, 2)
        options = [(cause, method) for cause in causes for method in rng.sample(cause.methods, 2)]
        (cause, self.method), (_, unused) = options[:2]
        self.methods = [
            MethodOption(id=m.id, cause=c.id, label=m.label) for c, m in self.plot.shuffled(options)
        ]
        self.motive = rng.choice(list(setting.motives))
        self._hide(Fact("motive", subject=self.motive))
        if thefts := self._thefts():
            for method, theft in self.plot.shuffled(zip((self.method, unused), thefts, strict=True)):
                finder = self._hide(theft._replace(subject=method.id))
        else:
            finder = self._hide(Fact("unused", subject=unused.id))
        self._lay_out(Fact("cause", subject=cause.id), not_with=finder, proof=True)

    def _thefts(self) -> list[Fact]:
        """Both weapons went missing before the murder, one from where the murderer is known to have been."""
        evening = self.evening
        for fact, _ in self.plot.shuffled(self.plot.sure()) if self.plot.level.belongings else ():
            if evening.culprit in fact.placed and fact.time is not None and fact.time < evening.death:
                elsewhere = self.rng.choice(
                    [room for room in evening.inside[fact.time] if room != fact.room] or [""]
                )
                return [Fact("taken", fact.time, room) for room in (fact.room, elsewhere) if elsewhere]
        return []

    def _alibis(self) -> None:
        """Each innocent is put somewhere else, but for a rival whom the twist clears."""
        evening, time = self.evening, self.evening.death
        facts = [fact for fact, _ in self.plot.sure() if fact.time == time]
        cleared = {person for fact in facts for person in (fact.who if fact.kind == "with" else fact.placed)}
        cleared |= {evening.culprit} | ({evening.rival} if evening.ending != "clock" else set())
        for person in evening.people:
            if person not in cleared:
                alibi = Fact("seen", time, evening.where[person][time], (person,))
                self._lay_out(alibi, not_with=self.plot.links[person].holder, proof=True)

    def _herrings(self) -> None:
        for _ in range(self.plot.level.herrings):
            self._add_herring(self._emptiest_hands()[0])
        for seat in self.plot.seats:
            if not any(clue.seat == seat and not clue.lead for clue in self.plot.clues):
                self._add_herring(seat)

    def _add_herring(self, seat: Seat, lead: str | None = None) -> None:
        """It would break another seat's true line, if only it were about the same time."""
        plot = self.plot
        dealt = {fact[:3] for fact, _ in plot.sure()}
        lines = [
            fact for p, said in plot.truths.items() for fact in said.values() if plot.links[p].holder != seat
        ]
        facts = [fact for time in plot.asked for fact in plot.exhibits[time] if fact[:3] not in dealt]
        for fact in plot.culprit_sooner(facts):
            others = (line._replace(time=fact.time) for line in lines if line.time not in (None, fact.time))
            if not plot.spoils(fact) and any(clash(line, fact) for line in others) and plot.fits(fact, seat):
                plot.clues.append(Clue(fact, seat, lead))
                return
        raise Misdeal("herring")

    def _emptiest_hands(self) -> list[Seat]:
        held = [clue.seat for clue in self.plot.clues if not clue.lead]
        return sorted(self.plot.shuffled(self.plot.seats), key=held.count)

    def _lay_out(self, fact: Fact, *, not_with: Seat, proof: bool) -> None:
        for seat in self._emptiest_hands():
            if seat != not_with and self.plot.fits(fact, seat):
                self.plot.clues.append(Clue(fact, seat, proof=proof))
                return
        raise Misdeal("hands")

    def _hide(self, fact: Fact, *, last: bool = False) -> Seat:
        """Behind the lead that has least so far. Returns who will find it.

        A twist is kept for `last` only half the time, or the last searcher would always announce the answer.
        """
        last = last and self.rng.random() < 1 / 2
        links, led = self.plot.links, [clue.lead for clue in self.plot.clues]
        for person in reversed(links) if last else sorted(self.plot.shuffled(links), key=led.count):
            if self.plot.fits(fact, seat := links[person].searcher, but=person):
                self.plot.clues.append(Clue(fact, seat, person, proof=True))
                return seat
        raise Misdeal("hands")
