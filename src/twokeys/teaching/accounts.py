"""Teachers' logins."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from sqlalchemy import Connection

from twokeys.rooms.codes import hashed, new_token
from twokeys.rules.clock import DAY
from twokeys.rules.names import clean_name, fold_name
from twokeys.rules.refusal import Forbidden, Invalid, Refusal
from twokeys.store import teachers
from twokeys.store.database import Database
from twokeys.store.notifier import RECHECK
from twokeys.store.teachers import Account

SIGNED_IN_MS = DAY // 2
"""A school day, so that a classroom's computer is signed out by the next."""
SETUP_LINK_MS = DAY
NAME_LENGTH = 60
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
"""OWASP's figures for Argon2id, which a small server can afford."""


class SignedOut(Refusal):
    status = 401


def new_account(name: str, password: str) -> Account:
    """Slow, by design."""
    name = clean_name(name)
    if not 0 < len(name) <= NAME_LENGTH:
        raise Invalid("invalid.account_name", limit=NAME_LENGTH)
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Invalid("invalid.password", least=SHORTEST_PASSWORD, most=LONGEST_PASSWORD)
    return Account(secrets.token_hex(8), name, fold_name(name), _HASHER.hash(_typed(password)))


def keep_account(connection: Connection, account: Account) -> bool:
    """Says whether it is new. One with that name keeps all that it owns, and takes the new password."""
    if known := teachers.called(connection, account.name):
        teachers.set_password(connection, known.id, account.password_hash)
    else:
        teachers.add(connection, account)
    return known is None


class Accounts:
    """Each way of signing in returns the token for the browser's cookie. Only its hash is stored."""

    def __init__(self, database: Database, now: Callable[[], int]) -> None:
        self._database, self._now = database, now

    async def any_exist(self) -> bool:
        return await self._database.read(teachers.any_exist)

    async def invite_first(self) -> str | None:
        """The secret of a link that makes the first login, while there is none."""
        token, now = new_token(), self._now()

        def invite(connection: Connection) -> str | None:
            if teachers.any_exist(connection):
                return None
            teachers.add_setup_link(connection, hashed(token), now, now + SETUP_LINK_MS)
            return token

        return await self._database.write(invite)

    async def make_first(self, link_token: str, name: str, password: str) -> str:
        def check_link(connection: Connection) -> None:
            if not teachers.is_setup_link(connection, hashed(link_token), self._now()):
                raise Forbidden("bad_setup_link")

        def add(connection: Connection) -> str:
            check_link(connection)
            teachers.add(connection, account)
            return self._admit(connection, account)

        await self._database.read(check_link)
        account = await asyncio.to_thread(new_account, name, password)
        return await self._database.write(add)

    async def sign_in(self, name: str, password: str) -> str:
        account = await self._verified(name, password)
        return await self._database.write(lambda connection: self._admit(connection, account))

    async def change_password(self, name: str, old: str, new: str) -> str:
        account = await self._verified(name, old)
        password_hash = (await asyncio.to_thread(new_account, name, new)).password_hash

        def change(connection: Connection) -> str:
            _check_unchanged(connection, account)
            teachers.set_password(connection, account.id, password_hash)
            return self._open_session(connection, account.id)

        token = await self._database.write(change)
        self._database.notifier.notify(RECHECK)
        return token

    async def signed_in(self, token: str) -> Account | None:
        return await self._database.read(teachers.signed_in, hashed(token), self._now())

    async def signed_in_until(self, token: str) -> int:
        """Zero once it has been ended. Whatever ends one sends `RECHECK`, for requests that are waiting."""
        return await self._database.read(teachers.signed_in_until, hashed(token))

    async def sign_out(self, token: str) -> None:
        await self._database.write(lambda connection: teachers.sign_out(connection, hashed(token)))
        self._database.notifier.notify(RECHECK)

    async def _verified(self, name: str, password: str) -> Account:
        account = await self._database.read(teachers.called, name)
        if not await asyncio.to_thread(_matches, account, password) or account is None:
            raise SignedOut("wrong_password")
        return account

    def _admit(self, connection: Connection, account: Account) -> str:
        _check_unchanged(connection, account)
        return self._open_session(connection, account.id)

    def _open_session(self, connection: Connection, teacher_id: str) -> str:
        token, now = new_token(), self._now()
        teachers.sign_in(connection, hashed(token), teacher_id, now, now + SIGNED_IN_MS)
        return token


def _check_unchanged(connection: Connection, account: Account) -> None:
    """The password may have been reset while it was being checked."""
    if teachers.named(connection, account.folded_name) != account:
        raise SignedOut("wrong_password")


def _typed(password: str) -> bytes:
    """Keyboards differ in how they spell ŵ."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def _matches(account: Account | None, password: str) -> bool:
    """An unknown name takes as long as a known one."""
    try:
        return _HASHER.verify(account.password_hash if account else _decoy(), _typed(password))
    except (VerificationError, InvalidHashError):
        return False


@cache
def _decoy() -> str:
    return _HASHER.hash(new_token())
