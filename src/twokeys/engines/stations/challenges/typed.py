"""What the stations with an answer box have in common."""

import re
import string
from collections.abc import Callable, Iterator, Sequence

from twokeys.engines.stations.challenges.base import MAX_TYPED_LENGTH, Hash, Station
from twokeys.engines.stations.hashing import digest, normalised
from twokeys.engines.stations.solution import PlainSolution
from twokeys.engines.stations.spellings import spellings
from twokeys.engines.stations.values import Value, only_marks
from twokeys.rules import answers
from twokeys.rules.findings import BadValue, Problem

_MARKS_ALONE = ""
"""Hashed among the forms of a station with an answer such as `;`, where other marks are real guesses."""
_CODE = re.compile(r"[;{}\[\]]|\w\(")


def looks_like_code(answer: str) -> bool:
    return bool(_CODE.search(answer) and answers.letters_and_digits(answer))


class TypedStation(Station):
    exact: bool = False
    """Whether punctuation and accents must match. So must whatever `normalise` leaves."""
    form_hashes: list[Hash] = []
    """The answers as they are compared. `twokeys hash-station` works them out."""

    @property
    def is_typed(self) -> bool:
        return True

    @property
    def ignores_case(self) -> bool:
        return not {"lower", "upper"}.isdisjoint(self.normalise or ())

    @property
    def forgiving(self) -> bool:
        """Steps that leave capitals alone ask for an exact match too."""
        return not self.exact and (self.normalise is None or self.ignores_case)

    def _forms(self, text: str, fold: Callable[[str], list[str]] = answers.forms) -> list[str]:
        folded = fold(text) if self.forgiving else []
        return folded or [self._exactly(text)]

    def _exactly(self, text: str) -> str:
        return normalised(answers.plain(text), self.normalise)

    def _form_hash(self, form: str, salt: str) -> str:
        """It takes in the other hashes, so that changing one of those by hand leaves no old answer open."""
        return digest(salt, "".join([self.answer_hash or "", *self.other_hashes, form]))

    def accepts(self, value: Value, salt: str) -> bool:
        guess = self.hashed_form(value)
        if self.opens(guess, salt):
            return True
        if not self.is_typed or len(guess) > MAX_TYPED_LENGTH:
            return False
        forms = set(self._forms(guess, answers.readings))
        if self.form_hashes:
            hashes = (self._form_hash(form, salt) for form in forms if form)
            return self.opens(answers.plain(guess), salt) or any(each in self.form_hashes for each in hashes)
        return any(
            self.opens(spelt, salt) and not forms.isdisjoint(self._forms(spelt, answers.answer_forms))
            for spelt in spellings(guess, forgiving=self.forgiving and self.ignores_case)
        )

    def compared(self, value: Value, salt: str) -> str:
        guess = self.hashed_form(value)[:MAX_TYPED_LENGTH]
        if not self.is_typed:
            return guess
        if not answers.forms(guess) and not self._takes_marks(salt):
            raise only_marks()
        return (
            min(self._forms(guess), key=len)
            if self.form_hashes or self.ignores_case
            else self._exactly(guess)
        )

    def kept_answer(self, value: Value, code: str | None) -> list[str]:
        return [self.hashed_form(value).strip()]

    def _takes_marks(self, salt: str) -> bool:
        return self._form_hash(_MARKS_ALONE, salt) in self.form_hashes or any(
            self.opens(mark, salt) for mark in string.punctuation
        )

    def hash_forms(self, accepted: Sequence[Value], salt: str) -> list[str]:
        texts = [self.hashed_form(answer) for answer in accepted] if self.is_typed else []
        if not all(map(answers.plain, texts)):
            raise BadValue("invisible_answer.typed")
        forms = [form for text in texts for form in self._forms(text, answers.answer_forms)]
        forms += [_MARKS_ALONE for text in texts if not answers.forms(text)]
        return sorted({self._form_hash(form, salt) for form in forms})

    def solution_warnings(self, solution: PlainSolution) -> Iterator[Problem]:
        if not self.is_typed or solution.value is None:
            return
        first = self.hashed_form(solution.value)
        if self.forgiving and looks_like_code(first):
            yield Problem(("answer" if solution.answer else "message",), "looks_like_code", warning=True)
        earlier = dict.fromkeys(self._forms(first), first)
        for index, other in enumerate(map(self.hashed_form, solution.also)):
            forms = self._forms(other)
            if twin := next((earlier[form] for form in forms if form in earlier), None):
                yield Problem(("also", index), "same_answer.typed", warning=True, answer=other, twin=twin)
            earlier = dict.fromkeys(forms, other) | earlier
