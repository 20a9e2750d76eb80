"""Players of a real server, over its port."""

import json
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.support.site import Site


class Remote(Site):
    def __init__(self, http: httpx.Client):
        self.http = http

    @contextmanager
    def socket_of(self, player, **options):
        address = f"ws{str(self.http.base_url).removeprefix('http').rstrip('/')}/api/rooms/{player.code}/live"
        with connect(address, proxy=None, **options) as socket:
            socket.send(json.dumps({"type": "room:join", "playerToken": player.token}))
            yield socket


@contextmanager
def remote(url: str, **options):
    with httpx.Client(base_url=url, trust_env=False, timeout=60, **options) as http:
        yield Remote(http)
