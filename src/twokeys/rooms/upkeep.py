"""The work that goes on in the background: the heartbeat, the sweep, and clearing out expired rooms."""

import asyncio
import logging

from sqlalchemy import Connection

from twokeys.rooms.node import BEAT_MS
from twokeys.rooms.room import KEPT_PAUSED_MS
from twokeys.rooms.service import Rooms
from twokeys.rules.clock import MINUTE, SECOND
from twokeys.store import games, rooms, uptime
from twokeys.store.database import Database
from twokeys.store.errors import Unavailable

CLEAR_OUT_MS = 60 * MINUTE
log = logging.getLogger(__name__)


async def clear_out(database: Database, now: int) -> None:
    def drop(connection: Connection) -> None:
        rooms.drop_expired(connection, now)
        games.drop_unused(connection)
        uptime.forget_before(connection, now - KEPT_PAUSED_MS)

    await database.write(drop)


async def keep_up(database: Database, service: Rooms) -> None:
    node, cleared_at = service.node, 0
    while True:
        await asyncio.sleep(BEAT_MS / SECOND)
        try:
            await node.beat()
            await service.sweep()
            if node.now() - cleared_at >= CLEAR_OUT_MS:
                await clear_out(database, cleared_at := node.now())
        except Unavailable:
            pass  # The writer has logged it, and the next beat tries again.
        except Exception:
            log.exception("Upkeep failed, and will be tried again.")
