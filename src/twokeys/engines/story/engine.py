"""The story engine."""

from typing import Literal

from pydantic import TypeAdapter

from twokeys.engines.story import accusation, chapters, check, guide, proving
from twokeys.engines.story.actions import (
    Accuse,
    Agree,
    Continue,
    PinClue,
    Propose,
    RequestHint,
    StoryAction,
    SubmitGuess,
    ViewChapter,
)
from twokeys.engines.story.game import Accusation, Story
from twokeys.engines.story.outcome import story_outcome
from twokeys.engines.story.state import StageRecord, StoryState
from twokeys.engines.story.view import StoryView, story_view
from twokeys.rules.clock import MINUTE, TimeLimit
from twokeys.rules.engine import Engine, Move, NoOptions, Reply
from twokeys.rules.locks import LockProgress
from twokeys.rules.model import WHEN_USED, Seat
from twokeys.rules.pairs import partner
from twokeys.rules.play_context import PlayContext


class StoryEngine(Engine[Story, StoryState, StoryAction]):
    name = "story"
    game_model = Story
    state_model = StoryState
    view_model = StoryView
    actions = TypeAdapter(StoryAction, config=WHEN_USED)

    view = staticmethod(story_view)
    outcome = staticmethod(story_outcome)
    check = staticmethod(check.check_story)
    prove = staticmethod(proving.prove_story)
    preview = staticmethod(guide.preview)
    walkthrough = staticmethod(guide.walkthrough)

    def start(self, game: Story, options: NoOptions, ctx: PlayContext) -> StoryState:
        return StoryState(stages=[StageRecord(reached_at=ctx.elapsed)])

    def act(self, game: Story, state: StoryState, seat: Seat, action: StoryAction, ctx: PlayContext) -> Reply:
        match action:
            case SubmitGuess():
                return chapters.guess(game, state, seat, action, ctx)
            case RequestHint():
                chapters.take_hint(game, state, action, ctx)
            case PinClue():
                chapters.pin(game, state, seat, action)
            case ViewChapter():
                chapters.turn_to(state, seat, action.chapter)
            case Continue():
                chapters.go_on(state, ctx)
            case Propose():
                accusation.propose(game, state, seat, action.answers)
            case Agree():
                accusation.agree(game, state, seat)
            case Accuse():
                return accusation.accuse(game, state, ctx)
        return Reply()

    def current_step(self, game: Story, state: StoryState, seat: Seat) -> str:
        return state.step

    def time_limit(self, game: Story) -> TimeLimit | None:
        minutes = game.rules.time_limit_minutes
        return TimeLimit(ms=round(minutes * MINUTE), label=game.rules.time_limit_label) if minutes else None

    def verdict(self, game: Story, state: StoryState) -> Literal["won", "lost"] | None:
        if state.chapter == len(game.chapters) and state.stages[-1].solved:
            return "won"
        if isinstance(game.finale, Accusation) and len(state.rejected) >= game.finale.max_attempts:
            return "lost"
        return None

    def progress(self, game: Story, state: StoryState) -> list[LockProgress]:
        records = state.stages + [StageRecord()] * (len(game.stages) - len(state.stages))
        return [
            r.progress(stage.lock_id, stage.heading) for stage, r in zip(game.stages, records, strict=True)
        ]

    def grant_hint(self, game: Story, state: StoryState, lock_id: str, ctx: PlayContext) -> None:
        stage, record = chapters.open_lock(game, state, lock_id)
        record.climb(len(stage.hints))

    def waive(self, game: Story, state: StoryState, lock_id: str, ctx: PlayContext) -> None:
        _, record = chapters.open_lock(game, state, lock_id)
        record.last_guess = None
        record.open(ctx, waived=True)

    def solve(self, game: Story, state: StoryState, ctx: PlayContext) -> Move:
        lock, record = game.stages[state.chapter].lock, state.stages[-1]
        seat: Seat = "B" if state.chapter % 2 else "A"
        if record.solved:
            return Move(partner(seat), Continue())
        if lock:
            guess = SubmitGuess(lock_id=lock.id, value=lock.answers[0])
            return Move(seat, guess, wait_ms=max(0, record.retry_at - ctx.now))
        assert isinstance(game.finale, Accusation)
        truth, proposal = accusation.truth(game.finale), state.proposal
        if proposal is None or proposal.answers != truth:
            return Move("A", Propose(answers=truth))
        return (
            Move(proposal.proposer, Accuse())
            if proposal.agreed
            else Move(partner(proposal.proposer), Agree())
        )
