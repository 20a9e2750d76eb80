"""One thread makes every write, and commits whatever is waiting in one transaction."""

import asyncio
import logging
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from twokeys.store.errors import Unavailable

T = TypeVar("T")
GROUP_SIZE = 500
log = logging.getLogger(__name__)


@dataclass
class _Job:
    work: Callable[[Connection], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Writer:
    """A lone write is committed at once. Those that arrive during a commit share the next one."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._closed = False
        self._failing = False
        self._thread = threading.Thread(target=self._run, name="twokeys-writer", daemon=True)
        self._thread.start()

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once the work is on disk. It may be run twice, so it must touch only the database."""
        if self._closed:
            raise Unavailable
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(work, future))
        return await future

    def close(self) -> None:
        """Finishes the writes that are waiting."""
        self._closed = True
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            taken = [self._jobs.get()]
            while len(taken) < GROUP_SIZE and not self._jobs.empty():
                taken.append(self._jobs.get())
            group = [job for job in taken if job]
            if group:
                self._commit(group)
                _deliver(group)
            if len(group) < len(taken):
                return

    def _commit(self, group: list[_Job]) -> None:
        try:
            with self._engine.begin() as connection:
                for job in group:
                    job.result = job.work(connection)
            self._failing = False
        except Exception as error:
            if isinstance(error, DBAPIError) and not isinstance(error, IntegrityError):
                if not self._failing:
                    log.error("The database is not taking writes: %s", error.orig)
                self._failing = True
                for job in group:
                    job.error = Unavailable()
            elif len(group) == 1:
                group[0].error = error
            else:  # One job's fault must not fail its neighbours.
                for job in group:
                    self._commit([job])


def _deliver(group: list[_Job]) -> None:
    def settle(jobs: list[_Job]) -> None:
        for job in jobs:
            if job.future.cancelled():
                continue
            if job.error:
                job.future.set_exception(job.error)
            else:
                job.future.set_result(job.result)

    for loop in {job.future.get_loop() for job in group}:
        if not loop.is_closed():
            loop.call_soon_threadsafe(settle, [job for job in group if job.future.get_loop() is loop])
