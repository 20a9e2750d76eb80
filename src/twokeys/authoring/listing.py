"""The teacher's list of levels and games, and what can be done to any of them."""

from typing import Literal, get_args

from sqlalchemy import Connection

from twokeys.authoring import answer_keys, lookup
from twokeys.authoring.api_models import AnswerKey, GameSettings, Listing, Listings
from twokeys.authoring.library import Library
from twokeys.authoring.lookup import FoundGame
from twokeys.content.edition import Edition
from twokeys.rules.game import Category
from twokeys.rules.refusal import NotFound, Refusal
from twokeys.store import leaderboard, lessons_only, teacher_games
from twokeys.store.teacher_games import TeacherGame, Version


async def listings(library: Library, teacher_id: str) -> Listings:
    every = await library.every()
    games = [
        await _listing(library, teacher_id, found) for found in every if found.seen_by(teacher_id).exists
    ]
    hidden = (await library.database.read(lessons_only.every))["category"]
    return Listings(games=games, hidden=[category for category in get_args(Category) if category in hidden])


async def change(library: Library, teacher_id: str, game_id: str, settings: GameSettings) -> None:
    """Any teacher can keep a shipped game for lessons, since it is the whole school's."""

    def write(connection: Connection) -> None:
        found = _changeable(connection, library, teacher_id, game_id)
        if settings.published is not None:
            if found.teacher_game is None or found.is_level:
                raise Refusal("not_a_game")
            latest = found.teacher_game.versions[""].game_hash
            teacher_games.point(connection, found.id, "", latest, latest if settings.published else None)
        if found.teacher_game:
            flags = settings.model_dump(by_alias=False, exclude_none=True, exclude={"published"})
            if settings.private is not None:
                flags["link_key"] = (
                    found.teacher_game.link_key or lookup.new_link_key() if settings.private else None
                )
            teacher_games.change(connection, found.id, **flags)
        elif settings.private is not None:
            raise Refusal("shipped.private")
        is_shipped = found.teacher_game is None or found.teacher_game.edits_shipped
        if is_shipped and settings.lesson_only is not None:  # So that it outlasts a Revert.
            others = found.withheld["game"] - {found.id}
            lessons_only.put(connection, "game", others | {found.id} if settings.lesson_only else others)

    await library.database.write(write)


async def remove(library: Library, teacher_id: str, game_id: str) -> None:
    """Delete or, for a shipped level that was edited, Revert. Rooms keep the game that they are playing."""

    def write(connection: Connection) -> None:
        found = _changeable(connection, library, teacher_id, game_id)
        if found.teacher_game is None:
            raise Refusal("shipped.delete")
        teacher_games.remove(connection, found.id)
        if not found.teacher_game.edits_shipped:
            leaderboard.clear(connection, found.id)

    await library.database.write(write)


async def link(library: Library, teacher_id: str, game_id: str) -> str:
    """From the site's root."""
    if not (path := _link((await library.find(game_id)).shared_with(teacher_id), teacher_id)):
        raise NotFound("no_link")
    return path


async def newest(library: Library, teacher_id: str, game_id: str, lang: str | None) -> Edition:
    """For its owner, a game's latest upload, published or not."""
    found = (await library.find(game_id)).shared_with(teacher_id)
    version = found.version(lang)
    if isinstance(version, Version) and found.owned_by(teacher_id):
        return await library.stored(version.game_hash)
    return await library.edition(version)


async def answer_key(library: Library, teacher_id: str, game_id: str, lang: str | None) -> AnswerKey:
    found = (await library.find(game_id)).shared_with(teacher_id)
    return await answer_keys.answer_key(
        await answer_keys.with_solutions(library, found, lang), found.languages
    )


def _changeable(connection: Connection, library: Library, teacher_id: str, game_id: str) -> FoundGame:
    found = lookup.find(connection, library.catalog, game_id)
    found.shared_with(teacher_id)
    found.refuse_others(teacher_id)
    return found


async def _listing(library: Library, teacher_id: str, found: FoundGame) -> Listing:
    seen, teacher_game = found.seen_by(teacher_id), found.teacher_game
    edited = teacher_game and teacher_game.edits_shipped and found.shipped
    saved = teacher_game.versions.values() if teacher_game else ()
    return Listing(
        card=await library.card(seen.version()),
        origin="shipped" if not teacher_game else "edited" if edited else "saved",
        owner=teacher_game.owner if teacher_game else None,
        mine=bool(found.owned_by(teacher_id)),
        languages=seen.languages,
        private=bool(teacher_game and teacher_game.private),
        link=_link(found, teacher_id),
        lesson_only=found.lesson_only,
        status=_status(teacher_game),
        saved_at=max((version.saved_at for version in saved), default=None),
    )


def _link(found: FoundGame, teacher_id: str) -> str | None:
    own = found.owned_by(teacher_id)
    return f"{'level' if own.is_level else 'game'}/{own.link_key}" if own and own.link_key else None


def _status(teacher_game: TeacherGame | None) -> Literal["published", "unpublished", "changed"]:
    version = teacher_game.versions.get("") if teacher_game else None
    if version is None or version.live_hash == version.game_hash:
        return "published"
    return "changed" if version.live_hash else "unpublished"
