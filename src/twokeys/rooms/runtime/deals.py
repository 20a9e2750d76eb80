"""Making the deals that an edit needs, while it holds no lock and no transaction."""

import hmac
import secrets
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from twokeys.content.edition import Edition
from twokeys.rooms.dealing import DealOrder, DealsNeeded, ReadyDeals, deal_first
from twokeys.rules.dealing import LAST_NUMBER, Deal
from twokeys.store import installation
from twokeys.store.database import Database

T = TypeVar("T")
RunApart = Callable[..., Awaitable[Any]]
"""Runs a function, given with its arguments, off the event loop."""
NUMBERS_TRIED = 3
"""A dealer may give up on one number. Players who did not choose it should get another."""
NUMBERS_COMPARED = 10


class Deals:
    def __init__(self, database: Database, run_apart: RunApart) -> None:
        self._database, self._run_apart = database, run_apart

    async def supply(self, attempt: Callable[[ReadyDeals], Awaitable[T]]) -> T:
        """Nothing is saved until an attempt has all that it needs, so a crash leaves nothing half done."""
        ready: ReadyDeals = []
        while True:
            try:
                return await attempt(ready)
            except DealsNeeded as needed:
                edition, orders = needed.edition, needed.orders
            # One at a time, so that a class does not keep other rooms waiting.
            ready += [(order, await self._deal(edition, order)) for order in orders]

    async def _deal(self, edition: Edition, order: DealOrder) -> Deal:
        numbers = await self._numbers(edition, order)
        deal: Deal = await self._run_apart(deal_first, edition.engine.dealer, edition.game, numbers, order)
        return deal

    async def _numbers(self, edition: Edition, order: DealOrder) -> list[int]:
        if order.number is not None:
            return [order.number]
        if order.day is None:
            return [
                secrets.randbelow(LAST_NUMBER + 1)
                for _ in range(NUMBERS_COMPARED if order.unlike else NUMBERS_TRIED)
            ]
        # A number is shown when its game ends, so each size and level has one of its own.
        key = await self._database.read(installation.daily_key)
        name = f"{edition.card.id} {order.day} {order.seats} {order.level}"
        digests = (hmac.digest(key, f"{name} {turn}".encode(), "sha256") for turn in range(NUMBERS_TRIED))
        return [int.from_bytes(digest) % (LAST_NUMBER + 1) for digest in digests]
