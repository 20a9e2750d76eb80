"""What one id or code stands for, once teachers' games are put ahead of the shipped games."""

import secrets
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from twokeys.content.catalog import Catalog
from twokeys.content.edition import Edition
from twokeys.rooms.codes import ALPHABET, tidy_code
from twokeys.rules.languages import in_language
from twokeys.rules.refusal import Forbidden, NotFound
from twokeys.store import lessons_only, teacher_games
from twokeys.store.teacher_games import TeacherGame, Version

LINK_KEY_LENGTH = 20
"""97 bits."""


@dataclass(frozen=True)
class FoundGame:
    id: str
    teacher_game: TeacherGame | None
    shipped: list[Edition]
    """In each language. Games from `--content` count as shipped."""
    withheld: dict[lessons_only.Kind, set[str]]

    @property
    def exists(self) -> bool:
        return bool(self.teacher_game or self.shipped)

    @property
    def is_level(self) -> bool:
        return self.teacher_game.is_level if self.teacher_game else any(e.engine.editor for e in self.shipped)

    @property
    def lesson_only(self) -> bool:
        return self.teacher_game.lesson_only if self.teacher_game else self.id in self.withheld["game"]

    @property
    def versions(self) -> dict[str, Version | Edition]:
        """By language. A teacher's game borrows nothing from one that shipped later with its code."""
        shipped = self.shipped if self.teacher_game is None or self.teacher_game.edits_shipped else []
        own = self.teacher_game.versions if self.teacher_game else {}
        return {**{edition.language: edition for edition in shipped}, **own}

    @property
    def languages(self) -> list[str]:
        return sorted(filter(None, self.versions))

    def version(self, lang: str | None = None) -> Version | Edition:
        return in_language(self.versions, lang)

    def seen_by(self, teacher_id: str | None, *, has_link: bool = False) -> "FoundGame":
        """Without the teacher's game, if that teacher may not have it. None is a player."""
        teacher_game = self.teacher_game
        if teacher_game is None or teacher_game.teacher_id == teacher_id:
            return self
        published = all(version.live_hash for version in teacher_game.versions.values())
        return (
            self if published and (has_link or not teacher_game.private) else replace(self, teacher_game=None)
        )

    def shared_with(self, teacher_id: str) -> "FoundGame":
        seen = self.seen_by(teacher_id)
        if not seen.exists:
            raise NotFound("unknown_game.for_teacher", id=self.id[:80])
        return seen

    def owned_by(self, teacher_id: str) -> TeacherGame | None:
        return self.teacher_game if self.teacher_game and self.teacher_game.teacher_id == teacher_id else None

    def refuse_others(self, teacher_id: str) -> None:
        if self.teacher_game and self.teacher_game.teacher_id != teacher_id:
            key = "not_yours.level" if self.teacher_game.is_level else "not_yours.game"
            raise Forbidden(key, owner=self.teacher_game.owner, id=self.id)


@dataclass(frozen=True)
class Access:
    """Who is kept out of a teacher's game. It goes with its contents, to a new code or another server."""

    private: bool = False
    lesson_only: bool = False

    @classmethod
    def of(cls, found: FoundGame) -> "Access":
        return cls(bool(found.teacher_game and found.teacher_game.private), found.lesson_only)


def find(connection: Connection, catalog: Catalog, game_id: str) -> FoundGame:
    """As typed, and then as a code."""
    ids = [each for each in (game_id, tidy_code(game_id)) if each.isprintable()]
    stored, held = teacher_games.called(connection, ids), lessons_only.every(connection)
    either = [FoundGame(each, stored.get(each), catalog.versions(each), held) for each in ids]
    return next((found for found in either if found.exists), either[0])


def for_players(connection: Connection, catalog: Catalog, asked: str) -> FoundGame:
    """What an id, a code or a private link's key opens."""
    key = tidy_code(asked)
    if len(key) == LINK_KEY_LENGTH and (teacher_game := teacher_games.linked_by(connection, key)):
        return exactly(connection, catalog, teacher_game.id).seen_by(None, has_link=True)
    found = find(connection, catalog, asked).seen_by(None)
    # A private game called `demo1` must not stand in the way of the level DEMO1.
    return found if found.exists else exactly(connection, catalog, key).seen_by(None)


def new_link_key() -> str:
    """It reads as a code, so it can go wherever one does."""
    return "".join(secrets.choice(ALPHABET) for _ in range(LINK_KEY_LENGTH))


def exactly(connection: Connection, catalog: Catalog, game_id: str) -> FoundGame:
    teacher_game = teacher_games.called(connection, [game_id]).get(game_id)
    return FoundGame(game_id, teacher_game, catalog.versions(game_id), lessons_only.every(connection))


def every(connection: Connection, catalog: Catalog) -> list[FoundGame]:
    stored, held = teacher_games.every(connection), lessons_only.every(connection)
    ids = dict.fromkeys([*(card.id for card in catalog.cards()), *stored])
    return [FoundGame(each, stored.get(each), catalog.versions(each), held) for each in ids]


def lookalike(connection: Connection, catalog: Catalog, game_id: str) -> str | None:
    """An id in use that differs from this one only in case, if at all."""
    shipped = (card.id for card in catalog.cards() if card.id.upper() == game_id.upper())
    return teacher_games.id_in_any_case(connection, game_id) or next(shipped, None)
