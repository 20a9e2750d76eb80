"""Rooms, lessons, teachers' names, levels and private links, from the shapes that release 0.1.0 stored.

Rooms and lessons are rewritten as plain JSON, so that this goes on working when their models change.
A game is read only through `Edition.from_stored`, which reads every format that was ever stored.
"""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from twokeys.authoring.lookup import new_link_key
from twokeys.content.edition import Edition
from twokeys.content.editors_copies import as_text
from twokeys.engines.stations.level import Level
from twokeys.engines.stations.rehashing import refolded
from twokeys.rooms.rejoin_words import word_from
from twokeys.rules.names import fold_name

revision = "0007"
down_revision = "0006"

Json = dict[str, Any]


def upgrade() -> None:
    for (room_id,) in _run("SELECT id FROM rooms").all():
        _put_room(room_id, _reshaped(_room(room_id)))
    for lesson in _run("SELECT id, game_hash, plan FROM lessons").all():
        _upgrade_lesson(lesson.id, lesson.game_hash, lesson.plan)
    _refold_names()
    for (work_id,) in _run("SELECT id FROM works WHERE private AND link_key IS NULL").all():
        _run("UPDATE works SET link_key = :key WHERE id = :id", id=work_id, key=new_link_key())
    levels = (
        "SELECT work_id, language, game_hash FROM work_versions JOIN works ON id = work_id WHERE is_level"
    )
    for version in _run(levels).all():
        _refold_answers(version.work_id, version.language, version.game_hash)


def _run(statement: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)


def _compact(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))


def _room(room_id: str) -> Json:
    return dict(json.loads(_run("SELECT state FROM rooms WHERE id = :id", id=room_id).scalar_one()))


def _put_room(room_id: str, room: Json) -> None:
    _run("UPDATE rooms SET state = :state WHERE id = :id", id=room_id, state=_compact(room))


def _edition(game_hash: str) -> Edition:
    stored = _run("SELECT data FROM games WHERE hash = :hash", hash=game_hash).scalar_one()
    return Edition.from_stored(bytes(stored))


def _reshaped(room: Json) -> Json:
    room.pop("orders", None)
    room["policy"].pop("locked", None)
    room.setdefault("words", {seat: word_from(f"{room['seed']}:{seat}") for seat in room["feeds"]})
    for feed in room["feeds"].values():
        feed.pop("digest", None)
        feed["events"] = [event if isinstance(event, str) else _compact(event) for event in feed["events"]]
    return room


def _upgrade_lesson(lesson_id: str, game_hash: str, stored: str) -> None:
    """Solutions follow the lesson's end, and the class gets a clock of its own."""
    plan = json.loads(stored)
    plan.pop("locked", None)
    plan.pop("solutions", None)
    if plan.pop("format", 1) == 1:
        teams = "SELECT room_id FROM lesson_teams JOIN rooms ON id = room_id WHERE lesson_id = :id"
        rooms = {room_id: _room(room_id) for (room_id,) in _run(teams, id=lesson_id).all()}
        for room_id, room in rooms.items():
            room["policy"]["solutions"] = plan["phase"] == "ended"
            _put_room(room_id, room)
        plan["clock"] = _class_clock(plan, [room["clock"] for room in rooms.values()], game_hash)
    _run("UPDATE lessons SET plan = :plan WHERE id = :id", id=lesson_id, plan=_compact(plan))


def _class_clock(plan: Json, clocks: list[Json], game_hash: str) -> Json:
    """As it stood when a node last served. It leaves out any one team's extra time."""
    now = _run("SELECT max(seen_at) FROM nodes").scalar_one()
    limit = min(
        (each["limit"] for each in clocks if each["limit"]), key=lambda each: each["ms"], default=None
    )
    if limit is None and plan["timed"]:
        edition = _edition(game_hash)
        fresh = edition.engine.time_limit(edition.game)
        limit = fresh.model_dump() if fresh else None
    return {
        "limit": limit,
        "bankedMs": max((sum(_time_played(clock, now)) for clock in clocks), default=0),
        "runningSince": now if plan["phase"] == "running" else None,
    }


def _time_played(clock: Json, now: int) -> Iterator[int]:
    yield clock["bankedMs"]
    if (since := clock["runningSince"]) is not None and since < now:
        yield now - since
        yield from _run(
            "SELECT started_at - ended_at FROM outages WHERE started_at >= :at", at=since
        ).scalars()


def _refold_names() -> None:
    """Of two names that now fold alike, one keeps its old form, and signs in only as it is spelt."""
    accounts = _run("SELECT id, name, folded_name FROM teachers ORDER BY id").all()
    taken = {account.folded_name for account in accounts}
    for account in accounts:
        if (folded := fold_name(account.name)) not in taken:
            _run("UPDATE teachers SET folded_name = :folded WHERE id = :id", id=account.id, folded=folded)
            taken.add(folded)


def _refold_answers(code: str, language: str, old: str) -> None:
    """Rooms and lessons keep the version that they started with."""
    where, key = "WHERE work_id = :code AND language = :language", {"code": code, "language": language}
    source = bytes(_run(f"SELECT source FROM work_versions {where}", **key).scalar_one())
    edition = _edition(old)
    assert isinstance(edition.game, Level)
    level, editors_copy = refolded(edition.game, json.loads(source))
    if level == edition.game:
        return
    new = Edition(edition.engine, level)
    if _run("SELECT 1 FROM games WHERE hash = :new", new=new.hash).first() is None:
        _run("INSERT INTO games (hash, data) VALUES (:new, :data)", new=new.hash, data=new.stored)
        art = "SELECT CAST(:new AS TEXT), art_name FROM game_art WHERE game_hash = :old"
        _run(f"INSERT INTO game_art (game_hash, art_name) {art}", new=new.hash, old=old)
    changes = "game_hash = :new, live_hash = :new, source = :source"
    source = as_text(editors_copy).encode()
    _run(f"UPDATE work_versions SET {changes} {where}", new=new.hash, source=source, **key)
