import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, text
from sqlalchemy.exc import IntegrityError

from twokeys.store import codes, games, rooms, tables
from twokeys.store.database import Database, find_backend
from twokeys.store.errors import CannotOpen
from twokeys.store.migrate import REVISIONS, migrate, revision_of

ROW = rooms.RoomRow("id", "BCDFG", "hash", 0, 100, "{}")


@pytest.fixture
def database(tmp_path, database_url):
    with closing(Database(tmp_path, database_url)) as opened:
        yield opened


def add_room(connection):
    codes.claim(connection, ROW.code, "room")
    games.keep(connection, ROW.game_hash, b"game", {"cover.svg": b"\x00\xff"})
    rooms.add(connection, ROW)


def claiming(code):
    return lambda connection: codes.claim(connection, code, "room")


def test_the_migrations_make_the_tables_that_the_code_declares(tmp_path, database_url):
    with closing(find_backend(tmp_path, database_url)) as backend, backend.engine.begin() as connection:
        migrate(connection, REVISIONS[0])  # An empty database would skip them.
        migrate(connection)
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_nodes_that_start_together_migrate_once(tmp_path, postgres):
    url = postgres.new_database()
    with ThreadPoolExecutor() as pool:
        opened = list(pool.map(lambda _: Database(tmp_path, url), range(4)))
    assert asyncio.run(opened[0].read(revision_of)) == REVISIONS[-1]
    for database in opened:
        database.close()


def test_a_database_from_a_newer_release_is_refused(tmp_path, database_url, database):
    asyncio.run(database.write(lambda c: c.execute(text("UPDATE alembic_version SET version_num = '9999'"))))
    with pytest.raises(CannotOpen, match="newer release"):
        Database(tmp_path, database_url)


def test_a_room_is_saved_only_over_the_revision_before_it(database):
    async def race():
        await database.write(add_room)
        rivals = [ROW._replace(revision=1, state=name) for name in ("first", "second")]
        saves = [database.write(lambda c, row=row: rooms.save(c, row), room=ROW.code) for row in rivals]
        return await asyncio.gather(*saves), await database.read(lambda c: rooms.load(c, ROW.code))

    saved, row = asyncio.run(race())
    assert (saved, row.state) == ([True, False], "first")


def test_writes_that_wait_share_a_commit_and_one_fault_fails_only_itself(database):
    began, release = threading.Event(), threading.Event()

    async def behind_a_slow_write(*works):
        began.clear(), release.clear()
        slow = asyncio.create_task(database.write(lambda _: (began.set(), release.wait())))
        await asyncio.to_thread(began.wait)
        waiting = [asyncio.create_task(database.write(work)) for work in works]
        await asyncio.sleep(0)
        release.set()
        await slow
        return await asyncio.gather(*waiting, return_exceptions=True)

    assert asyncio.run(behind_a_slow_write(*map(claiming, "ABCA"))) == [True, True, True, False]
    assert database.commits.count == 2

    def duplicate(connection):
        connection.execute(insert(tables.codes).values(code="A", kind="room"))

    first, fault, last = asyncio.run(behind_a_slow_write(claiming("D"), duplicate, claiming("E")))
    assert (first, type(fault), last) == (True, IntegrityError, True)


def test_a_game_and_its_art_are_kept_until_their_last_room_expires(database):
    def art_after_clearing(now):
        def clear(connection):
            rooms.drop_expired(connection, now, [ROW.code])
            games.drop_unused(connection)
            return games.art_part(connection, "cover.svg", 0, 100), codes.kind_of(connection, ROW.code)

        return asyncio.run(database.write(clear))

    asyncio.run(database.write(add_room))
    assert art_after_clearing(99) == (b"\x00\xff", "room")
    assert art_after_clearing(100) == (None, None)


def test_sqlite_waits_for_the_disk(tmp_path):
    """SQLite documents that fullfsync makes macOS flush the drive's cache. We have no Mac to unplug."""
    with closing(Database(tmp_path)) as database:
        settings = [f"PRAGMA {name}" for name in ("journal_mode", "synchronous", "fullfsync")]
        assert asyncio.run(database.write(lambda c: [c.scalar(text(s)) for s in settings])) == ["wal", 2, 1]


def test_a_refused_connection_does_not_print_the_password(tmp_path, postgres):
    with pytest.raises(CannotOpen, match="missing") as refused:
        Database(tmp_path, postgres.url("missing").replace("twokeys@", "twokeys:hunter2@"))
    assert "hunter2" not in str(refused.value)
    assert "\n" not in str(refused.value)
