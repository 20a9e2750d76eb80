"""Rooms, the games that they keep, codes, and the record of when a node was serving."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "codes",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "art",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "game_art",
        sa.Column("game_hash", sa.String, sa.ForeignKey("games.hash", ondelete="CASCADE"), primary_key=True),
        sa.Column("art_name", sa.String, sa.ForeignKey("art.name"), primary_key=True),
    )
    op.create_table(
        "rooms",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column(
            "code", sa.String, sa.ForeignKey("codes.code", ondelete="CASCADE"), nullable=False, unique=True
        ),
        sa.Column("game_hash", sa.String, sa.ForeignKey("games.hash"), nullable=False, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_table(
        "nodes",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "outages",
        sa.Column("started_at", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
    )
