"""The files of an SQLite database: making the first, holding them for one server, and replacing them."""

import os
import secrets
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from twokeys.store.errors import CannotOpen

_SUFFIXES = ("-wal", "-shm", "")
_ROOM_TO_START = 256 * 1024
"""About what the tables of a new database take."""


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def require_room(path: Path) -> None:
    """SQLite itself would say only "disk I/O error", or "unable to open database file"."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=path.parent) as probe:
            probe.write(bytes(_ROOM_TO_START))
    except OSError as error:
        raise CannotOpen("cannot_open.folder", folder=path.parent, reason=error.strerror) from error
    for file in (beside(path, suffix) for suffix in _SUFFIXES):
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            raise CannotOpen("cannot_open.read_only", file=file)


def create(path: Path) -> None:
    """The file appears with its header or not at all, so an empty one is never a first start cut short."""
    with scratch_beside(path) as fresh:
        with closing(sqlite3.connect(fresh)) as connection:
            connection.execute("PRAGMA fullfsync=ON")
            connection.execute("PRAGMA journal_mode=WAL")
        try:
            os.link(fresh, path)  # Unlike a rename, this never replaces one made at the same moment.
        except FileExistsError:
            pass
        except OSError:  # A memory stick has no links.
            fresh.rename(path)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """An empty private file on the same disk."""
    scratch = beside(path, f".new-{secrets.token_hex(4)}")
    try:
        scratch.touch(0o600)
        yield scratch
    finally:
        for suffix in _SUFFIXES:
            with suppress(OSError):
                beside(scratch, suffix).unlink()


def swap_in(whole: Path, path: Path) -> Path:
    """Returns the new folder in which the files that were at `path` are kept, under their own names."""
    if sys.platform != "win32" and os.geteuid() == 0:  # The server's own user must be able to open it.
        owner = (path if path.exists() else path.parent).stat()
        os.chown(whole, owner.st_uid, owner.st_gid)
    stamp = time.strftime("%Y-%m-%d")
    aside = Path(tempfile.mkdtemp(dir=path.parent, prefix=f"damaged-{stamp}-"))
    for file in (beside(path, suffix) for suffix in reversed(_SUFFIXES)):
        with suppress(FileNotFoundError):
            file.rename(aside / file.name)
    whole.rename(path)
    return aside


def hold(path: Path) -> sqlite3.Connection:
    """Keeps other servers out until it is closed. The system frees the lock however the process ends."""
    lock = sqlite3.connect(beside(path, ".lock"), timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise CannotOpen("cannot_open.in_use", path=path) from error
    return lock
