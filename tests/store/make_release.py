"""Writes what a release stores, for test_whole_release.py:  uv run python -m tests.store.make_release

Everything is made over HTTP. The notes say what the release itself showed on opening the database again,
and which moves then won each game.
"""

import gzip
import json
import random
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.games.kits import Kit
from tests.support.lessons import Class, answer
from tests.support.levels import DOOR, editors_copy
from tests.support.photos import photo
from tests.support.school import MY_STORY, escape, save
from tests.support.site import Clock, Seated, open_site, succeeded
from tests.support.table import Table, message_of, shipped
from tests.support.teachers import teacher
from twokeys.rules.clock import MINUTE, SECOND
from twokeys.store.backup import back_up
from twokeys.store.database import FILE_NAME, Database

GAMES = [
    "station-echo",
    "tick-tock-together",
    "in-sync",
    "mirror-maze",
    "ghost-light",
    "escape-house",
    "CA02",
    "fresh-case",
]
TEACHER = "Siân ❤\N{VARIATION SELECTOR-16}"
DASHED = {"type": "text", "normalise": ["trim", "lower"], "solution": {"answer": "Việt Nam – 1955–1975"}}


class Playing:
    """A room of a shipped game, whose solver is shown the stored row."""

    def __init__(self, site, folder: Path, game_id: str, code: str, tokens: dict[str, str]):
        self.site, self.folder, self.edition = site, folder, shipped().get(game_id)
        self.notes = {"game": game_id, "engine": self.edition.engine.name, "code": code, "tokens": tokens}
        self.players = {seat: Seated(site, code, token) for seat, token in tokens.items()}
        self.kit = Kit(self.edition.engine)

    @classmethod
    def started(cls, site, folder, game_id, **fields) -> "Playing":
        first, seats = site.create(game_id, **fields), shipped().get(game_id).card.seats
        players = [first, *(first if fields.get("couch") else site.join(first.code) for _ in seats[1:])]
        for player in dict.fromkeys(players):
            player.act("room:ready")
        tokens = {seat: player.token for seat, player in zip(seats, players, strict=True)}
        return cls(site, folder, game_id, first.code, tokens)

    def position(self):
        self.site.wait(2 * SECOND)
        self.views()
        with closing(sqlite3.connect(self.folder / FILE_NAME)) as database:
            [[stored]] = database.execute("SELECT state FROM rooms WHERE code = ?", [self.notes["code"]])
        table = Table(self.edition, stored)
        table.wait(self.site.clock.now - table.room.now)
        return table.game, table.room.play, table.ctx

    def views(self) -> dict:
        return {seat: player.view() for seat, player in self.players.items()}

    def send(self, move):
        player, message = self.players[move.seat], message_of(move)
        if player.view()["couch"]:
            player.act("room:pass"), player.act("room:reveal", seat=move.seat)
        self.site.wait(move.wait_ms)
        return player.post(message.pop("type"), **message)

    def solve(self, most=3000) -> list[dict]:
        moves = []
        while len(moves) < most and not any(view["result"] for view in self.views().values()):
            move = self.kit.solve(*self.position())
            succeeded(self.send(move))
            moves.append({"seat": move.seat, "waitMs": move.wait_ms, "message": message_of(move)})
        return moves

    def muddle(self) -> "Playing":
        """Some right moves, each kind of wrong one, and a note and a ping where the game has them."""
        rng, tried = random.Random(0), set()
        for count in (1, 1, 1, 2):
            self.solve(count)
            for move in (each for _ in range(4) for each in self.kit.wrong_moves(*self.position(), rng)):
                if move.action.type not in tried and self.send(move).is_success:
                    tried.add(move.action.type)
        player = next(iter(self.players.values()))
        player.post("notepad:update", text="Tŷ 🔑 12\nthen left"), player.post("ping", emoji="👋", id="once")
        print(self.notes["game"], sorted(tried))
        return self


def seat_of(player) -> dict:
    return {"code": player.code, "token": player.token}


def teachers_work(site, staff) -> None:
    path = succeeded(staff.post("pictures", photo(), name="holiday.jpg"))["path"]
    posters = {"poster_door_01": {"image": path}}
    save(staff, editors_copy(roomCode="MINE", stations={"pc_01": DASHED, "teacher_pc": DOOR}))
    succeeded(staff.patch("games/MINE", {"private": True}))
    save(staff, editors_copy(posters=posters))
    save(staff, editors_copy(posters=posters, language="cy", title="Prawf"))
    succeeded(staff.post("games", MY_STORY, name="my-story.yaml"))
    succeeded(staff.patch("games/my-story", {"published": True}))


def lessons(site, staff) -> dict:
    """In each, Red has solved a station, and Blue has guessed wrong and been given five more minutes."""
    notes = {}
    for name, order, fields in (
        ("ended", "end", {}),
        ("paused", "pause", {}),
        ("locked", "rules", {"locked": True, "solutions": True}),
    ):
        lesson = Class(site, staff, "TEST", name=name)
        red, blue = lesson.join("Red"), lesson.join("Blue")
        lesson.order("start")
        site.wait(MINUTE)
        answer(red, "cpu"), answer(blue, "toast")
        lesson.post("addTime", minutes=5, team=2), lesson.order("message", text="Keep going")
        lesson.order(order, **fields)
        notes[name] = {"id": lesson.id, "red": seat_of(red), "blue": seat_of(blue)}
    return notes


def fill(site, folder: Path) -> dict:
    staff = teacher(site, TEACHER)
    teachers_work(site, staff)
    winner = site.create("TEST", team="Quick")
    escape(winner), winner.act("room:rate", stars=4)
    saved = site.create("MINE", team="Savers")
    saved.act("room:ready"), answer(saved, "toast")
    file = succeeded(site.http.post(f"/api/rooms/{saved.code}/save", headers=saved.headers))
    rooms = {game: Playing.started(site, folder, game).muddle().notes for game in GAMES}
    rooms["couch"] = Playing.started(site, folder, "station-echo", couch=True).muddle().notes
    host, _ = site.start_pair("my-story")
    taught = lessons(site, staff)
    knock = succeeded(site.http.post(f"/api/rooms/{host.code}/knocks", json={"seat": "B"}))
    return {
        "teacher": {"name": TEACHER, "headers": staff.headers},
        "rooms": rooms,
        "lessons": taught,
        "finished": seat_of(winner),
        "saved": seat_of(saved) | file,
        "knock": seat_of(host) | knock,
        "now": site.clock.now,
    }


def main():
    target = Path(__file__).parent / "releases" / version("twokeys")
    target.mkdir()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with open_site(folder) as site:
            notes = fill(site, folder)
        with closing(Database(folder)) as database:
            back_up(database.backend, target / "backup.zip", notes["now"])
        stored = (folder / FILE_NAME).read_bytes()
        (target / f"{FILE_NAME}.gz").write_bytes(gzip.compress(stored, mtime=0))
        for room in notes["rooms"].values():
            (folder / FILE_NAME).write_bytes(stored)
            with open_site(folder, clock=Clock(notes["now"])) as site:
                playing = Playing(site, folder, room["game"], room["code"], room["tokens"])
                room |= {"views": playing.views(), "moves": playing.solve()}
                assert all(view["result"]["verdict"] == "won" for view in playing.views().values())
    (target / "notes.json.gz").write_bytes(gzip.compress(json.dumps(notes).encode(), mtime=0))


if __name__ == "__main__":
    main()
