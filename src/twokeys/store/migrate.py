"""Brings a database up to this release's tables."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, insert, inspect, select

from twokeys.store.errors import CannotOpen
from twokeys.store.tables import metadata

_FOLDER = Path(__file__).parent / "migrations"
REVISIONS = sorted(path.name.partition("_")[0] for path in (_FOLDER / "versions").glob("[0-9]*.py"))
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def revision_of(connection: Connection) -> str | None:
    """None for an empty database."""
    if not inspect(connection).has_table(_VERSION.name):
        return None
    current: str | None = connection.scalar(select(_VERSION))
    if current is not None and current not in REVISIONS:
        raise CannotOpen("cannot_open.newer")
    return current


def migrate(connection: Connection, revision: str = REVISIONS[-1]) -> None:
    current = revision_of(connection)
    if current == revision:
        return
    if current is None and revision == REVISIONS[-1]:
        metadata.create_all(connection, checkfirst=False)
        _VERSION.create(connection, checkfirst=True)
        connection.execute(insert(_VERSION).values(version_num=revision))
        return

    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
