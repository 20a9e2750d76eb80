"""A teacher's uploads and levels, which are changed together, since a stored level names its art by content.

Every player's action waits for the writer. So a change is worked out first, and written only if what it was
worked out from still stands.
"""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from twokeys.authoring.art_files import ArtFiles, StorableGame, paths_to_try, shipped_art, storable_level
from twokeys.authoring.child_process import FILES, in_child
from twokeys.authoring.library import Library
from twokeys.content.art import confined
from twokeys.content.edition import Edition
from twokeys.rules.capabilities import required
from twokeys.store import games, teacher_games, uploads
from twokeys.store.uploads import ArtFile

T = TypeVar("T")
ART_USES_KEPT = 10_000


@dataclass(frozen=True)
class ArtUse:
    """The art that one stored level uses."""

    hash: str
    code: str
    language: str
    title: str
    paths: frozenset[str]
    """Where its art was found, or would be."""
    objects: list[str]
    """The names that its model must have."""


_art_uses: OrderedDict[str, ArtUse] = OrderedDict()
"""By content hash, so it cannot go stale."""


@dataclass(frozen=True)
class TeacherFiles:
    library: Library
    teacher_id: str
    own: dict[str, ArtFile]
    earlier: dict[str, ArtFile]
    """What Put back would restore."""
    level_hashes: list[str]

    def shipped(self, code: str = "") -> dict[str, ArtFile]:
        return shipped_art(self.library.catalog, code)

    def available(self, code: str = "") -> dict[str, ArtFile]:
        return self.shipped(code) | self.own

    async def art_uses(self) -> list[ArtUse]:
        found = []
        for game_hash in self.level_hashes:
            use = _art_uses.pop(game_hash, None) or await self.library.read_stored(game_hash, _art_use)
            _art_uses[game_hash] = use
            if len(_art_uses) > ART_USES_KEPT:
                _art_uses.popitem(last=False)
            found.append(use)
        return found

    async def using(self, path: str) -> list[ArtUse]:
        return [level for level in await self.art_uses() if path in level.paths]

    async def swap(
        self, path: str, art_file: ArtFile | None, reply: T, data: bytes | None = None
    ) -> Callable[[Connection], T]:
        """The write that puts a file at that path, or takes the upload away, and makes those levels follow.

        Their revisions stay, so an editor that is open on one can still save. `data` is for a new file.
        """
        own = {place: owned for place, owned in (self.own | {path: art_file}).items() if owned}
        using, changed = await self.using(path), []
        for level in using:
            stored = await self.library.read_stored(level.hash, bytes)
            changed.append(await in_child(with_new_art, stored, self.shipped(level.code) | own, lane=FILES))

        def write(connection: Connection) -> T:
            if art_file and data:
                games.keep_art(connection, {art_file.name: data})
            if art_file:
                uploads.put(connection, self.teacher_id, path, art_file, self.library.now())
            else:
                uploads.remove(connection, self.teacher_id, path)
            for level, game in zip(using, changed, strict=True):
                game.keep(connection, self.library.catalog)
                teacher_games.point(connection, level.code, level.language, game.hash, game.hash)
            return reply

        return write


async def files_of(library: Library, teacher_id: str) -> TeacherFiles:
    return await library.database.read(_read, library, teacher_id)


async def change_files(
    library: Library, teacher_id: str, prepare: Callable[[TeacherFiles], Awaitable[Callable[[Connection], T]]]
) -> T:
    """`prepare` gives the write. It is asked again if another of the teacher's changes got in first."""

    while True:
        owned = await files_of(library, teacher_id)
        if done := await library.database.write(partial(_if_unchanged, owned, await prepare(owned))):
            return done[0]


def _if_unchanged(owned: TeacherFiles, write: Callable[[Connection], T], connection: Connection) -> list[T]:
    return [write(connection)] if _read(connection, owned.library, owned.teacher_id) == owned else []


def with_new_art(stored: bytes, available: ArtFiles) -> StorableGame:
    edition = Edition.from_stored(stored)
    return storable_level(edition.engine, edition.game, available)


def _read(connection: Connection, library: Library, teacher_id: str) -> TeacherFiles:
    levels = (game for game in teacher_games.owned_by(connection, teacher_id).values() if game.is_level)
    return TeacherFiles(
        library,
        teacher_id,
        uploads.owned_by(connection, teacher_id),
        uploads.owned_by(connection, teacher_id, current=False),
        [version.game_hash for game in levels for version in game.versions.values()],
    )


def _art_use(stored: bytes) -> ArtUse:
    edition = Edition.from_stored(stored)
    editor, card, paths = required(edition.engine.editor), edition.card, set()
    for written in editor.art_paths(edition.game):
        with suppress(ValueError):  # No file could have that path.
            paths.update(paths_to_try(confined(written)))
    objects = editor.objects_needed(edition.game)
    return ArtUse(edition.hash, card.id, edition.language, card.title, frozenset(paths), objects)
