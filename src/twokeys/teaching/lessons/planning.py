"""The plan of a new lesson."""

from pydantic import JsonValue

from twokeys.content.edition import Edition
from twokeys.rooms.dealing import ReadyDeals
from twokeys.rooms.opening import new_room
from twokeys.rooms.requests import CreateRoom
from twokeys.rooms.room import Policy
from twokeys.rules.clock import Clock
from twokeys.teaching.lessons.api_models import Grouping, LockName, NewLesson
from twokeys.teaching.lessons.lesson import Plan

USUAL_TABLE = 4


async def new_plan(edition: Edition, request: NewLesson, deals: ReadyDeals) -> Plan:
    """An engine names its locks only in play, so a room is started here and thrown away."""
    card = edition.card
    usual = min(max(USUAL_TABLE, card.fewest_seats), len(card.seats))
    seats = usual if request.seats is None else request.seats
    options: dict[str, JsonValue] = {"seats": seats}
    if request.level is not None:
        options["level"] = request.level
    room = CreateRoom(game_id=card.id, relaxed=request.relaxed, options=options)
    trial = new_room(edition, room, Policy(), "", 0)
    trial.deals = deals
    trial.start()
    terms = trial.room.deal
    locks = [] if terms else trial.engine.progress(trial.game, trial.room.play)
    return Plan(
        name=request.name,
        title=card.title,
        cover=card.cover,
        lang=request.lang,
        relaxed=request.relaxed,
        timed=trial.room.clock.limit is not None,
        clock=Clock(limit=trial.room.clock.limit),
        grouping=_grouping(edition),
        seats=seats,
        next_game=request.next_game,
        level=terms.level if terms else None,
        locks=[LockName(id=lock.id, title=lock.title) for lock in locks],
    )


def _grouping(edition: Edition) -> Grouping:
    seats = len(edition.card.seats)
    if seats > 1:
        return "pairs" if seats == 2 else "tables"
    return "teams" if edition.engine.has_leaderboard else "solo"
