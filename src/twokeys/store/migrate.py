"""Brings a database up to this release's tables."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from twokeys.store.errors import CannotOpen

_FOLDER = Path(__file__).parent / "migrations"
REVISIONS = sorted(path.name.partition("_")[0] for path in (_FOLDER / "versions").glob("[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """None for an empty database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    current: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if current is not None and current not in REVISIONS:
        raise CannotOpen("The database was written by a newer release of Two Keys. Upgrade to open it.")
    return current


def migrate(connection: Connection, revision: str = REVISIONS[-1]) -> None:
    if revision_of(connection) == revision:
        return

    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
