"""Whether some facts can all be true at once.

Each value of each unknown is one bit of an integer, and a fact sets the bits that it rules out.
"""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
MOST_STEPS = 20_000
"""For one case. Most take about 300, and a few would take minutes: another is quicker dealt."""


class TooLong(Exception):
    pass


class Fact(NamedTuple):
    ruled_out: int = 0
    choices: Sequence["Choice"] = ()
    """In each, one option or more is true."""


class Choice(NamedTuple):
    about: int
    """The unknowns that any option speaks of."""
    options: Sequence[Fact]


def every(facts: Iterable[Fact]) -> Fact:
    ruled_out = 0
    choices: list[Choice] = []
    for fact in facts:
        ruled_out |= fact.ruled_out
        choices += fact.choices
    return Fact(ruled_out, choices)


class Unknown(Generic[T]):
    def __init__(self, first_bit: int, values: Sequence[T]) -> None:
        self.is_not = {value: first_bit << n for n, value in enumerate(values)}
        self.bits = (first_bit << len(values)) - first_bit

    def is_(self, value: T) -> int:
        return self.bits ^ self.is_not.get(value, 0)

    def left(self, ruled_out: int) -> list[T]:
        return [value for value, bit in self.is_not.items() if not ruled_out & bit]


class Search:
    """Above each unknown is a spare bit. Adding 1 to an unknown carries into it when no value is left,
    so that one addition tests them all.
    """

    def __init__(self) -> None:
        self._next_bit = 1
        self._ones = 0
        self._spares = 0
        self.steps = 0

    def unknown(self, values: Sequence[T]) -> Unknown[T]:
        first, spare = self._next_bit, self._next_bit << len(values)
        self._ones |= first
        self._spares |= spare
        self._next_bit = spare << 1
        return Unknown(first, values)

    def about(self, fact: Fact) -> int:
        """The spare bit of each unknown that the fact speaks of."""
        about = (fact.ruled_out + self._spares - self._ones) & self._spares
        for choice in fact.choices:
            about |= choice.about
        return about

    def either(self, options: Sequence[Fact]) -> Fact:
        if len(options) == 1:
            return options[0]
        return Fact(0, [Choice(self.about(every(options)), options)])

    def possible(self, *facts: Fact) -> bool:
        ruled_out, choices = every(facts)
        return not (ruled_out + self._ones) & self._spares and self._blame(ruled_out, choices) is None

    def _blame(self, ruled_out: int, choices: Sequence[tuple[int, Sequence[Fact]]]) -> int | None:
        """The unknowns to blame if the choices cannot all be made, or else None."""
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise TooLong
        ones, spares = self._ones, self._spares
        narrowed = []
        for about, options in choices:
            left = [option for option in options if not ((ruled_out | option[0]) + ones) & spares]
            if not left:
                return about
            narrowed.append((about, left))
        if not narrowed:
            return None
        sizes = [len(left) for _, left in narrowed]
        about, options = narrowed.pop(sizes.index(min(sizes)))
        blamed = about
        for option in options:
            blame = self._blame(ruled_out | option.ruled_out, [*option.choices, *narrowed])
            # A failure that this choice had no part in would only come again with its other options.
            if blame is None or not blame & about:
                return blame
            blamed |= blame
        return blamed
