"""What a reader finds in a file."""

from dataclasses import dataclass, field
from typing import Literal

from twokeys.rules.phrases import Phrase
from twokeys.rules.questions import Question

ColumnRole = Literal[
    "prompt", "right", "wrong", "option", "rightOption", "kind", "tolerance", "explanation", "ignore"
]
"""`rightOption` names which of the `option` columns are right: by number, by letter or in its own words."""


@dataclass(frozen=True)
class Read:
    line: int
    question: Question
    doubt: Phrase | None = None
    """Something that its teacher should look at, such as a date that a spreadsheet made out of 1/2."""


@dataclass(frozen=True)
class Skipped:
    line: int
    reason: Phrase
    text: str = ""
    """Its prompt, or its first words."""


@dataclass(frozen=True)
class Column:
    heading: str
    samples: list[str]
    role: ColumnRole | None
    """None if only the teacher can say. No question is read until she has."""


@dataclass
class Found:
    questions: list[Read] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    title: str = ""
    columns: list[Column] = field(default_factory=list)
    """For a table: how each was understood."""
