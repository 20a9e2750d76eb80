"""A lesson's copy of a level has its plain answers, which the teacher may show to teams that finish."""

from twokeys.authoring import answer_keys
from twokeys.authoring.api_models import AnswerKey
from twokeys.authoring.library import Library
from twokeys.content.edition import Edition
from twokeys.rules.languages import ENGLISH


async def edition_to_teach(library: Library, teacher_id: str, game_id: str, lang: str | None) -> Edition:
    return await answer_keys.with_solutions(
        library, (await library.find(game_id)).shared_with(teacher_id), lang
    )


async def answer_key(edition: Edition, lang: str | None) -> AnswerKey:
    return await answer_keys.answer_key(edition, [edition.language or lang or ENGLISH])
