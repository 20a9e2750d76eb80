"""`twokeys admin`."""

import asyncio
import sys
from typing import Annotated

import typer

from twokeys.cli.storage import DatabaseOption, DataOption, open_database, read_settings
from twokeys.rules.refusal import Refusal

admin = typer.Typer(help="Look after teachers' logins.", no_args_is_help=True, rich_markup_mode=None)
NameArgument = Annotated[str, typer.Argument(metavar="NAME", help="What the teacher signs in with.")]


@admin.command()
def user(
    name: NameArgument,
    password_stdin: Annotated[
        bool, typer.Option("--password-stdin", help="Read the password from standard input.")
    ] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Make a teacher's login, or reset its password."""
    from twokeys.teaching.accounts import keep_account, new_account

    settings = read_settings(data=data, database=database)
    password = (
        _piped() if password_stdin else typer.prompt("Password", hide_input=True, confirmation_prompt=True)
    )
    account = new_account(name, password)
    with open_database(settings) as store:
        is_new = asyncio.run(store.write(lambda connection: keep_account(connection, account)))
    done = "Made a login for" if is_new else "Reset the password of"
    typer.echo(f"{done} {account.name}, in {store.backend.name}.")


@admin.command()
def remove(
    name: NameArgument,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Delete a teacher's login, and everything that they made."""
    from twokeys.store import teachers

    with open_database(read_settings(data=data, database=database)) as store:
        account = asyncio.run(store.read(teachers.called, name))
        if account is None:
            raise Refusal("no_such_login", name=name, database=store.backend.name)
        if not yes:
            typer.confirm(
                f"Delete {account.name}, with their levels, games, uploads and lessons?", abort=True
            )
        asyncio.run(store.write(lambda connection: teachers.remove(connection, account.id)))
    typer.echo(f"Deleted {account.name}.")


def _piped() -> str:
    try:
        return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        raise Refusal("password_not_utf8") from None
