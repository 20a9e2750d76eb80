"""The tables as they are now. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

codes = Table(
    "codes",
    metadata,
    Column("code", String, primary_key=True),
    Column("kind", String, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("hash", String, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

art = Table(
    "art",
    metadata,
    Column("name", String, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

game_art = Table(
    "game_art",
    metadata,
    Column("game_hash", ForeignKey("games.hash", ondelete="CASCADE"), primary_key=True),
    Column("art_name", ForeignKey("art.name"), primary_key=True),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", String, primary_key=True),
    Column("code", ForeignKey("codes.code", ondelete="CASCADE"), nullable=False, unique=True),
    Column("game_hash", ForeignKey("games.hash"), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", String, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("started_at", BigInteger, primary_key=True, autoincrement=False),
    Column("ended_at", BigInteger, nullable=False),
)

saves = Table(
    "saves",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("room_id", ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False, index=True),
)

# An entry outlives its room, so `room_id` is no foreign key.
leaderboard = Table(
    "leaderboard",
    metadata,
    Column("room_id", String, primary_key=True),
    Column("level_code", String, nullable=False),
    Column("team", String),
    Column("time_ms", BigInteger, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Index("ix_leaderboard_day", "level_code", "finished_at"),
)
