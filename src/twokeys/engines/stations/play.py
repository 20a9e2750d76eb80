"""The rules of a level: answer, take a hint, be away."""

from twokeys.engines.stations import team_answer
from twokeys.engines.stations.actions import GoAway, SubmitAnswer, TakeHint
from twokeys.engines.stations.challenges.base import Station
from twokeys.engines.stations.level import Level
from twokeys.engines.stations.state import StationRecord, StationsState
from twokeys.rules.clock import MINUTE, SECOND
from twokeys.rules.engine import Reply
from twokeys.rules.events import LockResult
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Invalid, Refusal, TooFast

GUESSES_PER_MINUTE = 10
ABSENCES_KEPT = 64


def begin(level: Level, ctx: PlayContext) -> StationsState:
    records = {n: StationRecord(deal=s.deal(level.salt, ctx.rng)) for n, s in level.stations.items()}
    for language, other in level.translations.items():
        for name, station in other.stations.items():
            if deal := station.deal(other.salt, ctx.rng):
                records[name].translated_deals[language] = deal
    state = StationsState(stations=records, relaxed=ctx.relaxed)
    _unlock(level, state, ctx)
    return state


def open_station(level: Level, state: StationsState, name: str) -> tuple[Station, StationRecord]:
    record = state.stations.get(name)
    if record is None:
        raise Invalid("unknown_station", name=name)
    if record.solved:
        raise Refusal("already_solved.station")
    if record.reached_at is None:
        raise Refusal("locked.station")
    return level.stations[name], record


def submit(level: Level, state: StationsState, action: SubmitAnswer, ctx: PlayContext) -> Reply:
    name, value, version = action.station_id, action.value, level.in_language(action.lang)
    station, record = open_station(version, state, name)
    station.hashed_form(value)  # Refuses what cannot be an answer.
    if ctx.now < record.retry_at:
        wait = -((ctx.now - record.retry_at) // SECOND)
        raise TooFast("too_fast.station", wait_ms=wait * SECOND, limit=GUESSES_PER_MINUTE, seconds=wait)
    correct = station.accepts(value, version.salt)
    record.language = version.language
    message = station.note_feedback(record, value)
    if correct:
        record.answers = team_answer.in_each_language(level, action)
        solve(level, state, name, ctx)
    else:
        _miss(record, station.noted(value), station.compared(value, version.salt), ctx)
    ctx.tell(LockResult(lock_id=name, correct=correct))
    return Reply(correct=correct, message=message)


def _miss(record: StationRecord, guess: str, form: str, ctx: PlayContext) -> None:
    record.repeated = not record.miss(guess, ctx, form=form)
    if not record.repeated:
        record.guessed_at = [*record.guessed_at, ctx.now][-GUESSES_PER_MINUTE:]
        spent = len(record.guessed_at) == GUESSES_PER_MINUTE
        record.retry_at = record.guessed_at[0] + MINUTE if spent else 0


def solve(level: Level, state: StationsState, name: str, ctx: PlayContext, *, waived: bool = False) -> None:
    record = state.stations[name]
    record.open(ctx, waived=waived)
    record.work, record.repeated = [], False
    _unlock(level, state, ctx)


def _unlock(level: Level, state: StationsState, ctx: PlayContext) -> None:
    for name, record in state.stations.items():
        if record.reached_at is None and all(state.stations[other].solved for other in level.needs(name)):
            record.reached_at = ctx.elapsed


def show_hint(level: Level, state: StationsState, name: str, tier: int | None = None) -> bool:
    """Says whether that showed a new one."""
    station, record = open_station(level, state, name)
    if not station.hints:
        raise Refusal("no_hints.station")
    return record.climb(len(station.hints), tier)


def take_hint(level: Level, state: StationsState, action: TakeHint, ctx: PlayContext) -> None:
    if show_hint(level, state, action.station_id, action.tier):
        ctx.charge_for_hint(round(level.hint_penalty_seconds * SECOND))


def go_away(level: Level, state: StationsState, action: GoAway, ctx: PlayContext) -> None:
    if not level.focus_penalty_seconds or action.absence in state.absences:
        return
    if action.absence:
        state.absences = [*state.absences, action.absence][-ABSENCES_KEPT:]
    state.times_away += 1
    ctx.penalise(round(level.focus_penalty_seconds * SECOND))
