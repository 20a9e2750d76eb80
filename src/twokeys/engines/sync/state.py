"""A Sync game in play."""

from typing import Literal

from twokeys.rules.locks import LockRecord
from twokeys.rules.model import Seat, State
from twokeys.rules.pairs import PAIR, PairSeat

Card = Literal["reveal", "tally"]


class Asked(State):
    index: int
    """Its place in the bank."""
    subject: PairSeat | None
    dealt: dict[Seat, list[str]] = {}
    """The order in which each seat first sees a rank question's items."""
    answers: dict[Seat, list[str]] = {}
    """An option's id, a word, or the items' ids in order."""
    point: bool = False
    counted_by: list[Seat] = []
    """Who has said that the answers count as the same, though they differ."""

    @property
    def revealed(self) -> bool:
        return len(self.answers) == len(PAIR)


class Attempt(State):
    round: int
    replay: bool
    asked: list[Asked]

    @property
    def points(self) -> int:
        return sum(asked.point for asked in self.asked)

    @property
    def waiting(self) -> Asked | None:
        """The question in play."""
        return next((asked for asked in self.asked if not asked.revealed), None)


class SyncState(State):
    keys: list[LockRecord]
    """One for each round."""
    attempts: list[Attempt] = []
    choosing: bool = False
    """A key was missed, and the pair have yet to say whether they want the replay."""
    closing: bool = False
    """The last round is played, and the game waits in case the pair want to count a surprise."""
    unseen: dict[Seat, list[Card]] = {}
    """What each seat has yet to put away. Each goes at its own pace, so nobody misses a reveal."""

    @property
    def attempt(self) -> Attempt:
        return self.attempts[-1]

    @property
    def over(self) -> bool:
        return self.attempt.waiting is None and not self.choosing and not self.closing

    @property
    def reveals(self) -> list[tuple[Attempt, Asked]]:
        return [(attempt, asked) for attempt in self.attempts for asked in attempt.asked if asked.revealed]

    def replaced(self, attempt: Attempt) -> bool:
        """Whether the pair chose to play that round again."""
        return not attempt.replay and any(
            each.replay and each.round == attempt.round for each in self.attempts
        )

    def step(self, seat: Seat) -> str:
        waived = sum(key.waived for key in self.keys)
        revealed = sum([len(asked.answers) > 1 for attempt in self.attempts for asked in attempt.asked])
        return f"{revealed}.{waived}.{len(self.unseen.get(seat, []))}"
