"""The backup file: a zip of a manifest and one JSON Lines file for each table, whatever the database."""

import base64
import hashlib
import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from pydantic import ValidationError

from twokeys.rules.model import Model
from twokeys.rules.refusal import Refusal

FORMAT = 1
MANIFEST = "twokeys-backup.json"
LINE_BYTES = 200 * 1024 * 1024
"""Well over the largest row, a 50 MiB model in base64."""
_MANIFEST_BYTES = 1024 * 1024
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError)

Row = dict[str, Any]


class BadBackup(Refusal):
    """Its words finish the sentence "Cannot restore FILE: …"."""


class Manifest(Model):
    format: int
    revision: str
    """The migration that the tables had reached."""
    made_at: int
    tables: dict[str, str]
    """The SHA-256 of each table's file."""


def write(file: IO[bytes], revision: str, now: int, tables: Iterable[tuple[str, Iterable[Row]]]) -> None:
    digests = {}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, rows in tables:
            digest = hashlib.sha256()
            with archive.open(f"{name}.jsonl", "w", force_zip64=True) as member:
                for row in rows:
                    line = json.dumps(row, default=_as_text).encode() + b"\n"
                    digest.update(line)
                    member.write(line)
            digests[name] = digest.hexdigest()
        manifest = Manifest(format=FORMAT, revision=revision, made_at=now, tables=digests)
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))


class Archive:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        if MANIFEST not in archive.namelist():
            raise BadBackup("bad_backup.other_zip")
        with archive.open(MANIFEST) as member:
            record = json.loads(member.read(_MANIFEST_BYTES))
        if isinstance(record, dict) and isinstance(record.get("format"), int) and record["format"] > FORMAT:
            raise BadBackup("bad_backup.newer")
        self.manifest = Manifest.model_validate(record)

    def rows(self, table: str) -> Iterator[Row]:
        """The check of the file's digest comes last, so read to the end before trusting any row."""
        digest = hashlib.sha256()
        with self._archive.open(f"{table}.jsonl") as member:
            while line := member.readline(LINE_BYTES):
                digest.update(line)
                row = json.loads(line)
                if not isinstance(row, Mapping):
                    raise BadBackup("bad_backup.not_a_row", table=table)
                yield {name: _from_text(value) for name, value in row.items()}
        if digest.hexdigest() != self.manifest.tables[table]:
            raise BadBackup("bad_backup.changed", table=table)


@contextmanager
def opened(path: Path) -> Iterator[Archive]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise BadBackup("bad_backup.unopened", reason=str(error.strerror).lower()) from error
    with file:
        if not zipfile.is_zipfile(file):
            raise BadBackup("bad_backup")
        try:
            with zipfile.ZipFile(file) as archive:
                yield Archive(archive)
        except ValidationError as error:
            raise BadBackup("bad_backup.manifest") from error
        except (*_UNREADABLE, ValueError, KeyError, TypeError) as error:
            raise BadBackup("bad_backup.damaged", reason=str(error).rstrip(".")[:200]) from error


def _as_text(value: bytes | memoryview) -> dict[str, str]:
    return {"base64": base64.b64encode(value).decode()}


def _from_text(value: object) -> object:
    return base64.b64decode(value["base64"], validate=True) if isinstance(value, dict) else value
