"""The levels and YAML games that teachers have saved."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, true, update

from twokeys.store.tables import teachers, work_versions, works


@dataclass(frozen=True)
class Version:
    language: str
    """Empty for a YAML game."""
    revision: str
    saved_at: int
    game_hash: str
    live_hash: str | None


@dataclass(frozen=True)
class TeacherGame:
    id: str
    teacher_id: str
    is_level: bool
    edits_shipped: bool
    private: bool = False
    lesson_only: bool = False
    link_key: str | None = None
    """The secret that opens a private game."""
    owner: str = ""
    """The teacher's name."""
    versions: dict[str, Version] = field(default_factory=dict)


_VERSION = [work_versions.c[name] for name in Version.__dataclass_fields__]


def every(connection: Connection) -> dict[str, TeacherGame]:
    return _select(connection, true())


def called(connection: Connection, ids: Collection[str]) -> dict[str, TeacherGame]:
    return _select(connection, works.c.id.in_(ids))


def linked_by(connection: Connection, link_key: str) -> TeacherGame | None:
    return next(iter(_select(connection, works.c.link_key == link_key).values()), None)


def owned_by(connection: Connection, teacher_id: str) -> dict[str, TeacherGame]:
    return _select(connection, works.c.teacher_id == teacher_id)


def private_to_others(connection: Connection, teacher_id: str) -> set[str]:
    """Not a changed copy of a shipped level, whose code is the whole school's."""
    others = select(works.c.id).where(works.c.teacher_id != teacher_id)
    return set(connection.scalars(others.where(works.c.private, ~works.c.edits_shipped)))


def id_in_any_case(connection: Connection, work_id: str) -> str | None:
    found: str | None = connection.scalar(select(works.c.id).where(func.upper(works.c.id) == work_id.upper()))
    return found


def add(connection: Connection, game: TeacherGame) -> None:
    connection.execute(insert(works), {name: getattr(game, name) for name in works.c.keys()})  # noqa: SIM118


def change(connection: Connection, work_id: str, **settings: bool | str | None) -> None:
    if settings:
        connection.execute(update(works).where(works.c.id == work_id).values(settings))


def remove(connection: Connection, work_id: str) -> None:
    connection.execute(delete(works).where(works.c.id == work_id))


def put_version(connection: Connection, work_id: str, version: Version, source: bytes) -> None:
    connection.execute(delete(work_versions).where(_is(work_id, version.language)))
    connection.execute(insert(work_versions), asdict(version) | {"work_id": work_id, "source": source})


def point(connection: Connection, work_id: str, language: str, game_hash: str, live_hash: str | None) -> None:
    """Changes the stored game, and leaves the source and its revision alone."""
    hashes = {"game_hash": game_hash, "live_hash": live_hash}
    connection.execute(update(work_versions).where(_is(work_id, language)).values(hashes))


def source(connection: Connection, work_id: str, version: Version) -> bytes | None:
    """The editor's copy, or the YAML. None if that revision has since been saved over."""
    same = work_versions.c.revision == version.revision
    data: bytes | None = connection.scalar(
        select(work_versions.c.source).where(_is(work_id, version.language), same)
    )
    return data


def _is(work_id: str, language: str) -> ColumnElement[bool]:
    return (work_versions.c.work_id == work_id) & (work_versions.c.language == language)


def _select(connection: Connection, wanted: ColumnElement[bool]) -> dict[str, TeacherGame]:
    query = (
        select(works, teachers.c.name, *_VERSION).join_from(works, teachers).join_from(works, work_versions)
    )
    found: dict[str, TeacherGame] = {}
    for row in connection.execute(
        query.where(wanted).order_by(works.c.id, work_versions.c.language)
    ).mappings():
        game = found.setdefault(
            row["id"], TeacherGame(**{c.name: row[c] for c in works.c}, owner=row["name"])
        )
        game.versions[row["language"]] = Version(**{column.name: row[column] for column in _VERSION})
    return found
