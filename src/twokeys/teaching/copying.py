"""A whole level, with its languages, answers, pictures and model: for Copy, and in a bundle."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from sqlalchemy import Connection

from twokeys.engines.stations.challenges.clean_html import with_pictures_moved
from twokeys.engines.stations.editors_copy import Json, build
from twokeys.engines.stations.level import Level
from twokeys.library.art import confined
from twokeys.library.editors_copies import as_text, level_name
from twokeys.library.formats import DRAFT_SUFFIX, is_draft
from twokeys.rooms.saving import level_of
from twokeys.rules.findings import FieldPath
from twokeys.rules.refusal import Invalid, Refusal
from twokeys.store import games, uploads
from twokeys.teaching import archives, drafts, entries, levels, vetting
from twokeys.teaching.apart import apart
from twokeys.teaching.misplaced import refuse_misplaced
from twokeys.teaching.shelf import Shelf
from twokeys.teaching.stock import piece_of, place_for, stock_of

Change = str | dict[str, str]
"""A field's new value or, for HTML, the new path of each picture in it."""


@dataclass(frozen=True)
class Whole:
    versions: list[tuple[Level, Json]]
    """Each language, with its editor's copy."""
    files: dict[str, bytes]
    """By the paths that the level writes."""
    names: dict[str, str]
    """The art's name for each of those."""
    private: bool = False
    lesson_only: bool = False


async def copy(shelf: Shelf, teacher_id: str, code: str, new_code: str) -> str:
    return await _install(shelf, teacher_id, await _gather(shelf, teacher_id, code), new_code.upper())


async def bundle(shelf: Shelf, teacher_id: str, code: str) -> tuple[str, bytes]:
    """Its file name and bytes. Unzipped, it is also a folder for `serve --content`."""
    whole = await _gather(shelf, teacher_id, code)
    files = dict(whole.files)
    for level, draft in whole.versions:
        stem = drafts.file_stem(level.code, level.language)
        files[stem + DRAFT_SUFFIX] = as_text(draft).encode()
        files[f"{stem}.json"] = as_text((await apart(build, draft)).level).encode()
    return f"{whole.versions[0][0].code}-bundle.zip", await asyncio.to_thread(archives.zipped, files)


async def unbundle(shelf: Shelf, teacher_id: str, data: bytes, new_code: str | None) -> str:
    whole = await apart(read_bundle, data)
    return await _install(shelf, teacher_id, whole, (new_code or whole.versions[0][0].code).upper())


def read_bundle(data: bytes) -> Whole:
    refuse_misplaced(data, "bundle")
    found = archives.unzipped(data)
    json_files = [path for path in found if path.lower().endswith(".json") and ".schema." not in path]
    copies = {level_name(path): path for path in json_files if is_draft(path)}
    versions, files, names = {}, {}, {}
    for path in dict.fromkeys(level_name(path) if is_draft(path) else path for path in json_files):
        try:
            editors_copy = found.get(copies.get(path, ""))
            draft = drafts.open_files(found.get(path) or editors_copy or b"", editors_copy)
            level = drafts.check(draft, {}, []).playable()
            near = archives.beside(path, found)
            for _, _, file in _files_of(level):
                if file in near and file not in files:
                    files[file], names[file] = (
                        near[file],
                        vetting.vetted(PurePosixPath(file), near[file]).name,
                    )
        except Refusal as refusal:
            name = path if path in found else copies[path]
            raise Invalid("bad_bundle", f"{name[-80:]}: {refusal.message}") from None
        versions[level.code, level.language] = (level, draft)
    if len(codes := {code for code, _ in versions}) != 1:
        raise Invalid("bad_bundle", f"A bundle holds one level, and that zip holds {len(codes) or 'none'}.")
    return Whole(list(versions.values()), files, names)


async def _gather(shelf: Shelf, teacher_id: str, code: str) -> Whole:
    entry = await levels.find_level(shelf, teacher_id, code)
    whole = Whole([], {}, {}, private=bool(entry.work and entry.work.private), lesson_only=entry.lesson_only)
    for version in entry.versions.values():
        edition = await shelf.with_art(await shelf.edition(version))
        level = level_of(edition)
        whole.versions.append((level, await levels.editors_copy(shelf, entry.id, version)))
        for written, name in level.assets.art.items():
            whole.files[str(confined(written))], whole.names[str(confined(written))] = edition.art[name], name
    return whole


async def _install(shelf: Shelf, teacher_id: str, whole: Whole, code: str) -> str:
    def write(connection: Connection) -> str:
        entry = entries.exactly(connection, shelf.catalog, code)
        if entry.exists:
            raise levels.CodeTaken(code)
        levels.claim(
            connection, shelf, teacher_id, entry, private=whole.private, lesson_only=whole.lesson_only
        )
        places = _adopt(connection, shelf, teacher_id, whole)
        for level, draft in whole.versions:
            changes = _moves(level, places)
            changes["roomCode",] = code
            moved = Level.model_validate(_changed(level.model_dump(mode="json"), changes))
            levels.put(connection, shelf, teacher_id, moved, as_text(_changed(draft, changes)).encode())
        return code

    return await shelf.database.write(write)


def _adopt(connection: Connection, shelf: Shelf, teacher_id: str, whole: Whole) -> dict[str, str]:
    """Gives the teacher each file that they lack, over none that they have. Says where each one is."""
    stock, places = stock_of(connection, shelf.catalog, teacher_id), {}
    for file, data in whole.files.items():
        piece = piece_of(whole.names[file], data)
        places[file] = place = (
            file if stock.get(file) == piece else place_for(stock, PurePosixPath(file), piece)
        )
        if place not in stock:
            stock[place] = piece
            games.keep_art(connection, {piece.name: data})
            uploads.put(connection, teacher_id, place, piece, shelf.now())
    return places


def _moves(level: Level, places: dict[str, str]) -> dict[FieldPath, Change]:
    values: dict[FieldPath, str] = {}
    in_html: dict[FieldPath, dict[str, str]] = {}
    for field, written, file in _files_of(level):
        if (place := places.get(file, file)) == file:
            continue
        if field[-1] == "html":
            in_html.setdefault(field, {})[written] = place
        else:
            values[field] = PurePosixPath(place).stem if field == ("model",) else place
    return {**values, **in_html}


def _files_of(level: Level) -> Iterator[tuple[FieldPath, str, str]]:
    """Each with its field, its path as written, and that path tidied."""
    for field, written in [(("model",), level.model_path), *level.pictures()]:
        try:
            yield field, written, str(confined(written))
        except ValueError:
            continue  # A web address.


def _changed(document: Any, changes: dict[FieldPath, Change]) -> Any:
    for path, value in changes.items():
        document = _with(document, path, value)
    return document


def _with(node: Any, path: FieldPath, value: Change) -> Any:
    if not path:
        if isinstance(value, str):
            return value
        if isinstance(node, list):
            return [with_pictures_moved(str(line), value) for line in node]
        return with_pictures_moved(node, value)
    key = next((key for key in node if key.strip() == path[0]), path[0])  # A level's names are trimmed.
    return node | {key: _with(node.get(key), path[1:], value)}
