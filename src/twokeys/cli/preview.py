"""twokeys preview"""

from typing import Annotated

import typer

from twokeys.cli.arguments import GAME_HELP, find_game
from twokeys.rules.refusal import Refusal


def preview(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    seat: Annotated[
        str | None, typer.Option(metavar="A|B", help="Whose side to show. A one-seat game needs none.")
    ] = None,
    chapter: Annotated[
        int | None, typer.Option(metavar="N", help="Counted from 1. The finale is last, and the default.")
    ] = None,
) -> None:
    """Print what one seat has seen on reaching a chapter."""
    edition = find_game(game)
    seats = edition.card.seats
    chosen = [known for known in seats if seat is None or known.casefold() == seat.casefold()]
    if len(chosen) != 1:
        raise Refusal("which_seat", options=[f"--seat {known}" for known in seats])
    typer.echo(edition.engine.preview(edition.game, chosen[0], chapter).rstrip("\n"))
