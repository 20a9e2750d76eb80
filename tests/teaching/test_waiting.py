"""One teacher's slow work holds up nobody else."""

import asyncio
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.support.levels import editors_copy
from tests.support.school import MY_STORY, art_in_play, illustrated, picture, room_model, save
from tests.support.site import refused, succeeded
from tests.support.teachers import teacher
from twokeys.authoring import child_process as children
from twokeys.authoring import levels
from twokeys.authoring.child_process import EDITING, MEMORY_BYTES, Lane, in_child
from twokeys.content.edition import Edition
from twokeys.engines.stations.level import Level
from twokeys.rules.refusal import Refusal


@pytest.fixture
def stuck_proofs(monkeypatch):
    """Each proof takes its place, says so, and then waits for the end of the test."""
    began, release, ask = threading.Semaphore(0), threading.Event(), children._ask

    def slowly(job, *more):
        if job.__name__ == "read_upload":
            began.release()
            release.wait()
        return ask(job, *more)

    monkeypatch.setattr(children, "_ask", slowly)
    with ThreadPoolExecutor() as pool:

        def upload(staff):
            pool.submit(staff.post, "games", b"id: broken")
            assert began.acquire(timeout=60)

        yield upload
        release.set()


def test_game_checks_hold_up_no_save_and_one_too_many_is_refused(school, first, second, stuck_proofs):
    stuck_proofs(first)
    assert refused(first.post("games", MY_STORY)) == (429, "busy")
    stuck_proofs(second)
    assert refused(teacher(school, "third").post("games", MY_STORY)) == (429, "busy")
    save(first, illustrated(first))
    succeeded(first.get("games/TEST/answers"))


def test_one_teachers_checks_leave_a_child_for_another(monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(children, "_ask", lambda job, *_: ("done", job()))

    async def ask(who, job):
        children.asker.set(who)
        return await in_child(job)

    async def crowd():
        slow = [asyncio.create_task(ask("first", release.wait)) for _ in range(16)]
        try:
            assert await asyncio.create_task(ask("second", int)) == 0
            with pytest.raises(Refusal, match="limit of 16"):
                await ask("first", int)
        finally:
            release.set()
            await asyncio.gather(*slow)

    asyncio.run(crowd())


@pytest.mark.parametrize(
    ("job", "argument", "lane", "cause"),
    [
        (time.sleep, 600, Lane(seconds=0.1, each=1, in_all=1, busy=""), "limit of 0.1 seconds"),
        (bytes, 2 * MEMORY_BYTES, EDITING, "limit of 1 GiB of memory"),
        (os._exit, 9, EDITING, "ended before it was done"),
    ],
)
def test_a_child_that_fails_is_gone_and_the_next_one_works(job, argument, lane, cause):
    child = asyncio.run(in_child(os.getpid))
    with pytest.raises(Refusal, match=cause):
        asyncio.run(in_child(job, argument, lane=lane))
    assert not psutil.pid_exists(child)
    assert asyncio.run(in_child(abs, -1)) == 1


def test_a_child_is_kept_after_light_work_only(monkeypatch):
    child = asyncio.run(in_child(os.getpid))
    monkeypatch.setattr(children, "LIGHT_WORK_SECONDS", 0)
    assert asyncio.run(in_child(os.getpid)) == child
    assert not psutil.pid_exists(child)


def test_no_level_is_read_or_built_in_the_writer(school, first, monkeypatch):
    threads = set()

    def note(owner, name):
        original = getattr(owner, name)
        noting = lambda *a, **k: (threads.add(threading.current_thread().name), original(*a, **k))[1]  # noqa: E731
        monkeypatch.setattr(owner, name, noting)

    for owner, name in [(Edition, "from_stored"), (Level, "pictures"), (Level, "model_dump")]:
        note(owner, name)
    save(first, editors_copy(roomCode="WAITS", posters={"poster_one": {"image": "images/clue.png"}}))
    save(first, illustrated(first))
    succeeded(first.put("models/lab", room_model("pc_01", "teacher_pc")))
    succeeded(first.post("models/lab/put-back"))
    succeeded(first.post("levels/TEST/copy", {"code": "COPY"}))
    succeeded(first.post("drafts/play", {"draft": editors_copy()}))
    assert art_in_play(school, "WAITS")[0] == picture()
    assert threads
    assert "twokeys-writer" not in threads


def test_a_model_that_arrives_during_a_save_is_the_one_that_the_level_gets(school, first, monkeypatch):
    draft, newer, check = illustrated(first), room_model("pc_01", "teacher_pc", "newer"), levels.check

    async def overtaken(*arguments):
        checked = await check(*arguments)
        monkeypatch.undo()
        succeeded(await asyncio.to_thread(first.put, "models/lab", newer))
        return checked

    monkeypatch.setattr(levels, "check", overtaken)
    save(first, draft)
    assert art_in_play(school)[1] == newer
