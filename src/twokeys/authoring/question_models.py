"""The bodies of the routes under `/api/admin/question-sets`."""

from typing import Annotated

from pydantic import Field

from twokeys.authoring.questions.found import ColumnRole
from twokeys.rules.languages import ENGLISH, LanguageTag
from twokeys.rules.model import Model, Text
from twokeys.rules.questions import MOST_QUESTIONS, Question

TITLE_LENGTH = 100


class SetContents(Model):
    """POST."""

    title: Annotated[Text, Field(max_length=TITLE_LENGTH)]
    subject: str = Field(default="", max_length=TITLE_LENGTH)
    language: LanguageTag = ENGLISH
    questions: list[Question] = Field(min_length=1, max_length=MOST_QUESTIONS)


class SaveSet(SetContents):
    """PUT ID."""

    revision: str = Field(max_length=64)
    """Of the set as it was opened."""


class SetSummary(Model):
    """The reply to POST, PUT ID and POST ID/copy."""

    id: str
    title: str
    subject: str
    language: str
    question_count: int
    revision: str
    saved_at: int


class SetList(Model):
    """GET: newest first."""

    sets: list[SetSummary]


class QuestionSet(SetSummary):
    """GET ID."""

    questions: list[Question]


class PreviewedQuestion(Model):
    line: int
    question: Question
    doubt: str | None


class SkippedLine(Model):
    line: int
    reason: str
    text: str


class TableColumn(Model):
    heading: str
    samples: list[str]
    role: ColumnRole | None
    """None if only the teacher can say. Send the file again, with `roles`."""


class Preview(Model):
    """POST preview?name=FILE&roles=ROLE&roles=…, with a file's bytes. Pasted text has no name."""

    title: str
    questions: list[PreviewedQuestion]
    skipped: list[SkippedLine]
    """The first 500."""
    skipped_count: int
    columns: list[TableColumn]


REPLIES = (SetSummary, SetList, QuestionSet, Preview)
