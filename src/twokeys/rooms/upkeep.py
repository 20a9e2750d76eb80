"""The work that goes on in the background: the heartbeat, and clearing out expired rooms."""

import asyncio
from contextlib import suppress

from sqlalchemy import Connection

from twokeys.rooms.node import BEAT_MS, Node
from twokeys.rooms.room import KEPT_PAUSED_MS
from twokeys.rules.clock import MINUTE, SECOND
from twokeys.store import games, rooms, uptime
from twokeys.store.database import Database
from twokeys.store.errors import Unavailable

CLEAR_OUT_MS = 60 * MINUTE


async def clear_out(database: Database, now: int) -> None:
    def drop(connection: Connection) -> None:
        rooms.drop_expired(connection, now)
        games.drop_unused(connection)
        uptime.forget_before(connection, now - KEPT_PAUSED_MS)

    await database.write(drop)


async def keep_up(database: Database, node: Node) -> None:
    cleared_at = 0
    while True:
        await asyncio.sleep(BEAT_MS / SECOND)
        with suppress(Unavailable):  # The writer has logged it, and the next beat tries again.
            await node.beat()
            if node.now() - cleared_at >= CLEAR_OUT_MS:
                await clear_out(database, cleared_at := node.now())
