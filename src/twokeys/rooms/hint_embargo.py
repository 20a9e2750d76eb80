"""When a room keeps its hints and solutions back: a second room would be a free way to get them."""

from collections.abc import Awaitable, Callable

from twokeys.content.edition import Edition
from twokeys.rooms.game_fingerprints import marks_of
from twokeys.rooms.room import Room
from twokeys.rules.refusal import Forbidden


class NotVouched(Forbidden):
    def __init__(self) -> None:
        super().__init__("hints_not_allowed")


async def _none() -> frozenset[str]:
    return frozenset()


class Embargo:
    """The games that are in use for something that hints and solutions from another room would spoil."""

    def __init__(self) -> None:
        self.look: Callable[[], Awaitable[frozenset[str]]] = _none
        """Gives their marks (see `marks_of`). The layer above sets it."""
        self.games: frozenset[str] | None = None
        """What the latest look found."""
        self._looks = self._latest = 0

    async def refresh(self) -> None:
        self._looks = mine = self._looks + 1
        games = await self.look()
        if mine > self._latest:  # A slow look must not undo a later one.
            self.games, self._latest = games, mine

    def covers(self, edition: Edition) -> bool:
        return bool(self.games and not edition.card.dealt and self.games & marks_of(edition))

    async def refuse_download(self, edition: Edition) -> None:
        """A game's offline file holds its hints and answers."""
        await self.refresh()
        if self.covers(edition):
            raise Forbidden("download_embargoed")


def applies_to(room: Room) -> bool:
    return room.policy.players_admit and not room.policy.vouched


def require_hints(room: Room) -> None:
    if room.embargoed:
        raise Forbidden("hints_embargoed")
    if not (room.policy.players_admit or room.policy.vouched):
        raise NotVouched
