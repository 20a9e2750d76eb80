"""Save is a pause plus a file. The game stays on the server, and the file holds only a key to it."""

import json
import re
from datetime import datetime
from typing import Any, Literal

from twokeys.content.parsing.json_reader import plain, read_json
from twokeys.content.parsing.text import decode
from twokeys.content.problems import Unreadable
from twokeys.rooms import acting, seats
from twokeys.rooms.codes import hashed, new_token
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.requests import Admission
from twokeys.rooms.room import KEPT_PAUSED_MS
from twokeys.rooms.runtime.live import UnknownCode
from twokeys.rooms.runtime.service import Rooms
from twokeys.rules.capabilities import required
from twokeys.rules.clock import DAY, SECOND, minutes_and_seconds
from twokeys.rules.model import Model
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Invalid, NotFound, Refusal
from twokeys.store import saves
from twokeys.store.database import Database

FORMAT = 1


class SaveFile(Model):
    """An `.escaperoom` file. Only `format` and `saveToken` are needed: the rest is for a teacher to read."""

    format: Literal[1] = 1
    save_token: str
    room_code: str
    title: str
    team: str | None
    saved_at: str
    time_used: str
    time_left: str | None
    stations_solved: int
    stations_total: int
    checksum: str
    """Shows whether the rest has been edited."""


class SavedGame(Model):
    file_name: str
    file: SaveFile


class LoadedGame(Admission):
    """The room stays paused until `room:resume`.

    Refusals: `not_a_save`, `newer_save`, `unknown_save` and `save_finished`.
    """

    edited: bool
    """The file had been changed, which changed nothing in the game."""


class UnknownSave(NotFound):
    def __init__(self) -> None:
        super().__init__("unknown_save", days=KEPT_PAUSED_MS // DAY)


def solved_count(draft: EditableRoom) -> int:
    locks = draft.engine.progress(draft.game, draft.room.play) if draft.room.play else []
    return sum(lock.solved_at is not None for lock in locks)


async def save_game(rooms: Rooms, database: Database, code: str, token: str) -> SavedGame:
    """A player's every file holds the same key, so saving again spoils no earlier one."""
    key = hashed(f"save:{token}")[:40]

    def pause(draft: EditableRoom) -> tuple[str, SavedGame]:
        seats.player_of(draft.room, hashed(token))
        required(draft.engine.has_save_files)
        if draft.room.phase != "paused":
            acting.act(draft, hashed(token), {"type": "room:pause"})
        draft.room.active_at = draft.room.now
        return draft.room.id, _saved(draft, key, rooms.node.date())

    room_id, saved = await rooms.edit(code, pause)
    await database.write(lambda connection: saves.keep(connection, hashed(key), room_id))
    return saved


async def load_game(rooms: Rooms, database: Database, data: bytes) -> LoadedGame:
    contents, token = _contents(data), new_token()
    key_hash = hashed(contents["saveToken"].strip())
    code = await database.read(lambda connection: saves.room_code(connection, key_hash))
    if code is None:
        raise UnknownSave

    def seat(draft: EditableRoom) -> None:
        if draft.room.phase == "finished":
            raise Refusal("save_finished")
        seats.require_unlocked(draft.room)
        seats.seat_player(draft.room, "team", token)
        draft.room.active_at = draft.room.now
        draft.room.toast(Phrase("device_joined.saved_file"))

    try:
        await rooms.edit(code, seat)
    except UnknownCode:
        raise UnknownSave from None
    edited = len(contents) > len(("format", "saveToken")) and contents.get("checksum") != _checksum(contents)
    return LoadedGame(code=code, player_token=token, edited=edited)


def _saved(draft: EditableRoom, key: str, date: int) -> SavedGame:
    room, card = draft.room, draft.edition.card
    played, allowance = room.clock.elapsed(room.now), room.clock.allowance()
    file = SaveFile(
        save_token=key,
        room_code=card.id,
        title=card.title,
        team=room.team,
        saved_at=datetime.fromtimestamp(date // SECOND).astimezone().isoformat(),
        time_used=minutes_and_seconds(played + room.clock.penalty_ms),
        time_left=None if allowance is None else minutes_and_seconds(allowance - played),
        stations_solved=solved_count(draft),
        stations_total=len(draft.engine.progress(draft.game, room.play)),
        checksum="",
    )
    team = "-".join(re.findall(r"\w+", room.team or "")) or "Team"
    return SavedGame(
        file_name=f"{card.id}-{team}.escaperoom",
        file=file.model_copy(update={"checksum": _checksum(file.model_dump())}),
    )


def _checksum(contents: dict[str, Any]) -> str:
    return hashed(json.dumps(contents | {"checksum": ""}, sort_keys=True))[:12]


def _contents(data: bytes) -> dict[str, Any]:
    try:
        contents = plain(read_json("", decode(data)).root)
    except Unreadable as fault:
        raise Invalid("not_a_save.damaged", cause=fault.problem.cause) from None
    if not isinstance(contents, dict) or "format" not in contents:
        raise Invalid("not_a_save")
    if isinstance(contents["format"], int) and contents["format"] > FORMAT:
        raise Invalid("newer_save")
    if contents["format"] != FORMAT or not isinstance(contents.get("saveToken"), str):
        raise Invalid("not_a_save.edited")
    return contents
