"""Backing up and restoring everything that is stored, on either database and while nodes serve."""

import os
import secrets
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, MetaData, Table, delete, func, insert, select
from sqlalchemy.exc import StatementError

from twokeys.rules.refusal import Refusal
from twokeys.store import archive, installation, sqlite_files, uptime
from twokeys.store.archive import BadBackup, Row
from twokeys.store.backend import Backend
from twokeys.store.errors import CannotOpen, cause_of
from twokeys.store.migrate import REVISIONS, migrate, revision_of
from twokeys.store.sqlite import Sqlite
from twokeys.store.tables import metadata, rooms

_BOOKKEEPING = {"nodes", "outages", "codes", "setup_links", "installation"}
"""A server that has only been started has rows in these, and nothing to lose."""
_BATCH_ROWS, _BATCH_BYTES = 500, 8 * 1024 * 1024


def back_up(source: Backend, target: Path, now: int) -> int:
    """Returns the number of rooms. The database is only read, so it may be an older release's."""
    if isinstance(source, Sqlite):  # A PostgreSQL database that we refuse to serve can still be moved.
        source.check()
    with source.engine.connect() as connection:
        source.begin_snapshot(connection)
        revision = revision_of(connection)
        if revision is None:
            raise CannotOpen("cannot_open.empty", database=source.name)
        with _scratch(revision) as (_, tables), _replacing(target) as partial, partial.open("wb") as file:
            archive.write(file, revision, now, ((table.name, _rows(connection, table)) for table in tables))
            file.flush()
            os.fsync(file.fileno())
        return _count(connection, rooms)


@contextmanager
def checked(path: Path) -> Iterator[Connection]:
    """The whole backup, loaded into a scratch database and brought up to this release's tables."""
    with archive.opened(path) as backup:
        revision = backup.manifest.revision
    if revision not in REVISIONS:
        raise BadBackup("bad_backup.newer")
    with _scratch(revision) as (connection, tables):
        with archive.opened(path) as backup:
            if backup.manifest.tables.keys() != {table.name for table in tables}:
                raise BadBackup("bad_backup.tables")
            try:
                for table in tables:
                    _insert(connection, table, backup.rows(table.name))
            except (StatementError, OverflowError) as error:
                raise BadBackup("bad_backup.unloadable", table=table.name, reason=cause_of(error)) from error
        migrate(connection)
        yield connection


def restore(backup: Connection, target: Backend, date: int, *, overwrite: bool) -> int:
    """Returns the number of rooms. It is one transaction: a failure leaves the target as it was."""
    with target.engine.begin() as connection:
        target.begin_writing(connection, alone=True)
        migrate(connection)
        tables = metadata.sorted_tables
        if not overwrite and any(_count(connection, t) for t in tables if t.name not in _BOOKKEEPING):
            raise Refusal("would_overwrite", database=target.name)
        for table in reversed(tables):
            connection.execute(delete(table))
        for table in tables:
            _insert(connection, table, _rows(backup, table))
            target.after_loading(connection, table)
        installation.set_up(connection)  # A node may be serving, and an older backup has none of it.
        # This gives rooms back the time since the backup, and shows a serving node that another has written.
        name = f"restore-{secrets.token_hex(4)}"
        uptime.beat(connection, name, uptime.resume(connection, date), date, longest_gap=0)
        return _count(connection, rooms)


def replace_damaged(backup: Connection, target: Sqlite, date: int) -> tuple[int, Path]:
    """Returns the number of rooms, and the folder that keeps the damaged files. They move only at the end."""
    with sqlite_files.scratch_beside(target.path) as path:
        with closing(Sqlite(path)) as whole:
            count = restore(backup, whole, date, overwrite=True)
        return count, sqlite_files.swap_in(path, target.path)


@contextmanager
def _scratch(revision: str) -> Iterator[tuple[Connection, list[Table]]]:
    """An empty database with that release's tables, parents first."""
    with tempfile.TemporaryDirectory(prefix="twokeys-") as folder:
        backend = Sqlite(Path(folder) / "scratch.sqlite3")
        try:
            with backend.engine.connect() as connection:
                backend.begin_writing(connection, alone=True)
                migrate(connection, revision)
                found = MetaData()
                found.reflect(connection, only=lambda name, _: name != "alembic_version")
                yield connection, found.sorted_tables
        finally:
            backend.engine.dispose()


@contextmanager
def _replacing(target: Path) -> Iterator[Path]:
    """A private file that takes the target's place only once it is whole."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(handle)
    try:
        yield Path(name)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


def _rows(connection: Connection, table: Table) -> Iterator[Row]:
    query = select(table).order_by(*table.primary_key).execution_options(yield_per=20)
    return (dict(row) for row in connection.execute(query).mappings())


def _insert(connection: Connection, table: Table, rows: Iterable[Row]) -> None:
    batch: list[Row] = []
    size = 0
    for row in rows:
        if row.keys() != set(table.columns.keys()):
            raise BadBackup("bad_backup.columns", table=table.name)
        batch.append(row)
        size += sum(len(value) for value in row.values() if isinstance(value, str | bytes))
        if len(batch) == _BATCH_ROWS or size > _BATCH_BYTES:
            connection.execute(insert(table), batch)
            batch, size = [], 0
    if batch:
        connection.execute(insert(table), batch)


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()
