"""The shipped games, read and checked ahead of time:  python -m twokeys.content.compiled

The build writes the file. As with Python's own bytecode, one that is missing or stale is made again when it
is next needed, and kept if the folder can be written to.
"""

import hashlib
import os
import pickle
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from twokeys.content.edition import Edition
from twokeys.content.files import game_files, read_file, shipped_folder, shown
from twokeys.content.reading import Reading
from twokeys.engines import ENGINES
from twokeys.rules.game import Game, GameCard

FILE = Path(__file__).with_name("shipped.compiled")
_PACKAGE = Path(__file__).parents[1]


def _fingerprint(folder: Path) -> bytes:
    """Of the names and contents of all that it holds. Times would not survive being installed."""
    digest = hashlib.sha256()
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if not entry.name.startswith((".", "__pycache__")) and not entry.name.endswith(FILE.name):
            with suppress(OSError):  # Reading the game will complain of it.
                path = folder / entry.name
                digest.update(
                    _fingerprint(path) if entry.is_dir() else hashlib.sha256(path.read_bytes()).digest()
                )
                digest.update(os.fsencode(entry.name))
    return digest.digest()


_CODE = b"".join(
    _fingerprint(_PACKAGE / name) for name in ("content", "engines", "locales", "media", "rules")
)
"""Taken on import, so that it is of the code that is running."""


class _Compiled(Edition):
    """Its game is loaded when it is first asked for."""

    @classmethod
    def of(cls, engine: str, card: bytes, **known: object) -> Edition:
        edition = cls.__new__(cls)
        vars(edition).update(known, engine=ENGINES[engine], card=GameCard.model_validate_json(card))
        return edition

    @cached_property
    def game(self) -> Game:
        return Edition.from_stored(self.stored).game


def shipped_readings() -> dict[Path, Reading]:
    """Of each shipped file that has no fault."""
    folder = shipped_folder()
    return {
        folder / name: Reading(shown(folder / name), [], _Compiled.of(**edition), language=language)
        for name, language, edition in pickle.loads(_current(folder))
    }


def _current(folder: Path) -> bytes:
    """The file starts with a seal over its sources and its own contents, so a damaged one is stale too."""
    sources = _CODE + _fingerprint(folder)
    with suppress(OSError), FILE.open("rb") as file:
        seal, games = file.read(32), file.read()
        if seal == hashlib.sha256(sources + games).digest():
            return games
    games = _compile(folder)
    if _CODE + _fingerprint(folder) == sources:  # Nothing was saved meanwhile.
        partial = FILE.with_name(f"{os.getpid()}.{FILE.name}")
        with suppress(OSError):
            try:
                partial.write_bytes(hashlib.sha256(sources + games).digest() + games)
                partial.replace(FILE)
            finally:
                partial.unlink(missing_ok=True)
    return games


def _compile(folder: Path) -> bytes:
    records: list[Any] = []
    pieces: dict[str, bytes] = {}  # So that art which games share is written once.
    for path in game_files([folder]):
        reading = read_file(path)
        if edition := reading.edition:
            art = {name: pieces.setdefault(name, data) for name, data in edition.art.items()}
            fields: dict[str, object] = {
                "engine": edition.engine.name,
                "card": edition.card.as_json(),
                "art": art,
            }
            fields |= {"stored": edition.stored, "language": edition.language, "adds_to": edition.adds_to}
            records.append((path.relative_to(folder).as_posix(), reading.language, fields))
    return pickle.dumps(records, protocol=5)


if __name__ == "__main__":
    shipped_readings()
