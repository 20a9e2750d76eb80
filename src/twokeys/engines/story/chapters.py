"""The rules of a chapter: guess, take a hint, star a clue, go on."""

from twokeys.engines.story.actions import PinClue, RequestHint, SubmitGuess
from twokeys.engines.story.game import Stage, Story
from twokeys.engines.story.state import Guess, StageRecord, StoryState
from twokeys.rules.clock import SECOND
from twokeys.rules.engine import Reply
from twokeys.rules.events import LockResult
from twokeys.rules.model import Seat
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Invalid, Refusal

_NO_GUESS = {"number": "not_a_number.story", "choice": "unknown_option.story"}


def open_lock(game: Story, state: StoryState, lock_id: str) -> tuple[Stage, StageRecord]:
    """The stage in play, if that is its lock. A later lock and one that does not exist get one answer."""
    stage, record = game.stages[state.chapter], state.stages[-1]
    if stage.lock_id == lock_id and not record.solved:
        return stage, record
    if any(earlier.lock_id == lock_id for earlier in game.stages[: state.chapter + 1]):
        raise Refusal("already_solved.story")
    raise Refusal("unknown_lock.story")


def guess(game: Story, state: StoryState, seat: Seat, action: SubmitGuess, ctx: PlayContext) -> Reply:
    stage, record = open_lock(game, state, action.lock_id)
    lock = stage.lock
    if lock is None:
        raise Refusal("not_a_lock.story")
    correct = lock.accepts(action.value)
    form = "" if correct else lock.canonical(action.value)
    if not (correct or form):
        raise Invalid(_NO_GUESS.get(lock.input_type, "empty_guess.story"))
    record.admit_guess(ctx)
    shown = lock.shown(action.value)
    reply = None if correct else lock.near_miss(action.value)
    if correct:
        record.open(ctx)
    repeated = not correct and not record.miss(shown, ctx, form=form)
    record.last_guess = Guess(seat=seat, value=shown, reply=reply, repeated=repeated)
    ctx.tell(LockResult(lock_id=lock.id, correct=correct))
    return Reply(correct=correct, message=reply)


def take_hint(game: Story, state: StoryState, action: RequestHint, ctx: PlayContext) -> None:
    stage, record = open_lock(game, state, action.lock_id)
    if not stage.hints:
        raise Refusal("no_hints.story")
    if record.climb(len(stage.hints), action.tier):
        ctx.charge_for_hint(round(game.rules.hint_penalty_seconds * SECOND))


def pin(game: Story, state: StoryState, seat: Seat, action: PinClue) -> None:
    dealt = game.stages[: state.chapter + 1]
    held = {clue.id for stage in dealt for clue in (*stage.clues.private(seat), *stage.clues.shared)}
    if action.clue_id not in held:
        raise Invalid("unknown_clue.story")
    pins = state.pins.setdefault(seat, [])
    if action.clue_id in pins:
        if not action.pinned:
            pins.remove(action.clue_id)
    elif action.pinned is not False:
        pins.append(action.clue_id)


def turn_to(state: StoryState, seat: Seat, chapter: int) -> None:
    if chapter > state.chapter:
        raise Refusal("unknown_chapter.story")
    state.reading[seat] = chapter


def go_on(state: StoryState, ctx: PlayContext) -> None:
    if not state.stages[-1].solved:
        raise Refusal("still_locked.story")
    state.stages.append(StageRecord(reached_at=ctx.elapsed))
    state.reading = {}
