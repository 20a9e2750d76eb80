"""A game with its answers, for a teacher."""

from dataclasses import replace

from twokeys.authoring import levels
from twokeys.authoring.api_models import AnswerKey
from twokeys.authoring.child_process import FILES, in_child
from twokeys.authoring.library import Library
from twokeys.authoring.lookup import FoundGame
from twokeys.content.edition import Edition
from twokeys.rules.capabilities import Json, required


async def with_solutions(library: Library, found: FoundGame, lang: str | None) -> Edition:
    """A level holds only hashes, so its answers come from its editor's copy."""
    version = found.version(lang)
    edition = await library.with_art(await library.edition(version))
    if edition.engine.editor is None:
        return edition
    copy = await levels.editors_copy(library, found.id, version)
    return replace(Edition.from_stored(await in_child(_solved, edition.stored, copy)), art=edition.art)


async def answer_key(edition: Edition, languages: list[str]) -> AnswerKey:
    markdown = await in_child(_markdown, edition.stored, lane=FILES)
    return AnswerKey(title=edition.card.title, languages=languages, markdown=markdown)


def _solved(stored: bytes, editors_copy: Json) -> bytes:
    edition = Edition.from_stored(stored)
    game = required(edition.engine.editor).with_solutions(edition.game, editors_copy)
    return replace(edition, game=game).stored


def _markdown(stored: bytes) -> str:
    edition = Edition.from_stored(stored)
    return edition.engine.walkthrough(edition.game)
