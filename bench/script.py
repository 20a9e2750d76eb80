"""One playing of a game of each engine, as the actions that bots send and the views that they bring."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

from twokeys.content.catalog import Catalog
from twokeys.content.edition import Edition
from twokeys.content.editors_copies import solved
from twokeys.engines.story.game import Accusation, Stage, Story
from twokeys.rooms import acting, seats
from twokeys.rooms.codes import hashed
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.opening import new_room
from twokeys.rooms.requests import CreateRoom
from twokeys.rooms.room import Policy
from twokeys.rules.pairs import PAIR, PairSeat
from twokeys.rules.play_context import PlayContext

STORY = "vineyard-hollow"
MIX = [STORY, "tick-tock-overtime", "in-sync", "drowned-catacombs", "twin-queens", "CA02"]
STEPS = 48
Message = dict[str, Any]


@dataclass(frozen=True)
class Step:
    device: PairSeat
    message: Message
    views: list[str | None]
    """Each device's view afterwards, or None if it did not change."""
    room_before: str


@dataclass(frozen=True)
class Script:
    edition: Edition
    steps: list[Step]


def record(catalog: Catalog, game_id: str, now: int) -> Script:
    """Two devices play, with the tokens A and B. In a level they share the team's seat."""
    edition = catalog.get(game_id)
    assert edition
    draft = new_room(edition, CreateRoom(game_id=game_id), Policy(), "A", now)
    draft.room.seed = "benchmark"
    seats.seat_player(draft.room, draft.room.seats[-1], "B")
    for device in PAIR:
        draft.reopen()
        acting.act(draft, hashed(device), {"type": "room:ready"})
    path = catalog.file_of(edition)
    assert path
    game = edition.game
    moves = _play(game) if isinstance(game, Story) else _solve(draft, solved(edition, path).game)
    steps: list[Step] = []
    for device, message in islice(moves, STEPS):
        before, stored = draft.publish(), draft.stored()
        draft.reopen()
        draft.advance(draft.room.now + 1000)
        message["id"] = f"benchmark-{len(steps):04}"
        acting.act(draft, hashed(device), message)
        after, feeds = draft.publish(), [player.seat for player in draft.room.players]
        views = [None if after[feed] == before[feed] else json.dumps(after[feed]) for feed in feeds]
        steps.append(Step(device, message, views, stored))
    assert len(steps) == STEPS
    return Script(edition, steps)


def as_json(scripts: list[Script]) -> str:
    def sent(step: Step) -> Message:
        return {"seat": PAIR.index(step.device), "message": step.message, "views": step.views}

    return json.dumps([list(map(sent, script.steps)) for script in scripts])


def _solve(draft: EditableRoom, game: Any) -> Iterator[tuple[PairSeat, Message]]:
    """Two of the solver's moves, then a note or a ping. It stops short of a timed move, and of the end."""
    room, notes = draft.room, ""
    for number in count():
        device = PAIR[number % 2]
        if number % 3 < 2 and room.phase == "playing":
            move = draft.engine.solve(
                game, room.play, PlayContext(room.now, room.clock.elapsed(room.now), room.seed)
            )
            mover = next((seat for seat in PAIR if seat == move.seat), device)
            message = move.action.model_dump(mode="json", exclude_none=True)
            trial = EditableRoom.load(draft.stored(), draft.edition)
            if not move.wait_ms and "figure" not in message.get("action", ()):
                acting.act(trial, hashed(mover), message)
                if trial.room.phase == "playing":
                    yield mover, message
                    continue
        if number % 4 < 2 and draft.engine.has_notepad(game):
            notes += "A line of notes.\n"
            yield device, {"type": "notepad:update", "text": notes}
        else:
            yield device, {"type": "ping", "emoji": "💡"}


def _play(game: Story) -> Iterator[tuple[PairSeat, Message]]:
    notes = ""
    for number, stage in enumerate(game.stages):
        one, other = PAIR[number % 2], PAIR[1 - number % 2]
        if stage.lock:
            yield other, {"type": "lock:submit", "lockId": stage.lock_id, "value": "0"}
        for seat, message in _confer(stage, one, other):
            if message["type"] == "notepad:update":
                message["text"] = notes = f"{notes}{stage.heading}: a line of notes.\n"
            yield seat, message
        if stage.lock:
            yield one, {"type": "lock:submit", "lockId": stage.lock_id, "value": stage.lock.answers[0]}
        if stage is not game.stages[-1]:
            yield other, {"type": "chapter:continue"}
    if isinstance(game.finale, Accusation):
        yield "A", {"type": "finale:propose", "answers": {q.id: q.answer for q in game.finale.questions}}
        yield "B", {"type": "finale:agree"}
        yield "A", {"type": "finale:submit"}


def _confer(stage: Stage, one: PairSeat, other: PairSeat) -> Iterator[tuple[PairSeat, Message]]:
    for seat in (one, other):
        for clue in stage.clues.private(seat)[:1]:
            yield seat, {"type": "clue:pin", "clueId": clue.id}
        yield seat, {"type": "notepad:update"}
        yield seat, {"type": "ping", "emoji": "💡"}
    if stage.hints:
        yield one, {"type": "hint:request", "lockId": stage.lock_id}
    yield other, {"type": "notepad:update"}
