"""Finding out that an SQLite file is damaged, at the start and while serving."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from twokeys.rules.phrases import Phrase
from twokeys.store.errors import Damaged

LOOK_SECONDS = 1
RESTS_PER_CHECK = 100
"""A check reads the whole file, so checks are spaced to take a hundredth of the time."""
UNCHANGED_CHECK_SECONDS = 3600
"""A failing disk does not say that it has changed the file."""
_JSON_COLUMNS = {"rooms": "state", "games": "data"}
log = logging.getLogger(__name__)


def is_damage(error: BaseException) -> bool:
    code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def find_damage(path: Path, *, throughout: bool = True) -> Damaged | None:
    """Reads the header and the list of tables, or else every page. It changes nothing."""
    if not path.exists():
        return Damaged(path, Phrase("damage.missing"))
    if path.stat().st_size == 0:  # SQLite would take it for a new one, and delete its -wal.
        return Damaged(path, Phrase("damage.empty"))
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            fault = _fault_in_pages(connection, tables) if throughout else None
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes.
        fault = Phrase("damage.tables")
    except sqlite3.Error as error:
        # Any other error, such as a busy or full disk, is for whoever uses the file next to report.
        fault = str(error).partition("\n")[0] if is_damage(error) else None
    return Damaged(path, fault) if fault else None


def _fault_in_pages(connection: sqlite3.Connection, tables: set[str]) -> Phrase | str | None:
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        return str(verdict).splitlines()[-1]
    # The last page of a long value can be wiped without breaking SQLite's structure. JSON holds no zeros.
    for table in tables & _JSON_COLUMNS.keys():
        wiped = f"SELECT 1 FROM {table} WHERE instr(CAST({_JSON_COLUMNS[table]} AS BLOB), x'00') LIMIT 1"
        if connection.execute(wiped).fetchone():
            return Phrase("damage.wiped", table=table)
    return None


class DamageWatch:
    """Checks the file again whenever it changes. It also sees a restore put a whole one in its place."""

    def __init__(self, path: Path, let_go: Callable[[], None]) -> None:
        self.damage: Damaged | None = None
        self._path, self._let_go = path, let_go
        self._checked: tuple[int, int, int] | None = None
        self._file = self._look()[0]
        self._checked_at, self._rest = 0.0, 0.0
        self._suspected = False
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="twokeys-damage-watch", daemon=True)
        self._thread.start()

    def suspect(self) -> None:
        """A query has met damage, so the next check does not wait."""
        self._suspected = True

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(LOOK_SECONDS)  # A long check cannot be interrupted, and need not be waited for.

    def _run(self) -> None:
        while not self._stopped.wait(LOOK_SECONDS):
            found, waited = self._look(), time.monotonic() - self._checked_at
            changed = found != self._checked and (waited >= self._rest or not found[1])
            if changed or self._suspected or found[0] != self._file or waited >= UNCHANGED_CHECK_SECONDS:
                with suppress(OSError):  # A restore moved it meanwhile.
                    self._check(found)

    def _check(self, found: tuple[int, int, int]) -> None:
        self._suspected, began, work = False, time.monotonic(), time.thread_time()
        damage = find_damage(self._path)
        self._rest = (time.thread_time() - work) * RESTS_PER_CHECK
        self._checked, self._checked_at = found, began
        if damage and not self.damage:
            log.error("%s", damage)
        elif self.damage and not damage:
            log.warning("The database %s is whole again.", self._path)
        if damage or found[0] != self._file:
            self.damage = damage or self.damage
            self._let_go()
        self.damage, self._file = damage, found[0]

    def _look(self) -> tuple[int, int, int]:
        """Which file it is, its size, and when it was written. To open it would drop SQLite's locks."""
        try:
            status = self._path.stat()
        except OSError:
            return (0, 0, 0)
        return (status.st_ino, status.st_size, status.st_mtime_ns)
