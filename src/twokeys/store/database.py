"""Opening the database, and reading and writing it from the event loop."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from twokeys.store.backend import Backend
from twokeys.store.damage import is_damage
from twokeys.store.errors import CannotOpen, Unavailable, cause_of, is_outage
from twokeys.store.migrate import migrate
from twokeys.store.sqlite import Sqlite
from twokeys.store.writer import Writer

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
FILE_NAME = "twokeys.sqlite3"


class Database:
    def __init__(self, folder: Path, url: str | None = None, *, to_serve: bool = False) -> None:
        """Opens and migrates the database at `url`, or else the one in the data folder."""
        self.backend = find_backend(folder, url)
        try:
            self._prepare(to_serve)
        except BaseException:
            self.backend.close()
            raise
        self.notifier = self.backend.notifier()
        self._writer = Writer(self.backend, self._on_fault)
        self.commits = self._writer.commits
        self._watch = self.backend.watch(self._let_go) if to_serve else None

    def _prepare(self, to_serve: bool) -> None:
        try:
            if to_serve:
                self.backend.claim()
            self.backend.check(quickly=True)
            with self.backend.engine.begin() as connection:
                self.backend.begin_writing(connection, alone=True)  # Nodes that start together migrate once.
                migrate(connection)
        except DBAPIError as error:
            if is_damage(error):
                self.backend.check()
            raise CannotOpen("cannot_open", database=self.backend.name, reason=cause_of(error)) from error

    @property
    def damaged(self) -> bool:
        """While it is, nothing is read or written: what was acknowledged would be lost with the file."""
        return self._watch is not None and self._watch.damage is not None

    def _on_fault(self, error: Exception) -> None:
        if self._watch and is_damage(error):
            self._watch.suspect()

    def _let_go(self) -> None:
        self.backend.engine.dispose()
        self._writer.let_go()

    async def write(self, work: Callable[[Connection], T], *, room: str | None = None) -> T:
        """Returns once the work is on disk. It may be run twice, so it must touch only the database.

        No other writer runs meanwhile, on any node, unless `room` says that it touches only that room's rows.
        """
        if self.damaged:
            raise Unavailable
        return await self._writer.write(work, room)

    async def read(self, work: Callable[[Connection, *Arguments], T], *arguments: *Arguments) -> T:
        if self.damaged:
            raise Unavailable
        return await asyncio.to_thread(self._read, lambda connection: work(connection, *arguments))

    def _read(self, work: Callable[[Connection], T], *, again: bool = True) -> T:
        try:
            with self.backend.engine.connect() as connection:
                return work(connection)
        except (DBAPIError, PoolTimeoutError) as error:
            if again and isinstance(error, DBAPIError) and error.connection_invalidated:
                return self._read(work, again=False)  # The database was restarted since we last used it.
            if is_outage(error):
                self._on_fault(error)
                raise Unavailable from error
            raise

    def close(self) -> None:
        if self._watch:
            self._watch.stop()
        self._writer.close()
        self.notifier.close()
        self.backend.close()


def find_backend(folder: Path, url: str | None, *, create: bool = True) -> Backend:
    if not url:
        return Sqlite(folder / FILE_NAME, create=create)
    try:
        parsed = make_url(url.strip())
    except (ArgumentError, ValueError) as error:
        raise CannotOpen("cannot_open.not_a_url") from error
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        try:
            from twokeys.store.postgres import Postgres
        except ImportError as error:
            raise CannotOpen("cannot_open.no_driver") from error
        return Postgres(parsed)
    if parsed.get_backend_name() != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise CannotOpen("cannot_open.other_url")
    return Sqlite(Path(str(parsed.database)), create=create)
