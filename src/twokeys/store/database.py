"""Opening the database, and reading and writing it from the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from twokeys.store.errors import CannotOpen, Unavailable
from twokeys.store.migrate import migrate
from twokeys.store.writer import Writer

T = TypeVar("T")
FILE_NAME = "twokeys.sqlite3"


class Database:
    def __init__(self, folder: Path, url: str | None = None) -> None:
        """Opens and migrates the database at `url`, or else the one in the data folder."""
        path = _sqlite_path(url) if url else folder / FILE_NAME
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.open("ab").close()
        except OSError as error:
            raise CannotOpen(
                f"Cannot write to the folder {path.parent}: {error.strerror}. Choose another with --data."
            ) from error
        self._engine = _sqlite(path)
        writing = self._engine.execution_options(begin="BEGIN IMMEDIATE")
        try:
            with writing.begin() as connection:
                migrate(connection)
        except DBAPIError as error:
            raise CannotOpen(f"Cannot open the database {path}: {error.orig}.") from error
        self._writer = Writer(writing)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self._writer.write(work)

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.to_thread(self._read, work)

    def _read(self, work: Callable[[Connection], T]) -> T:
        try:
            with self._engine.connect() as connection:
                return work(connection)
        except DBAPIError as error:
            raise Unavailable from error

    def close(self) -> None:
        self._writer.close()
        self._engine.dispose()


def _sqlite_path(url: str) -> Path:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError) as error:
        raise CannotOpen("--database needs a URL, such as sqlite:///games.sqlite3.") from error
    if parsed.get_backend_name() != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise CannotOpen("--database must name an SQLite file, such as sqlite:///games.sqlite3.")
    return Path(str(parsed.database))


def _sqlite(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # Left to itself, the driver runs migrations outside a transaction.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(connection.get_execution_options().get("begin", "BEGIN"))

    return engine
