"""The pictures and models that a teacher's levels can name: their own uploads, and then the shipped ones."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count
from pathlib import PurePosixPath

from sqlalchemy import Connection

from twokeys.engines import ENGINES
from twokeys.engines.stations.level import Level
from twokeys.library.art import ArtCollector, confined, model_names
from twokeys.library.catalog import Catalog
from twokeys.library.edition import Edition
from twokeys.library.levels import with_assets
from twokeys.library.problems import did_you_mean
from twokeys.store import games, uploads
from twokeys.store.uploads import Piece

Stock = Mapping[str, Piece]
"""By the path that a level writes."""
PICTURES, MODELS = "images/", "models/"
_STEM_LENGTH = 36
"""Leaves room for a number within the 40 characters of a model's name."""


class StockedArt(ArtCollector):
    """Finds art among the files that came with a game, and then in the stock, whose bytes are not needed."""

    def __init__(self, stock: Stock, files: Mapping[str, bytes] | None = None) -> None:
        self._stock, self._files = stock, files or {}
        super().__init__(lambda path, limit: self._files[str(path)][:limit])
        self.stocked: dict[str, Piece] = {}

    def __call__(self, written: str) -> str:
        path = confined(written)
        if str(path) in self._files:
            return super().__call__(written)
        is_model = path.suffix.lower() == ".glb"
        piece = self._stock.get(str(path)) or (None if is_model else self._stock.get(home_of(path)))
        if piece is None:
            kind = f"room model “{path.stem}”" if is_model else f"picture “{path}”"
            advice = (
                "Upload it first." if is_model else did_you_mean(str(path), self._stock, "Upload it first.")
            )
            raise ValueError(f"You have no {kind}. {advice}")
        self.stocked[piece.name] = piece
        return piece.name

    def objects_in(self, name: str) -> set[str]:
        return set(self.stocked[name].objects) if name in self.stocked else super().objects_in(name)


def home_of(path: PurePosixPath) -> str:
    """Where an upload with that file name goes: a name that is safe in a level, a link and a zip."""
    stem, suffix = unicodedata.normalize("NFC", path.stem), path.suffix.lower()
    if suffix == ".glb":
        return f"{MODELS}{stem[:_STEM_LENGTH]}{suffix}"
    safe = re.sub(r"[^\w-]+", "-", stem)[:_STEM_LENGTH].strip("-")
    return f"{PICTURES}{safe or 'picture'}{suffix}"


def place_for(stock: Stock, path: PurePosixPath, piece: Piece) -> str:
    """The piece's home, numbered if something else lives there."""
    home = PurePosixPath(home_of(path))
    places = (str(home.with_stem(f"{home.stem}-{number}") if number > 1 else home) for number in count(1))
    return next(place for place in places if stock.get(place, piece).name == piece.name)


def piece_of(name: str, data: bytes) -> Piece:
    return Piece(name, len(data), frozenset(model_names(data) if name.endswith(".glb") else ()))


@lru_cache(maxsize=1024)
def _used_by(edition: Edition) -> dict[str, Piece]:
    art = edition.game.assets.art if isinstance(edition.game, Level) else {}
    return {str(confined(written)): piece_of(name, edition.art[name]) for written, name in art.items()}


def shipped_stock(catalog: Catalog, code: str = "") -> dict[str, Piece]:
    """Levels in different folders can mean different files by one path. The one with that code wins."""
    ids = [*(card.id for card in catalog.cards()), code]
    return {path: p for each in ids for e in catalog.versions(each) for path, p in _used_by(e).items()}


def stock_of(connection: Connection, catalog: Catalog, teacher_id: str, code: str = "") -> dict[str, Piece]:
    return shipped_stock(catalog, code) | uploads.owned_by(connection, teacher_id)


def keep_edition(connection: Connection, catalog: Catalog, edition: Edition, stocked: Iterable[str]) -> None:
    """`stocked` names its art that is shipped or uploaded."""
    shipped = {name: data for name in stocked if (data := catalog.art(name))}
    games.keep(connection, edition.hash, edition.stored, {**shipped, **edition.art}, stocked)


def keep_level(connection: Connection, catalog: Catalog, teacher_id: str, level: Level) -> Edition:
    """Stores it with the pictures and model that its paths lead to at this moment."""
    art = StockedArt(stock_of(connection, catalog, teacher_id, level.code))
    edition = Edition(ENGINES["stations"], with_assets(level, art))
    keep_edition(connection, catalog, edition, art.stocked)
    return edition
