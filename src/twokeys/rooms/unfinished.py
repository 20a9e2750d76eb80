"""A team's unfinished work at a level, kept with its room for a device that has lost its own.

It is no part of the view, so typing sends nothing to team-mates. And it is taken during a pause, which is
when the last of it arrives.
"""

from collections.abc import Mapping

from pydantic import Field

from twokeys.rooms import seats
from twokeys.rooms.editable import EditableRoom
from twokeys.rules.capabilities import WorkCopy, WorkRecord, required
from twokeys.rules.model import Id, Model
from twokeys.rules.refusal import Invalid, Refusal

STATION_LENGTH = 20_000
ROOM_LENGTH = 200_000
"""The whole room is written with every action."""


class Work(Model):
    id: Id
    """Picked by the device. It names this copy, however often that is sent."""
    station_id: Id
    text: str = Field(max_length=STATION_LENGTH)
    """In the client's own form."""


class KeepWork(Work):
    """Refusals: `locked` and `too_much_work`."""

    replaces: Id | None = None
    """The copy that this one goes on from. It is dropped, unless a team-mate who is online wrote it."""


class TeamWork(Model):
    copies: list[Work]
    """At each station, the newest comes first."""


def team_work(draft: EditableRoom, token_hash: str) -> TeamWork:
    return TeamWork(
        copies=[
            Work(id=copy.id, station_id=name, text=copy.text)
            for name, record in _records(draft, token_hash).items()
            for copy in record.work
        ]
    )


def keep(draft: EditableRoom, token_hash: str, work: KeepWork) -> None:
    records = _records(draft, token_hash)
    record = records.get(work.station_id)
    if record is None:
        raise Invalid("unknown_station", name=work.station_id)
    if record.reached_at is None:
        raise Refusal("locked.station")
    if record.solved or draft.room.phase == "finished":
        return
    at_work = {player.token_hash for player in draft.room.players if player.online_at} - {token_hash}
    others = [c for c in record.work if c.id != work.id and (c.id != work.replaces or c.by in at_work)]
    record.work = [WorkCopy(id=work.id, by=token_hash, text=work.text), *others][
        : draft.edition.card.players.max
    ]
    if sum(len(copy.text) for each in records.values() for copy in each.work) > ROOM_LENGTH:
        raise Refusal("too_much_work", limit=ROOM_LENGTH)


def _records(draft: EditableRoom, token_hash: str) -> Mapping[str, WorkRecord]:
    seats.player_of(draft.room, token_hash)
    required(draft.engine.keeps_work)
    if draft.room.play is None:
        raise Refusal("not_started.work")
    return draft.engine.work_records(draft.room.play)
