"""What an engine is told about the world, and what it may ask of it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from twokeys.rules.dealing import Deal
from twokeys.rules.events import Event
from twokeys.rules.model import Seat


@dataclass
class PlayContext:
    """One call into an engine. The room carries out the penalty and the events once the call succeeds."""

    now: int
    """The time of day. It goes on while the clock waits, so it suits limits on guessing."""
    elapsed: int
    """Time played, without penalties. Deadlines are set in this."""
    seed: str
    relaxed: bool = False
    """No time limits and no penalties. The room drops its own; an engine drops any that it keeps itself."""
    seats: Sequence[Seat] = ()
    """Those that are playing, in order. They do not change once the game has started."""
    away: Sequence[Seat] = ()
    """Those of them that are offline."""
    couch: bool = False
    """They share one device."""
    deal: Deal | None = None
    """For `start`, in a game that its engine's `dealer` deals."""
    penalty_ms: int = 0
    sold_hint: bool = False
    events: list[tuple[Seat | None, Event]] = field(default_factory=list)

    @cached_property
    def rng(self) -> random.Random:
        return random.Random(self.seed)

    def penalise(self, ms: int) -> None:
        if not self.relaxed:
            self.penalty_ms += ms

    def charge_for_hint(self, ms: int) -> None:
        """A penalty that the players chose, and so one that the room does not let end their game."""
        self.sold_hint = True
        self.penalise(ms)

    def tell(self, event: Event, *, only: Seat | None = None) -> None:
        self.events.append((only, event))
