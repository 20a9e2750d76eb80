"""Loading, checking, saving and test-playing a teacher's levels."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path

from sqlalchemy import Connection

from twokeys.authoring import level_drafts, lookup, saving
from twokeys.authoring.api_models import EditorsCopy, SavedLevel, SaveLevel
from twokeys.authoring.art_files import ArtFiles, StorableGame, available_to
from twokeys.authoring.child_process import in_child
from twokeys.authoring.library import Library
from twokeys.authoring.lookup import Access, FoundGame
from twokeys.authoring.teacher_files import TeacherFiles, change_files
from twokeys.content.edition import Edition
from twokeys.content.editors_copies import draft_path
from twokeys.content.formats import level_engine
from twokeys.rooms.codes import tidy_code
from twokeys.rules.capabilities import Json
from twokeys.rules.languages import tidy_tag
from twokeys.rules.refusal import NotFound, Refusal
from twokeys.store import codes
from twokeys.store.teacher_games import Version


async def find_level(library: Library, teacher_id: str, code: str) -> FoundGame:
    found = (await library.find(tidy_code(code))).shared_with(teacher_id)
    if not found.is_level:
        raise NotFound("unknown_game.not_a_level", id=found.id)
    return found


async def editors_copy(library: Library, code: str, version: Version | Edition) -> Json:
    if isinstance(version, Version):
        return await in_child(level_drafts.read, await library.source(code, version))
    path = library.catalog.file_of(version)
    level = await asyncio.to_thread(_read, path) if path else None
    if not (path and level):
        raise NotFound("unknown_game.file_gone", id=code)
    return await in_child(level_drafts.open_files, level, await asyncio.to_thread(_read, draft_path(path)))


async def load(library: Library, teacher_id: str, code: str, lang: str | None) -> EditorsCopy:
    found = await find_level(library, teacher_id, code)
    if lang and tidy_tag(lang) not in found.languages:
        raise NotFound("unknown_language", id=found.id, language=lang[:35])
    version = found.version(lang)
    draft = await editors_copy(library, found.id, version)
    return await _opened(library, teacher_id, draft, _revision(version))


async def open_file(library: Library, teacher_id: str, data: bytes) -> EditorsCopy:
    draft = await in_child(level_drafts.read, data)
    with suppress(NotFound):
        found = await find_level(library, teacher_id, level_drafts.code_of(draft))
        earlier = await editors_copy(library, found.id, found.version(level_drafts.language_of(draft)))
        draft = await in_child(level_drafts.with_answers, draft, earlier)
    return await _opened(library, teacher_id, draft, None)


async def art_for(library: Library, teacher_id: str, draft: Json) -> ArtFiles:
    return await library.database.read(available_to, library.catalog, teacher_id, level_drafts.code_of(draft))


async def check(
    library: Library, teacher_id: str, draft: Json, files: TeacherFiles | None = None
) -> level_drafts.Checked:
    """With `files`, against those and not the ones that are stored now."""
    code = level_drafts.code_of(draft)
    available = files.available(code) if files else await art_for(library, teacher_id, draft)
    found = (await library.find(code)).seen_by(teacher_id)
    others = [found.version(each) for each in found.languages if each != level_drafts.language_of(draft)]
    editions, engine = [await library.edition(each) for each in others], level_engine(draft.get("engine"))
    return await in_child(
        level_drafts.check, draft, available, [e.game for e in editions if e.engine is engine]
    )


async def save(library: Library, teacher_id: str, asked: SaveLevel) -> SavedLevel:
    async def prepare(files: TeacherFiles) -> Callable[[Connection], SavedLevel]:
        checked = await check(library, teacher_id, asked.draft, files)
        return partial(write, checked.playable()[1], checked.source)

    def write(level: StorableGame, source: bytes, connection: Connection) -> SavedLevel:
        earlier = lookup.exactly(connection, library.catalog, tidy_code(asked.opened_as or level.id))
        found, access = saving.claim(
            connection, library, teacher_id, level, Access.of(earlier.seen_by(teacher_id))
        )
        there = found.versions.get(level.language)
        if there and _revision(there) != asked.revision and not asked.overwrite:
            raise _conflict(level, there, asked.revision)
        revision = saving.put(connection, library, level, source, level.hash)
        return SavedLevel(code=level.id, language=level.language, revision=revision, **asdict(access))

    return await change_files(library, teacher_id, prepare)


async def for_test_play(library: Library, teacher_id: str, draft: Json) -> Edition:
    async def prepare(files: TeacherFiles) -> Callable[[Connection], str]:
        checked = await check(library, teacher_id, draft, files)
        return partial(write, checked.playable()[1])

    def write(game: StorableGame, connection: Connection) -> str:
        codes.claim(connection, game.id, "level")  # So that its wall display finds a leaderboard.
        game.keep(connection, library.catalog)
        return game.hash

    return await library.stored(await change_files(library, teacher_id, prepare))


async def _opened(library: Library, teacher_id: str, draft: Json, revision: str | None) -> EditorsCopy:
    found = await library.find(level_drafts.code_of(draft))
    owner = found.teacher_game.owner if found.teacher_game and not found.owned_by(teacher_id) else None
    return EditorsCopy(
        draft=draft, revision=revision, languages=found.seen_by(teacher_id).languages, owner=owner
    )


def _revision(version: Version | Edition) -> str:
    return version.revision if isinstance(version, Version) else version.hash[:16]


def _conflict(level: StorableGame, there: Version | Edition, revision: str | None) -> Refusal:
    name = level_drafts.file_stem(level.id, level.language)
    if isinstance(there, Edition):
        return Refusal("conflict.shipped", name=name)
    if revision is None:
        return Refusal("conflict.exists", name=name)
    return Refusal("conflict.changed", name=name)


def _read(path: Path) -> bytes | None:
    with suppress(OSError):
        return path.read_bytes()
    return None
