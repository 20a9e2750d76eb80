"""The one table of codes that rooms, levels and lessons share."""

from typing import Literal

from sqlalchemy import Connection, delete, insert, select

from twokeys.store.tables import codes

CodeKind = Literal["room", "level", "lesson"]


def kind_of(connection: Connection, code: str) -> CodeKind | None:
    kind: CodeKind | None = connection.scalar(select(codes.c.kind).where(codes.c.code == code))
    return kind


def claim(connection: Connection, code: str, kind: CodeKind) -> bool:
    """Takes a code, unless something has it."""
    if kind_of(connection, code):
        return False
    connection.execute(insert(codes).values(code=code, kind=kind))
    return True


def release(connection: Connection, code: str) -> None:
    """The room or lesson that has the code goes with it."""
    connection.execute(delete(codes).where(codes.c.code == code))
