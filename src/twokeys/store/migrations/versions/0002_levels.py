"""Saved games, and the leaderboard."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "saves",
        sa.Column("token_hash", sa.String, primary_key=True),
        sa.Column(
            "room_id", sa.String, sa.ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False, index=True
        ),
    )
    op.create_table(
        "leaderboard",
        sa.Column("room_id", sa.String, primary_key=True),
        sa.Column("level_code", sa.String, nullable=False),
        sa.Column("team", sa.String),
        sa.Column("time_ms", sa.BigInteger, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("finished_at", sa.BigInteger, nullable=False),
    )
    op.create_index("ix_leaderboard_day", "leaderboard", ["level_code", "finished_at"])
