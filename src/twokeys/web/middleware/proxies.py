"""Who the client is, and whether it uses HTTPS, when a proxy stands between us."""

import ipaddress
import os
from contextlib import suppress
from typing import Any, cast
from urllib.parse import urlsplit

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

_LOOPBACK = "127.0.0.1,::1"


def behind_proxies(app: ASGIApp, trusted: str | None) -> ASGIApp:
    if trusted == "fly" or (trusted is None and "FLY_MACHINE_ID" in os.environ):
        # Fly ends X-Forwarded-For with the app's own address, and leaves what a client put at its start.
        return _NamedByProxy(app, b"fly-client-ip")
    if trusted == "*":  # uvicorn would take the first address, which is the client's to write.
        return _NamedByProxy(app, b"x-forwarded-for")
    return cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), _LOOPBACK if trusted is None else trusted))


async def as_forwarded(scope: Scope, trusted: str | None) -> None:
    """For a socket, which goes through no middleware: puts the client's own address in its scope."""

    async def nothing(*_: object) -> Any:
        pass

    await behind_proxies(nothing, trusted)(scope, nothing, nothing)


def over_https(request: Request) -> bool:
    """A proxy that we were not told to trust may end HTTPS too. To believe this wrongly lets nobody in."""
    public = urlsplit(request.app.state.services.settings.public_url or "")
    return (
        request.url.scheme == "https"
        or request.headers.get("origin", "").startswith("https://")
        or (public.scheme == "https" and public.netloc == request.headers.get("host"))
    )


class _NamedByProxy:
    """For a node that only its proxy can reach. The last address in the header is the proxy's own word."""

    def __init__(self, app: ASGIApp, header: bytes) -> None:
        self._app, self._header = app, header

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for name, value in scope.get("headers", ()):
            if name == self._header:
                scope["client"] = (_address(value.rpartition(b",")[2].strip().decode("latin-1")), 0)
            elif name == b"x-forwarded-proto" and value == b"https":
                scope["scheme"] = "https"
        await self._app(scope, receive, send)


def _address(written: str) -> str:
    """Some proxies add the client's port."""
    with suppress(ValueError):
        return str(ipaddress.ip_address(written))
    return written.rpartition(":")[0].strip("[]") or written
