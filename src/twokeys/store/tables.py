"""The tables as they are now. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import (
    BigInteger,
    Boolean,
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

installation = Table(
    "installation",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)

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
    Column("dated_at", BigInteger),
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

teachers = Table(
    "teachers",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("folded_name", String, nullable=False, unique=True),
    Column("password_hash", String, nullable=False),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("teacher_id", ForeignKey("teachers.id", ondelete="CASCADE"), nullable=False),
    Column("expires_at", BigInteger, nullable=False),
)

setup_links = Table(
    "setup_links",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
)

# A teacher's level or YAML game. A level's id is its code.
works = Table(
    "works",
    metadata,
    Column("id", String, primary_key=True),
    Column("teacher_id", ForeignKey("teachers.id", ondelete="CASCADE"), nullable=False),
    Column("is_level", Boolean, nullable=False),
    Column("edits_shipped", Boolean, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("lesson_only", Boolean, nullable=False),
    Column("link_key", String, index=True, unique=True),
)

# What a teacher has changed in the editor, and not saved. `name` is the level's, or `new`.
unsaved_drafts = Table(
    "unsaved_drafts",
    metadata,
    Column("teacher_id", ForeignKey("teachers.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("title", String, nullable=False),
    Column("kept_at", BigInteger, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# A work in one language. Players get `live_hash`, which is empty until a YAML game is published.
work_versions = Table(
    "work_versions",
    metadata,
    Column("work_id", ForeignKey("works.id", ondelete="CASCADE"), primary_key=True),
    Column("language", String, primary_key=True),
    Column("revision", String, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("source", LargeBinary, nullable=False),
    Column("game_hash", ForeignKey("games.hash"), nullable=False),
    Column("live_hash", ForeignKey("games.hash")),
)

# A picture or a model. A model that was uploaded over stays, as not current, for Put back.
uploads = Table(
    "uploads",
    metadata,
    Column("teacher_id", ForeignKey("teachers.id", ondelete="CASCADE"), primary_key=True),
    Column("path", String, primary_key=True),
    Column("is_current", Boolean, primary_key=True),
    Column("art_name", ForeignKey("art.name"), nullable=False),
    Column("size", Integer, nullable=False),
    Column("objects", Text, nullable=False),
    Column("uploaded_at", BigInteger, nullable=False),
)

# `questions` is a JSON list. `revision` is drawn afresh at each save.
question_sets = Table(
    "question_sets",
    metadata,
    Column("id", String, primary_key=True),
    Column("teacher_id", ForeignKey("teachers.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("title", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("language", String, nullable=False),
    Column("question_count", Integer, nullable=False),
    Column("revision", String, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("questions", LargeBinary, nullable=False),
)

# The categories and shipped games that the school keeps for lessons.
withheld = Table(
    "withheld",
    metadata,
    Column("kind", String, primary_key=True),
    Column("name", String, primary_key=True),
)

lessons = Table(
    "lessons",
    metadata,
    Column("id", String, primary_key=True),
    Column("code", ForeignKey("codes.code", ondelete="CASCADE"), nullable=False, unique=True),
    Column("teacher_id", ForeignKey("teachers.id"), nullable=False),
    Column("game_hash", ForeignKey("games.hash"), nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("plan", Text, nullable=False),
)

# A team has a room until that expires, and then a `record` of how it did.
lesson_teams = Table(
    "lesson_teams",
    metadata,
    Column("lesson_id", ForeignKey("lessons.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("name", String, nullable=False),
    Column("room_id", String, nullable=False, unique=True),
    Column("merged", Boolean, nullable=False),
    Column("record", Text),
)
