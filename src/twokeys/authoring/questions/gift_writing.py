"""Writes one question as GIFT, in the form that Moodle makes the most sense of."""

import re
from decimal import Decimal

from twokeys.rules.questions import Choice, Match, Multi, Number, Order, Question, ShortText, TrueFalse

_ESCAPES = str.maketrans({"\n": "\\n"} | {mark: f"\\{mark}" for mark in "\\:#={}~"})
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def write_question(question: Question) -> str:
    lines = _answers(question)
    if question.explanation.strip():
        lines.append(f"####{_text(question.explanation)}")
    opening = "{#" if isinstance(question, Number) else "{"
    return "\n".join([f"[plain]{_escaped(question.prompt)} {opening}", *(f"\t{line}" for line in lines), "}"])


def _answers(question: Question) -> list[str]:
    match question:
        case Choice(right=right, wrong=wrong):
            return [f"={_text(text)}" for text in right] + [f"~{_text(text)}" for text in wrong]
        case Multi(right=right, wrong=wrong):
            share = f"{100 / len(right):.5f}".rstrip("0").rstrip(".")
            return [f"~%{share}%{_text(text)}" for text in right] + [
                f"~%-100%{_text(text)}" for text in wrong
            ]
        case TrueFalse():
            return [question.right[0].upper()]
        case ShortText():
            # To Moodle, a bare star is any text, and an arrow makes the question a matching one.
            return ["=" + _text(_without_arrows(text).replace("*", "\\*")) for text in question.right]
        case Number():
            return [f"={question.right[0]}:{Decimal(repr(question.tolerance)).normalize():f}"]
        case Match():
            pairs = [
                f"={_text(_without_arrows(left))} -> {_escaped(right)}" for left, right in question.right
            ]
            return pairs + [f"= -> {_escaped(spare)}" for spare in question.wrong]
        case Order():
            return [f"={_text(_without_arrows(step))} -> {at}" for at, step in enumerate(question.right, 1)]


def _text(text: str) -> str:
    """A marker keeps its start from being read as a share of the marks, or as another marker."""
    escaped = _escaped(text)
    return f"[plain]{escaped}" if escaped.startswith(("%", "[")) else escaped


def _escaped(text: str) -> str:
    return _UNWRITABLE.sub(" ", text.replace("\r\n", "\n")).strip().translate(_ESCAPES)


def _without_arrows(text: str) -> str:
    return text.replace("->", "→")
