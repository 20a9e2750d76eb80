"""A full level, with its languages, answers, pictures and model: for Copy, and in a bundle."""

import asyncio
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import PurePosixPath

from sqlalchemy import Connection

from twokeys.authoring import level_drafts, levels, lookup, saving, upload_checks, zips
from twokeys.authoring.api_models import Imported
from twokeys.authoring.art_files import (
    ArtFiles,
    StorableGame,
    art_file_of,
    free_path,
    shipped_art,
    storable_level,
)
from twokeys.authoring.child_process import FILES, in_child
from twokeys.authoring.library import Library
from twokeys.authoring.lookup import Access
from twokeys.authoring.teacher_files import TeacherFiles, change_files
from twokeys.authoring.wrong_file import refuse_wrong_kind
from twokeys.content.art import confined
from twokeys.content.edition import ART_TYPES
from twokeys.content.editors_copies import as_text, level_name
from twokeys.content.formats import DRAFT_SUFFIX, editor_for, is_draft, level_engine
from twokeys.rules.capabilities import Json
from twokeys.rules.game import Game
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Invalid, Refusal
from twokeys.store import games, uploads
from twokeys.store.uploads import ArtFile

SETTINGS = "bundle.toml"
"""Neither JSON nor YAML, so that a content folder does not take it for a game."""


@dataclass(frozen=True)
class Bundle:
    versions: list[tuple[Game, Json]]
    """Each language, with its editor's copy."""
    files: dict[str, bytes]
    """By the paths that the level writes."""
    art_files: dict[str, ArtFile]
    """By the same paths."""
    access: Access
    warnings: list[Phrase]

    @property
    def code(self) -> str:
        return self.versions[0][0].card().id


async def copy(library: Library, teacher_id: str, code: str, new_code: str) -> str:
    return await _install(library, teacher_id, await _collect(library, teacher_id, code), new_code.upper())


async def as_zip(library: Library, teacher_id: str, code: str) -> tuple[str, bytes]:
    """Its file name and bytes. Unzipped, it is also a folder for `serve --content`."""
    bundle = await _collect(library, teacher_id, code)
    files = bundle.files | await in_child(level_files, bundle.versions, lane=FILES)
    if bundle.access != Access():
        files[SETTINGS] = "".join(
            f"{name} = true\n" for name, on in asdict(bundle.access).items() if on
        ).encode()
    return f"{bundle.code}-bundle.zip", await asyncio.to_thread(zips.zipped, files)


def level_files(versions: list[tuple[Game, Json]]) -> dict[str, bytes]:
    files = {}
    for level, draft in versions:
        editor = editor_for(draft)
        stem = level_drafts.file_stem(level.card().id, editor.language(level))
        files[stem + DRAFT_SUFFIX] = as_text(draft).encode()
        files[f"{stem}.json"] = as_text(editor.build(draft).level).encode()
    return files


async def from_zip(library: Library, teacher_id: str, data: bytes, new_code: str | None) -> Imported:
    shipped = await asyncio.to_thread(shipped_art, library.catalog)
    bundle = await in_child(read_bundle, data, set(shipped), lane=FILES)
    code = await _install(library, teacher_id, bundle, (new_code or bundle.code).upper())
    return Imported(code=code, warnings=[warning.worded() for warning in bundle.warnings])


def read_bundle(data: bytes, shipped: set[str]) -> Bundle:
    """`shipped` are the paths that a bundle need not hold."""
    refuse_wrong_kind(data, "bundle")
    found = zips.unzipped(data)
    json_files = [path for path in found if path.lower().endswith(".json") and ".schema." not in path]
    copies = {level_name(path): path for path in json_files if is_draft(path)}
    versions, files, art_files, lacking = {}, {}, {}, {}
    unused = {path for path in found if PurePosixPath(path).suffix.lower() in ART_TYPES}
    for path in dict.fromkeys(level_name(path) if is_draft(path) else path for path in json_files):
        try:
            editors_copy = found.get(copies.get(path, ""))
            draft = level_drafts.open_files(found.get(path) or editors_copy or b"", editors_copy)
            level, ready = level_drafts.check(draft, {}, []).playable()
            near = zips.Folder(found, path)
            for file in dict.fromkeys(file for _, file in _files_of(level, draft) if file not in files):
                if name := near.find(file):
                    art_files[file], files[file] = upload_checks.checked(
                        PurePosixPath(file), near.files[name]
                    )
                    unused.discard(near.start + name)
                elif file not in shipped:
                    lacking[file] = Phrase("bundle_lacks", file=file)
        except Refusal as refusal:
            name = path if path in found else copies[path]
            raise Invalid("bad_bundle", file=name[-80:], cause=refusal.phrase) from None
        versions[ready.id, ready.language] = (level, draft)
    if len(codes := {code for code, _ in versions}) != 1:
        raise Invalid("bad_bundle.level_count", count=len(codes) or Phrase("none"))
    warnings = [warning for file, warning in lacking.items() if file not in files]
    warnings += [Phrase("bundle_unused", file=path) for path in sorted(unused)]
    return Bundle(list(versions.values()), files, art_files, _access_in(found), warnings)


