"""Claims as the generator has them, with real people and clock times, and when two of them clash."""

from typing import NamedTuple

from twokeys.engines.case.case import ClaimKind

_SOLE = ("alone", "only", "empty")
_PLACING = {"at": 1, "alone": 1, "noticed": 1, "seen": 1, "only": 1, "pair": 2}
TIMELESS = ("never", "apart")


class Fact(NamedTuple):
    kind: ClaimKind
    time: int | None = None
    room: str | None = None
    who: tuple[str, ...] = ()
    value: int | None = None
    subject: str | None = None

    @property
    def placed(self) -> tuple[str, ...]:
        """Those whom it puts in its room."""
        return self.who[1:] if self.kind == "heard" else self.who[: _PLACING.get(self.kind, 0)]


def clash(one: Fact, other: Fact) -> bool:
    if one.time != other.time and one.kind not in TIMELESS and other.kind not in TIMELESS:
        return False
    here, there = one.placed, other.placed
    if one.room != other.room:
        if here and any(person in there for person in here):
            return True
    elif one.room and None not in (one.value, other.value) and one.value != other.value:
        return True
    return _forbids(one, here, other, there) or _forbids(other, there, one, here)


def _forbids(rule: Fact, allowed: tuple[str, ...], fact: Fact, placed: tuple[str, ...]) -> bool:
    if rule.kind in _SOLE:
        if fact.kind == "with":
            return bool(allowed) and allowed[0] in fact.who
        return fact.room == rule.room and bool(placed) and placed != allowed
    if rule.kind == "never":
        return fact.room == rule.room and rule.who[0] in placed
    return rule.kind == "apart" and fact.kind in ("with", "pair") and set(fact.who) == set(rule.who)
