"""Tries to name a case's culprit from the form of what is dealt, with no thought for what it means."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeVar, get_args

from twokeys.engines.case.case import Case, Suspect
from twokeys.engines.case.setting import TIMES, LineKind

Form = dict[str, int]
Sign = TypeVar("Sign")
_PASSES = 8
_STEP = 0.02


class Lineup(NamedTuple):
    forms: list[Form]
    culprit: int


class Score(NamedTuple):
    """Shares of the cases. `error` is the standard error of a guesser who knows nothing."""

    right: float
    chance: float
    error: float

    @property
    def surprise(self) -> float:
        return abs(self.right - self.chance) / self.error if self.error else 0


def lineup(case: Case) -> Lineup:
    people = [suspect.id for suspect in case.suspects]
    return Lineup([_form(case, suspect) for suspect in case.suspects], people.index(case.truth.culprit))


def _form(case: Case, suspect: Suspect) -> Form:
    claims = [line.claim for line in suspect.lines]
    times = [claim.time for claim in claims if claim.time is not None]
    others = [line.claim for each in case.suspects if each is not suspect for line in each.lines]
    in_the_open = [card for card in case.cards if not card.place]
    return {
        **{f"place {n + 1} in the list": each is suspect for n, each in enumerate(case.suspects)},
        **{f"held by {seat}": seat == suspect.seat for seat in case.seats},
        "length": sum(len(line.text) for line in suspect.lines),
        **{f"lines of the kind {kind}": sum(it.kind == kind for it in claims) for kind in get_args(LineKind)},
        **{f"lines about time {time}": times.count(time) for time in range(TIMES)},
        "times named": len(set(times)),
        "lines that name the body's room": sum(claim.room == case.found for claim in claims),
        "mentions by others": sum(suspect.id in claim.people for claim in others),
        "mentions in open exhibits": sum(
            suspect.id in card.claim.people or suspect.belonging in card.claim.belongings
            for card in in_the_open
        ),
        "shakeable at the start": any(card.id in case.conflicts[suspect.lie] for card in in_the_open),
    }


def scores(lineups: Sequence[Lineup]) -> dict[str, Score]:
    """Of each simple rule, and of a classifier that learns from the first half and guesses the second."""
    found = {
        f"{end}: {trait}": _score(
            lineups, [[sign * it.get(trait, 0) for it in each.forms] for each in lineups]
        )
        for trait in lineups[0].forms[0]
        for end, sign in (("most", 1), ("least", -1))
    }
    half = len(lineups) // 2
    weights, unseen = learn([(_signs(each), each.culprit) for each in lineups[:half]]), lineups[half:]
    marks = [[sum(weights[sign] for sign in signs) for signs in _signs(each)] for each in unseen]
    return found | {"classifier": _score(unseen, marks)}


def _score(lineups: Sequence[Lineup], marks: Sequence[Sequence[float]]) -> Score:
    """The guess is whoever has the highest mark, and a tie shares it."""
    right = chance = variance = 0.0
    for each, marked in zip(lineups, marks, strict=True):
        best, count = max(marked), len(marked)
        tied = marked.count(best)
        right += (marked[each.culprit] == best) / tied
        chance += 1 / count
        variance += (count - tied) / (tied * count**2)
    return Score(right / len(lineups), chance / len(lineups), math.sqrt(variance) / len(lineups))


def _signs(lineup: Lineup) -> list[list[tuple[str, int]]]:
    """Lengths are all different, so they are ranked."""
    lengths = sorted(form["length"] for form in lineup.forms)
    return [list((form | {"length": lengths.index(form["length"])}).items()) for form in lineup.forms]


def learn(samples: Sequence[tuple[list[list[Sign]], int]], step: float = _STEP) -> dict[Sign, float]:
    """A conditional logit, by gradient descent. A sample is each suspect's signs, and the culprit."""
    weights: dict[Sign, float] = defaultdict(float)
    for suspects, culprit in [*samples] * _PASSES:
        odds = [math.exp(sum(weights[sign] for sign in signs)) for signs in suspects]
        for n, signs in enumerate(suspects):
            change = step * ((n == culprit) - odds[n] / sum(odds))
            for sign in signs:
                weights[sign] += change
    return weights