def _access_in(found: dict[str, bytes]) -> Access:
    text = next((data for path, data in found.items() if PurePosixPath(path).name == SETTINGS), b"")
    try:
        settings = tomllib.loads(text.decode("utf-8-sig"))
    except ValueError as error:
        raise Invalid("bad_bundle.settings", file=SETTINGS, reason=str(error)) from None
    return Access(bool(settings.get("private")), bool(settings.get("lesson_only")))


async def _collect(library: Library, teacher_id: str, code: str) -> Bundle:
    found = await levels.find_level(library, teacher_id, code)
    bundle = Bundle([], {}, {}, Access.of(found), [])
    for version in found.versions.values():
        edition = await library.with_art(await library.edition(version))
        bundle.versions.append((edition.game, await levels.editors_copy(library, found.id, version)))
        for written, name in edition.art_names.items():
            file = str(confined(written))
            bundle.files[file] = edition.art[name]
            bundle.art_files[file] = await asyncio.to_thread(art_file_of, name, edition.art[name])
    return bundle


async def _install(library: Library, teacher_id: str, bundle: Bundle, code: str) -> str:
    async def prepare(owned: TeacherFiles) -> Callable[[Connection], str]:
        before = owned.available()
        available, places = _with_added(before, bundle.art_files)
        moved = await in_child(move, bundle.versions, code, places, available, lane=FILES)
        new = {place: file for file, place in places.items() if place not in before}
        return partial(write, new, moved)

    def write(new: dict[str, str], moved: list[tuple[StorableGame, bytes]], connection: Connection) -> str:
        if lookup.exactly(connection, library.catalog, code).exists:
            raise Refusal("code_taken.level", id=code)
        saving.claim(connection, library, teacher_id, moved[0][0], bundle.access)
        for place, file in new.items():
            games.keep_art(connection, {bundle.art_files[file].name: bundle.files[file]})
            uploads.put(connection, teacher_id, place, bundle.art_files[file], library.now())
        for level, source in moved:
            saving.put(connection, library, level, source, level.hash)
        return code

    return await change_files(library, teacher_id, prepare)


def _with_added(before: ArtFiles, art_files: dict[str, ArtFile]) -> tuple[ArtFiles, dict[str, str]]:
    """What is available once each new file is added, over none that is there, and where each file is."""
    available, places = dict(before), {}
    for file, art_file in art_files.items():
        places[file] = (
            file if available.get(file) == art_file else free_path(available, PurePosixPath(file), art_file)
        )
        available.setdefault(places[file], art_file)
    return available, places


def move(
    versions: list[tuple[Game, Json]], code: str, places: dict[str, str], available: ArtFiles
) -> list[tuple[StorableGame, bytes]]:
    """Each version under that code, with its files in those places, and its editor's copy."""
    found = []
    for level, draft in versions:
        paths = {
            written: places[file]
            for written, file in _files_of(level, draft)
            if places.get(file, file) != file
        }
        new_level, new_draft = editor_for(draft).moved(level, draft, code, paths)
        stored = storable_level(level_engine(draft.get("engine")), new_level, available)
        found.append((stored, as_text(new_draft).encode()))
    return found


def _files_of(level: Game, draft: Json) -> Iterator[tuple[str, str]]:
    """Each path as written, and tidied."""
    for written in editor_for(draft).art_paths(level):
        try:
            yield written, str(confined(written))
        except ValueError:
            continue  # A web address.
