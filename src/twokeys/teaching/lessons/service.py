"""Everything that can be asked of lessons. Any node can answer."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection

from twokeys.authoring.api_models import AnswerKey
from twokeys.authoring.library import Library
from twokeys.rooms import seats
from twokeys.rooms.codes import new_code, new_token, tidy_code
from twokeys.rooms.requests import Admission
from twokeys.rooms.runtime.batch import Batch
from twokeys.rooms.runtime.live import UnknownCode
from twokeys.rooms.runtime.service import Rooms
from twokeys.rooms.runtime.upkeep import CLEAR_OUT_MS
from twokeys.rules.clock import SECOND
from twokeys.rules.refusal import Refusal
from twokeys.store import codes, games, lessons
from twokeys.store.errors import Unavailable
from twokeys.store.lessons import LessonRow
from twokeys.teaching.lessons import api_models as m
from twokeys.teaching.lessons import orders, seating
from twokeys.teaching.lessons.answers import answer_key, edition_to_teach
from twokeys.teaching.lessons.grid import Grid, UnknownLesson, channel_of
from twokeys.teaching.lessons.lesson import Lesson, Plan
from twokeys.teaching.lessons.planning import new_plan
from twokeys.teaching.lessons.under_way import GamesUnderWay

T = TypeVar("T")
GRID_KEPT_SECONDS = 120
"""Since it was last asked for. Longer than a request waits."""
log = logging.getLogger(__name__)


class Lessons:
    def __init__(self, rooms: Rooms, library: Library) -> None:
        self._rooms, self._library, self._database = rooms, library, library.database
        rooms.embargo.look = self._under_way = GamesUnderWay(library, rooms.node.now)
        self._grids: dict[str, tuple[Grid, asyncio.TimerHandle]] = {}

    # With a code

    async def door(self, code: str) -> m.LessonDoor:
        def look(lesson: Lesson) -> m.LessonDoor:
            plan = lesson.plan
            return m.LessonDoor(
                code=lesson.row.code,
                name=plan.name,
                game=lesson.edition.card,
                grouping=plan.grouping,
                phase=plan.phase,
                teams=[seating.team_choice(lesson, team) for team in lesson.live_teams],
            )

        return await self._open(await self._coded(code), look, UnknownCode(), write=False)

    async def join(self, code: str, request: m.JoinLesson) -> Admission:
        row, token = await self._coded(code), new_token()
        seated = await self._open(row, lambda lesson: seating.join(lesson, request, token), UnknownCode())
        if seated is None:
            raise seats.WrongWord
        admission = await self._rooms.admitted(seated.code, seated.player_token)
        await self._note_activity(row)
        return admission

    async def knock(self, code: str, request: m.JoinLesson) -> m.LessonKnock:
        row, token = await self._coded(code), new_token()
        return await self._open(row, lambda lesson: seating.knock(lesson, request, token), UnknownCode())

    async def go_on(self, room_code: str, token: str) -> Admission:
        room_id = (await self._rooms.inspect(room_code)).row.id
        row = await self._database.read(lambda connection: lessons.with_room(connection, room_id))
        if row is None:
            raise UnknownCode
        code = await self._open(row, lambda lesson: seating.go_on(lesson, room_id, token), UnknownCode())
        return await self._rooms.admitted(code, token)

    # For the teacher whose lesson it is

    async def create(self, teacher_id: str, request: m.NewLesson) -> m.GridView:
        edition = await edition_to_teach(self._library, teacher_id, request.game_id, request.lang)
        planned = await self._rooms.deals.supply(lambda ready: new_plan(edition, request, ready))
        plan, now = planned.model_dump_json(), self._rooms.node.date()

        def add(connection: Connection) -> str:
            while not codes.claim(connection, code := new_code(), "lesson"):
                pass
            games.keep(connection, edition.hash, edition.stored, edition.art)
            row = LessonRow(secrets.token_hex(8), code, teacher_id, edition.hash, now, plan)
            lessons.add(connection, row)
            return row.id

        return await self.board(teacher_id, await self._database.write(add))

    async def every(self, teacher_id: str) -> list[m.LessonSummary]:
        rows, counts = await self._database.read(
            lambda c: (lessons.of_teacher(c, teacher_id), lessons.team_counts(c, teacher_id))
        )
        return [_summary(row, counts.get(row.id, 0)) for row in rows]

    async def owned(self, teacher_id: str, lesson_id: str) -> LessonRow:
        if not lesson_id.isalnum():
            raise UnknownLesson
        row = await self._database.read(lessons.with_id, lesson_id)
        if not row or row.teacher_id != teacher_id:
            raise UnknownLesson
        return row

    async def board(self, teacher_id: str, lesson_id: str) -> m.GridView:
        return await (await self._grid(await self.owned(teacher_id, lesson_id))).board()

    async def changes(
        self,
        teacher_id: str,
        lesson_id: str,
        after: str,
        seconds: float,
        signed_in_until: Callable[[], Awaitable[int]],
    ) -> m.GridChanges:
        grid = await self._grid(await self.owned(teacher_id, lesson_id))
        return await grid.changes(after, seconds, signed_in_until)

    async def order(self, teacher_id: str, lesson_id: str, order: m.LessonOrder) -> m.GridView:
        row = await self.owned(teacher_id, lesson_id)
        await self._open(row, lambda lesson: orders.obey(lesson, order), UnknownLesson())
        await self._note_activity(row, over=order.type == "end")
        return await (await self._grid(row)).board()

    async def answer_key(self, teacher_id: str, lesson_id: str) -> AnswerKey:
        row = await self.owned(teacher_id, lesson_id)
        return await answer_key(
            await self._library.stored(row.game_hash), Plan.model_validate_json(row.plan).lang
        )

    async def delete(self, teacher_id: str, lesson_id: str) -> None:
        def drop(lesson: Lesson) -> None:
            lesson.batch.changed += lessons.remove(lesson.batch.connection, lesson.row)

        await self._open(await self.owned(teacher_id, lesson_id), drop, UnknownLesson())
        await self._rooms.review_embargo()
        await asyncio.to_thread(self._database.backend.scrub)

    # In the background

    async def retire_expired(self) -> None:
        now = self._rooms.node.now()
        for row in await self._database.read(lessons.with_expired_rooms, now):
            await self._open(row, Lesson.retire_expired, UnknownLesson())

    async def keep_up(self) -> None:
        while True:
            try:
                await self.retire_expired()
            except (Unavailable, UnknownLesson):
                pass  # The rooms wait for the next round.
            except Exception:
                log.exception("Lessons' expired rooms were not cleared out, and will be tried again.")
            await asyncio.sleep(CLEAR_OUT_MS / SECOND)

    async def _note_activity(self, row: LessonRow, *, over: bool = False) -> None:
        """This node's embargo follows at once. Other nodes find out at their next sweep."""
        if over or row.game_hash not in self._under_way.marks or self._rooms.embargo.games is None:
            with suppress(Unavailable):  # What was asked is done, and the sweep looks again.
                await self._rooms.review_embargo()

    async def _grid(self, row: LessonRow) -> Grid:
        edition = await self._library.stored(row.game_hash)
        if row.id in self._grids:
            grid, expiry = self._grids[row.id]
            expiry.cancel()
        else:
            grid = Grid(row.id, edition, self._rooms, self._database.notifier)
        expiry = asyncio.get_running_loop().call_later(
            GRID_KEPT_SECONDS, lambda: self._grids.pop(row.id)[0].close()
        )
        self._grids[row.id] = grid, expiry
        return grid

    async def _coded(self, code: str) -> LessonRow:
        row = await self._database.read(lessons.with_code, tidy_code(code))
        if row is None:
            raise UnknownCode
        return row

    async def _open(
        self, found: LessonRow, work: Callable[[Lesson], T], gone: Refusal, *, write: bool = True
    ) -> T:
        edition = await self._library.stored(found.game_hash)

        def run(batch: Batch) -> T:
            row = lessons.with_id(batch.connection, found.id)
            if row is None:
                raise gone
            return work(Lesson(batch, row, edition))

        if not write:
            return await self._rooms.read_together(run)
        answer = await self._rooms.change_together(run)
        self._database.notifier.notify(channel_of(found.id))
        return answer


def _summary(row: LessonRow, teams: int) -> m.LessonSummary:
    plan = Plan.model_validate_json(row.plan)
    return m.LessonSummary.taken_from(plan, id=row.id, code=row.code, teams=teams, created_at=row.created_at)
