"""The hashes of the tokens in saved games' files. Each goes when its room does."""

from sqlalchemy import Connection, insert, select

from twokeys.store.tables import rooms, saves


def keep(connection: Connection, token_hash: str, room_id: str) -> None:
    if room_code(connection, token_hash) is None:
        connection.execute(insert(saves).values(token_hash=token_hash, room_id=room_id))


def room_code(connection: Connection, token_hash: str) -> str | None:
    query = select(rooms.c.code).join_from(saves, rooms).where(saves.c.token_hash == token_hash)
    code: str | None = connection.scalar(query)
    return code
