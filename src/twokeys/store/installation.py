"""What every node of one installation shares, and a backup keeps."""

import secrets

from sqlalchemy import Connection, insert, select

from twokeys.store.tables import installation

_DAILY_KEY = select(installation.c.value).where(installation.c.name == "daily_key")


def set_up(connection: Connection) -> None:
    if connection.scalar(_DAILY_KEY) is None:
        connection.execute(insert(installation).values(name="daily_key", value=secrets.token_hex(32)))


def daily_key(connection: Connection) -> bytes:
    """With it, a date gives the number of that day's deal."""
    return bytes.fromhex(connection.execute(_DAILY_KEY).scalar_one())
