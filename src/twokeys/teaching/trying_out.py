"""A teacher's own playing of a game. It opens what pupils may not, so it lasts no longer than the sign-in."""

from contextlib import suppress
from functools import partial

from twokeys.content.edition import Edition
from twokeys.rooms.codes import hashed
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.requests import Admission, CreateRoom
from twokeys.rooms.room import Policy, SignIn
from twokeys.rooms.runtime.live import UnknownCode
from twokeys.rooms.runtime.service import Rooms
from twokeys.store import rooms as rows
from twokeys.store import teachers
from twokeys.store.database import Database
from twokeys.teaching.accounts import SIGNED_IN_MS


async def start(
    rooms: Rooms, database: Database, teacher_id: str, cookie: str, edition: Edition, *, couch: bool = False
) -> Admission:
    team = "Test play" if edition.engine.has_leaderboard else None
    asked = CreateRoom(game_id=edition.card.id, team=team, couch=couch and len(edition.card.seats) > 1)
    admission = await rooms.create(edition, asked, Policy(ranked=False, vouched=True))
    until = await database.read(teachers.signed_in_until, hashed(cookie))
    sign_in = SignIn(teacher_id=teacher_id, token_hash=hashed(cookie), until=until)
    await rooms.edit(admission.code, lambda draft: setattr(draft.room, "sign_in", sign_in))
    return admission


async def end_signed_out(rooms: Rooms, database: Database, teacher_id: str) -> None:
    """Ends each of a teacher's test plays whose sign-in has been ended."""

    def end(draft: EditableRoom) -> None:
        if draft.room.sign_in:
            draft.room.sign_in.until = draft.room.now

    by = rooms.node.now() + SIGNED_IN_MS
    for code in await database.read(partial(rows.mentioning, text=teacher_id, expiring_by=by)):
        with suppress(UnknownCode):
            sign_in = (await rooms.inspect(code)).room.sign_in
            if sign_in and not await database.read(teachers.signed_in_until, sign_in.token_hash):
                await rooms.edit(code, end)
