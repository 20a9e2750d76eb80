"""Games and their art, stored by content and kept while a room refers to them."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, exists, insert, select

from twokeys.store.tables import art, game_art, games, rooms


def keep(connection: Connection, game_hash: str, data: bytes, pieces: Mapping[str, bytes]) -> None:
    if connection.scalar(select(games.c.hash).where(games.c.hash == game_hash)):
        return
    connection.execute(insert(games).values(hash=game_hash, data=data))
    held = set(connection.scalars(select(art.c.name).where(art.c.name.in_(pieces))))
    for name, piece in pieces.items():
        if name not in held:
            connection.execute(insert(art).values(name=name, data=piece))
        connection.execute(insert(game_art).values(game_hash=game_hash, art_name=name))


def load(connection: Connection, game_hash: str) -> bytes:
    data: bytes = connection.execute(select(games.c.data).where(games.c.hash == game_hash)).scalar_one()
    return data


def load_art(connection: Connection, name: str) -> bytes | None:
    data: bytes | None = connection.scalar(select(art.c.data).where(art.c.name == name))
    return data


def drop_unused(connection: Connection) -> None:
    connection.execute(delete(games).where(~exists().where(rooms.c.game_hash == games.c.hash)))
    connection.execute(delete(art).where(~exists().where(game_art.c.art_name == art.c.name)))
