"""Games and their art, stored by content and kept while any row refers to them."""

import sqlite3
from collections.abc import Iterable, Mapping

from sqlalchemy import Column, Connection, LargeBinary, delete, exists, func, insert, literal_column, select

from twokeys.store.tables import art, game_art, games, metadata


def keep(
    connection: Connection, game_hash: str, data: bytes, pieces: Mapping[str, bytes], held: Iterable[str] = ()
) -> None:
    """`held` names more of the game's art, which is stored already."""
    if connection.scalar(select(games.c.hash).where(games.c.hash == game_hash)):
        return
    connection.execute(insert(games).values(hash=game_hash, data=data))
    keep_art(connection, pieces)
    for name in {*pieces, *held}:
        connection.execute(insert(game_art).values(game_hash=game_hash, art_name=name))


def keep_art(connection: Connection, pieces: Mapping[str, bytes]) -> None:
    held = set(connection.scalars(select(art.c.name).where(art.c.name.in_(pieces))))
    for name in pieces.keys() - held:
        connection.execute(insert(art).values(name=name, data=pieces[name]))


def load(connection: Connection, game_hash: str) -> bytes:
    data: bytes = connection.execute(select(games.c.data).where(games.c.hash == game_hash)).scalar_one()
    return data


def art_size(connection: Connection, name: str) -> int | None:
    size: int | None = connection.scalar(select(func.length(art.c.data)).where(art.c.name == name))
    return size


def art_part(connection: Connection, name: str, start: int, length: int) -> bytes | None:
    driver = connection.connection.driver_connection
    if isinstance(driver, sqlite3.Connection):  # Its `substr` would load the whole value first.
        row = connection.scalar(select(literal_column("rowid")).select_from(art).where(art.c.name == name))
        if row is None:
            return None
        with driver.blobopen(art.name, art.c.data.name, row, readonly=True) as blob:
            blob.seek(start)
            return blob.read(length)
    part = func.substr(art.c.data, start + 1, length, type_=LargeBinary)
    data: bytes | None = connection.scalar(select(part).where(art.c.name == name))
    return data


def art_of(connection: Connection, game_hash: str) -> dict[str, bytes]:
    query = select(art).join_from(game_art, art).where(game_art.c.game_hash == game_hash)
    return {row.name: row.data for row in connection.execute(query)}


def drop_unused(connection: Connection) -> None:
    """A foreign key from any table is enough to keep a game or a piece of art."""
    for key in (games.c.hash, art.c.name):
        connection.execute(delete(key.table).where(*(~exists().where(c == key) for c in _holders(key))))


def _holders(key: Column[str]) -> list[Column[str]]:
    columns = (column for table in metadata.tables.values() for column in table.columns)
    return [column for column in columns if column.references(key) and column is not game_art.c.game_hash]
