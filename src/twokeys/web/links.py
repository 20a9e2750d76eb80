"""Addresses that another device can open."""

import ipaddress
from typing import Literal
from urllib.parse import urlsplit

import segno
from fastapi import Request

from twokeys.rooms.codes import invite_of
from twokeys.rules.refusal import Invalid
from twokeys.teaching.lessons.api_models import LessonLink
from twokeys.web.api_models import Link, Links
from twokeys.web.network import own_address
from twokeys.web.settings import Settings, is_loopback, web_root

Reach = Literal["public", "network", "this-device"]
_EVERY_INTERFACE = ("0.0.0.0", "::")


def root_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def local_url(settings: Settings) -> str:
    """Where this machine's own browser finds the server."""
    host = settings.listen_host
    return root_url("127.0.0.1" if host in _EVERY_INTERFACE else host, settings.port)


def network_url(settings: Settings) -> str | None:
    """Where other devices on this network find the server, if they can."""
    host = own_address() if settings.listen_host in _EVERY_INTERFACE else settings.listen_host
    return None if host is None or is_loopback(host) else root_url(host, settings.port)


def links(settings: Settings, base: str, code: str, token: str) -> Links:
    """`base` is the root address that the asking player used."""
    root = shared_url(settings, base)
    join = f"{root}join/{code}"
    return Links(join=_link(join), seat=_link(f"{join}#invite={invite_of(token)}"), reach=reach_of(root))


def page_link(settings: Settings, base: str, path: str) -> LessonLink:
    root = shared_url(settings, base)
    link = _link(root + path)
    return LessonLink(url=link.url, qr=link.qr, reach=reach_of(root))


def asked_root(request: Request, base: str | None) -> str:
    try:
        return web_root(base or str(request.base_url))
    except ValueError as error:
        raise Invalid("invalid.parameter", name="base", cause=error) from error


def shared_url(settings: Settings, base: str) -> str:
    """The root address to give to another device."""
    for root in (settings.public_url, base):
        if root and reach_of(root) != "this-device":
            return root
    return network_url(settings) or settings.public_url or base


def _link(url: str) -> Link:
    return Link(url=url, qr=segno.make_qr(url).svg_data_uri(light="#fff", border=3, omitsize=True))


def reach_of(url: str) -> Reach:
    host = urlsplit(url).hostname or ""
    if is_loopback(host) or host in _EVERY_INTERFACE:
        return "this-device"
    try:
        return "public" if ipaddress.ip_address(host).is_global else "network"
    except ValueError:
        return "network" if "." not in host or host.endswith((".local", ".lan", ".home.arpa")) else "public"
