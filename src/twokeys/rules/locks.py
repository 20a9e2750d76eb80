"""The record that every engine keeps of a lock: guesses, hints and when it opened."""

import hashlib
from typing import Literal

from twokeys.rules.clock import SECOND
from twokeys.rules.model import Model, State
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Refusal, TooFast

GUESS_GAP_MS = 2 * SECOND
SLOW_GUESS_GAP_MS = 10 * SECOND
"""Slow enough that trying every four-digit code takes a day, and too short to trouble a pair who think."""
WRONG_GUESSES_BEFORE_SLOWING = 5
WRONG_GUESSES_KEPT = 20
KEPT_GUESS_LENGTH = 80
TRIED_KEPT = 100


class LockProgress(Model):
    """One lock, station, device or round, as a results page or a teacher sees it. Times are time played."""

    id: str
    title: str
    status: Literal["unreached", "open", "solved", "waived"]
    reached_at: int | None = None
    solved_at: int | None = None
    hints: int = 0
    wrong_count: int = 0
    wrong_guesses: list[str] = []


class LockRecord(State):
    reached_at: int | None = None
    solved_at: int | None = None
    waived: bool = False
    hints: int = 0
    wrong_count: int = 0
    wrong_guesses: list[str] = []
    tried: list[str] = []
    """Digests of the latest wrong guesses, in the form that is compared."""
    retry_at: int = 0
    """The time of day before which no guess is taken."""

    @property
    def solved(self) -> bool:
        return self.solved_at is not None

    @property
    def struggling(self) -> bool:
        return not self.solved and self.wrong_count >= WRONG_GUESSES_BEFORE_SLOWING

    def admit_guess(self, ctx: PlayContext) -> None:
        if ctx.now < self.retry_at:
            gap = (SLOW_GUESS_GAP_MS if self.struggling else GUESS_GAP_MS) // SECOND
            raise TooFast("too_fast.guess", wait_ms=self.retry_at - ctx.now, seconds=gap)

    def miss(self, guess: str, ctx: PlayContext, *, form: str | None = None) -> bool:
        """Counts a wrong guess, unless one with the same `form` was counted before. Says whether it did."""
        if form is not None:
            digest = hashlib.sha256(form.encode(errors="replace")).hexdigest()[:8]
            if digest in self.tried:
                return False
            self.tried = [*self.tried, digest][-TRIED_KEPT:]
        self.wrong_count += 1
        self.wrong_guesses = [*self.wrong_guesses, guess[:KEPT_GUESS_LENGTH]][-WRONG_GUESSES_KEPT:]
        self.retry_at = ctx.now + (SLOW_GUESS_GAP_MS if self.struggling else GUESS_GAP_MS)
        return True

    def open(self, ctx: PlayContext, *, waived: bool = False) -> None:
        self.solved_at = ctx.elapsed
        self.waived = waived

    def climb(self, rungs: int, tier: int | None = None) -> bool:
        """Takes the next hint, and says whether that showed a new one. The ladder stops at its last rung."""
        wanted = min(rungs, self.hints + 1 if tier is None else tier)
        if wanted <= self.hints:
            return False
        if wanted > self.hints + 1:
            raise Refusal("hint_order.next", tier=self.hints + 1)
        self.hints = wanted
        return True

    def progress(self, lock_id: str, title: str) -> LockProgress:
        status: Literal["unreached", "open", "solved", "waived"]
        if self.solved:
            status = "waived" if self.waived else "solved"
        else:
            status = "unreached" if self.reached_at is None else "open"
        return LockProgress.taken_from(self, id=lock_id, title=title, status=status)
