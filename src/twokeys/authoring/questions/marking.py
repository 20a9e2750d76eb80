"""Moodle gives each answer a share of the marks. Here those shares become one of our kinds of question."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from pydantic import ValidationError

from twokeys.authoring.questions import plain_text
from twokeys.authoring.questions.found import Found, Read, Skipped
from twokeys.authoring.questions.intake import check_count
from twokeys.rules.phrases import Phrase
from twokeys.rules.questions import (
    MOST_PARTS,
    Choice,
    Match,
    Multi,
    Number,
    Order,
    Question,
    ShortText,
    TrueFalse,
)

FULL_MARKS = 100
GAP = "_____"
MOST_ANSWERS = 200
"""In the file, counting the spellings and numbers that earn too little to be kept."""
_ROUNDING = 5
"""Six shares of 16% are meant as the whole."""
_FIRST_WORDS = 200
_NUMBER = re.compile(r"[+-]?(?:\d{1,400}(?:[.,]\d{0,400})?|[.,]\d{1,400})(?:[eE][+-]?\d{1,3})?")
_THOUSANDS_OR_DECIMAL = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_NO_NAME = re.compile(r"\$\w+\$|top|Default for .*|")


class Skip(Exception):
    def __init__(self, reason: Phrase) -> None:
        self.reason = reason


@dataclass(frozen=True)
class Words:
    """Text as its file has it, with Moodle's name for its format."""

    source: str = ""
    format: str = "plain"

    def read(self) -> tuple[str, bool]:
        """As plain text, and whether that lost a picture."""
        if self.format.startswith("plain"):
            return self.source.strip(), False
        html = plain_text.markdown_as_html(self.source) if self.format == "markdown" else self.source
        declared = self.format in ("html", "markdown")
        return plain_text.from_html(html, declared=declared), plain_text.has_picture(html, declared=declared)

    def typed(self) -> "Words":
        """Moodle never shows a short answer as HTML, whatever its question's format."""
        return self if self.format.startswith("plain") else Words(self.source, "moodle")


@dataclass(frozen=True)
class Answer:
    words: Words
    share: float
    """Of the marks, in percent."""
    feedback: Words = Words()


class Draft:
    """A question whose kind is not yet known. Each method that returns one raises Skip if it cannot."""

    def __init__(self) -> None:
        self.prompt = ""
        self.explanation = ""
        self.doubt: Phrase | None = None

    def ask(self, prompt: Words, explanation: Words | None = None) -> None:
        self.prompt = self._shown(prompt)
        self.explanation = explanation.read()[0] if explanation else ""

    def options(self, answers: Sequence[Answer], several: bool | None = None) -> Question:
        """Unless the file says whether `several` are to be picked, the shares do."""
        check_parts(answers)
        if several is None:
            several = all(answer.share < FULL_MARKS for answer in answers)
        right = [a for a in answers if (a.share > 0 if several else a.share >= FULL_MARKS)]
        total = sum(answer.share for answer in right)
        if total < FULL_MARKS - _ROUNDING:
            raise Skip(Phrase("unread.no_full_marks"))
        if several and total > FULL_MARKS + _ROUNDING:
            self.doubt = Phrase("check_question.shares", total=round(total))
        rights = self._parts([answer.words for answer in right])
        wrongs = self._parts([answer.words for answer in answers if answer not in right])
        if not wrongs and not several:
            raise Skip(Phrase("unread.no_wrong"))
        if both := [text for text in rights if text in wrongs]:
            raise Skip(Phrase("unread.right_and_wrong", text=both[0]))
        return self._made(Multi if several else Choice, right, right=rights, wrong=wrongs)

    def true_or_false(self, truth: bool, feedback: Words) -> Question:
        answer = Answer(Words(), FULL_MARKS, feedback)
        return self._made(TrueFalse, [answer], right=("true" if truth else "false",))

    def spellings(self, answers: Sequence[Answer], *, capitals_count: bool = False) -> Question:
        right = _with_full_marks(answers)
        texts = self._parts([answer.words.typed() for answer in right])
        if capitals_count:
            self.doubt = Phrase("check_question.capitals")
        for text in texts:
            if text.startswith("*") or (text.endswith("*") and not text.endswith("\\*")):
                self.doubt = Phrase("check_question.wildcard", text=text)
        return self._made(ShortText, right[:1], right=[text.replace("\\*", "*") for text in texts])

    def number(self, answers: Sequence[Answer]) -> Question:
        """Each answer is `value`, `value:tolerance` or `least..most`."""
        right = _with_full_marks(answers)
        value, tolerance = first = _value_and_tolerance(right[0].words.source)
        if any(_value_and_tolerance(answer.words.source) != first for answer in right[1:]):
            self.doubt = Phrase("check_question.numbers")
        return self._made(Number, right[:1], right=(f"{value:f}",), tolerance=float(tolerance))

    def pairs(self, halves: Sequence[tuple[Words, Words]]) -> Question:
        """A right half with no left one is a spare."""
        check_parts(halves)
        whole = [(left, right) for left, right in halves if left.read() != ("", False)]
        lefts, rights = self._parts([left for left, _ in whole]), self._parts([right for _, right in whole])
        spares = [
            text for left, right in halves if (left, right) not in whole and (text := self._shown(right))
        ]
        if len(whole) < 2:
            raise Skip(Phrase("unread.one_pair"))
        return self._made(Match, [], right=list(zip(lefts, rights, strict=True)), wrong=spares)

    def steps(self, steps: Sequence[Words]) -> Question:
        check_parts(steps, MOST_PARTS)
        if len(steps) < 2:
            raise Skip(Phrase("unread.one_step"))
        return self._made(Order, [], right=self._parts(steps))

    def _shown(self, words: Words) -> str:
        text, lost_a_picture = words.read()
        if lost_a_picture:
            self.doubt = Phrase("check_question.picture")
        return text

    def _parts(self, parts: Sequence[Words]) -> list[str]:
        texts = [self._shown(words) for words in parts]
        if "" in texts:
            only_a_picture = parts[texts.index("")].read()[1]
            raise Skip(Phrase("unread.picture_answer") if only_a_picture else Phrase("unread.empty_answer"))
        return texts

    def _made(self, kind: Callable[..., Question], earning: Sequence[Answer], **fields: Any) -> Question:
        if not self.prompt:
            raise Skip(Phrase("unread.no_prompt"))
        feedback = dict.fromkeys(filter(None, (answer.feedback.read()[0] for answer in earning)))
        try:
            return kind(prompt=self.prompt, explanation=self.explanation or "\n".join(feedback), **fields)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            if error["type"] == "too_long":
                raise Skip(Phrase("unread.parts", limit=MOST_PARTS)) from None
            if error["type"] == "string_too_long":
                raise Skip(Phrase("unread.length", limit=error["ctx"]["max_length"])) from None
            raise Skip(Phrase("unread.value", text=error["input"])) from None


