"""twokeys hide-message"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from twokeys.cli.output import fail, writing
from twokeys.rules.refusal import Refusal


def hide_message(
    source: Annotated[Path, typer.Argument(metavar="PICTURE", help="A PNG, JPEG or WebP file.")],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="The PNG to write.")],
    message: Annotated[str, typer.Argument(metavar="MESSAGE", help="A few words.")],
    channel: Annotated[Literal["red", "green", "blue"], typer.Option(help="Whose bit 0 holds it.")] = "blue",
    faint: Annotated[bool, typer.Option("--faint", help="Hide it as a tiny change of brightness.")] = False,
) -> None:
    """Hide words in a picture, for an image station."""
    from PIL import Image, UnidentifiedImageError

    from twokeys.content.hidden_message import hide

    if target.suffix.lower() != ".png":
        raise Refusal("output_name.png", file=target)
    if not message.strip():
        raise Refusal("nothing_to_hide")
    try:
        with Image.open(source, formats=("PNG", "JPEG", "WEBP")) as picture:
            hidden = hide(picture, message, channel, faint=faint)
    except UnidentifiedImageError:
        raise Refusal("file_fault.not_a_picture", file=source) from None
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise Refusal(
            "file_fault.read", file=source, reason=getattr(error, "strerror", None) or error
        ) from None
    except ValueError as error:
        fail(str(error))
    with writing(target):
        hidden.save(target, optimize=True)
    tools = "strong contrast" if faint else f"{channel.title()} only and Bit 0 only"
    typer.echo(f"Wrote {target}. In the game, the words show with {tools}.")
