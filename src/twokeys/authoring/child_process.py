"""Runs a function in a child process, with limits on its time and memory. Whatever was uploaded is read here.

A child is kept for the next job, since starting one takes longer than checking a level. It holds no state.
"""

import asyncio
import atexit
import faulthandler
import os
import pickle
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from queue import Empty, SimpleQueue
from threading import Event, Timer
from typing import IO, Any, TypeVar, TypeVarTuple, cast
from weakref import WeakValueDictionary

from twokeys.rules.refusal import Invalid, Refusal, TooFast

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
MEMORY_BYTES = 1024**3
"""Only Linux enforces this one."""
CHILDREN = 2
"""In each lane."""
LIGHT_WORK_SECONDS = 1
"""A child that worked for longer may hold much memory, which only ending it is sure to give back."""

asker: ContextVar[str] = ContextVar("asker", default="")
"""The teacher whose request this is. One teacher's jobs take turns, which leaves a child for the others."""
_idle: SimpleQueue["_Child"] = SimpleQueue()


class Lane:
    """One kind of work. It waits for no other kind."""

    def __init__(self, *, seconds: float, each: int, in_all: int, busy: str) -> None:
        """`each` and `in_all` count the jobs that are running or waiting. One more is refused at once,
        with the key `busy`.
        """
        self.seconds = seconds
        self._each, self._in_all, self._busy = each, in_all, busy
        self._threads = ThreadPoolExecutor(CHILDREN, thread_name_prefix="twokeys-child")
        self._askers: list[str] = []
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, job: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, Any]:
        who = asker.get()
        if self._askers.count(who) >= self._each or len(self._askers) >= self._in_all:
            raise TooFast(self._busy, wait_ms=5000, each=self._each, in_all=self._in_all)
        self._askers.append(who)
        try:
            async with self._turns.setdefault(who, asyncio.Lock()):
                return await asyncio.wrap_future(self._threads.submit(_ask, job, arguments, self.seconds))
        finally:
            self._askers.remove(who)


EDITING = Lane(seconds=30, each=16, in_all=64, busy="busy.checks")
"""Opening, checking and saving a level."""
FILES = Lane(seconds=120, each=16, in_all=64, busy="busy.checks")
"""Pictures, models, bundles and answer keys."""
PROOFS = Lane(seconds=120, each=1, in_all=CHILDREN, busy="busy.proofs")


async def in_child(job: Callable[[*Arguments], T], *arguments: *Arguments, lane: Lane = EDITING) -> T:
    """`job` is a module's own function. A Refusal that it raises is raised here."""
    outcome, result = await lane.run(job, arguments)
    if outcome == "refused":
        raise result
    if outcome == "full":
        raise Invalid("too_complex.memory", gib=MEMORY_BYTES >> 30)
    if outcome == "failed":
        raise RuntimeError(f"{job.__name__} failed in its child process:\n{result}")
    return cast(T, result)


def _ask(job: Callable[..., Any], arguments: tuple[Any, ...], seconds: float) -> tuple[str, Any]:
    child, late, reusable = _take_child(), Event(), False

    def stop() -> None:
        late.set()
        child.process.kill()

    deadline = Timer(seconds, stop)
    deadline.start()
    try:
        outcome, result, worked = child.ask((job, arguments, seconds))
        reusable = outcome != "full" and worked < LIGHT_WORK_SECONDS
    except (EOFError, OSError, pickle.UnpicklingError):
        if late.is_set():
            raise Invalid("too_complex.time", seconds=seconds) from None
        raise Invalid("too_complex.ended") from None
    finally:
        deadline.cancel()
        if reusable and _idle.empty():  # One is enough to keep waiting.
            _idle.put(child)
        else:
            child.close()
    return outcome, result


def _take_child() -> "_Child":
    with suppress(Empty):
        if (child := _idle.get_nowait()).process.poll() is None:
            return child
        child.close()
    return _Child()


class _Child:
    def __init__(self) -> None:
        # In a session of its own, so that Ctrl+C reaches only the server.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._jobs, self._replies = cast(IO[bytes], self.process.stdin), cast(IO[bytes], self.process.stdout)

    def ask(self, job: object) -> tuple[str, Any, float]:
        """The outcome, the result, and the processor's seconds that it took."""
        pickle.dump(job, self._jobs)
        self._jobs.flush()
        outcome, result = pickle.load(self._replies)
        return outcome, result, pickle.load(self._replies)

    def close(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


@atexit.register
def _close_idle() -> None:
    while not _idle.empty():
        _idle.get().close()


def _serve() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    if sys.platform != "win32":
        os.nice(5)  # Players come first.
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(
        EOFError, BrokenPipeError, pickle.UnpicklingError
    ):  # The server has gone, even in mid-word.
        while True:
            job, arguments, seconds = pickle.load(sys.stdin.buffer)
            faulthandler.dump_traceback_later(2 * seconds + 5, exit=True)  # In case the server is killed.
            began = time.process_time()
            replies.write(_reply(job, arguments))
            del arguments
            pickle.dump(time.process_time() - began, replies)
            replies.flush()
            faulthandler.cancel_dump_traceback_later()


def _reply(job: Callable[..., Any], arguments: tuple[Any, ...]) -> bytes:
    try:
        return pickle.dumps(("done", job(*arguments)))
    except Refusal as refusal:
        return pickle.dumps(("refused", refusal))
    except MemoryError:
        return pickle.dumps(("full", None))
    except Exception:
        return pickle.dumps(("failed", traceback.format_exc()))


if __name__ == "__main__":
    _serve()
