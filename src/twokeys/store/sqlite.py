"""The default database: one SQLite file."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event

from twokeys.store import sqlite_files
from twokeys.store.backend import Backend
from twokeys.store.damage import DamageWatch, find_damage
from twokeys.store.errors import CannotOpen
from twokeys.store.raw_sql import run_directly

SCRUB_WAIT_SECONDS = 0.5
"""Writers wait while a scrub does, so it gives way to a long read, such as a backup."""
CHECKED_AT_START_BYTES = 32 * 1024 * 1024
"""The pages of a larger file are checked just after the start, so as not to hold it up."""
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS, a plain sync stops at the drive's cache. Elsewhere this does nothing.
    "wal_autocheckpoint=250",  # Every action waits for a checkpoint, so each is kept short.
    "foreign_keys=ON",
    "secure_delete=ON",
)


class Sqlite(Backend):
    def __init__(self, path: Path, *, create: bool = True) -> None:
        self.name, self.path = str(path), path.resolve()
        self._lock: sqlite3.Connection | None = None
        is_new = not self.path.exists() and not _has_log(self.path)
        if is_new and not create:
            raise CannotOpen("cannot_open.missing", path=path)
        if create:
            sqlite_files.require_room(self.path)
        if is_new:
            try:
                sqlite_files.create(self.path)
            except (OSError, sqlite3.Error) as error:
                raise CannotOpen("cannot_open.create", path=path, reason=error) from error
        self.engine = create_engine(URL.create("sqlite", database=str(self.path)), hide_parameters=True)
        event.listen(self.engine, "connect", _configure)

    def claim(self) -> None:
        try:
            self._lock = sqlite_files.hold(self.path)
        except sqlite3.Error as error:
            raise CannotOpen("cannot_open.lock", path=self.name, reason=error) from error

    def check(self, *, quickly: bool = False) -> None:
        large = self.path.exists() and self.path.stat().st_size > CHECKED_AT_START_BYTES
        if damage := find_damage(self.path, throughout=not (quickly and large)):
            raise damage

    def watch(self, let_go: Callable[[], None]) -> DamageWatch:
        return DamageWatch(self.path, let_go)

    def close(self) -> None:
        super().close()
        if self._lock:
            self._lock.close()

    def begin_writing(self, connection: Connection, *, alone: bool) -> None:
        run_directly(connection, "BEGIN IMMEDIATE")

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def scrub(self) -> None:
        with suppress(sqlite3.Error), closing(sqlite3.connect(self.name, SCRUB_WAIT_SECONDS)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # Left to itself, the driver runs migrations outside a transaction.
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _has_log(path: Path) -> bool:
    """A -wal with changes in it shows that there was a database here."""
    log = sqlite_files.beside(path, "-wal")
    return log.is_file() and log.stat().st_size > 0
