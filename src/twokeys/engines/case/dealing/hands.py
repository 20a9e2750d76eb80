"""Dealing the rooms and the memories, so that each exhibit has its place and needs another seat's memory."""

from twokeys.engines.case.dealing.plot import Clue, Plot
from twokeys.engines.case.setting import TIMES
from twokeys.rules.model import Seat


class Hands:
    def __init__(self, plot: Plot) -> None:
        self._plot, rng = plot, plot.rng
        seats, rooms = plot.shuffled(plot.seats), plot.shuffled(plot.evening.rooms)
        dealt = {room: seats[number % len(seats)] for number, room in enumerate(rooms)}
        self.rooms = {room: dealt[room] for room in plot.evening.rooms}
        self.places: dict[str, str] = {}
        """The place that each suspect's lead describes."""
        for person, link in plot.links.items():
            free = (f"{room}.{n}" for room in self._rooms_of(link.searcher) for n in range(3))
            self.places[person] = rng.choice([place for place in free if place not in self.places.values()])
        self.events: list[tuple[int, Seat]] = []
        """Each one's time, and who remembers it."""
        self.after: dict[int, int] = {}
        """Events that are remembered only as following another."""
        self._dated_by: dict[int, int] = {}
        self._deal_events()

    def event_of(self, clue: Clue) -> int | None:
        return self._dated_by.get(id(clue))

    def room_of(self, clue: Clue) -> str:
        if clue.lead:
            return self.places[clue.lead].rpartition(".")[0]
        held = self._rooms_of(clue.seat)
        return next((r for r in (clue.fact.room, self._plot.evening.found) if r in held), None) or (
            self._plot.rng.choice(held)
        )

    def _rooms_of(self, seat: Seat) -> list[str]:
        return [room for room, holder in self.rooms.items() if holder == seat]

    def _deal_events(self) -> None:
        """A lie's evidence has an event of its own, so that an earlier break has not dated it already."""
        plot = self._plot
        for clue in plot.clues:  # That evidence comes first.
            if (time := clue.fact.time) is None or clue.fact.kind == "watch":
                continue
            then = [n for n, (at, _) in enumerate(self.events) if at == time]
            if clue.fact.kind == "lent":  # By the same event as the sighting that it explains.
                then = [self._dated_by[id(plot.clues[plot.clues.index(clue) - 1])]]
            if not then or any(clue is breaker for breaker in plot.breakers.values()):
                then = [self._new_event(time, clue.seat)]
            self._dated_by[id(clue)] = min(plot.shuffled(then), key=lambda n: self.events[n][1] == clue.seat)
        while {seat for _, seat in self.events} != set(plot.seats):
            self._new_event(min(plot.shuffled(range(TIMES)), key=[at for at, _ in self.events].count), None)
        for later in plot.shuffled(range(len(self.events))):
            time, seat = self.events[later]
            earlier = [n for n, (at, other) in enumerate(self.events) if at == time - 1 and other != seat]
            earlier = [n for n in earlier if n not in self.after]
            if (
                earlier
                and later not in self.after.values()
                and len(self.after) < plot.level.relative_memories
            ):
                self.after[later] = earlier[0]

    def _new_event(self, time: int, not_for: Seat | None) -> int:
        held = [seat for _, seat in self.events]
        seats = [seat for seat in self._plot.shuffled(self._plot.seats) if seat != not_for]
        self.events.append((time, min(seats, key=held.count)))
        return len(self.events) - 1
