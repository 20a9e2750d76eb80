"""twokeys export"""

from pathlib import Path
from typing import Annotated

import typer

from twokeys.cli.arguments import GAME_HELP, find_game
from twokeys.cli.output import writing
from twokeys.rules.refusal import Refusal


def export(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to write it. By default, named after it."),
    ] = None,
) -> None:
    """Write a one-seat scene game as one HTML file that plays offline."""
    from twokeys.content.formats import format_of
    from twokeys.web.export import file_name, offline_page

    edition = find_game(game)
    target = output or Path(file_name(edition))
    if format_of(target):
        raise Refusal("output_name.game", file=target)
    page = offline_page(edition)
    with writing(target):
        target.write_bytes(page)
    typer.echo(f"Wrote {target} ({len(page) / 1000:.0f} KB). Open it in any browser.")
