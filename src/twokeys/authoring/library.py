"""Every game that the server has: the shipped ones, and teachers'. The database is asked every time."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from twokeys.authoring import lookup
from twokeys.authoring.lookup import FoundGame
from twokeys.content.catalog import Catalog, easiest_first
from twokeys.content.edition import Edition
from twokeys.content.translations import with_translations
from twokeys.rules.game import GameCard
from twokeys.rules.refusal import Forbidden, Refusal
from twokeys.store import games, teacher_games
from twokeys.store.database import Database
from twokeys.store.teacher_games import Version

T = TypeVar("T")
EDITIONS_KEPT = 64
CARDS_KEPT = 10_000


class Library:
    def __init__(self, catalog: Catalog, database: Database, now: Callable[[], int]) -> None:
        self.catalog, self.database, self.now = catalog, database, now
        # Both are by content hash, so neither can go stale.
        self._editions: OrderedDict[str, Edition] = OrderedDict()
        self._cards: OrderedDict[str, GameCard] = OrderedDict()

    async def find(self, game_id: str) -> FoundGame:
        return await self.database.read(lookup.find, self.catalog, game_id)

    async def find_for_players(self, asked: str) -> FoundGame:
        """A private game is found only by its link's key."""
        return await self.database.read(lookup.for_players, self.catalog, asked)

    async def every(self) -> list[FoundGame]:
        return await self.database.read(lookup.every, self.catalog)

    async def for_players(self, game_id: str, lang: str | None = None) -> Edition | None:
        """Refuses one that is kept for lessons."""
        found = await self.find_for_players(game_id)
        if not found.exists:
            return None
        edition = await self.edition(found.version(lang))
        if found.lesson_only or edition.card.category in found.withheld["category"]:
            raise Forbidden("lesson_only")
        return with_translations(edition, [await self.edition(each) for each in found.versions.values()])

    async def cards(self, lang: str | None = None) -> list[GameCard]:
        """The library. A teacher's own level is not in it: that takes its code."""
        cards = []
        for found in (each.seen_by(None) for each in await self.every()):
            unlisted = found.teacher_game and found.is_level and not found.teacher_game.edits_shipped
            if found.exists and not unlisted and not found.lesson_only:
                card = await self.card(found.version(lang))
                cards += [] if card.category in found.withheld["category"] else [card]
        return easiest_first(cards)

    async def edition(self, version: Version | Edition) -> Edition:
        """What is published or, failing that, what was uploaded."""
        return version if isinstance(version, Edition) else await self.stored(_hash(version))

    async def stored(self, game_hash: str) -> Edition:
        edition = self._editions.pop(game_hash, None) or await self.read_stored(
            game_hash, Edition.from_stored
        )
        self._editions[game_hash] = edition
        if len(self._editions) > EDITIONS_KEPT:
            self._editions.popitem(last=False)
        return edition

    async def read_stored(self, game_hash: str, read: Callable[[bytes], T]) -> T:
        """Off the event loop, and without pushing out the games that are being played."""
        return await self.database.read(lambda connection: read(games.load(connection, game_hash)))

    async def card(self, version: Version | Edition) -> GameCard:
        if isinstance(version, Edition):
            return version.card
        card = self._cards.get(_hash(version)) or (await self.edition(version)).card
        self._cards[_hash(version)] = card
        if len(self._cards) > CARDS_KEPT:
            self._cards.popitem(last=False)
        return card

    async def with_art(self, edition: Edition) -> Edition:
        """A stored edition comes without the bytes of its pictures and model."""
        if self.catalog.file_of(edition):
            return edition
        return replace(edition, art=await self.database.read(games.art_of, edition.hash))

    async def source(self, game_id: str, version: Version) -> bytes:
        data = await self.database.read(teacher_games.source, game_id, version)
        if data is None:
            raise Refusal("conflict.just_now", id=game_id)
        return data


def _hash(version: Version) -> str:
    return version.live_hash or version.game_hash
