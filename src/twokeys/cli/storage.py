"""The options and set-up that every command which stores has in common."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from twokeys.rules.refusal import Refusal

if TYPE_CHECKING:
    from twokeys.store.database import Database
    from twokeys.web.settings import Settings

DataOption = Annotated[
    Path | None, typer.Option(help="Where the database is kept. Your data folder by default.")
]
DatabaseOption = Annotated[str | None, typer.Option(help="A database URL, in place of the one in --data.")]


def read_settings(**options: Any) -> "Settings":
    """The options that were given, and the environment for the rest."""
    from pydantic import ValidationError

    from twokeys.web.settings import Settings

    try:
        return Settings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        cause = error["msg"].removeprefix("Value error, ")
        if not error["loc"]:
            raise Refusal("bad_setting.together", cause=cause) from None
        name = str(error["loc"][0]).lower().removeprefix("twokeys_")
        source = f"--{name.replace('_', '-')}" if options.get(name) is not None else f"TWOKEYS_{name.upper()}"
        cause = cause[0].lower() + cause[1:]
        raise Refusal("bad_setting.option", source=source, value=error["input"], cause=cause) from None


def open_database(settings: "Settings", *, to_serve: bool = False) -> "closing[Database]":
    from twokeys.store.database import Database

    return closing(Database(settings.data, settings.database, to_serve=to_serve))