def add(found: Found, line: int, read: Callable[..., Question], *source: Any) -> None:
    """Keeps what `read(draft, *source)` makes, or the reason why it made nothing."""
    draft = Draft()
    try:
        question = read(draft, *source)
    except Skip as skip:
        found.skipped.append(Skipped(line, skip.reason, draft.prompt[:_FIRST_WORDS]))
    else:
        found.questions.append(Read(line, question, draft.doubt))
    check_count(found)


def title_of(categories: Sequence[str]) -> str:
    """The innermost category that holds them all. Each is a path, in which `//` is a slash."""
    split = (re.split(r"(?<!/)/(?!/)", category) for category in categories)
    paths = [
        names for path in split if (names := [n.strip() for n in path if not _NO_NAME.fullmatch(n.strip())])
    ]
    title = ""
    for names in zip(*paths, strict=False):
        if len(set(names)) > 1:
            break
        title = names[0].replace("//", "/")
    return title


def decimal(text: str) -> Decimal:
    text = text.strip().replace("−", "-")
    if _THOUSANDS_OR_DECIMAL.fullmatch(text):
        raise Skip(
            Phrase("unread.comma", text=text, whole=text.replace(",", ""), part=text.replace(",", "."))
        )
    if not _NUMBER.fullmatch(text):
        raise Skip(Phrase("unread.number", text=text))
    return Decimal(text.replace(",", "."))


def _value_and_tolerance(text: str) -> tuple[Decimal, Decimal]:
    if ".." in text:
        least, most = map(decimal, text.split("..", 1))
        return (least + most) / 2, abs(most - least) / 2
    value, _, tolerance = text.partition(":")
    return decimal(value), abs(decimal(tolerance.strip() or "0"))


def _with_full_marks(answers: Sequence[Answer]) -> list[Answer]:
    right = [answer for answer in answers if answer.share >= FULL_MARKS]
    check_parts(right, MOST_PARTS)
    if not right:
        raise Skip(Phrase("unread.no_full_marks"))
    return right


def check_parts(parts: Sequence[object], most: int = 2 * MOST_PARTS) -> None:
    if len(parts) > most:
        raise Skip(Phrase("unread.parts", limit=MOST_PARTS))
