"""GIFT, Moodle's text format. What it cannot say is written in comments, which Moodle passes over."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from twokeys.authoring.questions.found import Found
from twokeys.authoring.questions.gift_reading import hide_escapes, read_question
from twokeys.authoring.questions.gift_writing import write_question
from twokeys.authoring.questions.marking import Draft, Skip, add, title_of
from twokeys.rules.model import WHEN_USED
from twokeys.rules.questions import Question

_KIND = "// kind: "
_EXACTLY = "// exactly: "
"""The question as JSON, where GIFT would change its text: a space at the end, say, or an arrow in a pair."""
_CATEGORY = "$CATEGORY:"
_QUESTION: TypeAdapter[Question] = TypeAdapter(Question, config=WHEN_USED)
_ONLY_A_TITLE = re.compile(r"::(?:[^:]|:(?!:))*+::")


@dataclass
class _Entry:
    line: int = 0
    lines: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    last_brace: str = ""
    ends_in_brace: bool = False

    def take(self, number: int, line: str) -> None:
        self.line = self.line or number
        self.lines.append(line.rstrip() if self.lines else line.strip())
        bare = hide_escapes(line).rstrip()
        if (at := max(bare.rfind("{"), bare.rfind("}"))) >= 0:
            self.last_brace = bare[at]
        self.ends_in_brace = bare.endswith("}")

    def goes_on_with(self, line: str, after_blank: bool) -> bool:
        """A blank line parts questions, but pasted text often has too many or too few."""
        if line.startswith(("::", _CATEGORY)) or self.lines[0].startswith(_CATEGORY):
            return False
        if not after_blank:
            return (
                not self.ends_in_brace
                or line.startswith(("=", "~", "#", "}"))
                or "{" not in hide_escapes(line)
            )
        if self.last_brace:
            return self.last_brace == "{" and line.startswith(("=", "~", "#", "}"))
        only_answers = line.startswith("{") and (line.endswith("}") or "}" not in line)
        return only_answers or (len(self.lines) == 1 and bool(_ONLY_A_TITLE.fullmatch(self.lines[0])))

    def comment(self, start: str) -> str:
        return next((each.removeprefix(start) for each in self.comments if each.startswith(start)), "")


def read(text: str) -> Found:
    found, categories = Found(), []
    for entry in _entries(text):
        first = entry.lines[0]
        if first.startswith(_CATEGORY):
            categories.append(first.removeprefix(_CATEGORY))
        else:
            add(found, entry.line, _question, entry)
    found.title = title_of(categories)
    return found


def write(questions: Iterable[Question]) -> str:
    return "\n".join(f"{_with_comments(question)}\n" for question in questions)


def _entries(text: str) -> Iterator[_Entry]:
    entry, after_blank = _Entry(), False
    comments: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        bare = line.strip()
        if not bare:
            after_blank = True
        elif bare.startswith("//"):
            comments.append(bare)
        else:
            if entry.lines and not entry.goes_on_with(bare, after_blank):
                yield entry
                entry = _Entry()
            entry.take(number, line)
            entry.comments += comments
            comments, after_blank = [], False
    if entry.lines:
        yield entry


def _question(draft: Draft, entry: _Entry) -> Question:
    source = "\n".join(entry.lines)
    if exactly := entry.comment(_EXACTLY):
        with suppress(ValueError):
            question = _QUESTION.validate_json(exactly)
            if write_question(question) == source:  # Otherwise somebody has edited it since.
                return question
    return read_question(draft, source, entry.comment(_KIND))


def _with_comments(question: Question) -> str:
    source = write_question(question)
    needs_kind = question.kind == "order" or (question.kind == "multi" and len(question.right) == 1)
    lines = [_KIND + question.kind] if needs_kind else []
    try:
        comes_back = read_question(Draft(), source, question.kind) == question
    except Skip:
        comes_back = False
    if not comes_back:
        lines.append(_EXACTLY + json.dumps(question.as_values()))
    return "\n".join([*lines, source])
