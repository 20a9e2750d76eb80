"""One exact version of a game, named by its content."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath

from twokeys.engines import ENGINES
from twokeys.rules.engine import AnyEngine
from twokeys.rules.game import Game, GameCard

ART_TYPES = {
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".glb": "model/gltf-binary",
}


def art_name(path: PurePath, data: bytes) -> str:
    return hashlib.sha256(data).hexdigest() + path.suffix.lower()


@dataclass(frozen=True, eq=False)
class Edition:
    engine: AnyEngine
    game: Game
    art: Mapping[str, bytes] = field(default_factory=dict)
    """Each picture and model that the game uses, by name. Empty in an edition that came from the store."""
    stored_art: tuple[str, ...] = ()
    """The names of more that it uses, which the store has already."""

    @cached_property
    def card(self) -> GameCard:
        card, dealer = self.game.card(), self.engine.dealer
        return card.model_copy(update={"dealt": True}) if dealer and dealer.deals(self.game) else card

    @cached_property
    def card_values(self) -> dict[str, object]:
        return self.card.as_values()

    @cached_property
    def language(self) -> str:
        """Empty for a game that is not a level, and so has no translations."""
        return self.engine.editor.language(self.game) if self.engine.editor else ""

    @cached_property
    def adds_to(self) -> str | None:
        return self.engine.adds_to(self.game)

    @property
    def art_names(self) -> Mapping[str, str]:
        """For a level: by its path as written, each picture and model that was found."""
        return self.engine.editor.art_names(self.game) if self.engine.editor else {}

    @property
    def format(self) -> int:
        return 1 + len(self.engine.upgrades)

    @cached_property
    def stored(self) -> bytes:
        game = self.game.model_dump(mode="json")
        return json.dumps({"format": self.format, "engine": self.engine.name, "game": game}).encode()

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.stored).hexdigest()

    @classmethod
    def from_stored(cls, stored: bytes) -> "Edition":
        record = json.loads(stored)
        engine = ENGINES[record["engine"]]
        for upgrade in engine.upgrades[record["format"] - 1 :]:
            upgrade.game(record["game"])
        edition = cls(engine, engine.game_model.model_validate(record["game"]))
        # A later release may write the same game out differently. It must keep its hash, and so its art.
        vars(edition)["stored"] = stored
        return edition


class Extended(Edition):
    """A game, with the files that add to it. They are put together when it is first asked for."""

    _parts: list[Edition]

    @classmethod
    def of(cls, host: Edition, addition: Edition) -> Edition:
        edition = cls.__new__(cls)
        known = {"engine": host.engine, "card": host.card, "language": host.language, "adds_to": None}
        vars(edition).update(known, art={**host.art, **addition.art}, _parts=[host, addition])
        return edition

    @cached_property
    def game(self) -> Game:
        extended: Game = self.engine.extended(*(part.game for part in self._parts))
        return extended
