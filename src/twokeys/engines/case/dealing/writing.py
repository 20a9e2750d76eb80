"""Putting a plot into its setting's words."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast
from zlib import crc32

from twokeys.engines.case.case import Card, Case, Claim, Line, Memory, Suspect, Truth
from twokeys.engines.case.dealing.chain import Misdeal
from twokeys.engines.case.dealing.ending import Ending
from twokeys.engines.case.dealing.facts import Fact, clash
from twokeys.engines.case.dealing.hands import Hands
from twokeys.engines.case.dealing.plot import Clue, Plot
from twokeys.engines.case.setting import Exhibit, Named, PatternKind, SpeechKind
from twokeys.engines.case.wording import fill

T = TypeVar("T")
_WATCHES: dict[int | None, PatternKind] = {-1: "watchSlow", 0: "watchRight", 1: "watchFast"}


class Writer:
    def __init__(self, plot: Plot, ending: Ending, hands: Hands, visit: int) -> None:
        self._visit = visit
        self._plot, self._ending, self._hands = plot, ending, hands
        self._setting, self._evening, self._rng = setting, evening, rng = plot.setting, plot.evening, plot.rng
        if len(hands.events) > len(setting.events):
            raise Misdeal("events")
        self._people = {person.id: person for person in setting.cast}
        self._rooms = {room.id: room for room in setting.rooms}
        self._victim = setting.victims[visit % len(setting.victims)]
        self._events = rng.sample(setting.events, len(hands.events))
        carried = rng.sample(setting.belongings, len(evening.people)) if plot.level.belongings else []
        self._belongings = dict(zip(evening.people, carried, strict=False))
        self._used: list[int] = []
        self._facts: dict[str, Fact] = {}
        """By the id of each line and card."""

    def case(self, number: int, level: int) -> Case:
        plot, evening = self._plot, self._evening
        suspects = [self._suspect(person) for person in evening.people]
        clues = plot.shuffled(plot.clues)
        cards = [self._card(clue, self._rng.getrandbits(32)) for clue in clues]
        lies = {suspect.lie: self._facts.pop(suspect.lie) for suspect in suspects}
        card_ids = {id(clue): card.id for clue, card in zip(clues, cards, strict=True)}
        breakers = {
            person: card_ids[id(by)] if isinstance(by, Clue) else self._line_id(*by)
            for person, by in plot.breakers.items()
        }
        return Case(
            number=number,
            level=level,
            traits=[
                self._setting.id,
                evening.ending,
                f"{self._setting.id} {evening.ending}",
                self._victim.name,
                *(f"{crc32(text.encode()):x}" for each in suspects for text in (each.secret, each.sense)),
            ],
            setting=self._setting.id,
            seats=plot.seats,
            victim=self._victim.id,
            opening=self._say(self._in_turn(self._victim.openings), room=self._rooms[evening.found]),
            found=evening.found,
            rooms=self._hands.rooms,
            suspects=suspects,
            cards=cards,
            memories=plot.shuffled(map(self._memory, range(len(self._events)))),
            methods=self._ending.methods,
            motives=list(self._setting.motives),
            conflicts={
                line: [shown for shown, fact in self._facts.items() if clash(lie, fact)]
                for line, lie in lies.items()
            },
            truth=self._truth(breakers, [card_ids[id(clue)] for clue in clues if clue.proof]),
        )

    def _pick(self, choices: Sequence[T]) -> T:
        """None comes twice in a case while another is unused."""
        picked = self._rng.choice([each for each in choices if id(each) not in self._used] or choices)
        self._used.append(id(picked))
        return picked

    def _say(self, patterns: Sequence[str], **filling: Named | str | None) -> str:
        return fill(self._pick(patterns), filling | {"victim": self._victim})

    def _in_turn(self, patterns: Sequence[str]) -> list[str]:
        """For what a player would remember: it comes again only after all the others."""
        return [patterns[self._visit % len(patterns)]]

    def _speak(self, person: str, kind: SpeechKind, **filling: Named | str | None) -> str:
        speaker = self._people[person]
        own = speaker.says.get(kind)
        if own and kind in ("crack", "recall"):
            own = self._in_turn(own)
        return self._say(own or self._setting.voice[kind], suspect=speaker, **filling)

    def _about(self, fact: Fact) -> dict[str, Named | str | None]:
        room = self._rooms.get(fact.room or "")
        time = None if fact.time is None else self._setting.times[fact.time]
        return {"room": room, "time": time, "state": room and room.states[fact.value or 0]}

    def _said(self, person: str) -> list[tuple[int, Fact]]:
        """In the order of the evening."""
        plot = self._plot
        said = plot.truths[person] | {plot.lie_times[person]: plot.lies[person]}
        return sorted(said.items(), key=lambda line: (line[1].time is None, line[0]))

    def _line_id(self, person: str, time: int) -> str:
        return f"{person}.{[at for at, _ in self._said(person)].index(time)}"

    def _line(self, line_id: str, fact: Fact) -> Line:
        other = self._people[fact.who[-1]]
        text = self._speak(fact.who[0], cast(SpeechKind, fact.kind), other=other, **self._about(fact))
        claim = Claim(kind=fact.kind, people=list(fact.who), room=fact.room, time=fact.time, value=fact.value)
        return Line(id=line_id, text=text, claim=claim)

    def _suspect(self, person: str) -> Suspect:
        said = {f"{person}.{n}": fact for n, (_, fact) in enumerate(self._said(person))}
        self._facts |= said
        place, belonging = self._hands.places[person], self._belongings.get(person)
        room, _, index = place.rpartition(".")
        sense = self._say(self._in_turn(self._rooms[room].places[int(index)].senses))
        return Suspect(
            id=person,
            seat=self._plot.links[person].holder,
            belonging=belonging.name if belonging else None,
            lines=[self._line(*line) for line in said.items()],
            lie=self._line_id(person, self._plot.lie_times[person]),
            crack=self._speak(person, "crack"),
            story=self._line(f"{person}.story", self._ending.stories[person]),
            secret=self._say(self._in_turn(self._people[person].secrets)),
            lead=self._speak(person, "recall", sense=sense),
            sense=sense,
            place=place,
        )

    def _patterns(self, fact: Fact) -> list[Exhibit]:
        setting = self._setting
        match fact.kind:
            case "cause":
                return next(cause.findings for cause in setting.causes if cause.id == fact.subject)
            case "unused":
                return next(
                    m.unused for cause in setting.causes for m in cause.methods if m.id == fact.subject
                )
            case "motive":
                return setting.motives[str(fact.subject)]
            case "watchError":
                return setting.exhibits[_WATCHES[fact.value]]
        return setting.exhibits[cast(PatternKind, fact.kind)]

    def _card(self, clue: Clue, name: int) -> Card:
        fact, event, patterns = clue.fact, self._hands.event_of(clue), self._patterns(clue.fact)
        pattern = self._pick([each for each in patterns if each.hidden or not clue.lead])
        carried = [self._belongings[person] for person in fact.who if self._belongings]
        named = [each.someone for each in carried] or [self._people[person].name for person in fact.who]
        filling = (
            self._about(fact) | dict(zip(("who", "other"), named, strict=False)) | {"victim": self._victim}
        )
        people = [] if carried else list(fact.who)
        if fact.kind == "lent":
            people, carried = [fact.who[0]], carried[1:]
            filling |= {"suspect": self._people[people[0]], "belonging": carried[0]}
        if fact.kind == "taken":
            methods = (method for cause in self._setting.causes for method in cause.methods)
            filling["weapon"] = next(method.weapon for method in methods if method.id == fact.subject)
        dated: dict[str, Any] = {"time": fact.time}
        if event is not None:
            filling["event"], dated = self._events[event], {"event": self._events[event].name}
        self._facts[card_id := f"{name:08x}"] = fact
        belongings = [each.name for each in carried]
        return Card(
            id=card_id,
            title=fill(pattern.title, filling),
            text=fill(pattern.text, filling),
            claim=Claim(
                kind=fact.kind, people=people, belongings=belongings, room=fact.room,
                value=fact.value, subject=fact.subject, **dated,
            ),
            room=self._hands.room_of(clue),
            place=self._hands.places[clue.lead] if clue.lead else None,
        )  # fmt: skip

    def _memory(self, number: int) -> Memory:
        (time, seat), event = self._hands.events[number], self._events[number]
        if number in self._hands.after:
            earlier = self._events[self._hands.after[number]]
            text = fill(self._setting.memory_after, {"event": event, "earlier": earlier})
            return Memory(event=event.name, seat=seat, text=text, after=earlier.name)
        text = fill(self._setting.memory, {"event": event, "time": self._setting.times[time]})
        return Memory(event=event.name, seat=seat, text=text, time=time)

    def _truth(self, breakers: dict[str, str], proof: list[str]) -> Truth:
        evening, ending, times = self._evening, self._ending, self._setting.times
        culprit = self._people[evening.culprit]
        claimed = ending.stories[evening.culprit].room or ending.rivals_room
        filling: dict[str, Named | None] = {
            "culprit": culprit,
            "rival": self._people[evening.rival],
            "time": times[evening.death],
            "watch": times[evening.seeming_death],
            "scene": self._rooms[evening.scene],
            "found": self._rooms[evening.found],
            "room": self._rooms[claimed],
            "belonging": self._belongings.get(evening.culprit),
        }
        return Truth(
            culprit=evening.culprit,
            method=ending.method.id,
            motive=ending.motive,
            time=evening.death,
            scene=evening.scene,
            ending=evening.ending,
            where=evening.where,
            victim_where=evening.victim_where,
            events={
                event.name: time for event, (time, _) in zip(self._events, self._hands.events, strict=True)
            },
            breakers=breakers,
            proof=proof,
            explanation=self._say(self._in_turn(self._setting.endings[evening.ending].reveals), **filling),
            deed=self._say([ending.method.deed], **filling),
            confession=self._say(self._in_turn(culprit.confessions)),
        )
