"""PostgreSQL, which several nodes can share."""

from typing import Any

import psycopg
from sqlalchemy import URL, Connection, Table, create_engine, event, func, select

from twokeys.store.backend import Backend
from twokeys.store.errors import CannotOpen
from twokeys.store.notifier import Notifier
from twokeys.store.postgres_notifier import PostgresNotifier

_WRITERS_LOCK = 0x32_4B_45_59_53
_DATE = "SELECT extract(epoch FROM clock_timestamp()) * 1000"
_PATIENCE = {
    # A database that has stopped answering must fail in seconds, so that players are told to try again.
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "application_name": "twokeys",
    "client_encoding": "utf8",
}
_FROZEN_WRITER = "15s"
"""A node that freezes in mid-write loses its connection, and with it the lock, after this long."""


class Postgres(Backend):
    shared = True

    def __init__(self, url: URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        url = url.set(drivername="postgresql+psycopg", query={**_PATIENCE, **url.query})
        self.engine = create_engine(url, hide_parameters=True, pool_size=4, max_overflow=4)
        event.listen(self.engine, "connect", _configure)

    def begin_writing(self, connection: Connection, *, alone: bool) -> None:
        # Saves of rooms share the lock, so nodes play side by side. Rarer work takes it whole, as in SQLite.
        function = "pg_advisory_xact_lock" if alone else "pg_advisory_xact_lock_shared"
        connection.exec_driver_sql(f"SELECT {function}({_WRITERS_LOCK})")

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")

    def check(self, *, quickly: bool = False) -> None:
        with self.engine.connect() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
        if encoding != "UTF8":
            raise CannotOpen("cannot_open.encoding", database=self.name, encoding=encoding)

    def date(self, connection: Connection) -> int:
        return int(connection.exec_driver_sql(_DATE).scalar_one())

    def after_loading(self, connection: Connection, table: Table) -> None:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            connection.execute(select(func.setval(sequence, func.max(column))))

    def notifier(self) -> Notifier:
        _, parameters = self.engine.dialect.create_connect_args(self.engine.url)
        parameters["application_name"] = "twokeys notifier"
        return PostgresNotifier(lambda: psycopg.connect(autocommit=True, **parameters))


def _configure(connection: psycopg.Connection[Any], _: object) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{_FROZEN_WRITER}'")
    connection.commit()
