"""What one seat may know. An answer reaches the partner only as part of a reveal."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple

from twokeys.engines.sync.answers import in_words
from twokeys.engines.sync.game import RoundType, Sync
from twokeys.engines.sync.state import Asked, Attempt, SyncState
from twokeys.rules.engine import PlayView, SharedPart
from twokeys.rules.model import Model, Seat
from twokeys.rules.options import Option
from twokeys.rules.pairs import PAIR, PairSeat, partner


class RoundView(SharedPart):
    id: str
    title: str
    type: RoundType
    intro: str
    points_for_key: int
    key_name: str | None
    earned: bool


class _Place(Model):
    round: int
    """An index into `rounds`."""
    replay: bool


class _Question(_Place):
    id: str
    number: int
    """Its place in the round, from 1."""
    type: RoundType
    prompt: str
    subject: PairSeat | None


class QuestionView(_Question):
    options: list[Option]
    """What to pick from, or to put in order."""
    answer: list[str] | None
    """This seat's own, in words."""
    partner_answered: bool


class RevealView(_Question, SharedPart):
    answers: dict[Seat, list[str]]
    """In words: one for each seat, or a ranking from top to bottom."""
    point: bool
    counted_by: list[Seat]
    """Who has said that answers which differ should count. It is a point once both have."""
    countable: bool


class TallyView(_Place):
    points: int
    earned: bool
    next: Literal["choose", "replay", "round", "end"]


class SyncView(PlayView):
    showing: Literal["question", "reveal", "tally"]
    """A reveal, and then a round's tally, stay until this seat continues or answers the next question."""
    rounds: list[RoundView]
    questions_per_round: int
    question: QuestionView | None
    reveals: list[RevealView]
    """Every question that both have answered, oldest first."""
    tally: TallyView | None

    shared = frozenset({"rounds", "reveals"})


class _Asking(NamedTuple):
    round: int
    replay: bool
    number: int
    in_bank: int
    subject: PairSeat | None


def sync_view(game: Sync, state: SyncState, seat: Seat) -> SyncView:
    unseen, waiting = state.unseen.get(seat, []), state.attempt.waiting
    tally = _tally(game, state) if "tally" in unseen or waiting is None else None
    return SyncView(
        step=state.step(seat),
        showing=unseen[0] if unseen else "question" if waiting else "tally",
        rounds=[_round(game, index, key.solved) for index, key in enumerate(state.keys)],
        questions_per_round=game.rules.questions_per_round,
        question=_question(game, state.attempt, waiting, seat) if waiting else None,
        reveals=[reveal for attempt in state.attempts for reveal in _reveals(game, state, attempt)],
        tally=tally,
    )


@lru_cache(maxsize=256)
def _round(game: Sync, index: int, earned: bool) -> RoundView:
    written = game.rounds[index].model_dump(include={"id", "title", "type", "intro", "key_name"})
    return RoundView(**written, points_for_key=game.points_for_key(index), earned=earned)


@lru_cache(maxsize=1024)
def _heading(game: Sync, at: _Asking) -> dict[str, Any]:
    """The fields of a `_Question`."""
    kind = game.rounds[at.round].type
    place = {"round": at.round, "replay": at.replay, "number": at.number, "subject": at.subject}
    prompt = game.questions.of(kind)[at.in_bank].prompt
    return place | {"id": game.questions.id_of(kind, at.in_bank), "type": kind, "prompt": prompt}


def _question(game: Sync, attempt: Attempt, asked: Asked, seat: Seat) -> QuestionView:
    number = next(number for number, each in enumerate(attempt.asked, 1) if each is asked)
    heading = _heading(game, _Asking(attempt.round, attempt.replay, number, asked.index, asked.subject))
    question = game.questions.of(heading["type"])[asked.index]
    options = {option.id: option for option in question.choices}
    return QuestionView(
        **heading,
        options=[options[option_id] for option_id in asked.dealt.get(seat, options)],
        answer=in_words(question, asked.answers[seat]) if seat in asked.answers else None,
        partner_answered=partner(seat) in asked.answers,
    )


def _reveals(game: Sync, state: SyncState, attempt: Attempt) -> list[RevealView]:
    replaced = state.replaced(attempt)
    return [
        _reveal(
            game,
            (attempt.round, attempt.replay, number, asked.index, asked.subject),
            (tuple(asked.answers["A"]), tuple(asked.answers["B"])),
            (asked.point, replaced),
            *asked.counted_by,
        )
        for number, asked in enumerate(attempt.asked, 1)
        if len(asked.answers) > 1
    ]


@lru_cache(maxsize=8192)
def _reveal(
    game: Sync, at: tuple[Any, ...], given: tuple[tuple[str, ...], ...], score: tuple[bool, bool], *by: Seat
) -> RevealView:
    heading, (point, replaced) = _heading(game, asking := _Asking(*at)), score
    question = game.questions.of(heading["type"])[asking.in_bank]
    answers: dict[Seat, list[str]] = {
        seat: in_words(question, list(answer)) for seat, answer in zip(PAIR, given, strict=True)
    }
    return RevealView(
        **heading, answers=answers, point=point, counted_by=list(by), countable=not (point or replaced)
    )


def _tally(game: Sync, state: SyncState) -> TallyView:
    following: Literal["choose", "replay", "round", "end"]
    if state.attempt.waiting is None:
        played, following = state.attempt, "choose" if state.choosing else "end"
    else:
        played, following = state.attempts[-2], "replay" if state.attempt.replay else "round"
    return TallyView(
        round=played.round,
        replay=played.replay,
        points=played.points,
        earned=state.keys[played.round].solved,
        next=following,
    )
