"""The application in this process, on a clock that a test moves by hand."""

import asyncio
import json
from contextlib import contextmanager
from pathlib import Path

from fastapi.testclient import TestClient
from websockets.sync.client import ClientConnection, connect

from tests.support.table import EPOCH, shipped
from twokeys.rooms.runtime.node import BEAT_MS, Node
from twokeys.store.database import Database
from twokeys.web.app import create_app
from twokeys.web.settings import Settings
from twokeys.web.transport.socket_pool import SocketPool


class Clock:
    def __init__(self, now=EPOCH):
        self.now = now

    def __call__(self) -> int:
        return self.now


class Socket(ClientConnection):
    def send_json(self, message) -> None:
        self.send(json.dumps(message))

    def receive_text(self) -> str:
        return self.recv(timeout=30)

    def receive_json(self):
        return json.loads(self.receive_text())


class Seated:
    """One token."""

    def __init__(self, site: "Site", code: str, token: str):
        self.site, self.code, self.token = site, code, token
        self.headers = {"Authorization": f"Bearer {token}"}

    def get(self, route: str, **params):
        return self.site.http.get(f"/api/rooms/{self.code}/{route}", headers=self.headers, params=params)

    def post(self, action: str, /, **fields):
        body = {"type": action, **fields}
        return self.site.http.post(f"/api/rooms/{self.code}/actions", headers=self.headers, json=body)

    def view(self, **params) -> dict:
        return succeeded(self.get("view", **params))

    def act(self, action: str, /, **fields) -> dict:
        return succeeded(self.post(action, **fields))

    def at(self, site: "Site") -> "Seated":
        """The same token, used on another node or after a restart."""
        return Seated(site, self.code, self.token)

    @contextmanager
    def socket(self, **flags):
        """A joined socket, whose first frame is still to be read."""
        address = f"ws://127.0.0.1:{self.site.port}/api/rooms/{self.code}/live"
        with connect(address, proxy=None, max_queue=None, max_size=None, create_connection=Socket) as socket:
            socket.send_json({"type": "room:join", "playerToken": self.token, **flags})
            yield socket


class Site:
    def __init__(self, http: TestClient, clock: Clock):
        self.http, self.clock = http, clock
        self.services = http.app.state.services
        self.sockets = SocketPool(self.services)
        self.listener = self.run(self._listen)
        self.port = self.listener.sockets[0].getsockname()[1]

    async def _listen(self):
        return await asyncio.get_running_loop().create_server(self.sockets.new, "127.0.0.1", 0)

    def run(self, function, *arguments):
        """Awaits something on the server's own event loop."""
        return self.http.portal.call(function, *arguments)

    def wait(self, ms: int) -> None:
        """Lets time pass with the server up."""

        async def pass_time():  # On the server's loop, so that no beat of its own sees a silence.
            self.clock.now += ms
            await self.services.rooms.node.beat(ms + BEAT_MS)

        self.run(pass_time)

    def seated(self, reply) -> Seated:
        admission = succeeded(reply)
        return Seated(self, admission["code"], admission["playerToken"])

    def create(self, game_id: str, **fields) -> Seated:
        return self.seated(self.http.post("/api/rooms", json={"gameId": game_id, **fields}))

    def join(self, code: str, **fields) -> Seated:
        return self.seated(self.http.post(f"/api/rooms/{code}/join", json=fields))

    def start_pair(self, game_id: str, **fields) -> tuple[Seated, Seated]:
        a = self.create(game_id, **fields)
        b = self.join(a.code)
        a.act("room:ready")
        b.act("room:ready")
        return a, b


def succeeded(reply) -> dict:
    assert reply.is_success, f"{reply.status_code} {reply.text}"
    return reply.json()


def refused(reply) -> tuple[int, str]:
    assert reply.json().keys() - {"values"} == {"code", "message"}, reply.text
    return reply.status_code, reply.json()["code"]


@contextmanager
def open_site(folder: Path, *, catalog=None, clock=None, **options):
    """`options` are those of `Settings`. Opened again on one folder, it is the server restarted."""
    settings, clock = Settings(data=folder, **options), clock or Clock()
    database = Database(settings.data, settings.database)
    try:
        app = create_app(settings, catalog or shipped(), database, Node(database, clock))
        with TestClient(app) as http:
            site = Site(http, clock)
            try:
                yield site
            finally:
                site.run(site.listener.close)
                site.run(site.sockets.close)
    finally:
        database.close()
