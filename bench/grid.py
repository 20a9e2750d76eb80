"""What ten teachers' grids of 200 teams cost the server, and how soon one follows a pupil's answer."""

import asyncio
import json
import random
import statistics
import tempfile
import threading
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import httpx

from bench.counted import counted
from twokeys.content.catalog import Catalog
from twokeys.content.edition import Edition
from twokeys.rooms.runtime.batch import Batch
from twokeys.store.database import Database
from twokeys.store.lessons import LessonRow
from twokeys.teaching.lessons import orders, seating
from twokeys.teaching.lessons.api_models import TEAMS_PER_LESSON, JoinLesson, NewLesson, SetPhase
from twokeys.teaching.lessons.lesson import Lesson
from twokeys.web.app import create_app
from twokeys.web.routes.admin.guard import COOKIE
from twokeys.web.services import Services
from twokeys.web.settings import Settings

GAME, STATION = "TEXT1", "pc_01"
GRIDS = 10
IDLE_SECONDS = 25
"""As long as a request waits, so that each grid's next request is counted."""
ANSWERS = 40


class Grid(threading.Thread):
    """Asks as the teacher's page does, until the server stops."""

    def __init__(self, http: httpx.Client, lesson_id: str) -> None:
        super().__init__(daemon=True)
        self.http, self.path, self.version = http, f"admin/lessons/{lesson_id}", ""
        self.replies: list[tuple[float, httpx.Response]] = []

    def run(self) -> None:
        with suppress(httpx.HTTPError, RuntimeError):
            while True:
                self.ask()

    def ask(self) -> None:
        reply = self.http.get(f"{self.path}/changes", params={"after": self.version}).raise_for_status()
        self.replies.append((time.monotonic(), reply))
        self.version = reply.json()["version"]
        time.sleep(0.1)


def measure(folder: Path) -> dict[str, float]:
    data = folder / "grids"
    cookie, lessons = asyncio.run(_fill(data))
    with counted("--data", data) as server:
        server.http.cookies[COOKIE] = cookie
        server.spent_in(3)
        alone = server.spent_in(IDLE_SECONDS)
        grids = [Grid(server.http, lesson_id) for lesson_id in lessons]
        for grid in grids:
            grid.ask()
        for grid in grids:
            grid.start()
        server.spent_in(3)
        idle = server.spent_in(IDLE_SECONDS)
        delays, sizes = _answer(grids[0], next(iter(lessons.values())))
    return {
        "idleGridsCpuVsNone": idle["cpuMs"] / alone["cpuMs"],
        "noGridCpuMsPerSecond": alone["cpuMs"],
        "idleGridsCpuMsPerSecond": idle["cpuMs"],
        "noGridQueriesPerSecond": alone["queries"],
        "idleGridsQueriesPerSecond": idle["queries"],
        "gridDelayMedianMs": statistics.median(delays) * 1000,
        "gridDelayWorstMs": max(delays) * 1000,
        "gridBytesPerReply": statistics.mean(sizes),
    }


def _answer(grid: Grid, rooms: list[str]) -> tuple[list[float], list[int]]:
    """How long after it was sent each wrong answer reached the grid, and each reply's size on the wire."""
    sent, pauses, first = {}, random.Random(1), len(grid.replies)
    for number, code in enumerate(rooms[:ANSWERS]):
        time.sleep(pauses.uniform(0, 0.5))
        sent[guess := f"GUESS{number:03}"] = time.monotonic()
        action = {"type": "station:submit", "stationId": STATION, "value": guess}
        token = {"Authorization": f"Bearer pupil-{number}"}
        grid.http.post(f"rooms/{code}/actions", json=action, headers=token).raise_for_status()
    time.sleep(5)
    replies = grid.replies[first:]
    delays = [next(at for at, reply in replies if guess in reply.text) - sent[guess] for guess in sent]
    return delays, [reply.num_bytes_downloaded for _, reply in replies]


async def _fill(data: Path) -> tuple[str, dict[str, list[str]]]:
    """Stores running lessons. Gives the teacher's cookie, and the codes of each lesson's rooms by its id."""
    with closing(Database(data)) as database:
        services: Services = create_app(Settings(data=data), Catalog.load([]), database).state.services
        accounts, lessons = services.accounts, {}
        await services.rooms.node.start()
        cookie = await accounts.make_first(await accounts.invite_first() or "", "bench", "not a secret")
        teacher = await accounts.signed_in(cookie)
        assert teacher
        for _ in range(GRIDS):
            board = await services.lessons.create(teacher.id, NewLesson(game_id=GAME))
            row = await services.lessons.owned(teacher.id, board.id)
            edition = await services.library.stored(row.game_hash)
            lessons[row.id] = await services.rooms.change_together(partial(_start, row, edition))
        return cookie, lessons


def _start(row: LessonRow, edition: Edition, batch: Batch) -> list[str]:
    lesson = Lesson(batch, row, edition)
    orders.obey(lesson, SetPhase(type="start"))
    seated = [
        seating.join(lesson, JoinLesson(team=f"Desk {n}"), f"pupil-{n}") for n in range(TEAMS_PER_LESSON)
    ]
    return [pupil.code for pupil in seated if pupil]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(measure(Path(scratch)), indent=2))
