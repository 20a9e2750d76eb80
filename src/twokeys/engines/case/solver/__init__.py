from collections.abc import Iterator
from typing import NamedTuple

from twokeys.engines.case.case import Case


class Fault(NamedTuple):
    code: str


def faults(case: Case) -> Iterator[Fault]:
    yield from ()
