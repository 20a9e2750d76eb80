"""What differs between SQLite and PostgreSQL."""

from abc import ABC, abstractmethod

from sqlalchemy import Connection, Engine, Table

from twokeys.store.doorbell import Doorbell


class Backend(ABC):
    name: str
    """For messages. It never holds a password."""
    engine: Engine
    shared = False
    """Whether it is meant for several nodes at once."""

    @abstractmethod
    def begin_writing(self, connection: Connection, *, alone: bool) -> None:
        """`alone` keeps every other writer out until the commit, so that what is read stays true."""

    @abstractmethod
    def begin_snapshot(self, connection: Connection) -> None:
        """From here on, the connection sees the database as it was at one instant."""

    def after_loading(self, connection: Connection, table: Table) -> None:  # noqa: B027
        """Called once a table has been filled from a backup."""

    def scrub(self) -> None:  # noqa: B027
        """Clears deleted rows out of any log that still holds them, if that can be done at once."""

    def doorbell(self) -> Doorbell:
        return Doorbell()
