"""twokeys new"""

from pathlib import Path
from typing import Annotated

import typer

from twokeys.cli.arguments import find_engine
from twokeys.rules.refusal import Refusal


def new(
    engine: Annotated[str, typer.Argument(metavar="ENGINE", help="The kind of game, such as story.")],
    game_id: Annotated[str, typer.Argument(metavar="ID", help="The game's id, which names its file.")],
) -> None:
    """Write a small, commented, playable game to start from."""
    from pydantic import TypeAdapter, ValidationError

    from twokeys.content.templates import from_template
    from twokeys.rules.game import GameId

    chosen = find_engine(engine)
    try:
        TypeAdapter(GameId).validate_python(game_id)
    except ValidationError:
        raise Refusal("new_refused.id", id=game_id) from None
    name, text = from_template(chosen, game_id)
    try:
        with Path(name).open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise Refusal("new_refused.exists", file=name) from None
    except OSError as error:
        raise Refusal("file_fault.write", file=name, reason=error.strerror) from None
    typer.echo(f"Wrote {name}. Next:")
    typer.echo(f"  twokeys check {name}")
    typer.echo("  twokeys serve --content . --watch")
