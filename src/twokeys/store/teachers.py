"""Teachers' logins, the browsers that are signed in, and the links that make the first login."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, Executable, delete, insert, select, update

from twokeys.rules.names import clean_name, fold_name
from twokeys.store import lessons
from twokeys.store.tables import setup_links, sign_ins, teachers


@dataclass(frozen=True)
class Account:
    id: str
    name: str
    folded_name: str
    password_hash: str


def any_exist(connection: Connection) -> bool:
    return connection.scalar(select(teachers.c.id).limit(1)) is not None


def named(connection: Connection, folded_name: str) -> Account | None:
    return _first(connection, select(teachers).where(teachers.c.folded_name == folded_name))


def add(connection: Connection, account: Account) -> None:
    connection.execute(insert(teachers), asdict(account))
    connection.execute(delete(setup_links))


def remove(connection: Connection, teacher_id: str) -> None:
    for lesson in lessons.of_teacher(connection, teacher_id):
        lessons.remove(connection, lesson)
    connection.execute(delete(teachers).where(teachers.c.id == teacher_id))


def set_password(connection: Connection, teacher_id: str, password_hash: str) -> None:
    """Signs the teacher out everywhere."""
    connection.execute(
        update(teachers).where(teachers.c.id == teacher_id).values(password_hash=password_hash)
    )
    connection.execute(delete(sign_ins).where(sign_ins.c.teacher_id == teacher_id))


def sign_in(connection: Connection, token_hash: str, teacher_id: str, now: int, until: int) -> None:
    connection.execute(delete(sign_ins).where(sign_ins.c.expires_at <= now))
    connection.execute(
        insert(sign_ins).values(token_hash=token_hash, teacher_id=teacher_id, expires_at=until)
    )


def signed_in(connection: Connection, token_hash: str, now: int) -> Account | None:
    current = (sign_ins.c.token_hash == token_hash) & (sign_ins.c.expires_at > now)
    return _first(connection, select(teachers).join(sign_ins).where(current))


def signed_in_until(connection: Connection, token_hash: str) -> int:
    return connection.scalar(select(sign_ins.c.expires_at).where(sign_ins.c.token_hash == token_hash)) or 0


def sign_out(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(sign_ins).where(sign_ins.c.token_hash == token_hash))


def add_setup_link(connection: Connection, token_hash: str, now: int, until: int) -> None:
    connection.execute(delete(setup_links).where(setup_links.c.expires_at <= now))
    connection.execute(insert(setup_links).values(token_hash=token_hash, expires_at=until))


def is_setup_link(connection: Connection, token_hash: str, now: int) -> bool:
    expires_at = connection.scalar(
        select(setup_links.c.expires_at).where(setup_links.c.token_hash == token_hash)
    )
    return expires_at is not None and expires_at > now


def called(connection: Connection, name: str) -> Account | None:
    """The login that is spelt just so or, failing that, the one whose name folds alike."""
    exact = teachers.c.name == clean_name(name)
    query = select(teachers).where(exact | (teachers.c.folded_name == fold_name(name))).order_by(exact.desc())
    return _first(connection, query)


def _first(connection: Connection, query: Executable) -> Account | None:
    row = connection.execute(query).mappings().first()
    return None if row is None else Account(**row)
