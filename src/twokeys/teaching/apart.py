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
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Timer
from typing import IO, Any, TypeVar, TypeVarTuple, cast

from twokeys.rules.refusal import Invalid, Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
READING_SECONDS = 30
PROVING_SECONDS = 120
MEMORY_BYTES = 1024**3
"""Only Linux enforces this one."""
CHILDREN = 3

_waiters = ThreadPoolExecutor(CHILDREN, thread_name_prefix="twokeys-apart")
_idle: list["_Child"] = []


async def apart(
    job: Callable[[*Arguments], T], *arguments: *Arguments, seconds: float = READING_SECONDS
) -> T:
    """`job` is a module's own function. A Refusal that it raises is raised here."""
    outcome, result = await asyncio.wrap_future(_waiters.submit(_ask, job, arguments, seconds))
    if outcome == "refused":
        refusal = Refusal(*result[1:])
        refusal.status = result[0]
        raise refusal
    if outcome == "failed":
        raise RuntimeError(f"{job.__name__} failed in its child process:\n{result}")
    return cast(T, result)


def _too_much(limit: str) -> Invalid:
    return Invalid(
        "too_complex", f"Checking that was stopped at the limit of {limit}. Make it smaller or simpler."
    )


def _ask(job: Callable[..., Any], arguments: tuple[Any, ...], seconds: float) -> tuple[str, Any]:
    child = _take_child()
    deadline = Timer(seconds, child.process.kill)
    deadline.start()
    try:
        reply = child.ask((job, arguments, seconds))
    except (EOFError, OSError, pickle.UnpicklingError):
        late = deadline.finished.is_set()
        child.close()
        raise _too_much(f"{seconds:g} seconds" if late else f"{MEMORY_BYTES >> 30} GiB of memory") from None
    finally:
        deadline.cancel()
    if _idle:  # One is enough to keep waiting.
        child.close()
    else:
        _idle.append(child)
    return reply


def _take_child() -> "_Child":
    with suppress(IndexError):
        if (child := _idle.pop()).process.poll() is None:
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

    def ask(self, job: object) -> tuple[str, Any]:
        pickle.dump(job, self._jobs)
        self._jobs.flush()
        outcome, result = pickle.load(self._replies)
        if outcome == "full":
            raise EOFError
        return outcome, result

    def close(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


@atexit.register
def _close_idle() -> None:
    while _idle:
        _idle.pop().close()


def _serve() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            job, arguments, seconds = pickle.load(sys.stdin.buffer)
            faulthandler.dump_traceback_later(2 * seconds + 5, exit=True)  # In case the server is killed.
            replies.write(_reply(job, arguments))
            replies.flush()
            faulthandler.cancel_dump_traceback_later()


def _reply(job: Callable[..., Any], arguments: tuple[Any, ...]) -> bytes:
    try:
        return pickle.dumps(("done", job(*arguments)))
    except Refusal as refusal:
        return pickle.dumps(("refused", (refusal.status, refusal.code, refusal.message)))
    except MemoryError:
        return pickle.dumps(("full", None))
    except Exception:
        return pickle.dumps(("failed", traceback.format_exc()))


if __name__ == "__main__":
    _serve()
