"""Who presses, shows and searches for each suspect, and which lies must wait for which."""

from dataclasses import dataclass
from random import Random

from twokeys.rules.model import Seat


class Misdeal(Exception):
    """This try has led nowhere. Its argument names the reason."""


@dataclass
class Link:
    holder: Seat
    searcher: Seat
    """Who holds the place that this suspect's lead describes."""
    shower: Seat | None = None
    after: str | None = None
    """The suspect who must be broken first."""
    sworn: bool = False
    """The evidence is a line of that suspect's, and not something that their lead turns up."""


def chain(people: list[str], seats: list[Seat], waiting: int, sworn: bool, rng: Random) -> dict[str, Link]:
    """In an order that works. Every seat has each of the three parts, and nobody has two for one suspect."""
    for _ in range(40):
        ring, turn = rng.sample(seats, len(seats)), rng.randrange(1, len(seats))
        links = [Link(ring[n % len(ring)], ring[(n + turn) % len(ring)]) for n in range(len(people))]
        rng.shuffle(links)
        order = dict(zip(rng.sample(people, len(people)), links, strict=True))
        if _tie(order, waiting, sworn, rng) and _choose_showers(links, seats, rng):
            return order
    raise Misdeal("chain")


def _tie(order: dict[str, Link], waiting: int, sworn: bool, rng: Random) -> bool:
    people = list(order)
    by_oath = rng.randrange(len(people) - waiting, len(people)) if sworn else None
    for place in range(len(people) - waiting, len(people)):
        link = order[people[place]]
        link.sworn = place == by_oath
        used = [other.after for other in order.values() if not other.sworn]
        for earlier in reversed(people[:place]):
            shower = order[earlier].holder if link.sworn else order[earlier].searcher
            if shower != link.holder and (link.sworn or earlier not in used):
                link.after, link.shower = earlier, shower
                break
        else:
            return False
    return True


def _choose_showers(links: list[Link], seats: list[Seat], rng: Random) -> bool:
    for link in links:
        if link.shower is None:
            showers = [other.shower for other in links]
            link.shower = min(
                (s for s in rng.sample(seats, len(seats)) if s != link.holder), key=showers.count
            )
    return {link.shower for link in links} == set(seats)
