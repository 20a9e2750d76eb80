"""Putting the application together."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from threading import Lock
from typing import Any
from urllib.parse import urlsplit

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from twokeys.authoring.dealing import deal_apart
from twokeys.authoring.library import Library
from twokeys.content.catalog import Catalog
from twokeys.rooms.runtime.node import Node
from twokeys.rooms.runtime.service import Rooms
from twokeys.rooms.runtime.upkeep import keep_up
from twokeys.store.database import Database
from twokeys.store.errors import Unavailable
from twokeys.teaching.accounts import Accounts
from twokeys.teaching.lessons.service import Lessons
from twokeys.web import openapi
from twokeys.web.errors import answer_refusals
from twokeys.web.limits import AddressLimits, SignInLimits
from twokeys.web.middleware.headers import DefaultHeaders
from twokeys.web.middleware.sub_path import SubPath
from twokeys.web.routes import author, client, games, lessons, levels, metrics, rooms
from twokeys.web.services import Services
from twokeys.web.settings import Settings

_NEEDS_ADMIN = re.compile("/api/(admin|openapi)")


class _App(FastAPI):
    _has_admin = False
    _adding_admin = Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._has_admin and _NEEDS_ADMIN.search(scope.get("path", "")):
            await asyncio.to_thread(self._add_admin)
        await super().__call__(scope, receive, send)

    def openapi(self) -> dict[str, Any]:
        self._add_admin()
        return openapi.describe(self)

    def _add_admin(self) -> None:
        """The teachers' routes take a sixth of a start to set up, so they wait until one is asked for."""
        from twokeys.web.routes import admin

        with self._adding_admin:
            if not self._has_admin:
                self.include_router(admin.router)
                self._has_admin = True


def create_app(settings: Settings, catalog: Catalog, database: Database, node: Node | None = None) -> FastAPI:
    node = node or Node(database)
    app = _App(
        title="Two Keys",
        version=version("twokeys"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # Both of FastAPI's viewers load their scripts from another host.
        redoc_url=None,
        redirect_slashes=False,
        lifespan=_serving,
    )
    limits = AddressLimits(
        settings.failures_per_address, settings.rooms_per_address, node.now, database.notifier
    )
    live_rooms, library = Rooms(database, node, deal_apart), Library(catalog, database, node.date)
    app.state.services = Services(
        settings=settings,
        catalog=catalog,
        library=library,
        database=database,
        rooms=live_rooms,
        lessons=Lessons(live_rooms, library),
        limits=limits,
        accounts=Accounts(database, node.now),
        sign_ins=SignInLimits(node.now, database.notifier),
    )
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=4)
    if prefix := urlsplit(settings.public_url or "").path.rstrip("/"):
        app.add_middleware(SubPath, prefix=prefix)
    app.add_middleware(DefaultHeaders)
    answer_refusals(app)
    for subject in (metrics, games, levels, lessons, rooms, author):
        app.include_router(subject.router)
    app.include_router(client.router)  # It answers every path outside /api/.
    return app


async def first_writes(services: Services) -> None:
    await services.rooms.node.start()
    await levels.reserve_codes(services)


@asynccontextmanager
async def _serving(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    services.database.notifier.start()
    if not services.rooms.node.started:
        await first_writes(services)
    chores = [
        asyncio.create_task(keep_up(services.database, services.rooms)),
        asyncio.create_task(services.lessons.keep_up()),
    ]
    if services.settings.watch:
        chores.append(asyncio.create_task(author.follow_saves(services.catalog)))
    try:
        yield
    finally:
        for chore in chores:
            chore.cancel()
        await services.rooms.close()
        with suppress(Unavailable):
            await services.rooms.node.beat()
