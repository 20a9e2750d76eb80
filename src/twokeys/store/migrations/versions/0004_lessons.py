"""Lessons and their teams."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "lessons",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column(
            "code", sa.String, sa.ForeignKey("codes.code", ondelete="CASCADE"), nullable=False, unique=True
        ),
        sa.Column("teacher_id", sa.String, sa.ForeignKey("teachers.id"), nullable=False),
        sa.Column("game_hash", sa.String, sa.ForeignKey("games.hash"), nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("plan", sa.Text, nullable=False),
    )
    op.create_table(
        "lesson_teams",
        sa.Column("lesson_id", sa.String, sa.ForeignKey("lessons.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("room_id", sa.String, nullable=False, unique=True),
        sa.Column("merged", sa.Boolean, nullable=False),
        sa.Column("record", sa.Text),
    )
