"""`twokeys serve`."""

import asyncio
import gc
import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from twokeys.cli.output import fail, print_problem
from twokeys.cli.storage import DatabaseOption, DataOption, open_database, read_settings

if TYPE_CHECKING:
    from twokeys.web.settings import Settings


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on. Loopback by default.")] = None,
    port: Annotated[int | None, typer.Option(help="PORT or 8000 by default. 0 picks a free one.")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
    content: Annotated[
        list[Path] | None, typer.Option(help="A folder of your own games. Repeat it for more.")
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="For authors: follow saves, show both seats.")
    ] = False,
    public_url: Annotated[str | None, typer.Option(help="The address that players use, for invites.")] = None,
    trusted_proxies: Annotated[
        str | None, typer.Option(help="Proxies that may name the client. Loopback by default.")
    ] = None,
) -> None:
    """Start the server."""
    gc.set_threshold(200_000)  # Starting makes little garbage, so seldom look for it.
    from twokeys.library.catalog import Catalog
    from twokeys.web import client
    from twokeys.web.app import create_app
    from twokeys.web.server import CannotListen, Server, listen

    settings = read_settings(
        host=host,
        port=port,
        lan=lan or None,
        data=data,
        database=database,
        content=content or None,
        watch=watch or None,
        public_url=public_url,
        trusted_proxies=trusted_proxies,
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    for folder in settings.content:
        if not folder.is_dir():
            fail(f"--content: there is no folder called {folder}.")
    try:
        listener = listen(settings.listen_host, settings.port)
    except CannotListen as error:
        fail(str(error))
    settings.port = listener.getsockname()[1]
    with listener, open_database(settings) as store:
        catalog = Catalog.load(settings.content)
        for problem in catalog.problems:
            print_problem(problem, err=True)
        if not client.is_built():
            typer.secho(client.NOT_BUILT, fg="yellow", err=True)
        app = create_app(settings, catalog, store)
        setup_token = asyncio.run(app.state.services.accounts.invite_first())
        Server(app, lambda: _announce(settings, setup_token)).run([listener])


def _announce(settings: "Settings", setup_token: str | None) -> None:
    import segno

    from twokeys.web.links import local_url, network_url

    typer.secho(f"Two Keys is ready at {local_url(settings)}", bold=True)
    if settings.watch:
        typer.echo(f"Both seats, side by side: {local_url(settings)}author")
    elif shared := settings.public_url or network_url(settings):
        typer.echo(f"On a phone, open {shared} or scan this:")
        segno.make_qr(shared).terminal(compact=True, border=2)
    else:
        typer.echo("Only this computer can reach it. To let phones on your network in, add --lan.")
    admin = f"{settings.public_url or local_url(settings)}admin/"
    if setup_token:
        typer.echo(f"Teachers: make the first login at {admin}#setup={setup_token}")
    else:
        typer.echo(f"Teachers sign in at {admin}")
    typer.echo("Press Ctrl+C to stop. Games in progress are kept.")
