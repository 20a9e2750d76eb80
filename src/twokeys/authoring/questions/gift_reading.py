"""Reads one question of a GIFT file."""

import re

from twokeys.authoring.questions import cloze
from twokeys.authoring.questions.marking import (
    FULL_MARKS,
    GAP,
    MOST_ANSWERS,
    Answer,
    Draft,
    Skip,
    Words,
    check_parts,
    decimal,
)
from twokeys.rules.phrases import Phrase
from twokeys.rules.questions import Question

_MARKS = "\\:#={}~n"
_STAND_INS = "".join(chr(0xD800 + index) for index in range(len(_MARKS)))
"""Escaped marks, while a question is taken apart. No decoded text holds a lone surrogate."""
_ESCAPE = re.compile(r"\\([\\:#={}~n])")
_SHOWN = str.maketrans(_STAND_INS, _MARKS.replace("n", "\n"))

_TITLE = re.compile(r"::(.*?)::", re.DOTALL)
_FORMAT = re.compile(r"\s*+\[(html|moodle|plain|markdown)\]")
_SHARE = re.compile(r"\s*+%(-?\d++(?:[.,]\d*+)?)%")
_TRUTHS = {"T": True, "TRUE": True, "F": False, "FALSE": False}
_ANSWER = re.compile(r"([=~]?)([^=~]*+)")
_EQUALS_IN_TEXT = re.compile(r"(?<=\S)=|(?<= )=(?=\s(?!->))")
_RIGHT_LINE = re.compile(r"^(?:=|~ ?%\d)", re.MULTILINE)
_ORDER_SETTINGS = re.compile(r">[\dA-Z_ ]*+(?:none|abc|iii)?")


def hide_escapes(source: str) -> str:
    return _ESCAPE.sub(lambda escape: _STAND_INS[_MARKS.index(escape[1])], source)


def read_question(draft: Draft, source: str, kind: str = "") -> Question:
    """`kind` is from a comment, for the two kinds that GIFT cannot tell from others."""
    text, title = hide_escapes(source).strip(), ""
    if titled := _TITLE.match(text):
        text, title = text[titled.end() :], titled[1]
    whole = _words(text, "moodle")
    if cloze.OPENING.search(text):
        return cloze.read(draft, whole, Words())
    before, opening, rest = text.partition("{")
    body, closing, after = rest.partition("}")
    draft.ask(_words(before, whole.format))
    if "{" not in text and "}" not in text:
        raise Skip(Phrase("unread.description"))
    if not (opening and closing) or "}" in before or "{" in body or after.count("{") != after.count("}"):
        raise Skip(Phrase("unread.braces"))
    if "{" in after:
        raise Skip(Phrase("unread.gift_gaps", count=text.count("{")))
    body = "\n".join(line.strip() for line in body.strip().split("\n"))
    body, _, explanation = body.rpartition("####") if "####" in body else (body, "", "")
    prompt = _words(before + GAP + after if after.strip() else before, whole.format)
    draft.ask(prompt if prompt.source.strip() else _words(title, "plain"), _words(explanation, whole.format))
    return _with_answers(draft, body.strip(), whole.format, kind)


def _with_answers(draft: Draft, body: str, text_format: str, kind: str) -> Question:
    if not body:
        raise Skip(Phrase("unread.essay"))
    if body.startswith("#"):
        return draft.number(_answers(_split(draft, body[1:].strip()), text_format))
    first_line, *lines = body.split("\n")
    if lines and _ORDER_SETTINGS.fullmatch(first_line):
        return draft.steps([_words(line, text_format) for line in lines if line])
    truth, *feedback = body.split("#", 2)
    if (truth := truth.strip().upper()) in _TRUTHS:
        return draft.true_or_false(_TRUTHS[truth], _words("".join(feedback[1:]), text_format))
    marked = _split(draft, body)
    if len(marked) > 1 and not marked[0][0]:
        raise Skip(Phrase("unread.unmarked", text=marked[0][1].translate(_SHOWN)))
    if any(mark == "~" for mark, _ in marked):
        return draft.options(_answers(marked, text_format), several=True if kind == "multi" else None)
    if any("->" in text.partition("#")[0] for _, text in marked):
        return _matching(draft, [text for _, text in marked], text_format, kind)
    return draft.spellings(_answers(marked, text_format))


def _split(draft: Draft, body: str) -> list[tuple[str, str]]:
    """Each answer's mark and text. People forget to escape `E=mc²`, which would make `mc²` right."""
    lines = body.split("\n")
    if sum(line.startswith(("=", "~")) for line in lines) > 1 and _RIGHT_LINE.search(body):
        body = _EQUALS_IN_TEXT.sub(hide_escapes("\\="), body)
    elif body.count("=") > 1 and _EQUALS_IN_TEXT.search(body):
        draft.doubt = Phrase("check_question.equals")
    marked = [(mark, text) for mark, text in _ANSWER.findall(body) if mark or text.strip()]
    check_parts(marked, MOST_ANSWERS)
    return marked


def _answers(marked: list[tuple[str, str]], text_format: str) -> list[Answer]:
    answers = []
    for mark, text in marked:
        share: float = 0 if mark == "~" else FULL_MARKS
        if given := _SHARE.match(text):
            share, text = float(decimal(given[1].replace(",", "."))), text[given.end() :]
        words, _, feedback = text.partition("#")
        answers.append(Answer(_words(words, text_format), share, _words(feedback, text_format)))
    return answers


def _matching(draft: Draft, pairs: list[str], text_format: str, kind: str) -> Question:
    halves = []
    for pair in pairs:
        left, arrow, right = pair.partition("->")
        if not arrow:
            raise Skip(Phrase("unread.no_arrow", text=pair.translate(_SHOWN)))
        halves.append((_words(left, text_format), Words(right.translate(_SHOWN), text_format).typed()))
    by_place = {right.source.strip(): left for left, right in halves}
    places = [str(place) for place in range(1, len(halves) + 1)]
    if kind == "order" and by_place.keys() == set(places):
        return draft.steps([by_place[place] for place in places])
    return draft.pairs(halves)


def _words(text: str, text_format: str) -> Words:
    if marker := _FORMAT.match(text):
        text, text_format = text[marker.end() :], marker[1]
    return Words(text.strip().translate(_SHOWN), text_format)
