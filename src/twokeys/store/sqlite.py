"""The default database: one SQLite file."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event

from twokeys.store.backend import Backend
from twokeys.store.direct import run_directly
from twokeys.store.errors import CannotOpen

SCRUB_WAIT_SECONDS = 0.5
"""Writers wait while a scrub does, so it gives way to a long read, such as a backup."""


class Sqlite(Backend):
    def __init__(self, path: Path, *, create: bool = True) -> None:
        if not create and not path.is_file():
            raise CannotOpen(f"There is no database at {path}. Check --data or --database.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():  # Closing any handle on an open database would drop its locks.
                path.touch(0o600)
        except OSError as error:
            raise CannotOpen(
                f"Cannot write to the folder {path.parent}: {error.strerror}. Choose another with --data."
            ) from error
        self.name = str(path)
        self.engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
        event.listen(self.engine, "connect", _configure)

    def begin_writing(self, connection: Connection, *, alone: bool) -> None:
        run_directly(connection, "BEGIN IMMEDIATE")

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def scrub(self) -> None:
        with suppress(sqlite3.Error), closing(sqlite3.connect(self.name, SCRUB_WAIT_SECONDS)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # Left to itself, the driver runs migrations outside a transaction.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
