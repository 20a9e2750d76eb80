"""Aiken: a question, its lettered options, and then `ANSWER: B`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from twokeys.authoring.questions.found import Found
from twokeys.authoring.questions.marking import FULL_MARKS, Answer, Draft, Skip, Words, add
from twokeys.authoring.questions.plain_text import from_html
from twokeys.rules.phrases import Phrase
from twokeys.rules.questions import Question

_OPTION = re.compile(r"\(?([A-Za-z])(?:\)\s*+|\.(?:\s++|$|(?![A-Za-z]\.)))(.*)")
_ANSWER = re.compile(r"(?:correct |right )?answers?\s*+[:：]\s*+(.*)", re.IGNORECASE)
_EXPLANATION = re.compile(r"(?:explanation|feedback)\s*+:\s*+(.*)", re.IGNORECASE)
_LETTERS = re.compile(r"\(?[A-Z](?:(?:\s*+[,;&]\s*+|\s++AND\s++|\s++)[A-Z]\b)*+[.)]?")
_OPTIONS_MARK = re.compile(r"^[^\S\n]*+\(?A[.)].*+\n\s*+\(?B[.)]", re.MULTILINE | re.IGNORECASE)
_ANSWER_MARK = re.compile(r"^[^\S\n]*+(?:correct |right )?answers? ?[:：]", re.MULTILINE | re.IGNORECASE)
_LONGEST_TITLE = 80


@dataclass
class _Entry:
    prompt: list[tuple[int, str]] = field(default_factory=list)
    options: list[tuple[str, list[str]]] = field(default_factory=list)
    loose: list[tuple[int, str]] = field(default_factory=list)
    """Lines after an option: the rest of it, or the next question if this one has no answer."""
    answer: str | None = None
    explanation: str = ""
    line: int = 0

    def end_option(self) -> None:
        if self.options:
            self.options[-1][1].extend(text for _, text in self.loose)
        self.loose = []


def count_marks(text: str) -> int:
    """How many questions in the text look like Aiken's."""
    return min(len(_OPTIONS_MARK.findall(text)), len(_ANSWER_MARK.findall(text)))


def read(text: str) -> Found:
    found = Found()
    for place, entry in enumerate(_entries(text)):
        if place == 0 and _starts_with_title(entry.prompt):
            found.title = entry.prompt.pop(0)[1]
        add(found, entry.prompt[0][0] if entry.prompt else entry.line, _question, entry)
    return found


def _starts_with_title(lines: list[tuple[int, str]]) -> bool:
    if len(lines) < 2:
        return False
    (number, first), (next_number, _) = lines[:2]
    return next_number > number + 1 and len(first) <= _LONGEST_TITLE and first[-1].isalnum()


def _entries(text: str) -> Iterator[_Entry]:
    entry = _Entry()
    for number, source in enumerate(text.split("\n"), 1):
        if not (line := source.strip()):
            continue
        if entry.options and (explained := _EXPLANATION.match(line)):
            entry.explanation = explained[1]
            continue
        if entry.answer is not None:
            yield entry
            entry = _Entry()
        entry.line = entry.line or number
        option = _OPTION.match(line)
        letter = option[1].upper() if option else ""
        if letter == "A" and entry.loose:
            yield entry
            entry = _Entry(prompt=entry.loose, line=number)
        if (answer := _ANSWER.match(line)) and entry.prompt:
            entry.end_option()
            entry.answer = answer[1]
        elif option and (entry.options or (letter == "A" and entry.prompt)):
            entry.end_option()
            entry.options.append((letter, [option[2]]))
        else:
            (entry.loose if entry.options else entry.prompt).append((number, source.rstrip()))
    if entry.line:
        yield entry


def _question(draft: Draft, entry: _Entry) -> Question:
    draft.ask(
        Words("\n".join(text for _, text in entry.prompt), "moodle"), Words(entry.explanation, "moodle")
    )
    options = {letter: " ".join(line.strip() for line in lines) for letter, lines in entry.options}
    if len(options) < 2:
        raise Skip(Phrase("unread.no_options"))
    if len(options) < len(entry.options):
        raise Skip(Phrase("unread.letter_twice"))
    if not entry.answer:
        raise Skip(Phrase("unread.no_answer_line"))
    right = _right_letters(entry.answer, options)
    if not right or not right <= options.keys():
        raise Skip(Phrase("unread.no_such_option", text=entry.answer))
    share = FULL_MARKS / len(right)
    # Options that differ only in their tags are about HTML.
    shown = {from_html(text) for text in options.values()}
    text_format = "moodle" if len(shown) == len(options) else "plain"
    return draft.options(
        [Answer(Words(text, text_format), share * (letter in right)) for letter, text in options.items()]
    )


def _right_letters(answer: str, options: dict[str, str]) -> set[str]:
    """From `B`, `A, C`, `B) Paris` or `Paris`."""
    if _LETTERS.fullmatch(answer.upper()):
        return set(re.findall(r"\b[A-Z]\b", answer.upper()))
    if (lettered := _OPTION.match(answer)) and options.get(lettered[1].upper()) == lettered[2]:
        return {lettered[1].upper()}
    named = {letter for letter, text in options.items() if text == answer}
    return named if len(named) == 1 else set()
