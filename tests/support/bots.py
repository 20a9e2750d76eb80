"""Bots that play real servers through faults, and check that each acknowledged action counted once.

A bot chooses its move with the engine's solver, from the room as the database has it. A relaxed room has
no deadlines, so its count of turns must be one for the start and one for each acknowledged move.
"""

import itertools
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
from sqlalchemy.exc import DBAPIError
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.games.kits import Kit
from tests.support.table import message_of, shipped
from tests.support.waiting import until
from twokeys.engines import ENGINES
from twokeys.rooms.editable import EditableRoom
from twokeys.rules.play_context import PlayContext
from twokeys.store import rooms
from twokeys.store.database import find_backend


def a_game_of_each_engine() -> list[str]:
    cards = shipped().cards()
    return [card.id for name in ENGINES for card in [c for c in cards if c.engine == name][:1]]


class Bot:
    """Each seat starts on a server of its own, and moves to the next when that one fails it."""

    def __init__(self, game_id, servers, backend, *, sockets):
        self.edition, self.servers, self.backend = shipped().get(game_id), servers, backend
        self.use_sockets = sockets
        self.http = httpx.Client(trust_env=False, timeout=60)
        self.acknowledged = self.finished = self.resent = 0
        self._ids = map(str, itertools.count())
        self._at = {seat: number for number, seat in enumerate(self.edition.card.seats)}
        self._sockets = {}

    def play_until(self, enough: threading.Event):
        with self.http:
            while not enough.is_set():
                self.play()

    def play(self):
        self._sit_down()
        turns, refusals, kit = 1, 0, Kit(self.edition.engine)
        while True:
            room = until(self._stored)
            assert room.turns == turns, f"{turns} turns were acknowledged, and {room.turns} are stored."
            if room.phase == "finished":
                break
            ctx = PlayContext(room.now, room.clock.elapsed(room.now), room.seed, room.relaxed)
            move = kit.solve(self.edition.game, room.play, ctx)
            time.sleep(move.wait_ms / 1000)
            if self._act(move.seat, message_of(move)):
                turns, refusals = turns + 1, 0
            else:  # A move that depends on timing was held up by a fault.
                refusals += 1
                assert refusals < 50, move
        results = [self._call(seat, "GET", f"/{self.code}/view")["result"] for seat in self.tokens]
        assert {(r["verdict"], r["timeMs"]) for r in results} == {("won", results[0]["timeMs"])}
        self.finished += 1
        while self._sockets:
            self._sockets.popitem()[1].close()

    def _sit_down(self):
        first, *others = self.edition.card.seats
        while True:  # A join whose reply was lost has taken the seat, so the bots try a new room.
            self.tokens = {}
            made = self._call(first, "POST", "", {"gameId": self.edition.card.id, "relaxed": True})
            self.code = made["code"]
            joined = [self._call(seat, "POST", f"/{self.code}/join", {}) for seat in others]
            if all("playerToken" in reply for reply in joined):
                break
        self.tokens = {s: r["playerToken"] for s, r in zip([first, *others], [made, *joined], strict=True)}
        for seat in self.tokens:
            assert self._act(seat, {"type": "room:ready"})

    def _act(self, seat, message):
        message = {**message, "id": next(self._ids)}
        if self.use_sockets:
            reply = self._until_answered(seat, lambda url: self._over_socket(url, seat, message))
        else:
            reply = self._call(seat, "POST", f"/{self.code}/actions", message)
        self.acknowledged += "version" in reply
        return "version" in reply

    def _call(self, seat, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"} if self.tokens else {}
        return self._until_answered(
            seat,
            lambda url: self.http.request(
                method, f"{url}/api/rooms{path}", json=body, headers=headers
            ).json(),
        )

    def _over_socket(self, url, seat, message):
        if seat not in self._sockets:
            address = f"ws{url.removeprefix('http')}/api/rooms/{self.code}/live"
            self._sockets[seat] = connect(address, proxy=None, max_queue=None, legacy=True)
            self._sockets[seat].send(json.dumps({"type": "room:join", "playerToken": self.tokens[seat]}))
        self._sockets[seat].send(json.dumps(message))
        while (reply := json.loads(self._sockets[seat].recv(60)))["type"] == "room:state":
            pass
        return reply

    def _until_answered(self, seat, ask):
        def once():
            with suppress(httpx.TransportError, WebSocketException, OSError):
                reply = ask(self.servers[self._at[seat] % len(self.servers)].url)
                if reply.get("code") not in ("unavailable", "too_fast"):
                    return reply
            if socket := self._sockets.pop(seat, None):
                socket.close()
            self._at[seat] += 1
            self.resent += 1
            time.sleep(0.1)
            return None

        return until(once)

    def _stored(self):
        with suppress(DBAPIError), self.backend.engine.connect() as connection:
            return EditableRoom.load(rooms.load(connection, self.code).state, self.edition).room


class Crowd:
    def __init__(self, bots, playing):
        self.bots, self._playing = bots, playing

    def total(self, count: str) -> int:
        return sum(getattr(bot, count) for bot in self.bots)

    def let_play(self, actions: int):
        """Returns once that many more actions have been acknowledged."""
        goal = self.total("acknowledged") + actions
        until(lambda: self.total("acknowledged") >= goal or any(future.done() for future in self._playing))


@contextmanager
def bots_playing(servers, database_url=None):
    """Two bots for each engine, one on sockets and one on HTTP. On the way out, each finishes its game."""
    backend, enough = find_backend(servers[0].folder / "data", database_url), threading.Event()
    bots = [Bot(game, servers, backend, sockets=s) for game in a_game_of_each_engine() for s in (True, False)]
    with ThreadPoolExecutor(len(bots)) as pool:
        playing = [pool.submit(bot.play_until, enough) for bot in bots]
        try:
            yield Crowd(bots, playing)
        finally:
            enough.set()
    backend.engine.dispose()
    for future in playing:
        future.result()
    assert all(bot.finished for bot in bots)
