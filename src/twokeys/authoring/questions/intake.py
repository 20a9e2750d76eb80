"""What every file of questions goes through: the limits, and its bytes as text."""

from twokeys.authoring.questions.found import Found
from twokeys.content.parsing.text import MIB, decode
from twokeys.content.problems import Unreadable
from twokeys.rules.questions import MOST_QUESTIONS
from twokeys.rules.refusal import Invalid

MOST_BYTES = 10 * MIB


def check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise Invalid("set_too_large.file", mib=MOST_BYTES // MIB)


def check_count(found: Found) -> None:
    """A reader calls this as it goes, so that it stops at the limit."""
    if len(found.questions) > MOST_QUESTIONS:
        raise Invalid("set_too_large.count", limit=MOST_QUESTIONS)
    if len(found.skipped) > MOST_QUESTIONS:
        first = found.skipped[0]
        raise Invalid("set_too_large.skipped", limit=MOST_QUESTIONS, line=first.line, reason=first.reason)


def as_text(data: bytes) -> str:
    check_size(data)
    try:
        return decode(data, MOST_BYTES)
    except Unreadable as fault:
        problem = fault.problem
        if problem.code == "not_text":
            raise Invalid("questions_unreadable.kind", cause=problem.message) from None
        raise Invalid(
            "questions_unreadable.line", line=fault.line, cause=problem.message, fix=problem.suggestion
        ) from None
