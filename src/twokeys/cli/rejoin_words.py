"""`twokeys words`."""

import asyncio
from typing import Annotated

import typer

from twokeys.cli.storage import DatabaseOption, DataOption, open_database, read_settings
from twokeys.rules.refusal import Refusal


def words(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The room's code.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Print a room's rejoin words, for players who have lost both their seats and their words."""
    from twokeys.rooms.codes import tidy_code
    from twokeys.rooms.room import Room
    from twokeys.store import rooms

    with open_database(read_settings(data=data, database=database)) as store:
        row = asyncio.run(store.read(rooms.load, tidy_code(code)))
    if row is None:
        raise Refusal("no_such_room", code=code, database=store.backend.name)
    room = Room.model_validate_json(row.state)
    for seat in room.seats[:1] if room.couch else room.seats:
        typer.echo(
            f"{('Both' if len(room.seats) == 2 else 'All') if room.couch else seat}: {room.word_of(seat)}"
        )
