"""`twokeys backup` and `twokeys restore`."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from twokeys.cli.storage import DatabaseOption, DataOption, read_settings
from twokeys.rules.refusal import Refusal

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from twokeys.store.backend import Backend


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write it. An earlier backup there is replaced.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy everything that is stored into one file. The server can keep running."""
    from twokeys.store import archive
    from twokeys.store.backup import back_up

    if file.exists() and not (file.is_file() and file.stat().st_size == 0):
        try:
            with archive.opened(file):
                pass
        except archive.BadBackup:
            raise Refusal("backup_refused.in_the_way", file=file) from None
    with _backend(data, database, create=False) as source:
        try:
            count = back_up(source, file, _now())
        except OSError as error:
            raise Refusal("backup_refused.write", file=file, reason=error.strerror) from None
    typer.echo(f"Backed up {source.name}, with {_rooms(count)}, to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `twokeys backup` wrote.")],
    data: DataOption = None,
    database: DatabaseOption = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace what the database holds.")] = False,
) -> None:
    """Check a backup, and then load it into a database of either kind."""
    from twokeys.store import backup as backups
    from twokeys.store.archive import BadBackup
    from twokeys.store.errors import CannotOpen

    with ExitStack() as stack:
        try:
            rows = stack.enter_context(backups.checked(file))
        except BadBackup as error:
            raise Refusal("restore_refused", file=file, cause=error.phrase) from None
        except CannotOpen as error:  # The scratch database, in the temporary folder.
            raise Refusal("restore_refused.unchecked", file=file, cause=error.phrase) from None
        target = stack.enter_context(_backend(data, database, create=True))
        count = _load(rows, target, overwrite)
    typer.echo(f"Restored {file}, with {_rooms(count)}, to {target.name}.")


def _load(rows: "Connection", target: "Backend", overwrite: bool) -> int:
    from twokeys.store.backup import replace_damaged, restore
    from twokeys.store.errors import Damaged
    from twokeys.store.sqlite import Sqlite

    try:
        target.check()
    except Damaged:
        if not (overwrite and isinstance(target, Sqlite)):
            raise
        try:
            count, aside = replace_damaged(rows, target, _now())
        except OSError as error:
            raise Refusal("restore_refused.in_use", database=target.name, reason=error.strerror) from None
        typer.echo(f"{target.name} was damaged, and is kept in {aside}.")
        return count
    return restore(rows, target, _now(), overwrite=overwrite)


@contextmanager
def _backend(data: Path | None, url: str | None, *, create: bool) -> Iterator["Backend"]:
    from sqlalchemy.exc import DBAPIError

    from twokeys.store.database import find_backend
    from twokeys.store.errors import cause_of

    settings = read_settings(data=data, database=url)
    with closing(find_backend(settings.data, settings.database, create=create)) as backend:
        try:
            yield backend
        except DBAPIError as error:
            raise Refusal("database_unusable", database=backend.name, reason=cause_of(error)) from None


def _now() -> int:
    return time.time_ns() // 1_000_000


def _rooms(count: int) -> str:
    return "1 room" if count == 1 else f"{count:,} rooms"
