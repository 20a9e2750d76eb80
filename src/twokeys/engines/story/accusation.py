"""The rules of an accusation: one proposes, the other agrees or changes it, and either submits."""

from twokeys.engines.story.game import ACCUSATION_ID, Accusation, Story
from twokeys.engines.story.state import Proposal, StoryState
from twokeys.rules.engine import Reply
from twokeys.rules.events import LockResult
from twokeys.rules.model import Seat
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Invalid, Refusal


def truth(finale: Accusation) -> dict[str, str]:
    return {question.id: question.answer for question in finale.questions}


def in_words(finale: Accusation, answers: dict[str, str]) -> list[str]:
    return [option.label for q in finale.questions for option in q.options if option.id == answers[q.id]]


def propose(game: Story, state: StoryState, seat: Seat, answers: dict[str, str]) -> None:
    finale = _reached(game, state)
    for question in finale.questions:
        if answers.get(question.id) not in {option.id for option in question.options}:
            raise Invalid("bad_proposal", question=question.label)
    if len(answers) != len(finale.questions):
        raise Invalid("bad_proposal.extra")
    if answers in state.rejected:
        raise Refusal("already_accused.story")
    if state.proposal and state.proposal.answers == answers and state.proposal.proposer == seat:
        return
    state.proposal = Proposal(proposer=seat, answers={q.id: answers[q.id] for q in finale.questions})
    state.proposals_made += 1


def agree(game: Story, state: StoryState, seat: Seat) -> None:
    _reached(game, state)
    if state.proposal is None:
        raise Refusal("no_proposal.story")
    if state.proposal.proposer != seat:  # To propose is to agree, so the proposer's Agree adds nothing.
        state.proposal.agreed = True


def accuse(game: Story, state: StoryState, ctx: PlayContext) -> Reply:
    finale = _reached(game, state)
    if state.proposal is None or not state.proposal.agreed:
        raise Refusal("not_agreed.story")
    answers, record = state.proposal.answers, state.stages[-1]
    correct = answers == truth(finale)
    if correct:
        record.open(ctx)
    else:
        record.miss(" / ".join(in_words(finale, answers)), ctx)
        state.rejected.append(answers)
        state.proposal = None
    ctx.tell(LockResult(lock_id=ACCUSATION_ID, correct=correct))
    return Reply(correct=correct)


def _reached(game: Story, state: StoryState) -> Accusation:
    if state.chapter < len(game.chapters) or not isinstance(game.finale, Accusation):
        raise Refusal("no_accusation.story")
    return game.finale
