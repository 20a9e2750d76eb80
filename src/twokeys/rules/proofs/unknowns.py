"""The values that an unknown may take."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from math import factorial

from twokeys.rules.proofs.model import Order
from twokeys.rules.proofs.values import Mistake, Value, from_file, size

MAX_ORDERED = 20

_RANGE = re.compile(r"\s*([+-]?[0-9]{1,18})\s*\.\.\s*([+-]?[0-9]{1,18})\s*")


@dataclass(frozen=True)
class Arrangements:
    """Every order of some words, made only as the search asks for them."""

    words: tuple[Value, ...]

    def __len__(self) -> int:
        return factorial(len(self.words))

    def __iter__(self) -> Iterator[tuple[Value, ...]]:
        return permutations(self.words)


Domain = range | tuple[Value, ...] | Arrangements


def domain(written: str | list[str] | Order) -> Domain:
    if isinstance(written, str):
        return _range(written)
    words = written.order if isinstance(written, Order) else written
    if not words:
        raise Mistake("This unknown has no values.", "List everything that a player would consider.")
    values: tuple[Value, ...] = from_file(words)
    if isinstance(written, Order):
        if len(words) > MAX_ORDERED:
            raise Mistake(
                f"An order can have at most {MAX_ORDERED} words.", "Split it into several unknowns."
            )
        size(values)
        return Arrangements(values)
    word, times = Counter(words).most_common(1)[0]
    if times > 1:
        raise Mistake(f"`{word}` is listed {times} times.", "List each value once.")
    return values


def _range(written: str) -> range:
    match = _RANGE.fullmatch(written.replace("−", "-"))
    if not match:
        raise Mistake(
            f"`{written[:40]}` is not a range of whole numbers.",
            "Write a range like `0..59`, a list like `[cellar, study]`, or `{order: [red, green]}`.",
        )
    low, high = map(int, match.groups())
    if low > high:
        raise Mistake(f"The range `{written}` is empty.", f"Put the smaller number first: `{high}..{low}`.")
    return range(low, high + 1)
