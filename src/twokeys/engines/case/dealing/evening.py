"""What really happened: where everyone was, and all that could truly or falsely be said of it."""

from random import Random

from twokeys.engines.case.dealing.facts import Fact
from twokeys.engines.case.setting import TIMES, Ending, LineKind, Setting

_STAYS, _JOINS = 0.2, 0.3


class Evening:
    """The rival is the innocent whom the ending makes look as guilty as the culprit, or more."""

    def __init__(self, setting: Setting, count: int, ending: Ending, rng: Random) -> None:
        self.ending = ending
        self.people = rng.sample([person.id for person in setting.cast], count)
        self.rooms = [room.id for room in setting.rooms]
        self.culprit, self.rival = rng.sample(self.people, 2)
        self.death = rng.randrange(1, TIMES - 1)
        self.seeming_death = self.death + (rng.choice((-1, 1)) if ending == "clock" else 0)
        self.scene, elsewhere = rng.sample(self.rooms, 2)
        self.found = elsewhere if ending == "moved" else self.scene
        self.where: dict[str, list[str]] = {person: [] for person in self.people}
        self.inside = [self._move_everyone(time, rng) for time in range(TIMES)]
        self.states = {room: [rng.getrandbits(1) for _ in range(TIMES)] for room in self.rooms}
        self.victim_where = [self._victims_room(time, rng) for time in range(TIMES)]

    def open_rooms(self, time: int) -> list[str]:
        """From the murder on, anyone else in the scene would have raised the alarm."""
        if time < min(self.death, self.seeming_death):
            return self.rooms
        return [room for room in self.rooms if room not in (self.scene, self.found)]

    def empty_rooms(self, time: int) -> list[str]:
        taken = self.inside[time]
        return [
            room for room in self.open_rooms(time) if room not in taken and room != self.victim_where[time]
        ]

    def company(self, person: str, time: int) -> list[str]:
        return [other for other in self.inside[time][self.where[person][time]] if other != person]

    def is_alone(self, person: str, time: int) -> bool:
        return not self.company(person, time) and self.where[person][time] != self.victim_where[time]

    def exhibits(self, time: int) -> list[Fact]:
        """Every true one."""
        found = [Fact("empty", time, room) for room in self.empty_rooms(time)]
        found += [Fact("state", time, room, (), self.states[room][time]) for room in self.open_rooms(time)]
        for room, people in self.inside[time].items():
            found += [Fact("seen", time, room, (person,)) for person in people]
            found += [Fact("pair", time, room, (a, b)) for a in people for b in people if a < b]
            if self.is_alone(people[0], time):
                found.append(Fact("only", time, room, (people[0],)))
        return found

    def lines(self, person: str, time: int, kind: LineKind, *, true: bool) -> list[Fact]:
        """Each line of that kind which is true, or else false at that time."""
        me, room, rooms = (person,), self.where[person][time], self.open_rooms(time)
        others = [other for other in self.people if other != person]
        claimed = [room] if true else [each for each in rooms if each != room]
        match kind:
            case "at":
                return [Fact(kind, time, each, me) for each in claimed]
            case "alone" if true:
                return [Fact(kind, time, room, me)] if self.is_alone(person, time) else []
            case "alone":
                return [
                    Fact(kind, time, each, me) for each in claimed + [room] * bool(self.company(*me, time))
                ]
            case "noticed":
                return [Fact(kind, time, each, me, self.states[each][time] ^ (not true)) for each in claimed]
            case "with":
                return [
                    Fact(kind, time, None, (person, o))
                    for o in others
                    if (self.where[o][time] == room) == true
                ]
            case "heard":
                return [
                    Fact(kind, time, each, (person, other))
                    for other in others
                    for each in ([self.where[other][time]] if true else rooms)
                    if each != room and (each == self.where[other][time]) == true
                ]
            case "never":
                unvisited = [each for each in self.rooms if each not in self.where[person]]
                return [Fact(kind, None, each, me) for each in (unvisited if true else [room])]
            case "apart":
                strangers = [o for o in others if all(map(str.__ne__, self.where[o], self.where[person]))]
                return [
                    Fact(kind, None, None, (person, o))
                    for o in (strangers if true else self.company(*me, time))
                ]

    def _move_everyone(self, time: int, rng: Random) -> dict[str, list[str]]:
        rooms, inside = list(self.open_rooms(time)), dict[str, list[str]]()
        fixed = {self.culprit: self.scene} if time == self.death else {}
        if time == self.seeming_death:
            fixed[self.rival] = rooms.pop(rng.randrange(len(rooms)))
        for person in rng.sample(self.people, len(self.people)):
            luck, occupied = rng.random(), [room for room in inside if room in rooms]
            if person in fixed:
                room = fixed[person]
            elif time and luck < _STAYS and self.where[person][-1] in rooms:
                room = self.where[person][-1]
            else:
                room = rng.choice(occupied if occupied and luck > 1 - _JOINS else rooms)
            self.where[person].append(room)
            inside.setdefault(room, []).append(person)
        return inside

    def _victims_room(self, time: int, rng: Random) -> str:
        if time >= self.death:
            return self.scene if time == self.death else self.found
        parties = [room for room, people in self.inside[time].items() if len(people) > 1]
        return rng.choice(parties) if parties and time < self.death - 1 else self.scene
