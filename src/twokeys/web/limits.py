"""Limits for each address. Only failures and new rooms count, since a whole school may share one address."""

import ipaddress
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fastapi.requests import HTTPConnection

from twokeys.rules.clock import SECOND
from twokeys.rules.refusal import Refusal, TooFast
from twokeys.store.doorbell import Doorbell

FAILURE_CODES = {"unknown_code", "bad_token", "bad_invite"}
FAILURE_FORGIVEN_MS = 5 * SECOND
SLOWED_LOOKUP_MS = SECOND
ROOM_FORGIVEN_MS = SECOND
ADDRESSES_KEPT = 50_000
_KEY_LENGTH = 100


class Allowance:
    """So many at once for each address, and one more every `refill_ms`.

    Nodes tell each other what was taken by the doorbell, so the count is shared and no address is stored.
    """

    def __init__(self, name: str, size: int, refill_ms: int, now: Callable[[], int], bell: Doorbell) -> None:
        self.size = size
        self._name, self._bell = name, bell
        bell.listen(name, self._count)
        self._refill_ms, self._now = refill_ms, now
        self._full_at: OrderedDict[str, int] = OrderedDict()

    def spent(self, address: str) -> bool:
        return self._full_at.get(address, 0) - self._now() > (self.size - 1) * self._refill_ms

    def take(self, address: str) -> None:
        self._count(address)
        self._bell.ring(self._name, address[:_KEY_LENGTH])

    def _count(self, address: str) -> None:
        now = self._now()
        full_at = max(now, self._full_at.pop(address, 0)) + self._refill_ms
        self._full_at[address] = min(full_at, now + (self.size + 1) * self._refill_ms)
        if len(self._full_at) > ADDRESSES_KEPT:
            self._full_at.popitem(last=False)


class AddressLimits:
    def __init__(self, failures: int, rooms: int, now: Callable[[], int], bell: Doorbell) -> None:
        self._failures = Allowance("failures", failures, FAILURE_FORGIVEN_MS, now, bell)
        self._slowed = Allowance("slowed", 1, SLOWED_LOOKUP_MS, now, bell)
        self._rooms = Allowance("new rooms", rooms, ROOM_FORGIVEN_MS, now, bell)

    def admit_room(self, connection: HTTPConnection) -> None:
        address = address_of(connection)
        if self._rooms.spent(address):
            raise TooFast(
                "too_many_requests",
                f"This address has reached its limit of {self._rooms.size} new rooms. Wait a moment.",
            )
        self._rooms.take(address)

    @contextmanager
    def lookup(self, connection: HTTPConnection, *, has_token: bool = False) -> Iterator[None]:
        """Guards the use of a code. A token's holder is slowed only once the token has proved wrong."""
        if not has_token:
            self._slow(address_of(connection))
        try:
            yield
        except Refusal as refusal:
            if refusal.code in FAILURE_CODES:
                if has_token:
                    self._slow(address_of(connection))
                self._failures.take(address_of(connection))
            raise

    def _slow(self, address: str) -> None:
        if not self._failures.spent(address):
            return
        if self._slowed.spent(address):
            raise TooFast(
                "too_many_requests",
                f"After {self._failures.size} wrong codes, this address is limited to one try a second.",
            )
        self._slowed.take(address)


def address_of(connection: HTTPConnection) -> str:
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    # One home or school is given a whole /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
