"""Writes this release's backup for test_releases.py:  uv run python -m tests.store.make_release"""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.games.kits import Kit
from tests.games.playing import played, playings
from tests.support.lessons import Class, answer
from tests.support.school import illustrated, save, school_catalog
from tests.support.site import open_site
from tests.support.table import EPOCH, message_of
from tests.support.teachers import teacher
from twokeys.engines import ENGINES
from twokeys.rules.clock import DAY, MINUTE
from twokeys.store import codes, games, rooms
from twokeys.store.backup import back_up
from twokeys.store.database import Database

RELEASES = Path(__file__).parent / "releases"


def halfway(engine: str):
    """The engine's smallest shipped game, half played, with mistakes. Each seat's token is its name."""
    sizes = {
        name: len(edition.stored)
        for name, (edition, _) in playings().items()
        if edition.engine.name == engine and not name.startswith("new-")
    }
    positions, _ = played(min(sizes, key=sizes.get))
    return positions[len(positions) // 2]


def remaining_moves(table):
    while table.room.phase != "finished":
        move = Kit(table.engine).solve(table.game, table.room.play, table.turn)
        table.play(move)
        yield {"seat": move.seat, "waitMs": move.wait_ms, "message": message_of(move)}


def paused_lesson(folder: Path) -> dict:
    """A teacher's own level, with its picture and model. Red has one station left, and Blue has two."""
    with open_site(folder, catalog=school_catalog()) as site:
        staff = teacher(site)
        save(staff, illustrated(staff))
        lesson = Class(site, staff, "TEST", name="Tuesday")
        red, blue = lesson.join("Red"), lesson.join("Blue")
        lesson.order("start")
        site.wait(MINUTE)
        answer(red, "cpu"), answer(blue, "toast")
        lesson.order("pause")
        return {"id": lesson.id, "now": site.clock.now, "red": {"code": red.code, "token": red.token}}


def main():
    tables = {engine: halfway(engine) for engine in ENGINES}
    with tempfile.TemporaryDirectory() as folder:
        lesson = paused_lesson(Path(folder))
        database = Database(Path(folder))
        with database.backend.engine.begin() as connection:
            for table in tables.values():
                room, edition = table.room, table.edition
                codes.claim(connection, room.code, "room")
                games.keep(connection, edition.hash, edition.stored, {})
                row = rooms.RoomRow(room.id, room.code, edition.hash, 0, EPOCH + 30 * DAY, table.stored)
                rooms.add(connection, row)
        back_up(database.backend, RELEASES / f"{version('twokeys')}.zip", lesson["now"])
        database.close()
    plays = {
        engine: {"code": table.room.code, "now": table.room.now, "moves": list(remaining_moves(table.copy()))}
        for engine, table in tables.items()
    }
    notes = {"rooms": plays, "lesson": lesson}
    (RELEASES / f"{version('twokeys')}.json").write_text(json.dumps(notes) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
