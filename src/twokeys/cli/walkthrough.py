"""twokeys walkthrough"""

from typing import Annotated

import typer

from twokeys.cli.arguments import GAME_HELP, find_game, load_game


def walkthrough(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help=f"{GAME_HELP} Every shipped game by default.")
    ] = None,
) -> None:
    """Print the spoiler guide, in Markdown."""
    from twokeys.content.files import game_files, shipped_folder

    editions = [find_game(game)] if game else [load_game(path) for path in game_files([shipped_folder()])]
    typer.echo("\n\n".join(edition.engine.walkthrough(edition.game).rstrip("\n") for edition in editions))
