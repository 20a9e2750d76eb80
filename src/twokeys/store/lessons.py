"""Lessons and their teams."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, delete, func, insert, select, update

from twokeys.store.codes import release
from twokeys.store.rooms import RoomRow
from twokeys.store.tables import codes, leaderboard, lesson_teams, lessons, rooms


@dataclass(frozen=True)
class LessonRow:
    id: str
    code: str
    teacher_id: str
    game_hash: str
    created_at: int
    plan: str


@dataclass(frozen=True)
class TeamRow:
    lesson_id: str
    number: int
    name: str
    room_id: str
    merged: bool = False
    """Its pupils were moved to another team. The room stays only to send them there."""
    record: str | None = None


class TeamRevision(NamedTuple):
    """It differs whenever anything that is stored of the team does."""

    name: str
    room_code: str | None
    room_revision: int | None


def add(connection: Connection, row: LessonRow) -> None:
    connection.execute(insert(lessons), asdict(row))


def set_plan(connection: Connection, lesson_id: str, plan: str) -> None:
    connection.execute(update(lessons).where(lessons.c.id == lesson_id).values(plan=plan))


def with_id(connection: Connection, lesson_id: str) -> LessonRow | None:
    return next(iter(_where(connection, lessons.c.id == lesson_id)), None)


def with_code(connection: Connection, code: str) -> LessonRow | None:
    return next(iter(_where(connection, lessons.c.code == code)), None)


def with_room(connection: Connection, room_id: str) -> LessonRow | None:
    teams_lesson = select(lesson_teams.c.lesson_id).where(lesson_teams.c.room_id == room_id)
    return next(iter(_where(connection, lessons.c.id.in_(teams_lesson))), None)


def of_teacher(connection: Connection, teacher_id: str) -> list[LessonRow]:
    return _where(connection, lessons.c.teacher_id == teacher_id)


def with_expired_rooms(connection: Connection, now: int) -> list[LessonRow]:
    expired = select(lesson_teams.c.lesson_id).join(rooms, rooms.c.id == lesson_teams.c.room_id)
    return _where(connection, lessons.c.id.in_(expired.where(rooms.c.expires_at <= now)))


def not_ended(connection: Connection) -> list[tuple[LessonRow, int]]:
    """Each with the latest expiry of its rooms. It is asked often, so it reads no ended lesson's rooms."""
    latest = _of_teams(lessons.c.id, func.max(rooms.c.expires_at)).order_by(None).scalar_subquery()
    query = select(lessons, latest).where(~lessons.c.plan.contains('"phase":"ended"'))
    return [(LessonRow(*row[:-1]), row[-1]) for row in connection.execute(query) if row[-1]]


def team_counts(connection: Connection, teacher_id: str) -> dict[str, int]:
    query = select(lessons.c.id, func.count()).join_from(lessons, lesson_teams).group_by(lessons.c.id)
    rows = connection.execute(query.where(lessons.c.teacher_id == teacher_id, ~lesson_teams.c.merged))
    return {row[0]: row[1] for row in rows}


def teams(
    connection: Connection, lesson_id: str, only: list[int] | None = None
) -> list[tuple[TeamRow, RoomRow | None]]:
    """Oldest first, each with its room if it still has one."""
    query = _of_teams(lesson_id, lesson_teams, rooms)
    rows = connection.execute(query if only is None else query.where(lesson_teams.c.number.in_(only)))
    split = len(lesson_teams.columns)
    return [(TeamRow(*row[:split]), RoomRow(*row[split:]) if row.id else None) for row in rows]


def team_revisions(connection: Connection, lesson_id: str) -> dict[int, TeamRevision]:
    """By number, oldest first, without those that were merged."""
    query = _of_teams(lesson_id, lesson_teams.c.number, lesson_teams.c.name, rooms.c.code, rooms.c.revision)
    return {row[0]: TeamRevision(*row[1:]) for row in connection.execute(query.where(~lesson_teams.c.merged))}


def _of_teams(lesson_id: str | ColumnElement[str], *columns: Any) -> Select[*tuple[Any, ...]]:
    joined = lesson_teams.outerjoin(rooms, rooms.c.id == lesson_teams.c.room_id)
    return (
        select(*columns).select_from(joined).where(lesson_teams.c.lesson_id == lesson_id).order_by("number")
    )


def add_team(connection: Connection, team: TeamRow) -> None:
    connection.execute(insert(lesson_teams), asdict(team))


def change_team(connection: Connection, team: TeamRow) -> None:
    connection.execute(update(lesson_teams).where(lesson_teams.c.room_id == team.room_id), asdict(team))
    connection.execute(update(leaderboard).where(leaderboard.c.room_id == team.room_id), {"team": team.name})


def remove_team(connection: Connection, team: TeamRow) -> list[str]:
    """With its room and its leaderboard entry. Returns the code of the room that went, if one did."""
    return _remove_teams(connection, lesson_teams.c.room_id == team.room_id)


def remove(connection: Connection, lesson: LessonRow) -> list[str]:
    """With all its teams. Returns the codes of the rooms that went."""
    gone = _remove_teams(connection, lesson_teams.c.lesson_id == lesson.id)
    release(connection, lesson.code)
    return gone


def _remove_teams(connection: Connection, which: ColumnElement[bool]) -> list[str]:
    room_ids = select(lesson_teams.c.room_id).where(which)
    gone: list[str] = list(connection.scalars(select(rooms.c.code).where(rooms.c.id.in_(room_ids))))
    connection.execute(delete(codes).where(codes.c.code.in_(gone)))
    connection.execute(delete(leaderboard).where(leaderboard.c.room_id.in_(room_ids)))
    connection.execute(delete(lesson_teams).where(which))
    return gone


def _where(connection: Connection, which: ColumnElement[bool]) -> list[LessonRow]:
    query = select(lessons).where(which).order_by(lessons.c.created_at.desc(), lessons.c.code)
    return [LessonRow(**row) for row in connection.execute(query).mappings()]
