"""Teachers, with their levels, games and uploads."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _teacher(*, key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("teachers.id", ondelete="CASCADE")
    return sa.Column("teacher_id", sa.String, owner, nullable=False, primary_key=key)


def upgrade() -> None:
    op.create_table(
        "teachers",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("folded_name", sa.String, nullable=False, unique=True),
        sa.Column("password_hash", sa.String, nullable=False),
    )
    op.create_table(
        "sign_ins",
        sa.Column("token_hash", sa.String, primary_key=True),
        _teacher(),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "setup_links",
        sa.Column("token_hash", sa.String, primary_key=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "works",
        sa.Column("id", sa.String, primary_key=True),
        _teacher(),
        sa.Column("is_level", sa.Boolean, nullable=False),
        sa.Column("edits_shipped", sa.Boolean, nullable=False),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("lesson_only", sa.Boolean, nullable=False),
    )
    op.create_table(
        "work_versions",
        sa.Column("work_id", sa.String, sa.ForeignKey("works.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("language", sa.String, primary_key=True),
        sa.Column("revision", sa.String, nullable=False),
        sa.Column("saved_at", sa.BigInteger, nullable=False),
        sa.Column("source", sa.LargeBinary, nullable=False),
        sa.Column("game_hash", sa.String, sa.ForeignKey("games.hash"), nullable=False),
        sa.Column("live_hash", sa.String, sa.ForeignKey("games.hash")),
    )
    op.create_table(
        "uploads",
        _teacher(key=True),
        sa.Column("path", sa.String, primary_key=True),
        sa.Column("is_current", sa.Boolean, primary_key=True),
        sa.Column("art_name", sa.String, sa.ForeignKey("art.name"), nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("objects", sa.Text, nullable=False),
        sa.Column("uploaded_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "withheld",
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
    )
