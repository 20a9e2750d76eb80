"""What checking a game tells its author."""

from dataclasses import dataclass, field
from typing import Literal

FieldPath = tuple[str | int, ...]
"""The way to a value in a game file, by the file's own keys: `("chapters", 0, "lock", "answers")`."""


@dataclass(frozen=True)
class Problem:
    path: FieldPath
    message: str
    """The cause."""
    suggestion: str
    """What to do about it."""
    warning: bool = False
    """A warning is printed, but fails nothing."""


@dataclass(frozen=True)
class LockProof:
    lock_id: str
    path: FieldPath
    status: Literal["proved", "linked", "unproved", "failed"]
    explanation: list[str] = field(default_factory=list)
    """Lines for `check --explain`: the answers left to each seat."""


@dataclass(frozen=True)
class Proofs:
    locks: list[LockProof] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
