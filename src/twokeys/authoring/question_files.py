"""Files of questions, on their way into a preview and out of a set. Each is read or written in a child."""

import re
import unicodedata
from collections.abc import Sequence

from twokeys.authoring.child_process import FILES, in_child
from twokeys.authoring.question_models import (
    Preview,
    PreviewedQuestion,
    QuestionSet,
    SkippedLine,
    TableColumn,
)
from twokeys.authoring.questions import delimited, gift
from twokeys.authoring.questions.found import ColumnRole
from twokeys.authoring.questions.reading import read_questions

MOST_SKIPPED_SHOWN = 500


async def preview(name: str, data: bytes, roles: Sequence[ColumnRole] | None) -> bytes:
    """A Preview, as JSON."""
    return await in_child(_preview, name, data, roles, lane=FILES)


async def as_csv(kept: QuestionSet) -> tuple[str, bytes]:
    return f"{_file_stem(kept.title)}.csv", await in_child(delimited.write, kept.questions, lane=FILES)


async def as_gift(kept: QuestionSet) -> tuple[str, bytes]:
    text = await in_child(gift.write, kept.questions, lane=FILES)
    return f"{_file_stem(kept.title)}.gift", text.encode()


def _preview(name: str, data: bytes, roles: Sequence[ColumnRole] | None) -> bytes:
    found = read_questions(name, data, roles)
    return Preview(
        title=found.title,
        questions=[
            PreviewedQuestion.taken_from(read, doubt=read.doubt.worded() if read.doubt else None)
            for read in found.questions
        ],
        skipped=[
            SkippedLine.taken_from(skipped, reason=skipped.reason.worded())
            for skipped in found.skipped[:MOST_SKIPPED_SHOWN]
        ],
        skipped_count=len(found.skipped),
        columns=[TableColumn.taken_from(column) for column in found.columns],
    ).as_json()


def _file_stem(title: str) -> str:
    unaccented = "".join(
        each for each in unicodedata.normalize("NFKD", title) if not unicodedata.combining(each)
    )
    return "-".join(re.findall(r"[A-Za-z0-9]+", unaccented)) or "questions"
