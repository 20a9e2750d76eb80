"""`twokeys serve`."""

import asyncio
import gc
import logging
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from twokeys.cli.output import print_problem
from twokeys.cli.storage import DatabaseOption, DataOption, open_database, read_settings
from twokeys.rules.refusal import Refusal

if TYPE_CHECKING:
    from twokeys.web.services import Services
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
    gc.set_threshold(1_000_000)  # Starting makes little garbage, so seldom look for it.
    from twokeys.content.catalog import Catalog
    from twokeys.web.app import create_app
    from twokeys.web.routes import client
    from twokeys.web.server import Server, listen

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
            raise Refusal("no_content_folder", folder=folder)
    listener = listen(settings.listen_host, settings.port)
    settings.port = listener.getsockname()[1]
    with listener, open_database(settings, to_serve=True) as store:
        catalog = Catalog.load(settings.content)
        for problem in catalog.problems:
            print_problem(problem, err=True)
        if not client.is_built():
            typer.secho(client.NOT_BUILT, fg="yellow", err=True)
        app = create_app(settings, catalog, store)
        setup_token = asyncio.run(_prepare(app.state.services))
        Server(app, lambda: _announce(settings, setup_token)).run([listener])


async def _prepare(services: "Services") -> str | None:
    """Returns the secret of the link that makes the first login, while there is none."""
    from sqlalchemy.exc import DBAPIError

    from twokeys.store.errors import CannotOpen, Unavailable, cause_of
    from twokeys.web.app import first_writes

    try:
        await first_writes(services)
        return await services.accounts.invite_first()
    except Unavailable as error:
        backend = services.database.backend
        with suppress(DBAPIError):
            backend.check()
        reason = cause_of(error.__cause__ or error)
        raise CannotOpen("cannot_open.write", database=backend.name, reason=reason) from error


def _announce(settings: "Settings", setup_token: str | None) -> None:
    import segno

    from twokeys.web.links import local_url, reach_of, shared_url
    from twokeys.web.settings import is_loopback

    typer.secho(f"Two Keys is ready at {local_url(settings)}", bold=True)
    if settings.watch:
        typer.echo(f"Both seats, side by side: {local_url(settings)}author")
    elif reach_of(shared := shared_url(settings, local_url(settings))) != "this-device":
        typer.echo(f"On a phone, open {shared} or scan this:")
        segno.make_qr(shared).terminal(compact=True, border=2)
    elif is_loopback(settings.listen_host):
        typer.echo("Only this computer can reach it. To let phones on your network in, add --lan.")
    else:
        typer.echo(
            "It cannot tell its address on your network: it is in a container, or not connected. "
            "Invites hold the address that you open it at, so use the computer's own, not localhost. "
            "Or set --public-url (TWOKEYS_PUBLIC_URL)."
        )
    admin = f"{settings.public_url or local_url(settings)}admin/"
    if setup_token:
        typer.echo(f"Teachers: make the first login at {admin}#setup={setup_token}")
    else:
        typer.echo(f"Teachers sign in at {admin}")
    typer.echo("Press Ctrl+C to stop. Games in progress are kept.")
