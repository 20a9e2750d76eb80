"""A lesson's locks and wrong guesses, in a teacher's words."""

from twokeys.content.edition import Edition
from twokeys.rules.locks import KEPT_GUESS_LENGTH, LockProgress
from twokeys.teaching.lessons.api_models import GridView, LockName


def in_teachers_words(board: GridView, edition: Edition) -> GridView:
    """Done as the board is read, so that it holds for teams whose rooms have gone too."""
    legends = edition.engine.describe_guesses(edition.game)

    def named(lock: LockName) -> LockName:
        if (legend := legends.get(lock.id)) is None:
            return lock
        return LockName(
            id=lock.id, title=legend.title or lock.title, exact=legend.exact, pictures=legend.pictures
        )

    def worded(lock: LockProgress) -> LockProgress:
        legend = legends.get(lock.id)
        guesses = [
            (legend.describe(kept) if legend else kept) + ("…" if len(kept) == KEPT_GUESS_LENGTH else "")
            for kept in lock.wrong_guesses
        ]
        title = (legend and legend.title) or lock.title
        return lock.model_copy(update={"title": title, "wrong_guesses": guesses})

    teams = [team.model_copy(update={"locks": list(map(worded, team.locks))}) for team in board.teams]
    return board.model_copy(update={"locks": list(map(named, board.locks)), "teams": teams})
